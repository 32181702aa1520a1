import pytest

from tests.game.worlds import MILL


@pytest.fixture
def mill(game):
    return game.world(MILL)


@pytest.fixture
def ada(mill):
    """A Journeyman of all three skills, in the yard with one pick."""
    return mill.player("Ada", lockpicking=60, herbalism=60, climbing=60, carrying=["lockpick"])


@pytest.fixture
def bram(mill):
    return mill.player("Bram", lockpicking=60, herbalism=60, climbing=60, carrying=["lockpick"])
