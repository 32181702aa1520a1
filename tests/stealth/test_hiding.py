import pytest

from tests.scenario import FAILURE, SUCCESS
from tests.stealth.worlds import KEEP, hides, looks


@pytest.fixture
def ada(game):
    game.world(KEEP)
    return game.player("Ada", at="yard", stealth=60, lockpicking=60, carrying=["torch", "lockpick"])


@pytest.fixture
def bram(game, ada):
    return game.player("Bram", at="yard", awareness=40)


def test_the_prompt_gives_exact_odds_and_the_cost_of_pressing(game, ada, bram):
    game.dice.will_roll(SUCCESS)

    shown = ada.types("hide")

    # Bram watches at 60, and needs 1 SP or less in two stages to miss her: 40% of 40%.
    assert "Hold now: 16% Hidden, " in shown
    assert "Press (2 stamina; +10 to their Awareness): " in shown
    assert ada.prompt == "[press/hold] > "
    assert bram.news() == "Ada looks about for cover."


def test_each_further_stage_sharpens_the_observers(game, ada, bram):
    game.dice.will_roll(SUCCESS, SUCCESS, 71, 69)  # 40, watching +20, one further stage +10

    assert "Hidden: Bram (+3)" in ada.types("hide", "press", "hold")


@pytest.mark.parametrize(
    ("total", "hers", "his", "in_the_room"),
    [
        (0, "Ghost: Bram (+6) has no trace", "", None),
        (3, "Hidden: Bram (+3) has not noticed", "You lose sight of Ada.", None),
        (6, "Suspicious: Bram (+0)", "You have a feeling that someone is about.", None),
        (8, "Glimpsed: Bram (-2)", "You glimpse a shape", "Someone is here."),
    ],
)
def test_each_tier_shows_the_observer_a_different_thing(
    game, ada, bram, total, hers, his, in_the_room
):
    assert hers in hides(game, ada, total)

    told = bram.news().removeprefix("Ada looks about for cover.")
    assert his in told if his else not told
    assert ada.prompt == "[hiding] > "
    room = bram.types("look")
    assert "Ada" not in room
    assert in_the_room in room if in_the_room else "here" not in room
    assert bram.types("look ada") == 'You see no "ada" here.'


def test_one_whom_everybody_detects_is_not_hiding(game, ada, bram):
    shown = hides(game, ada, 8, stages=1)

    assert "Detected: Bram (-5) has found you out.\nYou give up trying to hide." in shown
    assert ada.prompt == "> "
    assert "Ada is here." in bram.types("look")


def test_each_observer_has_a_tier_of_their_own(game, ada, bram):
    cara = game.player("Cara", at="yard", awareness=40)
    dora = game.player("Dora", at="yard", awareness=40)
    hides(game, ada, 8, 5, -2, stages=1)
    for each in (bram, cara, dora):
        each.news()

    ada.types("get coin")

    assert bram.news() == "Ada picks up a gold coin."
    assert cara.news() == "Someone picks up a gold coin."
    assert dora.news() == ""
    assert "Ada (hiding)" in bram.types("look")


def test_the_suspicious_look_again_every_eight_seconds_and_harder(game, ada, bram):
    assert "Keep 'still' (another look in 8 seconds, at +10: " in hides(game, ada, 6)

    game.wait(7)
    assert ada.news() == ""
    game.dice.will_roll(49, 48)
    game.wait(1)
    assert ada.news() == "Bram looks again, at +10, and is no wiser."
    assert "at +20: " in ada.types("still")
    game.dice.will_roll(59, 61)
    game.wait(8)
    assert ada.news() == "Hidden: Bram (+3) has not noticed you."
    assert "no sign of it now" in bram.news()
    game.wait(600)
    assert ada.news() == ""


def test_the_suspicious_give_up_in_the_end(game, ada, bram):
    hides(game, ada, 6)
    looks(game, *[6] * 3)

    game.wait(24)
    assert "%" not in ada.news()
    assert ada.types("still").endswith("(they give up in 8 seconds), 'reposition', or 'go loud'.")
    game.wait(8)
    assert ada.news() == "Hidden: Bram (+2) has not noticed you."


def test_repositioning_sheds_suspicion_at_a_price(game, ada, bram):
    hides(game, ada, 6)
    looks(game, 6)
    game.wait(8)

    shown = hides(game, ada, 6, command="reposition")

    assert "tried here already -10" in shown
    assert "at +10" in shown


def test_going_loud_is_seen_here_and_heard_next_door(game, ada, bram):
    cara = game.player("Cara", at="road")
    hides(game, ada, 6)

    assert ada.types("go loud") == "You burst out of hiding!"
    assert bram.news().endswith("Ada bursts out of hiding!")
    assert cara.news() == "You hear a loud noise from the east."
    game.wait(60)
    assert ada.types("still") == "You are not hiding."


@pytest.mark.parametrize("dodge", [["reveal"], ["west", "east"], ["quit"]])
def test_no_second_try_is_free(game, ada, dodge):
    hides(game, ada)
    assert "hiding already" in ada.types("hide")

    ada.types(*dodge)
    if not ada.connected:
        ada.logs_in()

    assert "tried here already -10" in ada.types("assess hide")
    game.wait(120)
    assert "tried" not in ada.types("assess hide")


def test_walking_out_on_a_bad_stage_still_counts_as_a_try(game, ada, bram):
    game.dice.will_roll(FAILURE)

    assert "You think better of it." in ada.types("hide", "west", "east")
    assert "tried here already -10" in ada.types("assess hide")


def test_one_who_comes_in_rolls_once_however_often_they_step_out(game, ada):
    bram = game.player("Bram", at="road", awareness=40)
    hides(game, ada)
    looks(game, 3)

    assert "Ada" not in bram.types("east", "west", "east", "west")
    assert ada.news().count("Hidden: Bram (+3)") == 2

    game.wait(120)
    looks(game, 10)
    assert bram.types("east").endswith("You glimpse a shape in hiding, but cannot tell whose.")


def test_light_darkness_load_and_cover_count(game, ada):
    game.dice.will_roll(6)
    ada.types("light torch")
    assert "your light -20" in ada.types("assess hide")
    assert "First 'douse' it." in ada.types("sneak down")

    laden = game.player("Bram", at="pantry", stealth=60, carrying=["anvil"])
    assert "load -10, cover +15" in laden.types("assess hide")

    cara = game.player("Cara", at="cellar", stealth=60)
    game.player("Dora", at="cellar", awareness=40)
    game.dice.will_roll(SUCCESS, 21, 21)  # she can neither see at 40 nor watch where Cara goes
    assert "Hidden: someone (+3)" in cara.types("hide", "hold")


def test_worn_armour_counts(game, ada):
    bram = game.player("Bram", at="road", stealth=60, carrying=["mail"])

    assert "armour -15" in bram.types("wear mail", "assess hide")


def test_lighting_a_torch_ends_hiding(game, ada, bram):
    hides(game, ada, 0)
    game.dice.will_roll(6)

    assert "Your light gives you away." in ada.types("light torch")
    assert bram.news().endswith("Ada's light gives them away.")


def test_small_deeds_wear_down_cover_except_for_a_ghost(game, ada, bram):
    game.player("Cara", at="yard", awareness=40)
    hides(game, ada, 3, 0)

    shown = ada.types("get coin", "drop coin")

    assert "Suspicious: Bram (+1)" in shown
    assert "Ghost: Cara (+6)" in ada.types("still")
    assert "coin" not in bram.news()


def test_picking_a_lock_is_heard_and_a_snapped_pick_even_from_a_ghost(game, ada, bram):
    hides(game, ada, -2, stages=3)
    bram.news()
    game.dice.will_roll(FAILURE)

    ada.types("pick chest")
    assert bram.news() == ""
    assert "Suspicious: Bram" in ada.types("hold")
    assert bram.news() == "You have a feeling that someone is about. You could 'search'."


@pytest.mark.parametrize("line", ["say hello", "give torch to bram", "west", "shout hello"])
def test_speaking_dealing_and_walking_end_hiding(game, ada, bram, line):
    hides(game, ada, 0)
    bram.news()

    assert ada.types(line).startswith("You step out of hiding.")
    assert bram.news().startswith("Ada steps out of hiding.\nAda ")


def test_one_who_has_found_her_shows_her_to_all_by_dealing_with_her(game, ada, bram):
    cara = game.player("Cara", at="yard", awareness=40)
    hides(game, ada, 8, -2, stages=1)
    bram.types("get coin")
    cara.news()

    bram.types("give coin to ada")

    assert cara.news() == "Ada steps out of hiding.\nBram gives a gold coin to Ada."


def test_a_restart_keeps_the_tiers_and_the_next_look_waits_for_the_player(game, ada, bram):
    hides(game, ada, 6)
    looks(game, 6)
    game.wait(8)

    game.restart(down_for=3600)

    assert "Suspicious: Bram (+0)" in ada.news()
    assert "Ada" not in bram.news()
    game.dice.will_roll(59, 58)
    game.wait(8)
    assert "at +20" in ada.news()


def test_a_lost_link_stays_hidden_to_the_end_and_the_next_login_is_not(game, ada, bram):
    hides(game, ada, 6)
    bram.news()

    ada.hangs_up()
    game.wait(600)
    assert bram.news() == ""

    ada.logs_in()
    assert bram.news() == "Ada arrives."
    assert ada.prompt == "> "


def test_a_party_sees_its_own_and_leaves_them_in_hiding(game, ada, bram):
    bram.types("invite ada")
    ada.types("join bram")
    assert "Bram" not in hides(game, ada)
    assert "Ada (hiding) is here." in bram.types("look")

    bram.types("west")

    assert ada.news() == "Bram goes west."


def test_twenty_observers_take_a_few_lines(game):
    game.world(KEEP.replace("npcs: [clerk]", "npcs: [{npc: clerk, count: 20}]"))
    ada = game.player("Ada", at="hall", stealth=60)

    shown = hides(game, ada, *[0, 3, 6, 8] * 5).partition("You are hiding")[2]

    assert len(shown.splitlines()) == 6
    assert "the clerk (+6) and 2 others have no trace of you." in shown
    looks(game, *[0] * 10)
    game.wait(8)
    assert len(ada.news().splitlines()) == 1
