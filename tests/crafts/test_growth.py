import pytest

from emberhold.game.trade import coins
from tests.crafts import curve
from tests.crafts.workshop import WORKSHOP
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS

A_DAY = 20 * 3600


def smith(game, smithing):
    return game.player("Ada", smithing=smithing, carrying=["hammer", "tongs", *["iron"] * 20])


def forge(game, player, roll=CRITICAL):
    game.dice.will_roll(roll)
    return player.types("craft sword", "hold")


def rest(game, player, *rolls):
    game.dice.will_roll(*rolls)
    player.types("rest")
    game.wait(20)
    return player.news()


@pytest.mark.parametrize("roll", [CRITICAL, SUCCESS, FAILURE, FUMBLE])
def test_a_critical_of_either_kind_marks_the_skill(shop, ada, roll):
    critical = roll in (CRITICAL, FUMBLE)
    assert ("That marks your Smithing" in forge(shop, ada, roll)) == critical
    assert ("Marked, to grow at rest: Smithing." in ada.types("sheet")) == critical


@pytest.mark.parametrize(("roll", "after"), [(60, 60), (61, 61)])
def test_at_rest_a_roll_above_the_skill_raises_it(shop, ada, roll, after):
    forge(shop, ada)
    shop.wait(3600)
    assert f"rolled {roll}, needing more than 60" in rest(shop, ada, roll)
    sheet = ada.types("sheet")
    assert f"Smithing {after}" in sheet
    assert "Marked" not in sheet


def test_getting_up_too_soon_keeps_the_mark(shop, ada):
    forge(shop, ada)
    ada.types("rest", "stand")
    shop.wait(60)
    assert "Marked" in ada.types("skills")


def test_time_out_of_the_game_is_rest_and_nothing_is_rolled_twice(shop, ada):
    forge(shop, ada)
    ada.types("quit")
    assert "think over" not in ada.logs_in()
    ada.types("quit")
    shop.wait(60)
    shop.dice.will_roll(3)
    assert "Nothing new comes of it" in ada.logs_in()
    shop.restart(down_for=A_DAY)
    assert "think over" not in ada.news() + rest(shop, ada)


def test_a_second_mark_waits_its_turn(shop):
    ada = smith(shop, 30)
    forge(shop, ada)
    assert "Your Smithing rises to 32." in rest(shop, ada, 99)
    forge(shop, ada)
    assert "Smithing (in 15 minutes)" in ada.types("sheet")
    assert "think over" not in rest(shop, ada)
    shop.dice.will_roll(99)
    shop.wait(900)
    assert "Your Smithing rises to 34." in ada.news()


def test_a_day_has_only_so_many_rolls(shop):
    ada = smith(shop, 60)
    for _ in range(5):
        forge(shop, ada)
        assert "rises" in rest(shop, ada, 99)
        shop.wait(900)
    forge(shop, ada)
    assert "think over" not in rest(shop, ada)
    shop.wait(A_DAY / 2)
    shop.dice.will_roll(99)
    assert "think over" not in ada.news()
    shop.wait(A_DAY / 2)
    assert "rises to 66" in ada.news()


def test_a_task_far_below_one_teaches_nothing(shop):
    ada = shop.player("Ada", smithing=51, lockpicking=60, carrying=["iron", "lockpick"])
    shop.dice.will_roll(CRITICAL, CRITICAL, FUMBLE, CRITICAL)
    assert "marks" not in ada.types("craft lockpick", "hold", "east", "pick cashbox", "hold")
    assert "That marks your Lockpicking" in ada.types("pick strongbox", "hold")
    bram = shop.player("Bram", at="yard", lockpicking=25)
    assert "marks" not in bram.types("clear strongbox")


@pytest.mark.parametrize(
    ("before", "rank", "change"),
    [
        (24, "an Apprentice", "2 stages where you rolled 1, and choose between them"),
        (49, "a Journeyman", "Legendary work is within your reach"),
        (79, "a Master", "4 stages where you rolled 3"),
    ],
)
def test_a_new_rank_is_an_occasion(shop, before, rank, change):
    ada, bram = smith(shop, before), shop.player("Bram")
    forge(shop, ada)
    told = rest(shop, ada, 100)
    assert f"You are now {rank} in Smithing." in told
    assert change in told
    assert rank in bram.news()


def test_a_learned_skill_stays_put_until_a_first_lesson(shop):
    ada = shop.player("Ada", carrying=["hammer", "tongs", *["iron"] * 4])
    untaught = forge(shop, ada)
    assert "never been taught" in untaught
    assert "marks" not in untaught
    offer = ada.types("train")
    assert "'learn smithing' takes you from 5 to 30." in offer
    assert "must wait 20 hours of real time" in offer
    lesson = ada.types("learn smithing from hedric")
    assert "Hedric gives you a first lesson in Smithing." in lesson
    assert "Let the hammer do it." in lesson
    assert "That marks your Smithing" in forge(shop, ada)


def test_a_teacher_has_limits(shop):
    ada = smith(shop, 48)
    assert "You are now a Journeyman" in ada.types("train smithing")
    shop.restart()
    assert "needs another 20 hours of real time" in ada.types("train smithing")
    shop.wait(A_DAY)
    assert "rises to 51" in ada.types("train smithing")
    assert "You know all that Hedric can teach" in ada.types("train smithing")
    assert ada.types("learn axes") == "Come back with an axe."
    assert "You cannot learn" in ada.types("learn lore")
    assert "Nobody here teaches" in ada.types("east", "train")
    assert "Hedric (Smithy, up to 51)" in ada.types("help teachers")


def test_a_lesson_is_paid_for_only_when_it_is_given(game):
    game.world(WORKSHOP.replace("up_to: 51", "up_to: 51, price: 7"))
    ada = smith(game, 30)
    purse = ada.character
    game.host.at_once(purse, lambda turn: coins.mint(purse, 10 - purse.coins, coins.Cause.REWARD))
    assert "7 coins a lesson" in ada.types("train")
    assert "You pay 7 coins." in ada.types("learn smithing")
    assert "to sink in" in ada.types("learn smithing")
    game.wait(A_DAY)
    assert ada.types("learn smithing") == "That is 7 coins, and you have 3 coins."


def test_an_evening_shows_progress_and_master_takes_weeks():
    evenings = curve.simulate(curve.HABITS["Evenings"], start=50, careers=15)
    assert evenings.first_day >= 1
    assert 14 <= evenings.days["master"] <= 42
    assert curve.simulate(curve.HABITS["A script, day and night"], 50, 3).days["master"] >= 10
