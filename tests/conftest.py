import logging

import pytest

from tests.scenario import Scenario


@pytest.fixture
def game(tmp_path, caplog):
    """Ends by checking that nothing went wrong unseen, and that the database equals the world."""
    scenario = Scenario(tmp_path)
    yield scenario
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, "errors were logged; if they are expected, call caplog.clear()"
    assert not scenario.dice.script, "scripted rolls were left over"
    if scenario.running:
        scenario.stop()
