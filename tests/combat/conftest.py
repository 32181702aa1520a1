import pytest

from tests.combat.worlds import WILDS


@pytest.fixture
def wilds(game):
    return game.world(WILDS)


@pytest.fixture
def ada(wilds):
    """In the glade, with the thug. She rolls two stages in everything, and always presses."""
    return fighter(wilds, "Ada")


def fighter(game, name, at="glade", carrying=("sword",), **scores):
    skills = dict.fromkeys(
        ("blades", "bows", "block", "parry", "dodge", "athletics", "brawling"), 45
    )
    player = game.player(name, at=at, carrying=carrying, **{**skills, "awareness": 24, **scores})
    player.types("set fighting press")
    return player
