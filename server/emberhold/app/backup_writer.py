"""The process that writes one scheduled backup, and removes those that are no longer kept.

Its order is a line of JSON on standard input. Its last line is the file, or why there is none.
"""

import json
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

from emberhold.app.backup_schedule import scheduled_in
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.storage import database_at, explaining
from emberhold.store.backups import UNFINISHED, back_up, dated


def prune(newest: Path, keep: int, keep_days: int) -> None:
    """Days are counted by the backups themselves, so that no wrong clock can age them all."""
    files = sorted(scheduled_in(newest.parent), key=lambda each: (each == newest, each))
    last_of_day = {each.name.partition("T")[0]: each for each in files}
    kept = {*files[-keep:], *list(last_of_day.values())[::-1][:keep_days]}
    for old in set(files) - kept:
        old.unlink()


def _write_one(url: str, data: str, folder: str, keep: int, keep_days: int) -> None:
    file = dated(Path(folder), "scheduled")
    for abandoned in file.parent.glob(f"{UNFINISHED}scheduled-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    with explaining():
        back_up(database_at(url, DataFolder(Path(data))), file)
    prune(file, keep, keep_days)
    print(file)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGKILL)


def main() -> None:
    order = json.loads(sys.stdin.readline())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        _write_one(**order)
    except (Failure, OSError) as failure:
        sys.exit(str(failure))
