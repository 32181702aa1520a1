import pytest

from tests.combat.play import fighter
from tests.combat.worlds import WILDS


@pytest.fixture
def wilds(game):
    return game.world(WILDS)


@pytest.fixture
def ada(wilds):
    """In the glade, with the thug. She rolls two stages in everything, and always presses."""
    return fighter(wilds, "Ada")
