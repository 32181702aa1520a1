"""How screen-reader mode is chosen, and that nothing in it is drawn."""

import re

import pytest

from emberhold import paths
from emberhold.game import sky
from emberhold.game.parser import VERBS
from emberhold.net.messages import Display, Feed, Prompt, Send
from tests.clients.data import asks
from tests.game.worlds import MILL
from tests.net.rig import Rig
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
    assert display(ada).reader is False and "North is up. @ you" in ada.types("map")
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
    assert ada.prompt.strip() == "Press or hold?"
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
    lines = [*(set(VERBS) - {"quit", "logout", "password", "delete"}), "help attempts"]
    drawn = {line: DRAWING.search(ada.types(line)) for line in ["accept", *sorted(lines)]}
    assert {line: found.string for line, found in drawn.items() if found} == {}
    assert "Exits:" in ada.types("look")


def test_rolls_are_short_and_odds_has_the_rest(game):
    ada = asks(game.world(MILL).player("Ada", lockpicking=60, carrying=["lockpick"]), reader=True)
    game.dice.will_roll(SUCCESS, SUCCESS)
    said = ada.types("pick chest")
    assert "Stage 1 of 3: 11 against 60, success. Total 3." in said
    assert "Press (2 stamina)" in said and "To the last stage" not in said
    assert "To the last stage" in ada.types("odds")
    said = ada.types("set brief on", "press")
    assert "Stage 2 of 3: success. Total 6." in said and "%" not in said


def test_the_weather_is_told_when_it_changes_or_on_looking(game):
    game.world("""
        start: moor
        rooms:
          moor: {name: Moor, description: Ling., outdoors: true, exits: {north: tor}}
          tor: {name: Tor, description: Rock., outdoors: true}
        """)
    ada = asks(game.player("Ada"), reader=True)
    assert "It is " in ada.types("look")
    assert "It is " not in ada.types("north", "south")
    rules = game.settings.rules.sky
    game.wait(
        sky.until(rules, game.clock.seconds(), sky.next_daytime(rules, game.clock.seconds())) + 1
    )
    assert "It is " in ada.types("north")


@pytest.mark.parametrize("brief", ["on", "off"])
def test_a_fight_says_that_it_is_waiting(game, brief):
    game.world("""
        start: pit
        rooms: {pit: {name: Pit, description: Sand., npcs: [bear]}}
        npcs: {bear: {name: bear, temper: drilled, prowess: 5, toughness: 40}}
        """)
    ada = asks(game.player("Ada"), reader=True)
    game.dice.seed(1)
    said = ada.types(f"set brief {brief}", "attack bear")
    game.wait(4)
    assert (said + ada.news()).splitlines()[-1].startswith("Your move: 'attack'")
    assert ada.prompt == ""


def test_a_prompt_is_not_read_out_again_until_something_is_typed(game):
    rig = Rig(game.world(MILL).settings.limits)
    socket = rig.connect()
    rig.deliver(Display(1, None, None, True), Prompt(1, "Press or hold? "))
    assert b"Press or hold?" in b"".join(socket.taken())
    rig.deliver(Send([1], "Odda sighs."))
    assert b"".join(socket.taken()) == b"\r\nOdda sighs.\r\n"
    socket.types(b"odds\r\n")
    rig.deliver(Send([1], "Even."))
    assert b"Even.\r\nPress or hold?" in b"".join(socket.taken())
