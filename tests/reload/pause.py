"""How long a reload keeps a player waiting: `python -m tests.reload.pause [ROOMS]`.

The real game and database run in this process, and the files are read on a thread, as in a
server. A player types `look` again and again. A wait is the time from one answer to the next.
"""

import gc
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from twisted.internet.defer import Deferred

from tests.building import generated
from tests.scenario import Scenario

BREATH = 0.002  # seconds between commands


def reword(text):
    return text.replace("Stones lie", "Rocks lie").replace("It is worn.", "It is old.")


def restock(text):
    return text.replace("items: [thing", "items: [thing1, thing").replace("[folk", "[folk1, folk")


def rename(text):
    return (
        text.replace("thing7:", "relic:")
        .replace("thing7]", "relic]")
        .replace("relic: {", "relic: {renamed_from: thing7, ")
    )


def spoil(text):
    return text.replace("east: r1\n", "east: nowhere\n")


def longest_wait(game, player):
    """Through one reload: by the clock, in this process's CPU time, and the whole reload's time."""
    jobs, outcomes, worst, worst_cpu = [], [], 0.0, 0.0
    with ThreadPoolExecutor(1) as thread:

        def aside(work, *given):
            jobs.append((thread.submit(work, *given), done := Deferred()))
            return done

        game.host.reloader.aside = aside
        began = last = time.perf_counter()
        last_cpu = time.process_time()
        game.host.reloader.reload().addCallback(outcomes.append)
        while jobs:
            time.sleep(BREATH)
            if jobs[0][0].done():
                jobs[0][1].callback(jobs.pop(0)[0].result())
            player.types("look")
            now, cpu = time.perf_counter(), time.process_time()
            worst, worst_cpu = max(worst, now - last), max(worst_cpu, cpu - last_cpu)
            last, last_cpu = now, cpu
    return outcomes[0], worst, worst_cpu, last - began


def main(rooms=20_000):
    with tempfile.TemporaryDirectory() as folder:
        world = generated.write(Path(folder, "big"), rooms)
        game = Scenario(Path(folder))
        game.dice.seed(1)
        game.world(world)
        player, area = game.player("Ada", at="a0:r0"), world / "a0.yaml"
        gc.collect()
        gc.freeze()  # as a server does once it has started
        for edit in (reword, restock, rename, spoil):
            area.write_text(edit(area.read_text()))
            outcome, wait, cpu, whole = longest_wait(game, player)
            assert outcome.ok is (edit is not spoil), outcome.text
            print(
                f"{edit.__name__:8} waited {wait * 1000:4.0f} ms ({cpu * 1000:.0f} ms of CPU);"
                f" done in {whole:.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
