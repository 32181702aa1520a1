"""Things, containers, doors and keys."""

import pytest

from tests.game.worlds import MILL


def test_getting_dropping_and_giving_are_seen_by_each_in_their_own_words(game, ada, bram):
    cyn = game.player("Cyn")
    assert ada.types("get stone") == "You pick up a stone."
    assert ada.types("give stone to bram") == "You give a stone to Bram."
    assert bram.news() == "Ada picks up a stone.\nAda gives a stone to you."
    assert bram.types("drop stone") == "You drop a stone."
    assert "Ada gives a stone to Bram.\nBram drops a stone." in cyn.news()


def test_two_cannot_both_have_one_item(game, ada, bram):
    ada.sends("get bucket")
    bram.sends("get bucket")
    game.wait(0)
    assert "You pick up a wooden bucket" in ada.news()
    assert 'You see no "bucket" here' in bram.news()


def test_weight_is_limited(game, mill):
    ada = game.player("Ada", carrying=["anvil"] + ["stone"] * 8)
    bram = game.player("Bram", carrying=["anvil"])
    assert "You cannot carry the rest" in ada.types("get all.stone")
    assert "cannot carry the stone as well" in ada.types("get stone")
    assert "Ada cannot carry that" in bram.types("give anvil to ada")
    assert "cannot be moved" in ada.types("get chest")


def test_a_container_holds_only_so_much(game, mill):
    ada = game.player("Ada", carrying=["stone"] * 6)
    assert "no room for that in the wooden bucket" in ada.types("put all in bucket")
    assert "six stones" in ada.types("i")
    assert "five stones" in ada.types("put 5 stones in bucket")
    assert "two stones from the wooden bucket" in ada.types("take 2 stones out of bucket")
    assert "three stones" in ada.types("look in bucket")
    assert "cannot hold things" in ada.types("put stone in stone")


def test_a_bag_cannot_go_inside_itself_at_any_depth(game, mill):
    ada = game.player("Ada", at="bank", carrying=["satchel", "bucket", "stone"])
    assert "inside itself" in ada.types("put satchel in satchel")
    ada.types("put bucket in satchel")
    assert "inside itself" in ada.types("put satchel in bucket")
    assert ada.types("put all in bucket") == "You put a stone in the wooden bucket."


def test_nesting_has_a_limit(game):
    game.world(
        MILL + "".join(f"  b{n}: {{name: box{n}, weight: 0, capacity: 9}}\n" for n in range(9))
    )
    ada = game.player("Ada", carrying=[f"b{n}" for n in range(9)])
    ada.types(*(f"put box{n} in box{n + 1}" for n in range(7)))
    assert "more than 8 deep" in ada.types("put box7 in box8")


def test_a_shut_container_keeps_its_contents_out_of_sight_and_reach(ada):
    assert "is closed" in ada.types("get ring from chest")
    assert "You see no" in ada.types("get ring")
    assert "ring" not in ada.types("look chest", "look in chest", "get all.ri").replace('"ri"', "")
    assert "is locked" in ada.types("open chest")
    assert "is closed" in ada.types("put lockpick in chest")


def test_keys(game, mill):
    ada = game.player("Ada", carrying=["mill-key", "brass-key", "satchel"])
    assert "not the key to the oak chest" in ada.types("open chest with iron key")
    ada.types("put brass key in satchel")
    assert "silver ring" in ada.types("open chest")
    assert "already open" in ada.types("open chest")
    assert "You close the oak chest.\nYou lock" in ada.types("lock chest with brass key")
    assert "no key" in ada.types("unlock chest", "drop satchel", "lock chest")


def test_a_door_is_one_door_from_both_sides(game, mill):
    ada, cyn = game.player("Ada", carrying=["mill-key"]), game.player("Cyn", at="store")
    ada.types("open north")
    assert "The oak door swings open" in cyn.news()
    assert "south (open oak door)" in cyn.types("look")
    cyn.types("close door")
    assert "swings shut" in ada.news()
    assert "no door that way" in ada.types("open east")


def test_taken_things_return_once(game, ada):
    ada.types("get 2 stones")
    game.wait(1000)
    ada.types("get stone")
    game.restart(down_for=799)
    assert "stone" not in ada.types("look")
    game.wait(1)
    assert "three stones" in ada.types("look")
    game.restart(down_for=86400)
    assert "three stones" in ada.types("look")


def test_things_put_back_do_not_pile_up(game, ada):
    for _ in range(3):
        ada.types("get all", "drop all.stone", "drop bucket")
        game.wait(1800)
        game.restart()
    assert "three stones" in ada.types("look")
    assert "You pick up a wooden bucket." in ada.types("get all.bucket")


def test_a_looted_chest_refills_and_relocks(game, mill):
    ada = game.player("Ada", carrying=["brass-key"])
    ada.types("open chest", "get ring")
    game.wait(1800)
    game.restart()
    assert "is locked" in ada.types("look chest")
    assert "you see a silver ring." in ada.types("open chest")


@pytest.mark.parametrize(("line", "left"), [("get bucket", 0), ("get bucket; e; drop it; w", 1)])
def test_a_unique_thing_is_never_doubled(game, line, left):
    game.world(MILL.replace("capacity: 5", "capacity: 5, unique: true"))
    ada = game.player("Ada")
    ada.types(line)
    game.restart(down_for=86400)
    assert ada.types("look", "east").count("bucket") == left
