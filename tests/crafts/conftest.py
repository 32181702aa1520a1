import pytest

from tests.crafts.workshop import SMITH_KIT, WORKSHOP


@pytest.fixture
def shop(game):
    return game.world(WORKSHOP)


@pytest.fixture
def ada(shop):
    """A Journeyman smith at the anvil, with what one sword needs."""
    return shop.player("Ada", smithing=60, carrying=SMITH_KIT)
