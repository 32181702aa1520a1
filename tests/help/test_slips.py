"""Lines about quests and ways that are nearly right."""

import pytest

LANES = """
start: gate
rooms:
  gate: {name: Gate, description: Oak., npcs: [crier, ratcatcher], exits: {north: lane}}
  lane: {name: Lane, description: Mud., exits: {ladder: {to: loft, oneway: true}}}
  loft: {name: Hay Loft, description: Hay., npcs: [rat], exits: {chute: {to: gate, oneway: true}}}
npcs:
  crier: {name: crier}
  ratcatcher: {name: ratcatcher}
  rat: {name: rat}
quests:
  errand:
    name: The Errand
    rank: epic
    offered_by: crier
    moves: [{talk: crier, hint: Talk.}]
    strong: {tell: Done.}
    weak: {tell: Done.}
    miss: {tell: Not yet.}
"""


@pytest.fixture
def ada(game):
    return game.world(LANES).player("Ada")


def test_a_quest_that_is_under_way_is_not_called_unknown(ada):
    ada.types("accept errand")
    assert "You are on The Errand already" in ada.types("accept errand")
    assert "Nothing is on offer" in ada.types("accept dragon")
    assert ada.types("tracks all") == ada.types("tracks")
    assert "'abandon'" in ada.types("give up")
    assert "The Errand" in ada.types("tracks")


def test_turning_back_undoes_a_step(ada):
    ada.types("north")
    assert "Oak." in ada.types("turn back")


def test_a_route_by_named_exits_says_what_to_type(ada):
    ada.types("north", "ladder", "chute")
    assert "To walk it, 'go to hay loft'." in ada.types("route loft")
    assert "A rat is here." in ada.types("go to hay loft")
    assert "A rat is here." in ada.types("chute", "run to loft")


def test_a_rat_that_is_not_here_is_no_ratcatcher(ada):
    assert 'use the whole word "ratcatcher"' in ada.types("attack rat")
    assert not ada.character.fighting
