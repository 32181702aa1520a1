"""Every script that comes with the bundled world."""

from functools import cache

import pytest

from emberhold import paths
from emberhold.app.building.playtest import SUFFIX, parse, play
from emberhold.app.settings import load_settings
from emberhold.app.worlds import sound_world

SCRIPTS = sorted(paths.WORLD.rglob(f"*{SUFFIX}"))


@cache
def bundled():
    return sound_world(paths.WORLD), load_settings()


def test_there_are_scripts():
    assert SCRIPTS


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_script(script):
    faults = [
        f"{test.name}\n{fault}" for test in parse(script) if (fault := play(test, *bundled()))
    ]

    assert not faults, "\n\n".join(faults)
