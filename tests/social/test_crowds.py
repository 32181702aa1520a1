"""What the staff do to a crowd is done in parts, and reaches all of it."""

import pytest

from emberhold.game.commands import mastering, mastering_tracks, moderating

SQUARE = """
start: square
rooms:
  square: {name: Square, description: Cobbles., npcs: [crier]}
npcs:
  crier: {name: crier}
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
def crowd(game):
    game.world(SQUARE)
    return game.player("Gwen", role="admin"), [game.player(f"Pa{each}") for each in "bcdfg"]


def test_the_ban_of_a_range_puts_out_everyone_in_it(game, crowd, monkeypatch):
    monkeypatch.setattr(moderating, "MOST_PUT_OUT", 2)
    gwen, others = crowd
    assert "That puts out 5 players." in gwen.types("@ban 127.0.0.0/24")
    assert sum(each.connected for each in others) == 3
    game.wait(1)
    assert not any(each.connected for each in others)
    assert all("Your address is banned" in each.news() for each in others)
    assert gwen.connected


def test_a_quest_for_the_world_reaches_everyone(game, crowd, monkeypatch):
    monkeypatch.setattr(mastering_tracks, "MOST_AT_ONCE", 2)
    gwen, others = crowd
    gwen.types("@track make world errand")
    assert sum("The Errand" in each.news() for each in others) < 5
    game.wait(1)
    assert all("The Errand" in each.types("tracks") for each in others)
    assert "has begun already" in gwen.types("@track make world errand")


def test_too_many_cannot_be_called_on_to_roll(crowd, monkeypatch):
    monkeypatch.setattr(mastering, "MOST_CALLED", 4)
    gwen, others = crowd
    assert "5 are there, and the most for one call is 4" in gwen.types("@roll here lore")
    assert not any(each.news() for each in others)
