"""Starting each server that is measured, and putting load on it."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.live import BENCH, Client, Server

HERE = Path(__file__).parent
EVENNIA_PORT = 4460


def load(profile, port, pids, **options):
    """The report of mudload.py; its --help explains the options."""
    profile = HERE / f"profiles/{profile}.toml" if isinstance(profile, str) else profile
    flags = [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in ({"port": port, "seconds": 12, "warmup": 3} | options).items()
    ]
    flags += [f"--pid={pid}" for pid in pids]
    command = [sys.executable, HERE / "mudload.py", profile, *flags]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)


@contextmanager
def emberhold(scratch, world, settings="", **variables):
    """As shipped, but for the rate limits and hashing costs that bench.toml lifts."""
    (config := scratch / "settings.toml").write_text(BENCH.read_text() + settings)
    began = time.perf_counter()
    with Server(scratch / "data", world=world, config=config, web=True, **variables) as server:
        server.connect().close()
        server.start_seconds = time.perf_counter() - began
        server.pids = [server.status[key] for key in ("gateway_pid", "game_pid")]
        server.load = lambda profile="emberhold", **options: load(
            profile, server.port, server.pids, create=True, **options
        )
        yield server
        assert "Traceback" not in server.errors, server.errors[-5000:]
        server.stop()


@contextmanager
def bare():
    command = [sys.executable, "-m", "tests.bench.bare"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            port = int(process.stdout.readline())
            yield lambda **options: load("bare", port, [process.pid], create=True, **options)
        finally:
            process.kill()


class Evennia:
    def __init__(self, folder):
        self.folder = folder
        if not (folder / "game").exists():
            self._do("install", PYTHON=sys.executable)
        if not (made := folder / "accounts-made").exists():
            with self.running(tuned=True):
                self.load(create=True, players=201, seconds=1, warmup=0)
            made.touch()

    @contextmanager
    def running(self, tuned):
        began = time.perf_counter()
        self._do("start", TUNED=str(int(tuned)))
        try:
            client = Client(EVENNIA_PORT)
            while b"Welcome" not in client.socket.recv(65536):
                pass
            self.start_seconds = time.perf_counter() - began
            client.close()
            time.sleep(4)  # it may greet a caller before it has finished starting
            yield self
        finally:
            self._do("stop")

    def load(self, profile="evennia", **options):
        return load(profile, EVENNIA_PORT, self._do("pids").split()[1::2], **options)

    def _do(self, verb, **variables):
        return subprocess.check_output(
            ["bash", HERE / "evennia-peer.sh", verb, self.folder],
            env=os.environ | {"PORT": str(EVENNIA_PORT), **variables},
            text=True,
        )
