"""Every command through telnet and the WebSocket, and every verb of the command line."""

import statistics
import subprocess
import time

from websockets.sync.client import connect

import emberhold.game.everything  # noqa: F401
from emberhold import paths
from emberhold.game.parser import COMMANDS
from tests.bench import servers, worlds
from tests.daemon.harness import new_name
from tests.live import EMBERHOLD, PASSWORD, Client

SLOWEST = 6  # how many are listed
AIM = 20  # ms
_ENDS_THE_RUN = ("quit", "password", "delete", "@kick", "@ban", "@mute", "@role", "set ", "alias")
_HEAVY = (
    "look/inventory/get all/inventory/drop all/get all.thing/put all in sack/look in sack/"
    "get all from sack/give all to bram/look thing/get 300.thing/tracks/hint/who/hide/hold/search/"
    "sneak east/hold/west/sheet/help/help search lock/map/frobnicate/shout hello/emote waves"
)


class WebClient(Client):
    """Telnet over the WebSocket, so that one reader serves for both."""

    def __init__(self, port):
        self.socket, self.screen, self._unread = self, "", b""
        self._link = connect(f"ws://127.0.0.1:{port}/socket", compression=None, max_size=None)
        self.sendall, self.close = self._link.send, self._link.close

    def recv(self, _):
        return self._link.recv(60)


def _hall(folder, large):
    things, carried, quests, foes = (500, 200, 50, 10) if large else (5, 2, 1, 1)
    kinds = {
        f"thing{n}": {"name": f"{new_name().lower()} thing", "weight": 0} for n in range(things)
    }
    pack = [{"reward": kind} for kind in list(kinds)[:carried]]
    moves = [{"talk": "bandit", "hint": "Talk."}]
    area = {
        "start": "lobby",
        "rooms": {
            "lobby": worlds.lobby({f"gate{n}": "hall" if n == 0 else f"r{n}" for n in range(501)}),
            "hall": {
                "name": "Hall",
                "description": worlds.DESCRIPTION,
                "items": [*kinds, "sack", "chest", "rope", "sword", "torch"],
                "npcs": [{"npc": "bandit", "count": foes}],
                "exits": {"east": "r1"},
            },
            **{f"r{n}": {"name": f"Room {n}", "description": "Bare."} for n in range(1, 501)},
        },
        "items": kinds
        | {
            "sack": {"name": "sack", "capacity": 100},
            "chest": {"name": "chest", "fixed": True, "lock": "fine"},
        },
        "npcs": {
            "bandit": {"name": "bandit", "temper": "drilled", "prowess": 30, "allies": ["bandit"]}
        },
        "quests": {
            f"q{n}": {"name": f"Errand {n}", "rank": "epic", "offered_by": "bandit", "moves": moves}
            | {ending: {"tell": "Done."} for ending in ("strong", "weak", "miss")}
            for n in range(quests)
        },
        "triggers": {
            "pack": {
                "when": {"say": "stores"},
                "do": pack + [{"start": f"q{n}"} for n in range(quests)],
            }
        },
    }
    return worlds.write(folder, bench=area)


def _examples():
    for command in COMMANDS.values():
        for line in command.help.splitlines():
            if line.startswith("> ") and not line[2:].startswith(_ENDS_THE_RUN):
                yield line[2:]


def _drain(client):
    client.type("set brief", until="brief is")


def _timed(player, other, line):
    """How long the answer takes, and how long another player who types just after must wait."""
    _drain(player)
    began = time.perf_counter()
    player.send(line)
    _drain(other)
    held = time.perf_counter() - began
    player.read_until()
    return line, 1000 * (time.perf_counter() - began), 1000 * held


def _summary(times):
    slowest = sorted(times, key=lambda each: -each[2])[:SLOWEST]
    return {
        "commands": len(times),
        "median ms": round(statistics.median(each[1] for each in times), 1),
        "over the aim": sum(held > AIM for _, _, held in times),
        "others held, ms": {line: round(held, 1) for line, _, held in slowest},
    }


def in_game(scratch, evennia):
    for size, way in ((a, b) for a in ("small", "large") for b in ("telnet", "WebSocket")):
        (folder := scratch / f"{size}-{way}").mkdir()
        large = size == "large"
        with servers.emberhold(folder, _hall(folder / "world", large)) as server:
            for n in range(5000 if large else 0):
                server.create(new_name()).type(f"gate{1 + n % 500}")
            other = server.create(new_name())
            watchers = [server.create(new_name()) for _ in range(19 * large)]
            watchers.append(server.create("Bram"))
            player = Client(server.port) if way == "telnet" else WebClient(server.web_port)
            player.read_until("Name")
            player.type(f"create Ada {PASSWORD}", until="Exits:")
            server.ask("role", "Ada", "admin")
            for each in (*watchers, player):
                each.type("gate0", until="Exits:")
            player.type("say stores")
            times = [_timed(player, other, line) for line in _HEAVY.split("/")]
            for each in watchers[: 9 * large]:
                each.send("attack bandit")
            times.append(_timed(player, other, "attack bandit"))
            times.append(("(exchanges)", 0, _longest_wait(other, seconds=8)))
            for line in _examples():
                times.append(_timed(player, other, line))
                if line == "@reload":  # it goes on after its answer
                    times.append(("(the reload)", 0, _longest_wait(other, seconds=3)))
            yield f"{size}, {way}", _summary(times)
            player.close()


def _longest_wait(client, seconds):
    end, longest = time.perf_counter() + seconds, 0
    while (began := time.perf_counter()) < end:
        _drain(client)
        longest = max(longest, time.perf_counter() - began)
    return 1000 * longest


def command_line(scratch, evennia):
    large = worlds.halls(scratch / "large", 1, rooms=20_000, npcs=5000, items=20_000)
    for size, world, area in (("bundled", paths.WORLD, "town"), ("20,000 rooms", large, "waste1")):
        (folder := scratch / size).mkdir()
        data, seconds = ("--data", folder / "data"), {}

        def run(verb, *arguments, seconds=seconds):
            began = time.perf_counter()
            subprocess.run([EMBERHOLD, verb, *arguments], input=f"{PASSWORD}\n", **_QUIETLY)
            seconds[verb] = round(time.perf_counter() - began, 2)

        run("odds", "--skill", "62", "--against", "80")
        run("init", folder / "new")
        run("playtest", folder / "new")
        run("schema")
        run("check", world)
        run("map", world, area)
        with servers.emberhold(folder, world) as server:
            server.create("Ada")
            seconds["serve"] = round(server.start_seconds, 2)
            for verb in ("status", "reload", "restart", "role Ada gm", "passwd Ada"):
                run(*verb.split(), *data)
            run("backup", folder / "backup.db", *data)
            run("stop", *data)
        run("restore", folder / "backup.db", *data)
        yield size, seconds


_QUIETLY = {"text": True, "check": True, "stdout": subprocess.DEVNULL}
MEASURES = (in_game, command_line)
