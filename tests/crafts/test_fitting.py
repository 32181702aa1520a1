import pytest

from emberhold.rules.terms import Tier
from tests.crafts.workshop import WORKSHOP
from tests.scenario import FUMBLE, SUCCESS


@pytest.fixture
def owner(shop):
    """She has locked a sword in a chest, with a Fine lock of her own making."""
    ada = shop.player("Ada", smithing=60, carrying=["iron", "chest", "sword"])
    shop.dice.will_roll(SUCCESS, SUCCESS, SUCCESS)
    fitted = ada.types("craft iron lock, press", "open chest", "fit lock to chest")
    assert "It is rated 9 SP." in fitted
    assert "two small keys stamped" in fitted
    assert "You lock the pine chest" in ada.types("put sword in chest", "lock chest", "drop chest")
    return ada


def test_only_its_own_keys_turn_it(shop, owner):
    bram = shop.player("Bram", carrying=["chest", "padlock", "small-key"])
    bram.types("east", "open 2.chest", "fit lock to 2.chest", "drop chest", "west")
    assert "stamped" in bram.types("inventory")
    shop.restart()
    assert "The pine chest is locked." in bram.types("open chest")
    assert "It has a fine lock, rated 9 SP." in bram.types("look chest")
    assert "open the pine chest first" in bram.types("unfit chest")
    owner.types("give key to bram")
    assert "an iron sword" in bram.types("open chest")


def test_its_keys_turn_no_other_lock_that_takes_their_kind(shop, owner):
    shop.world(WORKSHOP.replace("cashbox, lock: crude", "cashbox, key: small-key, lock: crude"))
    owner.logs_in()
    assert "The cashbox is locked." in owner.types("east", "open cashbox")


def test_it_can_be_picked_and_then_taken_off(shop, owner):
    bram = shop.player("Bram", lockpicking=60, carrying=["lockpick"])
    shop.dice.will_roll(SUCCESS, SUCCESS, SUCCESS)
    assert "Its fine lock needs 9 SP." in bram.types("pick chest, press")
    assert "You take a fine iron lock" in bram.types("open chest", "remove lock from chest")
    assert "has no lock" in owner.types("lock chest")


def test_a_jam_stops_its_keys_until_it_is_cleared(shop, owner):
    bram = shop.player("Bram", lockpicking=60, carrying=["lockpick"])
    shop.dice.will_roll(FUMBLE)
    bram.types("pick chest", "hold")
    assert "jammed" in owner.types("open chest")
    owner.types("clear chest")
    shop.wait(20)
    assert "an iron sword" in owner.types("open chest")


def test_fitting_it_again_makes_no_more_keys(owner):
    owner.types("get chest", "open chest", "unfit chest")
    assert "unwire" not in owner.types("fit iron lock to chest")
    assert "two small keys" in owner.types("inventory")
    assert "You lock the pine chest" in owner.types("lock chest")


def test_what_cannot_be_given_a_lock(shop):
    ada = shop.player("Ada", at="yard", carrying=["padlock", "padlock", "satchel", "iron"])
    assert "not yours to lock" in ada.types("open coffer", "fit lock to coffer")
    assert "has a lock already" in ada.types("fit lock to strongbox")
    assert "has no lid" in ada.types("fit lock to satchel")
    assert "which you are carrying" in ada.types("fit lock to chest")
    assert "open the pine chest first" in ada.types("get chest", "fit lock to chest")
    assert "not a lock" in ada.types("open chest", "fit bar to chest")
    assert "has a lock already" in ada.types("fit lock to chest", "fit lock to chest")
    assert "no lock that can be taken off" in ada.types("unfit strongbox")


def test_neither_its_keys_nor_a_unique_thing_can_be_locked_in(owner):
    owner.types("get chest", "open chest", "put all.key in chest")
    assert "out of the pine chest first" in owner.types("lock chest")
    owner.types("get key from chest", "east", "get relic", "put relic in 2.chest")
    assert "you may not lock it away" in owner.types("lock 2.chest")


def test_a_locked_chest_does_not_stand_in_for_the_one_the_world_renews(shop):
    ada = shop.player("Ada", at="yard", carrying=[("padlock", Tier.LEGENDARY)])
    ada.types("get chest", "open chest", "fit lock to chest", "lock chest")
    shop.wait(1700)
    ada.types("drop chest")
    shop.wait(101)
    assert "two pine chests" in ada.types("look")


def test_the_lock_is_kept_if_the_chest_loses_its_lid(shop, owner):
    shop.world(WORKSHOP.replace("pine chest, lid: true", "pine chest, container: true"))
    owner.logs_in()
    assert "fine iron lock" in owner.types("look in chest")
