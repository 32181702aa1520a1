"""NPCs that stand, wander, patrol and speak, and a party that follows."""

import re

import pytest

from emberhold.content.reader import BadWorld
from emberhold.game.bodies import Npc
from emberhold.game.world import Deadline

# Four rooms in a ring, and a road that leads to them.
CLOISTER = """
start: road
rooms:
  road: {name: Road, description: Ruts., exits: {east: sw}}
  sw: {name: Southwest, description: Arches., exits: {north: nw, east: se}, npcs: [POST]}
  nw: {name: Northwest, description: Arches., exits: {east: {to: ne, DOOR}}}
  ne: {name: Northeast, description: Arches., exits: {south: se}}
  se:
    name: Southeast
    description: Arches.
    exits: {in: {to: cell, if: {carrying: bead}}}
  cell: {name: Cell, description: Bare.}
items:
  bead: {name: bead}
npcs:
  monk: {name: monk, every: 10s, MORE}
"""


def cloister(game, post, door="", more=""):
    game.world(CLOISTER.replace("POST", post).replace("DOOR", door).replace("MORE", more))


def rooms_visited(game, count):
    seen = []
    for _ in range(count):
        game.wait(10)
        seen.append(game.host.world.every(Npc)[0].holder.partition(":")[2])
    return " ".join(seen)


@pytest.mark.parametrize(
    ("patrol", "visited"),
    [
        ("[nw, ne, se]", "nw ne se sw nw ne"),
        ("[sw, nw, ne, se, sw]", "nw ne se sw nw ne"),
        ("[nw, ne]", "nw ne nw sw nw ne"),
        ("nw", "nw sw nw sw nw sw"),
        ("[nw, sw, se]", "nw sw se sw nw sw"),
    ],
)
def test_a_patrol_keeps_its_order_across_a_restart(game, patrol, visited):
    cloister(game, f"{{npc: monk, patrol: {patrol}}}")
    game.player("Ada", at="sw")

    first = rooms_visited(game, 3)
    game.restart()

    assert f"{first} {rooms_visited(game, 3)}" == visited


def test_a_patrol_sleeps_while_nobody_is_on_it(game):
    cloister(game, "{npc: monk, patrol: [nw, ne]}")
    ada = game.player("Ada", at="sw")

    ada.types("west")
    game.wait(10)

    assert not [each for each in game.host.world.every(Deadline) if each.action == "stir"]
    ada.types("east")
    assert rooms_visited(game, 1) == "ne"


@pytest.mark.parametrize(("more", "visited"), [("", "nw sw nw"), ("watch: true", "nw ne nw")])
def test_only_a_guard_passes_a_locked_door_and_locks_it_after(game, more, visited):
    cloister(game, "{npc: monk, patrol: [nw, ne]}", "door: grille, lock: crude", more)
    ada = game.player("Ada", at="nw")

    assert rooms_visited(game, 3) == visited
    assert "locked grille" in ada.types("look")


@pytest.mark.parametrize(
    ("post", "fault"),
    [
        ("{npc: monk, patrol: [ne]}", "no exit leads from test:sw to test:ne"),
        ("{npc: monk, patrol: nw, wanders: se}", "not both"),
        ("{npc: monk, patrol: nave}", "there is no room 'nave'"),
    ],
)
def test_a_patrol_that_cannot_be_walked_is_refused(game, post, fault):
    with pytest.raises(BadWorld, match=re.escape(fault)):
        cloister(game, post)


def test_a_wanderer_keeps_to_the_beat_speaks_and_shuts_doors(game):
    cloister(game, "{npc: monk, wanders: [nw, ne]}", "door: grille", "says: [Peace.]")
    ada = game.player("Ada", at="nw")
    game.dice.seed(1)

    assert set(rooms_visited(game, 60).split()) == {"sw", "nw", "ne"}
    assert 'The monk says, "Peace."' in ada.screen
    assert "The monk closes the grille again." in ada.screen
    assert "closed grille" in ada.types("look")


def test_followers_follow_unless_resting_or_barred(game):
    cloister(game, "monk")
    ada = game.player("Ada", at="sw", carrying=["bead"])
    bram, cara = game.player("Bram", at="sw"), game.player("Cara", at="sw")
    for each in (bram, cara):
        ada.types(f"invite {each.name}")
        each.types("join ada")
    cara.types("rest")

    assert ada.types("east").endswith("Bram arrives from the west.")
    assert "You follow Ada.\nSoutheast" in bram.news()
    assert cara.news() == "Ada goes east.\nBram goes east."
    ada.types("in")
    assert bram.news() == "Ada goes in.\nYou cannot follow Ada."
