"""World files change between starts, and nothing of a player's is lost."""

import pytest

from tests.scenario import FUMBLE

YARD = """
name: Farm
start: yard
rooms:
  yard: {name: Yard, description: Mud., items: [STOCK]}
"""
SHED = """
  shed: {name: Shed, description: Dust., exits: {out: yard}, items: [bin, safe]}
"""
ITEMS = """
items:
  bin: {name: bin, fixed: true, capacity: 9}
  safe: {name: safe, fixed: true, lock: crude}
  egg: {name: egg}
  ring: {name: ring}
  key: {name: key}
"""
BOX = "  box: {name: box, lock: crude, key: key}\n"


def farm(shed=SHED, box=BOX, stock="egg"):
    return YARD.replace("STOCK", stock) + shed + ITEMS + box


@pytest.mark.parametrize("quits", [False, True])
def test_a_deleted_room(game, quits):
    ada = game.world(farm()).player("Ada", at="shed", carrying=["ring", "key"])
    ada.types("drop key", "put ring in bin", "quit" if quits else "")
    game.world(farm(shed=""))
    assert "Yard" in ada.logs_in()
    ada.types("get key and ring")
    assert {"a key", "a ring"} <= set(map(str.strip, ada.types("i").splitlines()))


def test_an_attempt_in_a_deleted_room_costs_nothing(game):
    ada = game.world(farm()).player("Ada", at="shed", lockpicking=60, carrying=["lockpick"])
    game.dice.will_roll(FUMBLE)
    ada.types("pick safe")
    game.world(farm(shed=""))
    ada.logs_in()
    assert "lockpick" in ada.types("i")


@pytest.mark.parametrize("quits", [False, True])
@pytest.mark.parametrize("box", ["", "  box: {name: box}\n", "  box: {name: box, lid: true}\n"])
def test_what_was_locked_in_a_changed_or_removed_container_can_be_had(game, quits, box):
    ada = game.world(farm()).player("Ada", carrying=["ring", "key", "box"])
    ada.types("open box", "put ring in box", "lock box", "quit" if quits else "")
    game.world(farm(box=box))
    ada.logs_in()
    ada.types("open box", "get ring")
    assert {"a box", "a ring"} <= set(map(str.strip, ada.types("i").splitlines()))


def test_a_definition_that_comes_back_is_as_it_was(game):
    ada = game.world(farm()).player("Ada", carrying=["box"])
    game.world(farm(box=""))
    game.world(farm())
    ada.logs_in()
    assert "crude lock" in ada.types("look box")


def test_only_what_is_new_is_placed(game):
    ada = game.world(farm()).player("Ada")
    for stock in ("egg, egg", "egg", "egg, egg", "egg, egg, ring"):
        game.world(farm(stock=stock))
    assert "You see two eggs and a ring." in ada.logs_in()
