"""What a player is told before a loss, and while getting their breath back."""

from emberhold.rules.terms import Tier
from emberhold.text import words
from tests.game.worlds import MILL
from tests.scenario import CRITICAL, FAILURE, SUCCESS

HARD = (
    MILL
    + """
triggers:
  slog: {when: {say: phew}, do: {tire: 22}}
  thorn: {when: {say: ouch}, do: {wound: deep, part: chest}}
attempts:
  heave: {verb: heave, target: beam, in: yard, skill: athletics, difficulty: 7, failure: {tire: 9}}
  guess: {verb: guess, target: riddle, in: yard, skill: athletics, difficulty: 7}
"""
)


def spent(game):
    ada = game.world(HARD).player("Ada", lockpicking=20, carrying=["lockpick"])
    assert "stamina" not in ada.types("say phew")
    game.dice.will_roll(SUCCESS)
    assert ada.types("pick door").endswith("out of stamina: 'rest' brings it back in 15 seconds.")
    return ada


def test_running_out_of_stamina_is_told_and_so_is_having_it_back(game):
    ada = spent(game)
    game.wait(179)
    assert ada.news() == ""
    game.wait(2)
    assert ada.news() == "Your stamina is full again."


def test_a_rest_says_how_long_it_will_take_and_ends_once(game):
    ada = spent(game)
    assert "full in 15 seconds" in ada.types("rest")
    game.wait(15)
    assert ada.news() == "You are rested and whole."
    game.wait(600)
    assert ada.news() == ""


def test_the_wounded_need_not_wait_to_be_whole_to_hear_of_their_stamina(game):
    ada = spent(game)
    ada.types("say ouch", "rest")
    game.wait(15)
    assert ada.news() == "Your stamina is full again."


def test_a_lock_that_is_all_but_hopeless_is_warned_of_once(game, mill):
    ada = mill.player("Ada", at="store", lockpicking=60, carrying=["lockpick"])
    assert "Your chance is 2.2%, and falling short breaks your pick." in ada.types("pick safe")
    assert ada.prompt == "> "
    game.dice.will_roll(FAILURE)
    assert "Stage 1 of 3" in ada.types("pick safe")


def test_one_who_has_assessed_it_is_not_warned(game, mill):
    ada = mill.player("Ada", at="store", lockpicking=60, carrying=["lockpick"])
    game.dice.will_roll(FAILURE)
    assert "Stage 1 of 3" in ada.types("assess pick safe", "pick safe")


def test_long_odds_with_nothing_to_lose_are_simply_rolled(game):
    ada = game.world(HARD).player("Ada", athletics=20)
    assert "Your chance is 0%, and failing has a price." in ada.types("heave beam")
    game.dice.will_roll(FAILURE)
    assert "Stage 1 of 1" in ada.types("guess riddle")


def test_a_fine_pick_is_kept_for_the_locks_that_need_it(game, mill):
    picks = ["lockpick", ("lockpick", Tier.MASTERWORK)]
    ada = mill.player("Ada", lockpicking=60, carrying=picks)
    bram = mill.player("Bram", lockpicking=25, carrying=picks)
    game.dice.will_roll(FAILURE, CRITICAL, SUCCESS)
    assert "You ease a masterwork lockpick" in bram.types("pick chest")
    assert "You ease a lockpick" in ada.types("pick door", "hold")
    assert "You ease a masterwork lockpick" in ada.types("north", "pick safe")


def test_several_of_a_kind_are_counted_in_plain_english(game):
    game.world("""
        start: den
        rooms: {den: {name: Den, description: Bones., npcs: [wolf, wolf, wolf, crow, crow]}}
        npcs: {wolf: {name: grey wolf}, crow: {name: crow, stands: A crow hops about.}}
        """)
    shown = game.player("Ada").types("look")
    assert "Three grey wolves are here." in shown
    assert "A crow hops about. Another is close by." in shown
    names = ("old watchman", "human", "she-wolf", "man of straw")
    assert [*map(words.plural, names)] == ["old watchmen", "humans", "she-wolves", "men of straw"]
