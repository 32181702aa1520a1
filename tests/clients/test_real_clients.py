"""Real clients in a pseudo-terminal, against the real server. Any roll of the dice must do."""

import re
import sys

import pytest

from emberhold.net.downloads import SOURCES
from tests.live import PASSWORD, Server
from tests.programs import program
from tests.terminal import Terminal

SHED = """
start: shed
rooms:
  shed: {name: Tool Shed, description: Cobwebs., items: [box, box, box]}
items:
  box: {name: tin box, fixed: true, lock: crude}
"""
CTRL_C, F7, F8 = "\x03", "\x1b[18~", "\x1b[19~"
FREE, ASKED = r"\n> ", r"\[press/hold\] > "


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients")
    (folder / "world").mkdir()
    (folder / "world/shed.yaml").write_text(SHED)
    with Server(folder / "data", world=folder / "world") as running:
        yield running
        assert "Traceback" not in running.errors


@pytest.fixture
def run(tmp_path):
    started = []

    def start(*command):
        started.append(Terminal(tmp_path, *command))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


def logs_in(server, terminal, name):
    """The character is made over another link, and the first password is wrong."""
    server.create(name).close()
    terminal.answer("Name: ", name)
    terminal.answer("Password: ", f"wrong-{PASSWORD}")
    terminal.sees("not the password")
    terminal.answer("Password: ", PASSWORD)
    terminal.sees("Exits:")


def picks_the_lock(terminal, number, press="press\r", hold="hold\r"):
    """Gives whether there was a choice to make, which a first stage may leave none of."""
    terminal.press(f"pick {number}.box\r")
    terminal.sees("Stage 1 of")
    asked = terminal.sees(FREE, ASKED)
    if asked:
        terminal.press(press)
        terminal.sees("Stage 2 of")
        if terminal.sees(FREE, ASKED):
            terminal.press(hold)
            terminal.sees(FREE)
    terminal.press("quit\r")
    terminal.sees("Farewell")
    assert PASSWORD not in terminal.shown
    return asked


def test_inetutils_telnet(server, run):
    telnet = run(program("inetutils-telnet"), "127.0.0.1", server.port)
    logs_in(server, telnet, "Ada")
    telnet.press(CTRL_C)  # after which telnet shows nothing until it is answered
    telnet.press("exits\r")
    picks_the_lock(telnet, 1)
    assert "pick 1.box" in telnet.shown, "echo did not come back after the password"
    assert "\x1b[0;" in telnet.shown and "\ufffd" not in telnet.shown


def test_telnetlib3(server, run):
    client = run(sys.executable, "-m", "telnetlib3.client", "127.0.0.1", server.port)
    logs_in(server, client, "Bram")
    picks_the_lock(client, 2)


def test_tintin_with_our_script(server, run):
    tintin = run(program("tt++", "tintin++"), "-G", SOURCES / "emberhold.tin")
    tintin.press(f"#session ember 127.0.0.1 {server.port}\r")
    logs_in(server, tintin, "Cara")
    asked = picks_the_lock(tintin, 3, F7, F8)
    assert ("SP: F7 press" in tintin.shown) == asked
    assert re.search(r"Tool Shed \| Stamina \d+/\d+", tintin.shown)
    assert "#ERROR" not in tintin.shown


def test_tintin_tells_of_a_screen_reader(server, run):
    tintin = run(program("tt++", "tintin++"), "-G", "-s")
    tintin.press(f"#session ember 127.0.0.1 {server.port}\r")
    logs_in(server, tintin, "Dara")
    tintin.press("map\r")
    tintin.sees("You are at")
