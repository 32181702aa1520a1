"""A real server with dice that cannot fail: killed outright, and played by real telnet."""

import re
from contextlib import closing

import pytest

from tests.game.worlds import MILL
from tests.live import BENCH, PASSWORD, PATIENCE, Server
from tests.programs import program
from tests.terminal import Terminal

# The dice are real, so every roll is made to succeed and to be worth the same.
EVEN_DICE = """
[rules.prs]
least = 100
most = 100
points = { critical_success = 3 }
[rules.climbing]
stage = 3  # long enough for a slow machine to kill the server between two
"""
STAGE = re.compile(r"Stage \d of \d: rolled \d+ against \d+")


@pytest.fixture
def server(tmp_path):
    (world := tmp_path / "world").mkdir()
    (world / "mill.yaml").write_text(MILL)
    (config := tmp_path / "settings.toml").write_text(BENCH.read_text() + EVEN_DICE)
    with Server(tmp_path / "data", world=world, config=config) as server:
        yield server


def test_a_kill_at_a_prompt_or_mid_climb_returns_the_player_to_the_same_rolls(server):
    ada = server.create("Ada")
    ada.type("get bucket")
    [shown] = STAGE.findall(ada.type("pick chest", until="[press/hold]"))
    server.kill()
    server.start()
    ada = server.login("Ada")
    assert STAGE.findall(ada.screen) == [shown]
    assert "6 in all" in ada.type("press")
    assert "is unlocked" in ada.type("hold")
    assert "wooden bucket" in ada.type("inventory")

    ada.type("east")
    [shown] = STAGE.findall(ada.type("climb wall", until="3 of 6 SP up"))
    server.kill()
    server.start()
    ada = server.login("Ada")
    assert STAGE.findall(ada.screen) == [shown]
    assert "Stage 2 of" in ada.read_until("Hoist Loft")
    assert "is closed" in ada.type("chute; look at chest", until="oak chest is")


def test_typed_controls_and_style_marks_reach_nobody(server):
    ada, bram = server.create("Ada"), server.create("Bram")
    ada.send("say \x1b]0;title\x07\x02tloud {actor} `quit`")
    assert "{actor} `quit`" in (heard := bram.read_until("quit"))
    assert not set(heard) & set("\x1b\x07\x02")
    assert "4,096 bytes" in ada.type("x" * 5000, until="ignored")
    assert "Exits:" in ada.type("look", until="Exits:")


def test_telnet_makes_a_character_and_picks_a_lock(server, tmp_path):
    command = program("inetutils-telnet"), "127.0.0.1", server.port
    with closing(Terminal(tmp_path, *command)) as telnet:
        telnet.answer("Name: ", "Ada")
        telnet.answer("Password: ", PASSWORD)
        telnet.answer("again: ", PASSWORD)
        telnet.answer(r"Background \(", "1")
        telnet.answer(r"Apprenticeship \(", "1")
        telnet.answer("Exits:", "pick chest")
        telnet.answer(r"\[press/hold\]", "press")
        telnet.answer("6 in all", "hold")
        telnet.answer("unlocked", "open chest")
        telnet.answer("silver ring", "quit")
        telnet.process.wait(PATIENCE)
    assert PASSWORD not in telnet.shown
