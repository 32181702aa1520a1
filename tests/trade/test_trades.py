import pytest

from tests.trade.market import customer


@pytest.fixture
def pair(market):
    """Ada has offered a sword, and Bram a satchel and 20 coins."""
    ada = customer(market, carrying=["sword"])
    bram = customer(market, "Bram", carrying=["satchel", "rope", "millstone"])
    ada.types("trade bram")
    assert "Ada would like to trade with you." in bram.news()
    bram.types("trade ada", "put rope in satchel", "offer satchel and 20 coins")
    ada.types("offer sword")
    return ada, bram


def test_everything_changes_hands_once_both_agree(pair):
    ada, bram = pair
    assert "Bram gives a satchel (holding a coil of rope) and 20 coins." in ada.types("agree")
    assert "short sword" in ada.types("inventory")
    assert bram.types("agree").startswith("Done. You give Ada a satchel")
    ada.game.restart()
    assert ada.types("inventory").endswith("a satchel\nYour purse holds 120 coins.")
    assert bram.types("inventory").endswith("sword\n  a millstone\nYour purse holds 80 coins.")


@pytest.mark.parametrize(
    "trick",
    ["retract 19 coins", "get rope from satchel", "drop satchel", "drop 90 coins", "sell rope"],
)
def test_no_change_slips_past_an_agreement(pair, trick):
    ada, bram = pair
    ada.types("agree")
    bram.types(trick, "agree", "agree")
    assert "only just changed the offer" in ada.types("agree")
    assert "short sword" in ada.types("inventory")
    ada.game.wait(3)
    assert ada.types("agree").startswith("Done.")


@pytest.mark.parametrize("ending", ["south", "quit", "trade cancel", "link", "outage"])
def test_a_trade_that_ends_early_moves_nothing(pair, ending):
    ada, bram = pair
    bram.types("agree")
    if ending == "link":
        bram.hangs_up()
    elif ending == "outage":
        ada.game.restart()
    else:
        bram.types(ending)
    assert "You are not trading." in ada.types("agree")
    assert ada.types("inventory").endswith("a short sword\nYour purse holds 100 coins.")


def test_nobody_is_handed_more_than_they_can_carry(pair):
    ada, bram = pair
    ada.types("buy millstone")
    bram.types("offer millstone", "agree")
    assert ada.types("agree") == "You cannot carry that much. Change the offers."
    assert "short sword" not in bram.types("inventory")


def test_the_same_coins_cannot_be_offered_twice(pair):
    assert pair[1].types("offer 90 coins") == "You have only 80 coins more to offer."


def test_a_third_player_cannot_break_in(pair):
    ada, _ = pair
    cora = customer(ada.game, "Cora")
    cora.types("trade ada")
    assert "You are trading already." in ada.types("trade cora")
    assert "no answer yet" in cora.types("agree")


def test_accept_points_to_the_right_verb(pair):
    assert pair[0].types("accept").endswith("To accept a trade, 'agree'.")


def test_one_who_is_ignored_is_not_heard_asking(market):
    ada, bram = customer(market), customer(market, "Bram")
    ada.types("ignore bram")
    bram.types("trade ada")
    assert ada.news() == ""
