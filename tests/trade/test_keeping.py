"""Storage keeps things, and the floor does not."""

from emberhold.game.items import Item
from tests.trade.market import MARKET, customer

HOUR, DAY = 3600, 86400


def test_storage_keeps_things_for_their_owner_alone(market):
    ada = customer(market, at="bank", carrying=["satchel", ("sword", "fine")])
    bram = customer(market, "Bram", at="bank")
    ada.types("put sword in satchel", "deposit satchel and 60 coins", "quit")
    assert "You have nothing in storage." in bram.types("storage")
    market.restart(down_for=400 * DAY)
    ada.logs_in()
    said = ada.types("storage")
    assert "60 coins" in said
    assert "a satchel (holding a fine short sword)" in said
    assert ada.types("withdraw sword and 10 coins") == (
        "You take a fine short sword and 10 coins out of storage."
    )
    assert "There is no storage here." in ada.types("west", "withdraw all")


def test_storage_has_a_limit_and_takes_nothing_unique(game):
    game.world(MARKET, "[rules.storage]\nmost = 3")
    ada = customer(game, at="square", carrying=["pebble"] * 4 + ["satchel"])
    ada.types("get relic", "put relic in satchel", "east")
    assert "only one holy relic" in ada.types("deposit satchel")
    assert ada.types("deposit all pebbles") == "Your storage holds 3 things, and has 0 now."
    assert ada.types("deposit 3 pebbles") == "You put three pebbles in storage."


def test_no_more_is_withdrawn_than_can_be_carried(market):
    ada = customer(market, at="bank", carrying=["millstone"] * 2)
    ada.types("deposit all")
    assert ada.types("withdraw all").endswith("You cannot carry the rest.")
    assert "a millstone" in ada.types("storage")


def test_litter_is_cleared_and_what_the_builder_placed_is_not(market):
    before = {item.id for item in market.host.world.every(Item)}
    ada = customer(market, at="square", carrying=["rope", "sword", "torch"])
    ada.types("drop rope and 5 coins", "put sword in trough")
    market.restart(down_for=HOUR)
    ada.types("drop torch")
    market.wait(HOUR)
    assert "cleared away" in ada.news()
    assert "You see a stone trough, a holy relic and a torch (d8)." in ada.types("look")
    market.wait(HOUR)
    assert {item.id for item in market.host.world.every(Item)} == before


def test_a_newcomer_is_warned_once_in_the_rooms_own_time(market):
    ada = customer(market, at="smithy", carrying=["rope", "torch"])
    market.host.at_once(None, lambda turn: turn.world.unflag(ada.character.id, "litter"))
    assert "cleared away after 5 minutes" in ada.types("drop rope")
    assert "cleared" not in ada.types("drop torch")
    market.wait(300)
    assert "rope" not in ada.types("look")


def test_a_unique_thing_goes_home_even_from_a_bag(market):
    ada = customer(market, at="square", carrying=["satchel"])
    ada.types("get relic", "put relic in satchel", "east", "drop satchel", "west")
    market.wait(2 * HOUR)
    assert "a holy relic" in ada.types("look")
    assert "satchel" not in ada.types("east")


def test_a_chest_under_a_fitted_lock_lasts_a_month(market):
    ada = customer(market, at="square", carrying=["coffer", "padlock", "sword"])
    ada.types("open coffer", "fit lock to coffer", "put sword in coffer", "drop coffer")
    assert "You lock the coffer" in ada.types("close coffer", "lock coffer")
    market.wait(29 * DAY)
    assert "coffer" in ada.types("look")
    market.wait(2 * DAY)
    assert "coffer" not in ada.types("look")


def test_a_floor_has_a_limit(game):
    game.world(MARKET, "[rules.litter]\nmost = 3")
    ada = customer(game, carrying=["pebble"] * 4)
    assert "3 things is the most" in ada.types("drop all")
    assert "four pebbles" in ada.types("inventory")
