import pytest

from tests.trade.market import MARKET, customer

BAD_AMOUNTS = ["0", "-5", "zero", "2.5", "1e9", "101", "9" * 400, "-0", "1,0,1"]


def test_a_new_character_has_a_few_coins(market):
    assert market.player("Ada").types("purse") == "Your purse holds 10 coins."


def test_coins_are_given_dropped_packed_and_counted_out(market):
    ada, bram = customer(market, carrying=["satchel"]), customer(market, "Bram", purse=0)
    assert ada.types("give 5 coins to bram") == "You give 5 coins to Bram."
    ada.types("drop 1 coin", "drop three coins", "put 20 coins in satchel")
    market.restart()
    assert "You see 4 coins." in bram.types("look")
    assert bram.types("get 3 coins") == "You pick up 3 coins.\nYour purse holds 8 coins."
    assert ada.types("look in purse") == "Your purse holds 71 coins."
    assert ada.types("get coins from satchel").endswith("Your purse holds 91 coins.")
    assert ada.types("drop all") == "You drop a satchel."


@pytest.mark.parametrize(
    "line",
    [
        "give {} coins to bram",
        "drop {} coins",
        "put {} coins in satchel",
        "get {} coins",
        "deposit {} coins",
        "withdraw {} coins",
        "offer {} coins",
        "retract {} coins",
        "buy {} torches",
        "buy torch {}",
        "sell {} satchels",
    ],
)
def test_a_bad_amount_is_refused_and_changes_nothing(game, line):
    game.world(MARKET.replace("npcs: [chandler]", "npcs: [chandler]\n    storage: true"))
    ada, bram = customer(game, purse=102, carrying=["satchel"]), customer(game, "Bram")
    ada.types("drop 1 coin", "deposit 1 coin", "list", "trade bram")
    bram.types("trade ada")
    before = game.snapshot()
    for amount in BAD_AMOUNTS:
        refusals = game.host.refusals
        said = ada.types(line.format(amount))
        assert game.host.refusals == refusals + 1, said
        assert len(said) < 120
    assert game.snapshot() == before


def test_a_bag_goes_inside_itself_at_no_depth(market):
    ada = customer(market, carrying=["satchel", "coffer"])
    ada.types("open coffer", "put satchel in coffer")
    assert ada.types("put coffer in coffer") == "You cannot put the coffer inside itself."
    assert ada.types("put coffer in satchel") == "You cannot put the coffer inside itself."


def test_a_heap_comes_back_though_some_of_it_is_left(market):
    ada = customer(market, at="cellar", purse=0)
    assert ada.types("get 199 coins").endswith("Your purse holds 199 coins.")
    market.wait(1800)
    assert ada.types("get coins").endswith("Your purse holds 400 coins.")


def test_a_full_purse_loses_nothing(game):
    game.world(MARKET, "[rules.coins]\nmost = 100")
    ada, bram = customer(game, carrying=["rope"]), customer(game, "Bram")
    assert bram.types("give 5 coins to ada") == "Ada cannot carry that."
    assert ada.types("sell rope") == "Your purse cannot hold that much more."
    bram.types("drop 5 coins")
    assert "cannot carry" in ada.types("get coins")
    assert bram.types("get coins").endswith("Your purse holds 100 coins.")


def test_a_load_hinders_and_then_stops_one(market):
    ada = customer(market, at="square", carrying=["millstone"], climbing=50)
    assert "burdened" in ada.types("inventory")
    assert "load" in ada.types("assess climb wall")
    assert ada.types("north", "buy millstone").endswith("You cannot carry a millstone as well.")
    assert ada.types("purse") == "Your purse holds 100 coins."


def test_a_toll_is_paid_in_any_words(game):
    toll = "{ferry: [{if: {coins: 2}, say: Hop in., do: {charge: 2}}, Two coins.], fog: Thick.}"
    game.world(MARKET.replace("name: chandler", f"name: chandler\n    topics: {toll}"))
    ada, _ = customer(game, purse=7), customer(game, "Bram")
    assert ada.types("give 2 coins to chandler").endswith("You could 'pay ferry'.")
    assert ada.types("pay 8 coins to bram") == "You have only 7 coins."
    for line in ("pay", "pay chandler", "pay for the ferry"):
        assert "Hop in." in ada.types(line)
    assert "Two coins." in ada.types("pay ferry")
    assert ada.types("purse") == "Your purse holds 1 coin."
