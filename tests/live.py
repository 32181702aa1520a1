"""The real `emberhold` command in a process of its own, and a blocking telnet client for it.

with Server(tmp_path / "data") as server:
    ada = server.create("Ada")
    assert "Exits:" in ada.type("look")
    server.kill()
    server.start()
    ada = server.login("Ada")
"""

import json
import os
import re
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from emberhold import paths
from emberhold.app import requests
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure

EMBERHOLD = str(Path(sys.executable).with_name("emberhold"))
BENCH = paths.CONFIG / "bench.toml"
PASSWORD = "correct-horse"
PATIENCE = 60  # seconds; only a failing test waits this long

_PROMPT_MARK = b"\xff\xf9"
_NOT_TEXT = re.compile(rb"\xff[\xfb-\xfe].|\xff\xfa.*?\xff\xf0|\xff.|\x1b\[[0-9;]*m|\r", re.DOTALL)


def environment(**variables):
    """Ours, less the developer's own settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("EMBERHOLD_")}
    return kept | variables


def emberhold(*arguments, cwd=None, command=EMBERHOLD, **variables):
    """Run one verb to its end."""
    return subprocess.run(
        [command, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        cwd=cwd,
        env=environment(**variables),
    )


def until(truth, otherwise=lambda: ""):
    """Ask again and again, and give the first true answer."""
    give_up = time.monotonic() + PATIENCE
    while not (answer := truth()):
        assert time.monotonic() < give_up, f"It never happened. {otherwise()}"
        time.sleep(0.02)
    return answer


def fetch(port, path, method="GET", **headers):
    """The answer, with its `body` read."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as link:
        link.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        answer = link.getresponse()
        answer.body = answer.read()
    return answer


def refusal(result):
    """The one line with which a verb failed."""
    assert result.returncode > 0, result
    [line] = result.stderr.splitlines()
    assert "fault of its own" not in line
    return line


class Server:
    """`emberhold serve` on a free loopback port. Leaving the `with` block ends it."""

    def __init__(
        self,
        data,
        *flags,
        world=None,
        config=BENCH,
        command=EMBERHOLD,
        cwd=None,
        web=False,
        **variables,
    ):
        self.data = Path(data)
        self._cwd, self._variables = cwd, variables
        self._arguments = [command, "serve", "--data", data, "--port", 0, *flags]
        self._web = web
        self._arguments += [] if web else ["--web-port", 0]
        self._arguments += ["--world", world] if world else []
        self._arguments += ["--config", config] if config else []
        self._clients = []

    def __enter__(self):
        self._errors = tempfile.TemporaryFile("a+")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        # The game outlives a killed gateway by a moment, and tidies its files as it goes.
        folder = DataFolder(Path(self._cwd or "", self.data))
        with suppress(Failure, OSError):
            if any(folder.path.glob("*.lock-game")):
                with folder.playing():
                    pass
        self._errors.close()
        self.forget_clients()

    def forget_clients(self):
        while self._clients:
            self._clients.pop().close()

    def start(self):
        """Also starts it again on the same data; the port is new each time."""
        self.process = subprocess.Popen(
            list(map(str, self._arguments)),
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            cwd=self._cwd,
            env=environment(**self._variables),
        )
        ready, _, _ = select.select([self.process.stdout], [], [], PATIENCE)
        self.announcement = self.process.stdout.readline() if ready else ""
        found = re.search(r"listening on \S+:(\d+)", self.announcement)
        if not found:
            self.kill()
            raise AssertionError(f"The server did not start:\n{self.errors}")
        self.port = int(found[1])
        while self._web and (line := self.process.stdout.readline()):
            if found := re.search(r"browser: http://\S+:(\d+)", line):
                self.web_port = int(found[1])
                break

    def stop(self, with_signal=signal.SIGTERM):
        """Returns its exit status."""
        self.process.send_signal(with_signal)
        status = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return status

    def kill(self):
        self.stop(signal.SIGKILL)

    def ask(self, verb, *arguments):
        """Run a verb of the command line on this server's data."""
        return emberhold(verb, *arguments, "--data", self.data, cwd=self._cwd)

    @property
    def status(self):
        folder = Path(self._cwd or "", self.data)
        return json.loads(requests.ask(folder / "emberhold.sock", requests.Status()))

    @property
    def errors(self):
        """All that it has written to standard error."""
        self._errors.seek(0)
        return self._errors.read()

    def connect(self):
        """A client at the first prompt."""
        self._clients.append(client := Client(self.port))
        client.read_until("Name")
        return client

    def create(self, name, password=PASSWORD):
        return self._enter(f"create {name} {password}")

    def login(self, name, password=PASSWORD):
        return self._enter(f"connect {name} {password}")

    def _enter(self, line):
        client = self.connect()
        client.type(line, until="Exits:")
        return client


class Client:
    """Never negotiates, like netcat. `screen` is everything that it has read, as plain text."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.screen = ""
        self._unread = b""

    def send(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def type(self, line, until=""):
        self.send(line)
        return self.read_until(until)

    def read_until(self, wanted=""):
        """Read up to the first prompt at or after the wanted text, however it is wrapped."""
        text = self._next_prompt(wanted)
        while " ".join(wanted.split()) not in " ".join(text.split()):
            text += self._next_prompt(wanted)
        return text

    def read_to_end(self):
        """Read until the server hangs up."""
        while data := self.socket.recv(65536):
            self._unread += data
        return self.leftovers()

    def leftovers(self):
        return self._take(len(self._unread))

    def read_ready(self):
        """For a socket with something to read: the text up to the last whole prompt."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionAbortedError(self._no_prompt(""))
        self._unread += data
        end = self._unread.rfind(_PROMPT_MARK)
        return self._take(end + len(_PROMPT_MARK)) if end >= 0 else ""

    def close(self):
        self.socket.close()

    def _next_prompt(self, wanted):
        while _PROMPT_MARK not in self._unread:
            try:
                data = self.socket.recv(65536)
            except TimeoutError:
                raise AssertionError(self._no_prompt(wanted)) from None
            if not data:
                raise ConnectionAbortedError(self._no_prompt(wanted))
            self._unread += data
        return self._take(self._unread.index(_PROMPT_MARK) + len(_PROMPT_MARK))

    def _no_prompt(self, wanted):
        return f"No prompt came after {wanted!r}:\n{self.screen[-3000:]}{self._unread}"

    def _take(self, count):
        taken, self._unread = self._unread[:count], self._unread[count:]
        text = _NOT_TEXT.sub(b"", taken).decode(errors="replace")
        self.screen += text
        return text
