"""Scheduled backups. Each is written by a child process, so that no player waits for it."""

import json
import logging
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from emberhold.app.settings import Settings
from emberhold.net.twisted_types import Clock, Timer

SETTLING = 300  # seconds after a start, or a failure, before the next try
_GLANCE = 0.25  # seconds between looks at a running child
_LONGEST = 3600  # seconds that a child may take
_PROGRAM = "import os; os.nice(10); import emberhold.app.backup_writer as writer; writer.main()"
_SCHEDULED = re.compile(r"scheduled-\d{8}T\d{6}Z\.db")

log = logging.getLogger("emberhold.backups")


class Schedule:
    def __init__(self, clock: Clock, settings: Settings) -> None:
        self._clock, self._every = clock, settings.backups.every
        self._folder = settings.backups_kept_in
        self._order = {
            "url": settings.database,
            "data": str(settings.data.absolute()),
            "folder": str(self._folder),
            "keep": settings.backups.keep,
            "keep_days": settings.backups.keep_days,
        }
        self._soon = min(self._every, SETTLING)
        self._child: subprocess.Popen[bytes] | None = None
        self._timer: Timer | None = None

    def start(self) -> None:
        """The newest backup sets the time, so that frequent restarts put nothing off."""
        if not self._every:
            return
        due = 0.0
        with suppress(OSError, ValueError):
            due = max(each.stat().st_mtime for each in scheduled_in(self._folder)) + self._every
        wait = min(self._every, max(self._soon, due - self._clock.seconds()))
        self._timer = self._clock.callLater(wait, self._begin)

    def stop(self) -> None:
        if self._timer and self._timer.active():
            self._timer.cancel()
        if self._child:
            self._child.kill()
            self._child.communicate()
            self._child = None

    def _begin(self) -> None:
        try:
            self._child = child = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
            )
            assert child.stdin
            # Not as arguments, which every user can read.
            os.write(child.stdin.fileno(), json.dumps(self._order).encode() + b"\n")
        except OSError as error:
            self.stop()
            self._failed(str(error))
        else:
            self._watch(child, int(_LONGEST / _GLANCE))

    def _watch(self, child: subprocess.Popen[bytes], looks: int) -> None:
        if not looks:
            child.kill()
        if child.poll() is None:
            self._timer = self._clock.callLater(_GLANCE, lambda: self._watch(child, looks - 1))
            return
        said = child.communicate()[0].decode(errors="replace").strip().rpartition("\n")[2]
        self._child = None
        if child.returncode:
            self._failed(said or f"its process ended with status {child.returncode}")
        else:
            log.info("Backed up to %s", said, extra={"event": "backup"})
            self._timer = self._clock.callLater(self._every, self._begin)

    def _failed(self, why: str) -> None:
        log.error("A scheduled backup failed: %s", why, extra={"event": "backup_failed"})
        self._timer = self._clock.callLater(self._soon, self._begin)


def start_backups(clock: Clock, settings: Settings) -> Schedule:
    """Call this under the data folder's lock, and `stop` the result before giving that up."""
    schedule = Schedule(clock, settings)
    schedule.start()
    return schedule


def scheduled_in(folder: Path) -> list[Path]:
    return [each for each in folder.iterdir() if _SCHEDULED.fullmatch(each.name)]
