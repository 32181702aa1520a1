"""How screen-reader mode is chosen, and that nothing in it is drawn."""

import re

import pytest

from emberhold import paths
from emberhold.game.parser import VERBS
from emberhold.net.messages import Display, Feed
from tests.clients.data import asks
from tests.game.worlds import MILL
from tests.scenario import PASSWORD, SUCCESS

# Boxes, columns made of spaces, rules, and the rooms of a map.
DRAWING = re.compile(r"[■▣□│─]|\S {3,}\S|[-=_*#]{3,}|\[[@ \d]\]| \| ")


def display(player):
    return [each for each in player.messages if isinstance(each, Display)][-1]


def test_it_is_offered_in_the_first_line_and_the_choice_is_kept(game):
    caller = game.world(MILL).caller()
    assert "screen reader" in caller.screen.splitlines()[0]
    caller.types("reader")
    assert display(caller).reader
    caller.types(f"create Ada {PASSWORD}", "quit")
    caller.name = "Ada"
    caller.logs_in()
    assert "You are at Mill Yard" in caller.types("map")


def test_a_client_is_followed_however_late_it_speaks_unless_the_player_has_chosen(game):
    ada = game.world(MILL).player("Ada")
    asks(ada, Feed.NAME, reader=True)
    assert ada.prompt == "" and "You are at" in ada.types("map")
    ada.types("set reader off")
    assert display(ada).reader is False and "[@]" in ada.types("map").replace("(@)", "[@]")
    ada.types("set reader auto")
    assert display(ada).reader
    ada.hangs_up()
    ada.logs_in()
    assert ada.prompt == "> "


def test_a_listener_has_longer_and_can_hear_it_again(game):
    ada = asks(game.world(MILL).player("Ada", lockpicking=60, carrying=["lockpick"]), reader=True)
    game.dice.will_roll(SUCCESS)
    ada.types("pick chest")
    game.wait(game.settings.rules.attempts.silence + 1)
    assert ada.prompt.strip() == "[press/hold]"
    assert "Hold now" in ada.types("review")


@pytest.mark.parametrize(("height", "paged"), [(10, True), (500, False), (0, False)])
def test_pages_fit_the_window(game, height, paged):
    ada = asks(game.world(MILL).player("Ada"), Feed.NAME, width=80, height=height)
    shown = ada.types("commands")
    assert ("for the rest" in shown) == paged
    assert not paged or len(shown.splitlines()) < height


def test_no_command_draws(game):
    game.dice.seed(1)
    ada = asks(game.world(paths.WORLD).player("Ada", kit=True), Feed.NAME, reader=True)
    lines = ["accept", *(set(VERBS) - {"quit", "logout", "password", "delete"}), "help attempts"]
    drawn = {line: DRAWING.search(ada.types(line)) for line in ["accept", *sorted(lines)]}
    assert {line: found.string for line, found in drawn.items() if found} == {}
    assert "Exits:" in ada.types("look")
