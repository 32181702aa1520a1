"""Trials of the real server under faults. CI runs each briefly; `make trials` runs them in full.

python -m tests.daemon.harness [kills] [restarts] [backup] [soak]
"""

import itertools
import os
import random
import re
import selectors
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from tests.daemon import bots
from tests.live import BENCH, PATIENCE, Server, emberhold, until

KILLS_A_ROUND = 10  # then new bots, before the old ones' packs are full
_LETTERS = str.maketrans("0123456789", "bdghjlmnpr")
_numbers = itertools.count()


def new_name():
    return f"Bo{next(_numbers):05}".translate(_LETTERS)


@contextmanager
def yards(folder, count):
    (world := folder / "world").mkdir(exist_ok=True)
    (world / "yards.yaml").write_text(bots.world(count))
    (config := folder / "settings.toml").write_text(BENCH.read_text() + bots.SETTINGS)
    with Server(folder / "data", world=world, config=config) as server:
        yield server


@contextmanager
def playing(server, tally, seed):
    """One bot of each kind is at work for as long as this lasts."""
    team = [kind(server, new_name(), n, f"{seed}/{n}") for n, kind in enumerate(bots.KINDS)]
    done = threading.Event()

    def play(bot):
        while not done.is_set():
            bot.act()
        bot.do(bots.IDLE)
        bot.leave()

    for bot in team:
        bot.enter()
    with ThreadPoolExecutor(len(team)) as pool:
        running = [pool.submit(play, bot) for bot in team]
        try:
            yield team
        finally:
            done.set()
        for bot, each in zip(team, running, strict=True):
            each.result()
            tally.update(bot.tally)


def await_game(server, other_than=None):
    def new_game():
        pid = server.status["game_pid"]
        return pid != other_than and pid

    return until(new_game, lambda: server.errors[-3000:])


def kills(folder, count=500, seed=1):
    """SIGKILL for the game, the gateway or both, each at a random moment."""
    chance, tally = random.Random(seed), Counter()
    victims = itertools.cycle(("game", "both", "game", "gateway"))
    with yards(folder, len(bots.KINDS)) as server:
        for first in range(0, count, KILLS_A_ROUND):
            with playing(server, tally, f"{seed}/{first}"):
                for _ in range(min(KILLS_A_ROUND, count - first)):
                    game, victim = await_game(server), next(victims)
                    time.sleep(chance.uniform(0.02, 1.2))
                    tally[f"kills of {victim}"] += 1
                    if victim != "gateway":
                        os.kill(game, signal.SIGKILL)
                    if victim != "game":
                        server.kill()
                        server.start()
                    await_game(server, other_than=game)
        assert "Traceback" not in server.errors, server.errors[-3000:]
    return tally


class Chorus:
    """Players who each say 1, 2, 3 and so on at a steady pace, without waiting for answers."""

    def __init__(self, server, players, interval, first_yard):
        self.clients = [server.create(new_name()) for _ in range(players)]
        self.interval, self.said, self.heard = interval, Counter(), Counter()
        self.sent_at, self.longest_wait = {}, 0
        self.selector = selectors.DefaultSelector()
        for n, client in enumerate(self.clients):
            client.type(f"yard{first_yard + n // 10}", until="Exits:")
            self.selector.register(client.socket, selectors.EVENT_READ, client)

    def sing(self, done):
        due = time.monotonic()
        for client in itertools.cycle(self.clients):
            if done.is_set():
                break
            self.said[client] += 1
            self.sent_at[client, self.said[client]] = time.monotonic()
            client.send(f"say {self.said[client]}")
            due += self.interval / len(self.clients)
            self._listen(0)
            while (wait := due - time.monotonic()) > 0:
                self._listen(wait)
        while self.sent_at:
            assert self._listen(PATIENCE), f"{len(self.sent_at)} lines were lost"

    def _listen(self, wait):
        for key, _ in (ready := self.selector.select(wait)):
            client = key.data
            for number in re.findall(r'You say, "(\d+)', client.read_ready()):
                self.heard[client] += 1
                assert int(number) == self.heard[client], client.screen[-500:]
                waited = time.monotonic() - self.sent_at.pop((client, int(number)))
                self.longest_wait = max(self.longest_wait, waited)
            client.screen = client.screen[-500:]
        return ready


def restarts(folder, count=50, players=500, interval=2.0):
    tally, done = Counter(), threading.Event()
    with yards(folder, len(bots.KINDS) + players // 10 + 1) as server:
        chorus = Chorus(server, players, interval, first_yard=len(bots.KINDS))
        with ThreadPoolExecutor(1) as pool:
            singing = pool.submit(chorus.sing, done)
            try:
                for first in range(0, count, KILLS_A_ROUND):
                    with playing(server, tally, first) as team:
                        for _ in range(min(KILLS_A_ROUND, count - first)):
                            result = server.ask("restart")
                            assert result.returncode == 0, result.stderr
                    assert not any(bot.crashes for bot in team)
            finally:
                done.set()
            singing.result()
        tally["restarts"], tally["lines"] = server.status["restarts"], chorus.heard.total()
    return {**tally, "longest wait (s)": round(chorus.longest_wait, 2)}


def backup(folder, count=20):
    """Each backup is taken under load, restored elsewhere, and logged in to."""
    tally = Counter()
    with yards(folder, len(bots.KINDS)) as server, playing(server, tally, "backup") as team:
        for n in range(count):
            time.sleep(0.2)
            result = server.ask("backup", folder / f"{n}.db")
            assert result.returncode == 0, result.stderr
    for n in range(count):
        result = emberhold("restore", folder / f"{n}.db", "--data", folder / f"restored{n}")
        assert result.returncode == 0, result.stderr
        with Server(folder / f"restored{n}", world=folder / "world") as server:
            trader = team[-1]
            carried = {
                bot: bots.amounts(server.login(bot.name).type("inventory", until="purse"))
                for bot in (*team, trader.partner)
            }
            assert carried[trader]["coin"] + carried[trader.partner]["coin"] == trader.wealth
            assert "Traceback" not in server.errors, server.errors
        tally["backups"] += 1
    return tally


def _resident_mib(pid):
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def soak(folder, seconds=1200):
    """Bots are made, play and quit, while callers come and hang up. Memory by tenths."""
    tally, memory, began = Counter(), [], time.monotonic()
    with yards(folder, len(bots.KINDS)) as server:
        pids = [server.status[key] for key in ("gateway_pid", "game_pid")]
        while len(memory) < 10:
            with playing(server, tally, tally["commands"]):
                for _ in range(20):
                    server.connect().close()
                    time.sleep(0.1)
            server.forget_clients()
            tally["visits"] += 20 + len(bots.KINDS) + 1
            if time.monotonic() > began + seconds * (len(memory) + 1) / 10:
                memory.append([round(_resident_mib(pid), 1) for pid in pids])
    return {**tally, "MiB, gateway and game": memory}


TRIALS = {trial.__name__: trial for trial in (kills, restarts, backup, soak)}

if __name__ == "__main__":
    for name in sys.argv[1:] or TRIALS:
        with tempfile.TemporaryDirectory() as scratch:
            print(name, dict(TRIALS[name](Path(scratch))), flush=True)
