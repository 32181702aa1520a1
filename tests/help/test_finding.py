import random
import re

import pytest

from emberhold.content.atlas import OPPOSITE
from tests.game.worlds import MILL
from tests.scenario import CRITICAL

TOWN = """
name: Town
start: gate
rooms:
  gate: {name: Gate, description: Cold., exits: {north: lane, east: {to: den, hidden: true}}}
  lane: {name: Lane, description: Mud., exits: {north: cross, west: pond}}
  cross:
    name: Cross
    description: Worn.
    exits: {east: {to: market, door: oak door}, ladder: roof}
  market: {name: Corn Market, description: Loud., exits: {southeast: fish}}
  fish: {name: Fish Market, description: Wet.}
  pond: {name: Pond, description: Green.}
  roof: {name: Roof, description: Steep.}
  den: {name: Den, description: Secret.}
  far: {name: Far Farm, description: Lonely.}
  heath: {name: Heath, description: Bare.}
journeys:
  road: {name: Drove Road, rank: troublesome, from: gate, to: far, waypoints: heath}
"""


def visit(game, player, *rooms):
    for room in rooms:
        game.carry_off(player, room)


@pytest.fixture
def ada(game):
    player = game.world(TOWN).player("Ada")
    player.types("n", "n", "e", "w", "s", "s")
    return player


def test_the_map_draws_what_is_known_and_gives_nothing_else_away(ada):
    assert ada.types("map").splitlines() == [
        "    (2)+[3]       @ Gate: journey along the Drove Road to ?",
        "     |     \\      1 Lane",
        " ? -[1]      ?    2 Cross: east through the oak door; take the ladder to ?",
        "     |            3 Corn Market",
        "    (@)",
        "North is up. @ you, + door, ? not explored, ( ) has other ways too.",
    ]


def test_a_hidden_exit_is_never_mapped_and_is_in_directions_only_once_used(game, ada):
    before = ada.types("map")
    visit(game, ada, "den", "gate")
    assert "no open way" in ada.types("route den")
    ada.types("east")
    assert "To Lane: west, then north." in ada.types("route lane")
    ada.types("west")
    assert ada.types("route den") == "To Den: east."
    assert ada.types("map") == before


def test_the_map_in_words(ada):
    ada.types("set reader on")
    assert ada.types("map").splitlines() == [
        "You are at Gate.",
        "North: Lane.",
        "Journey along the Drove Road: not explored.",
        "Further off:",
        "Cross: two north. Not explored from there: ladder.",
        "Corn Market: two north, then east through the oak door. "
        "Not explored from there: southeast.",
    ]


def test_directions_can_be_walked_and_survive_a_restart(game, ada):
    game.restart()
    assert ada.types("route to market").splitlines() == [
        "To Corn Market: two north, then east through the oak door.",
        "To walk it, 'run 2n e'.",
    ]
    ada.types("run 2n e")
    assert ada.types("route corn") == "You are at Corn Market now."


def test_a_place_never_visited_is_refused_like_one_that_does_not_exist(ada):
    assert ada.types("route pond").replace("pond", "moon") == ada.types("route moon")
    assert "no place like" in ada.types("places pond")


def test_a_name_of_two_places_is_asked_about(game, ada):
    visit(game, ada, "fish", "gate")
    assert "Which do you mean?" in ada.types("route to market")
    assert "through the oak door, then southeast" in ada.types("2")


def test_places_are_nearest_first_and_journeys_count(game, ada):
    visit(game, ada, "far", "heath", "den", "lane")
    rows = [re.split(r"  +", line.strip()) for line in ada.types("places").splitlines()[1:]]
    assert rows[0] == ["Lane", "here"]
    assert rows[-3:] == [
        ["Far Farm", "1 step, 1 journey"],
        ["Den", "no way that you know"],
        ["Heath", "on the Drove Road"],
    ]
    assert "south, then journey along the Drove Road" in ada.types("route farm")


def test_climbs_are_told_past_ledges_that_were_never_stood_on(game):
    ada = game.world(MILL).player("Ada", climbing=60)
    game.dice.will_roll(CRITICAL, CRITICAL, CRITICAL)
    ada.types("east", "climb cliff")
    game.wait(15)
    assert "To Mill Yard: climb down the cliff, then west." in ada.types("route yard")
    ada.types("climb down", "climb down")
    assert "To Cliff Top: climb the cliff." in ada.types("route top")
    assert "climb the cliff as far as Narrow Ledge" in ada.types("route ledge")


def test_only_a_first_visit_is_written(game, ada):
    written = game.watch_commits()
    ada.types("north", "south")
    assert {type(r).__name__ for c in written for r in (*c.added, *c.changed)} == {"Character"}


def test_a_room_that_has_left_the_world_is_forgotten(game, ada):
    ada.types("quit")
    game.world("name: Town\nstart: gate\nrooms: {gate: {name: Gate, description: Cold.}}")
    ada.logs_in()
    assert "You know 1 place." in ada.types("places")


@pytest.mark.parametrize("seed", range(8))
def test_in_a_maze_lines_are_true_and_directions_arrive(game, seed):
    dice, size = random.Random(seed), 9
    compass = [way for way in OPPOSITE if way not in ("up", "down", "in", "out")]
    exits = [{way: dice.randrange(size) for way in dice.sample(compass, 3)} for _ in range(size)]
    rooms = "".join(
        f"  r{n}: {{name: Room{n}, description: Twisty., exits: {{"
        + ", ".join(f"{way}: {{to: r{to}, oneway: true}}" for way, to in ways.items() if to != n)
        + "}}\n"
        for n, ways in enumerate(exits)
    )
    ada = game.world(f"name: Maze\nstart: r0\nrooms:\n{rooms}").player("Ada")
    visit(game, ada, *(f"r{n}" for n in reversed(range(size))))
    ada.types("set width 200")
    text = ada.types("map far")
    numbers = {label: int(n) for label, n in re.findall(r"(\S) Room(\d)(?=:|$)", text, re.M)[::-1]}
    for left, line, right in re.findall(r"\[(\S)\](?=([-<>])\[(\S)\])", text):
        assert line == "<" or exits[numbers[left]].get("east") == numbers[right]
        assert line == ">" or exits[numbers[right]].get("west") == numbers[left]
    for goal in range(1, size):
        told = ada.types(f"route room{goal}")
        if "no open way" not in told:
            ada.types(re.search(r"'(run .*)'|: (\w+)\.$", told).expand(r"\1\2"))
            assert ada.character.holder == f"test:r{goal}"
