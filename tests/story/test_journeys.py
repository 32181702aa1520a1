import pytest

from tests.story.play import (
    BAD,
    GOOD,
    MISS,
    MIXED,
    STRONG_HIT,
    band,
    count,
    fulfills,
    person,
    tries,
)

ROAD = """
start: gate
rooms:
  gate: {name: Gate, description: The town gate., exits: {north: inn}}
  inn: {name: Inn, description: Warm.}
  heath: {name: Heath, description: Heather.}
  ford: {name: Ford, description: Cold water.}
  ridge: {name: Ridge, description: A view.}
  tower: {name: Tower, description: Journey's end.}
items:
  coin: {name: gold coin}
  bread: {name: loaf, supply: rations, die: d6}
journeys:
  road:
    name: The Long Road
    rank: troublesome
    from: gate
    to: tower
    waypoints: [heath, ford, ridge]
    perils: [[{tell: Wolves!}, {wound: bruise, part: left leg}]]
    strong: [{tell: You are early.}, {reward: coin}]
    miss: {tell: A false summit.}
"""
KEEPS, DWINDLES = 4, 1  # on a countdown die


def test_a_journey_goes_leg_by_leg_and_ends_with_the_roll(game):
    game.world(ROAD)
    ada = person(game, carrying=["bread"])
    assert "The Long Road leads to Tower" in ada.types("look")
    first = tries(ada, "journey", GOOD, KEEPS)
    assert "3 of 10" in first
    assert "Cold water." in first
    perilous = tries(ada, "journey", BAD, DWINDLES)
    assert "Wolves!" in perilous
    assert "d6 becomes d4" in perilous
    game.restart(down_for=60)
    assert "It leads to Tower." in ada.types("tracks road")
    hard = tries(ada, "journey", MIXED, KEEPS, DWINDLES)
    assert "That was the last of the loaf." in hard
    assert "A view." in hard
    assert "A false summit." in fulfills(ada, MISS)
    assert "no rations -15" in tries(ada, "journey", 3)
    arrival = fulfills(ada, STRONG_HIT)
    assert "Journey's end." in arrival
    assert "You are early." in arrival

    tries(ada, "journey", 3)
    tries(ada, "journey", 3)
    assert "The town gate." in fulfills(ada, STRONG_HIT)
    assert count(ada, "coin") == 1


def test_the_first_leg_survives_a_restart_at_its_prompt(game):
    game.world(ROAD)
    ada = person(game, wayfinding=60)
    tries(ada, "journey", GOOD)
    assert "still finding the way" in ada.types("abandon")
    game.restart()
    assert "Cold water." in ada.types("hold")


def test_a_party_travels_and_eats_together(game):
    game.world(ROAD)
    ada, bram, cass = person(game), person(game, "Bram", carrying=["bread"]), person(game, "Cass")
    band(ada, bram, cass)
    tries(ada, "journey", GOOD, KEEPS, KEEPS, KEEPS)
    assert "Cold water." in cass.news()
    cass.types("quit")
    tries(bram, "journey", GOOD, KEEPS, KEEPS)
    fulfills(ada, STRONG_HIT)
    assert "Journey's end." in bram.news()
    assert "Cold water." in cass.logs_in()
    assert "The town gate." in cass.types("abandon")
    assert [count(each, "coin") for each in (ada, bram, cass)] == [1, 1, 0]
    assert "Road (" not in cass.types("tracks")


def test_assessing_a_journey_does_not_begin_it(game):
    game.world(ROAD)
    ada = person(game)
    assert "If you roll them all" in ada.types("assess journey")
    assert "Road" not in ada.types("tracks")
    assert "No road" in ada.types("north", "journey")


@pytest.mark.parametrize(
    ("effect", "seen"), [("reset: road", "The town gate."), ("move: inn", "Warm.")]
)
def test_a_journey_cut_short_strands_nobody(game, effect, seen):
    game.world(ROAD + f"triggers: {{cut: {{when: {{enter: ford}}, do: {{{effect}}}}}}}")
    ada = person(game)
    tries(ada, "journey", 3)
    assert seen in ada.types("look")
    assert "Road" not in ada.types("tracks")


def test_one_put_down_at_a_waypoint_can_journey_on(game):
    game.world(ROAD)
    assert "journey to Tower" in tries(person(game, at="ford"), "journey", 3)


def test_one_who_walks_home_has_given_the_journey_up(game):
    game.world(
        ROAD.replace("Cold water.}", "Cold water., exits: {west: {to: gate, oneway: true}}}")
    )
    ada = person(game)
    tries(ada, "journey", 3)
    assert "You have left The Long Road." in ada.types("west")
    assert "3 of 10" in tries(ada, "journey", 3)
