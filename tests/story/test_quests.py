import pytest

from tests.story.play import (
    BAD,
    GOOD,
    MISS,
    MIXED,
    STRONG_HIT,
    WEAK_HIT,
    count,
    fulfills,
    person,
    tries,
)
from tests.story.well import MORE, QUESTS, ready


@pytest.mark.parametrize(
    ("rank", "marked"),
    [("troublesome", 3), ("dangerous", 2), ("formidable", 1), ("extreme", 0.5), ("epic", 0.25)],
)
def test_a_hit_marks_by_rank_and_a_miss_does_not(game, rank, marked):
    game.world(QUESTS.replace("troublesome", rank))
    ada = person(game)
    assert f"{rank.title()} quest" in ada.types("accept")
    assert f" {marked:g} of 10" in tries(ada, "toil", GOOD)
    assert "of 10" not in tries(ada, "toil", BAD)
    assert f" {2 * marked:g} of 10" in tries(ada, "toil", MIXED)


def test_an_epic_quest_is_marked_forty_times(game):
    game.world(QUESTS.replace("troublesome", "epic"))
    ada = person(game)
    assert "an Epic quest" in ada.types("accept")
    for marks in range(1, 41):
        assert f"] {marks / 4:g} of 10 (+0.25)" in tries(ada, "toil", GOOD)
        if marks == 21:
            game.restart(down_for=86400)
            assert "[■■■■■▣□□□□] 5.25 of 10" in ada.types("sheet")
    assert ada.screen.count("within reach") == count(ada, "gem") == 1
    assert "25% strong hit, 25% weak hit, 50% miss" in ada.types("fulfill")
    assert "Water!" in tries(ada, "fulfill now", 5)


@pytest.mark.parametrize(
    ("roll", "told", "coins"), [(1, "Water!", 2), (2, "Mud.", 1), (6, "Mud.", 1), (7, "Dust.", 0)]
)
def test_the_roll_gives_the_builders_ending(game, roll, told, coins):
    game.world(QUESTS)
    ada = ready(game)
    assert told in fulfills(ada, roll)
    game.restart()
    ada.types("fulfill now", "fulfil", "accept", "fulfill now")
    assert count(ada, "coin") == coins


def test_fulfill_shows_the_odds_and_fulfill_now_rolls_at_once(game):
    game.world(QUESTS)
    ada = ready(game)
    assert "5% strong hit, 25% weak hit, 70% miss" in ada.types("fulfill", "fulfill well")
    tries(ada, "toil", GOOD)
    game.wait(601)
    assert "Water!" in tries(ada, "fulfil dry well now", STRONG_HIT)
    assert "Finished: The Dry Well." in ada.types("journal")


def test_a_goal_must_be_within_reach_and_in_its_place(game):
    game.world(QUESTS + MORE)
    ada = person(game, at="hall")
    assert "You are on no quest" in ada.types("fulfill")
    ada.types("accept sweeping")
    assert "within reach at 2" in ada.types("fulfill")
    ada.types("say swept")
    assert "go to Yard" in ada.types("fulfill")
    assert "go to Yard" in ada.types("tracks")
    ada.types("south", "fulfill", "north")
    assert "go to Yard" in ada.types("fulfill now")


def test_a_confirmation_never_falls_on_another_quest(game):
    game.world(QUESTS + MORE)
    ada = ready(game)
    ada.types("fulfill", "north", "accept post")
    assert "The fulfillment roll" in ada.types("fulfill post")
    ada.types("abandon post")
    assert "has gone" in ada.types("fulfill now")


def test_a_miss_costs_progress_and_opens_a_new_way(game):
    game.world(QUESTS)
    ada = ready(game)
    assert "Ask nicely." not in ada.types("tracks")
    assert "4 of 10 (-2)" in fulfills(ada, MISS)
    assert "That way failed." in ada.types("fulfill")
    assert "Ask nicely." in ada.types("tracks")
    assert "within reach" in ada.types("say please")
    assert "Mud." in fulfills(ada, WEAK_HIT)


def test_a_miss_is_no_dead_end_even_when_no_move_can_be_repeated(game):
    game.world(QUESTS + MORE)
    ada = person(game, at="hall")
    ada.types("accept sweeping", "say swept", "south")
    assert "no lost ground" in ada.types("regroup")
    for _ in range(3):
        fulfills(ada, MISS)
        assert "too soon" in ada.types("say swept", "regroup")
        game.wait(900)
        assert "You can 'regroup'" in ada.types("tracks")
        assert "2 of 10" in ada.types("regroup")
    assert "weak hit" in fulfills(ada, 2)


def test_places_things_and_people_offer_quests(game):
    game.world(QUESTS + MORE)
    ada = person(game, at="hall")
    asked = ada.types("accept")
    assert "Sweeping" in asked
    assert "The Post" in asked
    assert "Secret" not in asked
    assert "You take on Sweeping" in ada.types("sweeping")
    assert "No quest called" in ada.types("accept well")
    ada.types("get letter", "south")
    assert "You take on The Post" in ada.types("accept post")
    assert "You take on The Dry Well" in ada.types("accept warden")
    assert "Nothing is on offer" in ada.types("accept")
    assert "Find the water." in ada.types("quests well")
    assert "no track called" in ada.types("tracks secret")


def test_abandoning_loses_progress_and_farms_nothing(game):
    game.world(QUESTS + MORE)
    ada = ready(game)
    assert "give up" not in ada.types("aband")
    assert "You give up The Dry Well." in ada.types("abandon")
    assert "Well" not in ada.types("tracks", "sheet")
    assert "of 10" not in tries(ada, "toil", GOOD)
    game.restart()
    ada.types("accept")
    assert "3 of 10" in tries(ada, "toil", GOOD)
    ada.types("north")
    for _ in range(3):
        assert "Here is your pay." in ada.types("accept sweeping", "abandon sweeping")
    assert (count(ada, "gem"), count(ada, "coin")) == (1, 1)


def test_a_quest_that_comes_round_again_pays_its_reward_once(game):
    game.world(QUESTS + "    reset: 1h\n")
    ada = ready(game)
    fulfills(ada, STRONG_HIT)
    assert "Nothing is on offer" in ada.types("accept")
    game.wait(3600)
    ada.types("accept")
    tries(ada, "toil", GOOD)
    tries(ada, "toil", GOOD)
    assert "Water!" in fulfills(ada, STRONG_HIT)
    assert (count(ada, "gem"), count(ada, "coin")) == (2, 2)


@pytest.mark.parametrize(
    ("result", "roll", "marks"),
    [("", BAD, False), ("", MIXED, True), ("result: failure, ", BAD, True)],
)
def test_a_fixed_mark_must_be_earned_unless_the_builder_names_the_result(game, result, roll, marks):
    game.world(QUESTS.replace("repeat: true, hint", f"{result}by: 2, hint"))
    ada = person(game)
    ada.types("accept")
    assert ("6 of 10" in tries(ada, "toil", roll)) is marks
