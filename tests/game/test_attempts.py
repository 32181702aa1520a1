"""The prompt, and every way of answering it."""

from collections import Counter

import pytest

from emberhold.game.attempts import forecast, stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.patches import patches_in
from emberhold.game.skills.herbalism import Herbalism
from emberhold.game.turn import play
from emberhold.rules.terms import Tier
from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS, Player

ASKING = "[press/hold] > "


def test_the_prompt_gives_the_roll_its_meaning_the_cost_and_the_odds(game, mill):
    ada = game.player("Ada", lockpicking=62, carrying=["lockpick"])
    game.dice.will_roll(21, 34)
    ada.types("pick chest")
    assert ada.types("press").splitlines() == [
        "Stage 2 of 3: rolled 34 against 62, a success. +3 SP, 6 in all.",
        "The last pin lifts. Hold now and the lock opens, with a loud scrape.",
        "Press (2 stamina): 12% it opens without a trace, 50% it opens quietly, "
        "30% no change, 8% your pick breaks.",
    ]
    assert ada.prompt == ASKING


def test_the_odds_to_the_last_stage_are_exact(game, ada):
    game.dice.will_roll(SUCCESS)
    # From 3 SP, 6 is missed by: no success (.4 * .4), or a plain one and a fumble (2 * .48 * .08).
    assert "76.3% you end better than now, 0% worse" in ada.types("pick chest")


@pytest.mark.parametrize("word", ["press", "p", "continue", "PRESS", "press on", "pre"])
def test_ways_to_press(game, ada, word):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick chest")
    assert "Stage 2 of 3" in ada.types(word)


@pytest.mark.parametrize("word", ["hold", "h", "stop", "abort", "Hold", "stop picking"])
def test_ways_to_hold(game, ada, word):
    game.dice.will_roll(SUCCESS)
    ada.types("pick door")
    assert "is unlocked" in ada.types(word)
    assert ada.prompt == "> "


@pytest.mark.parametrize("word", ["press", "hold", "hold at fine", "odds"])
def test_there_is_nothing_to_answer_without_an_attempt(ada, word):
    assert "not in the middle of anything" in ada.types(word)


def test_each_stage_costs_stamina_which_comes_back(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick chest", "press", "hold")
    assert ada.character.stamina == 24 - 4
    game.wait(40)
    ada.types("look")
    assert ada.character.stamina == 24


def test_empty_stamina_lowers_the_skill_but_forbids_nothing(game, ada):
    game.host.at_once(ada.character, lambda turn: turn.actor.tire(100))
    game.dice.will_roll(SUCCESS)
    reply = ada.types("pick door")
    assert "Stage 1 of 3: rolled 11 against 45" in reply
    assert "no stamina left, -15 to skill" in reply
    assert "Grain Store" in ada.types("north")


def test_the_odds_allow_for_stamina_running_out(game, ada):
    game.host.at_once(ada.character, lambda turn: turn.actor.tire(21))
    game.dice.will_roll(SUCCESS, SUCCESS)
    reply = ada.types("pick chest")
    assert "against 60" in reply
    assert "9% it opens quietly, 36% it opens loudly" in reply
    assert "against 45" in ada.types("press")


@pytest.mark.parametrize(("setting", "seconds"), [("auto", 60), ("120", 120), ("5", 5)])
def test_silence_holds(game, ada, setting, seconds):
    game.dice.will_roll(SUCCESS)
    ada.types(f"set silence {setting}", "pick door")
    game.wait(seconds - 1)
    assert ada.prompt == ASKING
    game.wait(1)
    assert "is unlocked" in ada.news()
    assert ada.prompt == "> "


@pytest.mark.parametrize("setting", ["0", "-5", "601", "soon", "9" * 400])
def test_silence_has_bounds(ada, setting):
    assert "from 5 to 600" in ada.types(f"set silence {setting}")


@pytest.mark.parametrize(
    "line", ["look", "say hello", "help", "sheet", "i", "odds", "xyzzy", "west", "", "pick door"]
)
def test_what_does_not_disturb_an_attempt(game, ada, line):
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("pick chest", line)
    assert "6 in all" in ada.types("press")


@pytest.mark.parametrize("line", ["east", "go east", "quit"])
def test_leaving_holds(game, ada, line):
    game.dice.will_roll(SUCCESS)
    ada.types("pick door")
    assert "is unlocked" in ada.types(line)


@pytest.mark.parametrize(
    "lines", [["orders press", "pick chest"], ["pick chest, press"], ["pick chest always press"]]
)
def test_always_press(game, ada, lines):
    game.dice.will_roll(SUCCESS, SUCCESS, SUCCESS)
    assert "Stage 3 of 3" in ada.types(*lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["orders hold at normal", "gather"],
        ["set orders normal", "gather comfrey"],
        ["gather until normal"],
        ["gather, hold at normal"],
        ["GATHER COMFREY UNTIL NORMAL"],
        ["gather,", "hold at normal"],
        ["gather", "press until normal"],
    ],
)
def test_holding_at_a_tier(game, ada, lines):
    game.dice.will_roll(SUCCESS, SUCCESS)
    assert "You gather two sprigs" in ada.types("east", *lines)


def test_an_order_for_one_command_outranks_the_setting_and_does_not_last(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS, SUCCESS, SUCCESS)
    ada.types("east", "orders press", "gather, ask")
    assert ada.prompt == ASKING
    assert "Stage 3 of 3" in ada.types("hold", "gather")


def test_a_tier_is_no_reason_to_break_a_pick(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    assert "is unlocked" in ada.types("pick chest until rough")


def test_wise_asks_only_when_both_choices_have_merit(game, ada):
    game.dice.will_roll(SUCCESS, SUCCESS)
    reply = ada.types("pick chest, wise")
    assert reply.count("Hold now") == 1
    assert "Stage 2 of 3" in reply
    assert ada.prompt == ASKING


def test_wise_holds_when_nothing_can_be_gained(game, ada):
    game.dice.will_roll(CRITICAL, CRITICAL)
    assert "without a sound or a mark" in ada.types("pick door", "press", "hold at wise")


def test_an_unknown_order_rolls_nothing(ada):
    assert "The orders are" in ada.types("pick chest, frantically")


@pytest.mark.parametrize(
    ("grade", "against", "total"),
    [
        ("crude", 50, 3),
        ("normal", 60, 3),
        ("fine", 65, 3),
        ("masterwork", 70, 4),
        ("legendary", 75, 4),
    ],
)
def test_tools(game, mill, grade, against, total):
    ada = game.player("Ada", lockpicking=60, carrying=[("lockpick", Tier(grade))])
    game.dice.will_roll(SUCCESS)
    assert f"against {against}, a success. +3 SP, {total} in all." in ada.types("pick chest")


@pytest.mark.parametrize(
    ("base", "count"), [(5, 1), (24, 1), (25, 2), (49, 2), (50, 3), (79, 3), (80, 4), (120, 4)]
)
@pytest.mark.parametrize("grade", [Tier.CRUDE, Tier.LEGENDARY])
def test_only_the_base_skill_sets_the_stages(game, mill, base, count, grade):
    ada = game.player("Ada", lockpicking=base, carrying=[("lockpick", grade)])
    game.dice.will_roll(1)
    assert f"Stage 1 of {count}:" in ada.types("pick door")


@pytest.mark.parametrize("line", ["assess pick chest", "assess chest", "consider the oak chest"])
def test_assess_shows_the_odds_and_changes_nothing(ada, bram, line):
    reply = ada.types(line)
    assert "Lockpicking 60: 3 stages." in reply
    assert "3.1% the lock jams" in reply
    assert (ada.prompt, ada.character.stamina, bram.news()) == ("> ", 24, "")


def test_assess_never_acts(ada):
    assert "takes no roll" in ada.types("assess get stone")
    assert "takes no roll" in ada.types("assess quit")
    assert 'no "moon" here' in ada.types("assess moon")
    assert "Which do you mean" in ada.types("assess lock")
    assert "If you roll them all" in ada.types("chest")
    assert "stone" not in ada.types("inventory")


@pytest.mark.parametrize(
    ("base", "row"),
    [
        (15, [17.0, 68.0, 15.0, 0, 0, 0, 0]),
        (40, [13.0, 30.7, 40.3, 15.4, 0.6, 0, 0]),
        (65, [2.1, 9.1, 22.7, 36.9, 26.4, 2.6, 0.2]),
        (85, [0.0, 0.5, 2.9, 10.9, 29.6, 46.4, 9.7]),
        (90, [0.0, 0.1, 1.3, 6.5, 23.3, 56.6, 12.0]),
    ],
)
def test_real_attempts_agree_with_the_table_and_the_forecast(game, mill, base, row):
    me, world = game.player("Ada", at="bank", herbalism=base).character, game.host.world
    [patch] = patches_in(world, me.room)
    game.dice.seed(base)
    tiers, foretold, tries = Counter(), {}, 1500

    class Counted(Herbalism):
        def opening(self):
            foretold.update(foretold or forecast.endings(self))

        def settle(self):
            tiers[self.attempt.tier] += 1

    def gather(turn):
        stages.begin(turn, Counted, "herbalism", patch.id, "press")

    for _ in range(tries):
        play(world, me, gather)
        assert not attempt_of(me)
        world.undo()
    exact = {max(0, prospect.worth): share for prospect, share in foretold.items()}
    assert [round(100 * float(exact.get(tier.step, 0)), 1) for tier in Tier] == row
    assert [100 * tiers[tier] / tries for tier in Tier] == pytest.approx(row, abs=3.5)


def test_an_attempt_waits_for_a_lost_link(game, ada):
    game.dice.will_roll(SUCCESS, FAILURE)
    ada.types("pick chest")
    ada.hangs_up()
    game.wait(179)
    assert "Stage 1 of 3: rolled 11 against 60" in ada.logs_in()
    assert ada.prompt == ASKING
    assert "Stage 2 of 3: rolled 97" in ada.types("press")


def test_an_attempt_holds_for_a_player_who_stays_away(game, ada, bram):
    game.dice.will_roll(FUMBLE)
    ada.types("pick chest")
    ada.hangs_up()
    game.wait(180)
    assert "The lock is jammed" in bram.news()
    assert "lockpick" not in ada.logs_in() + ada.types("i")


def test_time_while_the_server_is_down_does_not_count(game, ada):
    game.dice.will_roll(SUCCESS)
    ada.types("pick door")
    game.restart(down_for=86400)
    assert "Stage 1 of 3: rolled 11 against 60" in ada.news()
    game.wait(59)
    assert ada.prompt == ASKING
    game.wait(1)
    assert "is unlocked" in ada.news()


def test_a_second_login_takes_over_the_attempt(game, ada):
    game.dice.will_roll(FUMBLE)
    ada.types("pick chest")
    again = Player(game, "Ada")
    assert "rolled 100 against 60" in again.logs_in()
    assert again.prompt == ASKING
    assert "jammed" in again.types("hold")
