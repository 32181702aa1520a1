import pytest

from tests.scenario import CRITICAL, FAILURE, SUCCESS
from tests.stealth.worlds import KEEP, hides, looks


@pytest.fixture
def ada(game):
    game.world(KEEP)
    return game.player("Ada", at="yard", stealth=60, awareness=60)


def test_sneaking_is_rolled_against_both_rooms(game, ada):
    bram = game.player("Bram", at="yard", awareness=40)
    cara = game.player("Cara", at="hall", awareness=40)

    shown = hides(game, ada, 3, 0, 8, command="sneak east")

    assert "Ahead you can see a clerk and Cara." in shown
    assert "Hidden: Bram (+3) has not noticed you.\nHall\n" in shown
    assert "Ghost: the clerk (+6)" in shown
    assert bram.news() == "You lose sight of Ada."
    assert cara.news() == "You glimpse a shape creeping in from the west, but cannot tell whose."
    assert ada.prompt == "[hiding] > "


def test_a_bad_sneak_arrives_in_plain_view(game, ada):
    assert "You give up trying to hide." in hides(game, ada, 8, stages=1, command="sneak e")
    assert ada.types("look").startswith("Hall")


def test_a_door_makes_it_harder_and_is_not_seen_to_move(game, ada):
    ada.types("east")
    bram = game.player("Bram", at="pantry", awareness=40)

    shown = hides(game, ada, 0, 3, command="sneak through plank door")

    assert "the door -10" in shown
    assert "Bram" not in shown.partition("Pantry")[0]
    assert bram.news() == ""
    assert "open plank door" in bram.types("look")


def test_a_locked_door_is_refused_before_any_roll_unless_she_has_the_key(game, ada):
    assert "The oak door is locked." in ada.types("east", "sneak east")

    bram = game.player("Bram", at="hall", stealth=60, carrying=["key"])
    ada.types("west")
    assert "locked oak door" in bram.types("assess sneak east", "look")
    assert "You unlock the oak door" in hides(game, bram, 0, command="sneak east")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("sneak", "Try 'sneak <way>'"),
        ("sneak north", "No way leads north from here."),
        ("sneak moon", 'No way called "moon" leads from here.'),
        ("reposition", "You are not hiding."),
        ("go loud", "You are not hiding."),
    ],
)
def test_what_cannot_be_done_says_why(ada, line, answer):
    assert answer in ada.types(line)


def test_a_sneak_survives_a_restart_and_walking_off_abandons_it(game, ada):
    game.dice.will_roll(SUCCESS)
    ada.types("sneak east")

    game.restart()

    assert "3 in all" in ada.news()
    assert "Road" in ada.types("west")


def test_a_party_does_not_follow_a_sneak_but_sees_it(game, ada):
    bram = game.player("Bram", at="yard")
    ada.types("invite bram")
    bram.types("join ada")

    hides(game, ada, command="sneak west")

    assert bram.news() == "You see Ada creeping west."
    assert "Ada (hiding)" in bram.types("west")


def test_a_search_finds_the_hidden(game, ada):
    bram = game.player("Bram", at="yard", stealth=60)
    game.dice.will_roll(SUCCESS, FAILURE, FAILURE, FAILURE)
    bram.types("hide", "hold")
    game.dice.will_roll(CRITICAL, SUCCESS)

    shown = ada.types("search", "press", "hold")

    assert "you notice anyone hiding on up to 9 SP" in shown
    assert shown.endswith("You spot Bram in hiding.")
    assert "Detected: Ada (-5)" in bram.news()
    assert "only just been searching" in ada.types("search")


def test_no_search_finds_a_ghost(game, ada):
    bram = game.player("Bram", at="yard", stealth=60)
    game.dice.will_roll(SUCCESS, SUCCESS, *[FAILURE] * 3, *[CRITICAL] * 3)
    bram.types("hide", "press", "hold")

    assert ada.types("search, press").endswith("You find no sign of anyone hiding.")


@pytest.mark.parametrize(
    ("stages", "heard"),
    [(1, "East: somebody is there."), (2, "East: one person."), (3, "East: a clerk.")],
)
def test_listening_tells_more_with_each_stage_and_nothing_of_the_hidden(game, ada, stages, heard):
    hides(game, game.player("Bram", at="road", stealth=60))

    assert hides(game, ada, stages=stages, command="listen").endswith(f"\n{heard}")
    assert "West:" not in ada.screen


def test_triggers_hear_of_being_noticed_and_detected_and_can_spare_the_hidden(game):
    game.world(
        KEEP
        + """
triggers:
  bell: {when: {enter: hall}, if: {hidden: false}, do: {narrate: A bell rings.}}
  frown: {when: {noticed: clerk}, do: {narrate: The clerk frowns.}}
  gasp: {when: {detected: any}, do: {tell: The clerk gasps.}}
"""
    )
    ada = game.player("Ada", at="yard", stealth=60)

    shown = hides(game, ada, 3, stages=1, command="sneak east")
    assert "The clerk frowns." in shown
    assert "bell" not in shown
    looks(game, 8)
    game.wait(8)
    assert "The clerk gasps." in ada.news()
    assert ada.types("west", "east").endswith("A bell rings.\nThe clerk gasps.")


def test_the_hostile_leave_the_unnoticed_alone_and_can_be_ambushed(game):
    game.world(KEEP.replace("{name: clerk,", "{name: clerk, hostile: true, temper: fierce,"))
    ada = game.player("Ada", at="yard", stealth=60)
    hides(game, ada, 3, command="sneak east")
    game.wait(60)
    assert ada.news() == ""
    game.dice.seed(1)

    shown = ada.types("attack clerk")
    assert shown.startswith("You burst from hiding!")
    assert "Brawling 44" in shown  # 24, and 20 for the ambush
    assert "Not in the middle of a fight." in ada.types("hide")
