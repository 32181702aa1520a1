"""Paging, the prompt, brief rooms, and what a screen reader gets."""

import pytest

from emberhold.text.render import wrap
from tests.game.worlds import MILL
from tests.scenario import SUCCESS

OFFER = "Press Enter, or type 'more', for the rest."


@pytest.fixture
def ada(game):
    game.world(MILL.replace("between the cobbles.", "between the cobbles. A cart rots here."))
    return game.player("Ada", lockpicking=60, climbing=60, carrying=["lockpick"])


@pytest.mark.parametrize(("setting", "lines"), [("auto", 22), ("5", 5)])
def test_pages_fit_the_screen_and_lose_nothing(ada, setting, lines):
    ada.types("set page off")
    whole = ada.types("help skills")
    ada.types(f"set page {setting}")
    pages = [ada.types("help skills")]
    while pages[-1].endswith(OFFER):
        pages.append(ada.types(""))
    assert len(pages) > 1
    assert all(len(wrap(page, 79).splitlines()) <= lines + 1 for page in pages)
    assert " ".join(pages).replace(OFFER, "").split() == whole.split()
    assert ada.types("") == ""
    assert ada.types("more") == "There is no more to read."


def test_a_paragraph_longer_than_a_page_is_divided(ada):
    ada.types("set page 5", "set width 40")
    pages = [ada.types("help attempts"), *(ada.types("") for _ in range(8))]
    assert all(len(wrap(page.removesuffix(OFFER), 40).splitlines()) <= 6 for page in pages)


def test_another_command_runs_and_only_more_takes_up_the_page_again(ada):
    ada.types("help skills")
    assert "Mill Yard" in ada.types("look")
    assert ada.types("") == ""
    rest = ada.types("more all")
    assert "List your skills" in rest
    assert OFFER not in rest


def test_rooms_and_attempts_are_never_paged(game, ada):
    ada.types("set page 5", "set width 20")
    game.dice.will_roll(SUCCESS)
    assert OFFER not in ada.types("look", "pick chest")


@pytest.mark.parametrize("typed", ["page 2", "page -1", "page lots", "brief odd", "prompt $hp"])
def test_a_bad_setting_changes_nothing(ada, typed):
    before = ada.types("set")
    ada.types(f"set {typed}")
    assert ada.game.host.refusals == 1
    assert ada.types("set") == before


def test_the_prompt_shows_what_is_asked_and_keeps_the_cue(game, ada):
    ada.types("set prompt stamina, room")
    assert ada.prompt == "[stamina 24/24, Mill Yard] > "
    game.dice.will_roll(SUCCESS)
    ada.types("pick chest")
    assert ada.prompt == "[stamina 22/24, Mill Yard] [press/hold] > "
    ada.types("set prompt {x} %s $Name at $wounds>")
    assert ada.prompt == "{x} %s Ada at 0 [press/hold] > "
    game.restart()
    assert ada.prompt.startswith("{x} %s Ada")


@pytest.mark.parametrize("setting", ["prompt off", "prompt quiet", "reader on"])
def test_a_quiet_prompt_speaks_only_when_the_game_waits(game, ada, setting):
    ada.types(f"set {setting}")
    assert ada.prompt == ""
    game.dice.will_roll(SUCCESS)
    ada.types("pick chest")
    assert ada.prompt == ("Press or hold? " if setting == "reader on" else "[press/hold] ")
    ada.types("hold")
    assert ada.prompt == ""


def test_brief_rooms_are_short_only_on_coming_back(ada):
    assert "brief is on" in ada.types("brief")
    assert "The wheel hangs still" in ada.types("east")
    back = ada.types("west")
    assert back.startswith("Mill Yard\nWeeds push up between the cobbles.\nExits:")
    assert "oak chest" in back
    assert "A cart rots" in ada.types("look")


def test_a_screen_reader_has_longer_to_choose_and_to_climb(game, ada):
    ada.types("set reader on")
    game.dice.will_roll(SUCCESS)
    ada.types("pick chest")
    game.wait(179)
    assert not ada.news()
    game.wait(1)
    assert "waited long enough" in ada.news()
    assert "In 15 seconds" in ada.types("east", "climb wall")
    game.wait(14)
    assert not ada.news()


def test_review_repeats_what_was_said_and_not_itself(game, ada):
    bram = game.player("Bram")
    assert "set reader on" in ada.types("review")
    ada.types("set reader on")
    bram.types("say The miller is coming.", "say Hide!")
    assert ada.types("review 1") == ada.types("review 1") == 'Bram says, "Hide!"'
    assert ada.types("review MILLER") == 'Bram says, "The miller is coming."'
    assert "No recent message" in ada.types("review dragon")
    assert "from 1 to 100" in ada.types("review 0")


def test_review_is_bounded_and_ends_with_the_connection(game, ada):
    ada.types("set reader on", "say first", *["say again"] * 100)
    assert "No recent message" in ada.types("review first")
    ada.hangs_up()
    assert not game.host.world.review.kept
