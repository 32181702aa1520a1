import gc
import logging
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Cluster
from tests.scenario import Scenario, usual_settings

# A developer's own settings would change the game under test.
for name in [name for name in os.environ if name.startswith("EMBERHOLD_")]:
    del os.environ[name]

# The same examples on every run, however slow the machine.
settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


@pytest.fixture
def game(tmp_path, caplog):
    """Ends by checking that nothing went wrong unseen, and that the database equals the world."""
    scenario = Scenario(tmp_path)
    yield scenario
    gc.unfreeze()  # a reload freezes all objects, and Hypothesis takes frozen ones for garbage
    logged = caplog.get_records("setup") + caplog.get_records("call")
    errors = [each for each in logged if each.levelno >= logging.ERROR]
    assert not errors, "errors were logged; if they are expected, call caplog.clear()"
    assert not scenario.dice.script, "scripted rolls were left over"
    if scenario.running:
        scenario.stop()


@pytest.fixture
def twin(tmp_path_factory):
    """A second game, to compare with the first."""
    scenario = Scenario(tmp_path_factory.mktemp("twin"))
    yield scenario
    if scenario.running:
        scenario.stop()


@pytest.fixture(scope="session")
def rules():
    return usual_settings().rules


@pytest.fixture(scope="session")
def cluster():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        started = Cluster(Path(folder))
        started.start()
        yield started
        started.crash()
