"""A real server, killed outright, and a real telnet client."""

import os
import pty
import re
import select
import subprocess

import pytest

from tests.game.worlds import MILL
from tests.live import BENCH, PASSWORD, PATIENCE, Server
from tests.programs import program

# The dice are real, so every roll is made to succeed and to be worth the same.
EVEN_DICE = """
[rules.prs]
least = 100
most = 100
points = { critical_success = 3 }
[rules.climbing]
stage = 1.5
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


def test_telnet_logs_in_and_picks_a_lock(server):
    ours, theirs = pty.openpty()
    command = [program("telnet", "inetutils-telnet"), "127.0.0.1", str(server.port)]
    screen = bytearray()

    def answer(prompt, line):
        start = len(screen)
        while prompt.encode() not in screen[start:]:
            assert select.select([ours], [], [], PATIENCE)[0], screen.decode()
            screen.extend(os.read(ours, 65536))
        os.write(ours, line.encode() + b"\r")

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as telnet:
        try:
            answer("Name: ", "Ada")
            answer("Password: ", PASSWORD)
            answer("again: ", PASSWORD)
            answer("Background (", "1")
            answer("Apprenticeship (", "1")
            answer("Exits:", "pick chest")
            answer("[press/hold]", "press")
            answer("6 in all", "hold")
            answer("unlocked", "open chest")
            answer("silver ring", "quit")
            telnet.wait(PATIENCE)
        finally:
            telnet.kill()
            os.close(ours)
            os.close(theirs)
    assert PASSWORD.encode() not in screen
