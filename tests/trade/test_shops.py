import re

from hypothesis import given
from hypothesis import strategies as st

from emberhold.app.settings import load_settings
from emberhold.game.trade import prices
from emberhold.rules.terms import Tier
from tests.trade.market import customer

SHOPS = load_settings().rules.shops


def price(said):
    return int(re.search(r"(\d+) coin", said)[1])


def test_a_shop_is_listed_looked_over_and_bought_from(market):
    ada = customer(market)
    assert "There is a shop here: 'list'." in ada.types("look")
    assert "coil of rope  12 coins, 5 in stock" in ada.types("list")
    assert ada.types("look at rope").endswith("The chandler asks 12 coins.")
    assert ada.types("buy it") == (
        "You buy a coil of rope from the chandler for 12 coins, and have 88 coins left."
    )
    market.restart()
    assert "coil of rope  13 coins, 4 in stock" in ada.types("list")
    assert "a coil of rope" in ada.types("inventory")


def test_a_list_is_bought_whole_or_not_at_all(market):
    ada = customer(market, purse=20)
    assert ada.types("buy rope and satchel") == "That is 10 coins, and you have 8 coins."
    assert "nothing" in ada.types("inventory")
    said = ada.types("buy torch x2 and a satchel")
    assert "two torches" in said
    assert "a satchel" in said


def test_stock_runs_out_and_comes_back_while_the_server_is_down(market):
    ada = customer(market)
    assert ada.types("buy 6 ropes") == "The chandler has only five coils of rope."
    assert price(ada.types("buy all rope")) > 5 * 12
    assert "sold out" in ada.types("buy rope")
    market.restart(down_for=600)
    assert re.search(r"rope .* 2 in stock", ada.types("list"))
    market.wait(24 * 3600)
    assert "12 coins, 5 in stock" in ada.types("list")


def test_quality_sets_the_price_and_a_sold_piece_keeps_it(market):
    grades = ["crude", "normal", "masterwork"]
    ada = customer(market, at="smithy", carrying=[("sword", Tier(grade)) for grade in grades])
    assert [price(ada.types(f"value {grade} sword")) for grade in grades] == [7, 25, 87]
    ada.types("sell masterwork sword")
    market.restart()
    bram = customer(market, "Bram", at="smithy", purse=200)
    assert "You buy a masterwork short sword" in bram.types("buy sword")


def test_a_glut_lowers_the_offer_until_the_shop_wants_no_more(market):
    ada = customer(market, at="smithy", carrying=["blade"] * 18)
    paid = [price(ada.types("sell blade")) for _ in range(3)]
    assert paid == [50, 45, 40]
    assert "has enough like the long blade for now" in ada.types("sell all blades")
    assert "two long blades" in ada.types("inventory")


def test_persuasion_moves_both_prices(market):
    ada = customer(market, at="smithy", carrying=["blade"], persuasion=100)
    assert price(ada.types("value blade")) == 55
    assert "162 coins" in ada.types("list")


def test_selling_everything_spares_what_would_be_missed(market):
    things = ["sword", ("blade", Tier.LEGENDARY), "blade", "blade", "iron"]
    ada = customer(market, at="smithy", carrying=things)
    ada.types("wield sword")
    said = ada.types("sell all")
    assert said.startswith("You sell an iron bar to the smith")
    assert "You keep back" in said
    assert ada.types("sell all").endswith("To sell one, name it.")
    assert ada.types("sell blades").startswith("You sell two long blades")
    assert ada.types("sell sword").startswith("You sell a short sword")
    assert ada.types("buy back sword").startswith("You buy a short sword")


def test_goods_are_valued_one_by_one_and_sold_by_their_sort(market):
    ada = customer(market, carrying=["comfrey"] * 3 + ["pelt", "herb-knife"])
    said = ada.types("value all")
    assert "  a rat pelt: 3 coins\n  three sprigs of comfrey: 2 coins" in said
    assert ada.types("sell all herbs").startswith("You sell three sprigs of comfrey")
    assert "Persuasion" in ada.types("haggle")


def test_each_refusal_says_why(market):
    ada, _ = customer(market, carrying=["satchel", "sword", "pebble"]), customer(market, "Bram")
    ada.types("put pebble in satchel")
    assert ada.types("sell satchel") == "Empty the satchel first."
    assert ada.types("sell sword").endswith("like the short sword. You could try at Smithy.")
    assert ada.types("sell sword to bram") == "Bram keeps no shop, but you could 'trade'."
    assert ada.types("buy anvil") == "No \"anvil\" is for sale here. 'list' shows what is."
    ada.types("south")
    assert ada.types("buy rope") == "Nobody keeps a shop here."
    ada.types("get relic", "west")
    assert ada.types("list") == 'The smith says, "Put that back first."'


def test_new_characters_are_no_mint(market):
    ada = market.player("Ada", at="shop", kit=True)
    assert ada.types("sell all") == "You have nothing loose that the chandler will buy."


def test_of_two_who_buy_the_last_one_at_once_only_one_pays(market):
    both = [customer(market, name, "smithy", purse=500) for name in ("Ada", "Bram")]
    for each in both:
        each.sends("buy blade")
    market.wait(0)
    assert [price(each.types("purse")) for each in both] == [320, 500]


@given(st.floats(0.1, 1e6), *[st.integers(-1000, 1000)] * 2, *[st.integers(0, 1000)] * 2)
def test_no_shop_pays_what_another_asks(worth, surplus, other_surplus, usual, other_usual):
    edge = SHOPS.haggle / 100
    offered = worth * prices.appetite(SHOPS, other_surplus, other_usual)
    assert prices.paid(offered, edge) < prices.asked(SHOPS, worth, surplus, usual, edge)
