"""Each measure starts its own servers in a scratch folder, and yields rows of figures."""

import re
import socket
import statistics
import tempfile
import time
import urllib.request
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from emberhold import paths
from emberhold.app.settings import load_settings
from emberhold.content.loader import load
from emberhold.game import newcomers
from emberhold.game.world import World
from emberhold.rules.dice import Dice
from emberhold.store.store import Store
from tests.bench import servers, worlds
from tests.bench.mudload import LETTERS, summary, usage
from tests.daemon.harness import new_name
from tests.postgres import Cluster

# The disk turns slow once everyone is in, or making the accounts would take many minutes.
SLOW_DISK = """
import sys, time
if sys.argv == ["-c"]:
    from emberhold.app.keeper import Keeper
    def slowly(keeper, store=Keeper._store_batch):
        if keeper.world.journal and len(keeper.world.links) == 5000:
            time.sleep(0.01)
        store(keeper)
    Keeper._store_batch = slowly
"""
# Each process notes its collections, and the game its commits, which take in the WAL's checkpoints.
PAUSES = """
import gc, sys, time
name = "game" if sys.argv == ["-c"] else "gateway"
notes, began = open(__file__ + ".txt", "a", buffering=1), {}
def note(what, phase):
    if phase == "start":
        began[what] = time.perf_counter()
    else:
        print(time.time(), time.perf_counter() - began[what], name, what, file=notes)
gc.callbacks.append(lambda phase, _: note("collections", phase))
if name == "game":
    from emberhold.store.store import Store
    def timed(store, changes, commit=Store.commit):
        note("commits", "start"), commit(store, changes), note("commits", "stop")
    Store.commit = timed
"""
ROUNDS = 5
_USUAL = "commands_per_s p50_ms p99_ms max_ms errors server_cpu_s_per_1000 generator_cpu_share"


def brief(report, *more):
    return {key: report[key] for key in (*_USUAL.split(), *more)}


def throughput(scratch, evennia):
    """The servers take turns, since a shared machine's speed changes by the minute."""
    world, rounds = worlds.halls(scratch / "world", 250), defaultdict(list)
    for turn in range(ROUNDS):
        (folder := scratch / str(turn)).mkdir()
        with servers.bare() as load_bare:
            rounds["bare Twisted"].append(load_bare(players=50, seconds=8))
        with servers.emberhold(folder, world) as server:
            rounds["Emberhold"].append(server.load(players=50, seconds=8))
        for name, tuned in (("Evennia, tuned", True), ("Evennia, stock", False)) if evennia else ():
            with evennia.running(tuned):
                rounds[name].append(evennia.load(players=50, seconds=8))
    rates = {
        name: [each["commands_per_s"] for each in found if not each["errors"]]
        for name, found in rounds.items()
    }
    for name, found in rounds.items():
        ratio = statistics.median(rates["Emberhold"]) / statistics.median(rates[name])
        errors = [each["errors"] for each in found if each["errors"]]
        yield name, {"a second": rates[name], "errors": errors, "ratio of medians": round(ratio, 3)}


def paced(scratch, evennia, settings="", **variables):
    world = worlds.halls(scratch / "world", 250)
    with servers.emberhold(scratch, world, settings, **variables) as server:
        report = server.load(players=5000, interval=2, seconds=20, parallel=20)
        yield "5,000 players", brief(report, "rss_kib_per_player", "logins_per_s")


def slow_disk(scratch, evennia):
    (scratch / "sitecustomize.py").write_text(SLOW_DISK)
    yield from paced(scratch, evennia, PYTHONPATH=str(scratch))


def pauses(scratch, evennia):
    """While 5,000 come in, 2,600 of them play at twice the pace, and those then all leave."""
    (scratch / "sitecustomize.py").write_text(PAUSES)
    world, found = worlds.halls(scratch / "world", 250), defaultdict(list)
    with servers.emberhold(scratch, world, PYTHONPATH=str(scratch)) as server:
        began, staying = time.time(), [server.create(new_name()) for _ in range(2400)]
        server.load(players=2600, interval=1, seconds=20, parallel=20)
        time.sleep(3)
        ended = time.time()
        del staying
    for line in (scratch / "sitecustomize.py.txt").read_text().splitlines():
        at, took, what = line.split(maxsplit=2)
        if began < float(at) < ended:
            found[what].append(float(took))
    for what, times in sorted(found.items()):
        yield what, summary(times)


def postgres(scratch, evennia):
    with tempfile.TemporaryDirectory() as folder:
        (cluster := Cluster(Path(folder))).start(durable=True)
        try:
            yield from paced(scratch, evennia, EMBERHOLD_DATABASE=cluster.new_database())
        finally:
            cluster.crash()


def whole_game(scratch, evennia, players=2000):
    (profile := scratch / "profile.toml").write_text(worlds.bundled(scratch / "world", 10))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    metrics = f"[daemon]\nmetrics_port = {port}\n"
    with servers.emberhold(scratch, scratch / "world", metrics) as server:
        report = server.load(profile, players=players, interval=2, seconds=36, parallel=20)
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics") as page:
            lag = dict(re.findall(r'lag_seconds_bucket{le="(.*)"} (.*)', page.read().decode()))
    timers = {
        "timers": float(lag["+Inf"]),
        "over 50 ms late": float(lag["+Inf"]) - float(lag["0.05"]),
    }
    yield f"{players:,} players", brief(report, "seen", "by_command") | timers


def half_the_game(scratch, evennia):
    return whole_game(scratch, evennia, players=1000)


def fanout(scratch, evennia):
    options = {"players": 201, "group_size": 1000, "only": "say", "fanout": True, "seconds": 10}
    with servers.emberhold(scratch, worlds.one_hall(scratch / "world")) as server:
        yield "Emberhold", brief(ours := server.load(**options))
    if evennia:
        profile = (servers.HERE / "profiles/evennia.toml").read_text().replace("{side}", "0")
        (one_side := scratch / "profile.toml").write_text(profile)
        with evennia.running(tuned=True):
            theirs = evennia.load(one_side, **options)
        ratio = round(ours["p50_ms"] / theirs["p50_ms"], 2)
        yield "Evennia, tuned", brief(theirs) | {"Emberhold's ratio": ratio}


def logins(scratch, evennia):
    usual = load_settings().accounts
    costs = {
        "EMBERHOLD_ACCOUNTS_HASH_MEMORY": str(usual.hash_memory),
        "EMBERHOLD_ACCOUNTS_HASH_PASSES": str(usual.hash_passes),
    }
    with servers.emberhold(scratch, worlds.halls(scratch / "world", 10), **costs) as server:
        report = server.load(players=100, interval=0.5, burst=50)
        yield "100 playing", brief(report, "burst_logins", "seconds", "samples")


def start(scratch, evennia):
    def median(starting):
        times = []
        for _ in range(3):
            with starting() as server:
                times.append(server.start_seconds)
        return round(statistics.median(times), 2)

    yield (
        "Emberhold",
        {"seconds": (ours := median(lambda: servers.emberhold(scratch, paths.WORLD)))},
    )
    if evennia:
        theirs = median(lambda: evennia.running(tuned=True))
        yield "Evennia, tuned", {"seconds": theirs, "Emberhold's ratio": round(ours / theirs, 2)}


def idle(scratch, evennia):
    world = worlds.halls(scratch / "world", 1, rooms=20_000, npcs=5000)
    with servers.emberhold(scratch, world) as server:
        time.sleep(2)
        before = usage(server.pids)[0]
        time.sleep(30)
        share = (usage(server.pids)[0] - before) / 30
        yield "20,000 rooms, 5,000 NPCs", {"percent of a core": round(100 * share, 2)}


def _store_characters(database, atlas, count):
    callings = [next(iter(each.values())) for each in (atlas.backgrounds, atlas.apprenticeships)]
    with closing(Store(database)) as store:
        world = World(atlas, load_settings().rules, Dice(), time.time)
        world.load(store.load_world())
        for first in range(0, count, 1000):
            names = (f"Old{n:06}".translate(LETTERS) for n in range(first, first + 1000))
            made = [newcomers.create(world, name, "", *callings) for name in names]
            store.commit(world.changes())
            world.journal.clear()
            for character in made:
                world.unload(character)


def scale(scratch, evennia):
    for name, rooms, items, characters in (
        ("2,000 rooms, 10,000 items, 10,000 characters", 2000, 10_000, 10_000),
        ("ten times the rooms", 20_000, 20_000, 10_000),
        ("ten times the items", 2000, 100_000, 10_000),
        ("ten times the characters", 2000, 10_000, 100_000),
    ):
        (folder := scratch / f"{rooms}-{items}-{characters}").mkdir()
        world = worlds.halls(folder / "world", 3, rooms=rooms, items=items)
        with servers.emberhold(folder, world):
            pass  # the first start places everything
        _store_characters(folder / "data/emberhold.db", load(world), characters)
        with servers.emberhold(folder, world) as server:
            report = server.load(players=50, seconds=5, warmup=1)
            yield name, brief(report) | {"start, seconds": round(server.start_seconds, 2)}


MEASURES = (
    throughput,
    paced,
    whole_game,
    half_the_game,
    fanout,
    logins,
    start,
    idle,
    scale,
    pauses,
    slow_disk,
    postgres,
)
