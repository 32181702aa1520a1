import pytest

from tests.trade.market import MARKET


@pytest.fixture
def market(game):
    return game.world(MARKET)
