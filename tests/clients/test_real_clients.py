"""Real clients in a pseudo-terminal, against the real server. Any roll of the dice must do."""

import re
import sys

import pexpect
import pytest

from emberhold.net.downloads import SOURCES
from tests.live import PASSWORD, PATIENCE, Server, environment
from tests.programs import program

SHED = """
start: shed
rooms:
  shed: {name: Tool Shed, description: Cobwebs., items: [box, box, box]}
items:
  box: {name: tin box, fixed: true, lock: crude}
"""
F7, F8 = "\x1b[18~", "\x1b[19~"
FREE, ASKED = r"\n> ", r"\[press/hold\] > "


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients")
    (folder / "world").mkdir()
    (folder / "world/shed.yaml").write_text(SHED)
    with Server(folder / "data", world=folder / "world") as running:
        yield running
        assert "Traceback" not in running.errors


class Terminal:
    """`shown` is every byte that the client has put on the screen, its own echo among them."""

    def __init__(self, home, *command):
        variables = environment(HOME=str(home), TERM="xterm-256color", LANG="C.UTF-8")
        self.shown = ""
        self.child = pexpect.spawn(
            command[0],
            list(map(str, command[1:])),
            env=variables,
            timeout=PATIENCE,
            encoding="utf-8",
            codec_errors="replace",
            dimensions=(40, 120),
        )
        self.child.logfile_read = self

    def write(self, text):
        self.shown += text

    def flush(self):
        pass

    def sees(self, *patterns):
        return self.child.expect(list(patterns))

    def answer(self, prompt, line):
        self.sees(prompt)
        self.child.send(line + "\r")


@pytest.fixture
def run(tmp_path):
    started = []

    def start(*command):
        started.append(Terminal(tmp_path, *command))
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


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
    terminal.child.send(f"pick {number}.box\r")
    terminal.sees("Stage 1 of")
    asked = terminal.sees(FREE, ASKED)
    if asked:
        terminal.child.send(press)
        terminal.sees("Stage 2 of")
        if terminal.sees(FREE, ASKED):
            terminal.child.send(hold)
            terminal.sees(FREE)
    terminal.child.send("quit\r")
    terminal.sees("Farewell")
    assert PASSWORD not in terminal.shown
    return asked


def test_inetutils_telnet(server, run):
    telnet = run(program("inetutils-telnet"), "127.0.0.1", server.port)
    logs_in(server, telnet, "Ada")
    telnet.child.sendintr()  # after which telnet shows nothing until it is answered
    telnet.child.send("exits\r")
    picks_the_lock(telnet, 1)
    assert "pick 1.box" in telnet.shown, "echo did not come back after the password"
    assert "\x1b[0;" in telnet.shown and "\ufffd" not in telnet.shown


def test_telnetlib3(server, run):
    client = run(sys.executable, "-m", "telnetlib3.client", "127.0.0.1", server.port)
    logs_in(server, client, "Bram")
    picks_the_lock(client, 2)


def test_tintin_with_our_script(server, run):
    tintin = run(program("tt++", "tintin++"), "-G", SOURCES / "emberhold.tin")
    tintin.child.send(f"#session ember 127.0.0.1 {server.port}\r")
    logs_in(server, tintin, "Cara")
    asked = picks_the_lock(tintin, 3, F7, F8)
    assert ("SP: F7 press" in tintin.shown) == asked
    assert re.search(r"Tool Shed \| Stamina \d+/\d+", tintin.shown)
    assert "#ERROR" not in tintin.shown


def test_tintin_tells_of_a_screen_reader(server, run):
    tintin = run(program("tt++", "tintin++"), "-G", "-s")
    tintin.child.send(f"#session ember 127.0.0.1 {server.port}\r")
    logs_in(server, tintin, "Dara")
    tintin.child.send("map\r")
    tintin.sees("You are at")
