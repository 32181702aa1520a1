import pytest

from emberhold.game.trade import coins
from tests.trade.market import MARKET


@pytest.fixture
def market(game):
    return game.world(MARKET)


def customer(game, name="Ada", at="shop", purse=100, **more):
    """One who cannot haggle, with this many coins."""
    player = game.player(name, at=at, **{"persuasion": 1, **more})

    def fill(turn):
        coins.melt(turn.player, turn.player.coins, coins.Cause.CHARGE)
        coins.mint(turn.player, purse, coins.Cause.REWARD)

    game.host.at_once(player.character, fill)
    return player
