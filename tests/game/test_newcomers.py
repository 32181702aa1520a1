"""Getting about by name, and what a newcomer or a listener is told."""

import pytest

from tests.scenario import CRITICAL, FAILURE, PASSWORD, SUCCESS

TOWN = """
start: gate
rooms:
  gate: {name: Gate, description: Oak. It is shut at night., exits: {north: lane}, npcs: [odda]}
  lane: {name: Lane, description: Mud. It is deep., exits: {north: {to: cross, door: wicket}}}
  cross:
    name: Market Cross
    description: Stalls.
    exits: {east: forge}
    climbs: {tower: {to: belfry, height: 6}}
  forge: {name: Forge, description: Soot.}
  belfry: {name: Belfry, description: Bells.}
items: {jug: {name: jug}}
npcs: {odda: {name: Odda}}
attempts:
  sweep: {verb: sweep, in: gate, skill: athletics, difficulty: 1}
quests:
  chores: {name: Chores, rank: troublesome, offered_by: odda, reach: 3, moves: {attempt: sweep}}
tracks:
  frost: {name: Frost, kind: clock, moves: {say: brr}}
  flood: {name: Flood, kind: clock}
  famine: {name: Famine, kind: clock}
  feud: {name: Feud, kind: clock}
"""


@pytest.fixture
def ada(game):
    return game.world(TOWN).player("Ada", athletics=60, climbing=60, carrying=["jug"])


@pytest.mark.parametrize("line", ["go to market", "walk to the market cross", "head to market"])
def test_a_known_place_is_walked_to(ada, line):
    assert "No way called" in ada.types(line)
    ada.types("n", "n", "s", "s")

    assert "You set off for Market Cross" in ada.types(line)
    assert ada.character.holder == "test:cross"
    assert ada.types("go back").startswith("Lane")


def test_a_walk_stops_at_a_climb_and_tells_the_rest(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("2n", "climb tower")
    game.wait(30)
    ada.types("down", "2s")

    assert ada.types("go to belfry").endswith("To Belfry: climb the tower.")
    assert ada.character.holder == "test:cross"


def test_points_and_criticals_are_each_explained_once(game):
    ada = game.world(TOWN).caller()
    ada.types(f"create Ada {PASSWORD}")
    game.dice.will_roll(SUCCESS, CRITICAL, CRITICAL)
    for _ in range(3):
        ada.types("sweep", "hold")

    assert ada.screen.count("SP are Success Points") == 1
    assert ada.screen.count("multiple of 5 is critical") == 1


def test_until_success_stops_at_the_first(game, ada):
    game.dice.will_roll(FAILURE, SUCCESS)

    assert "3 SP against difficulty 1" in ada.types("sweep until success")


def test_a_giver_says_when_to_fulfill_and_work_that_is_done_is_only_practice(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("accept", "sweep", "hold")

    assert "enough to finish Chores: 'fulfill'" in ada.types("talk to odda")
    assert "To finish Chores, 'fulfill'" in ada.types("give jug to odda")
    assert "only practice" in ada.types("sweep")


def test_the_worlds_tracks_keep_quiet_until_they_stir(ada):
    assert "Flood" in ada.types("tracks")

    listed = ada.types("accept", "say brr", "tracks")

    assert "Frost" in listed
    assert "Flood" not in listed
    assert "3 more have yet to stir" in listed


def test_one_at_rest_is_told_when_their_breath_is_back(game, ada):
    game.dice.will_roll(SUCCESS)
    ada.types("sweep", "hold", "rest")
    game.wait(6)

    assert "rested and whole" in ada.news()


def test_a_listener_hears_less_and_need_not_wait_out_their_extra_time(game, ada):
    ada.types("set reader on", "set brief on", "rest")
    assert ada.prompt == ""
    game.dice.will_roll(SUCCESS, SUCCESS)
    assert "%" not in ada.types("sweep")
    assert "%" in ada.types("odds")

    assert "in its own time" in ada.types("hold", "2n", "climb tower", "press")
    game.wait(6)
    assert "Stage 1" in ada.types("press")


def test_a_listener_is_given_the_names_of_the_choices_and_may_ask_about_one(game):
    caller = game.world(TOWN).caller()
    first = next(iter(game.atlas.backgrounds.values()))

    asked = caller.types("reader", "Ada", "yes", PASSWORD, PASSWORD)

    assert first.name in asked
    assert first.description not in asked
    assert first.description in caller.types("about 1")


def test_rooms_that_are_passed_through_are_only_named_for_one_who_likes_them_brief(ada):
    ada.types("2n", "set brief on")

    assert ada.types("2s").startswith("Lane\nGate\nOak.")


def test_an_attempt_that_is_left_is_told_before_the_next_room_and_offered_no_more(game, ada):
    game.dice.will_roll(SUCCESS)
    assert "You could 'sweep'" in ada.types("accept", "look", "sweep")

    left = ada.types("north")

    assert left.index("3 of 10") < left.index("Lane")
    assert "You could 'sweep'" not in ada.types("south")
