"""The log: one entry a line, and only an entry starts at the margin."""

import logging
import os
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import Full, Queue
from threading import Thread

FILE_SIZE = 10 * 2**20  # bytes
OLD_FILES = 5
_WAITING_ENTRIES = 1000
_LAST_WAIT = 1.0  # seconds


def escaped(text: str) -> str:
    """Spell out whatever could end a line or act on a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Entries(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z")
        lines = [f"{time} {record.levelname} {record.name}: {record.getMessage()}"]
        if record.exc_info:
            lines += self.formatException(record.exc_info).split("\n")
        return "\n    ".join(map(escaped, lines))


class _Terminal(logging.Handler):
    """Writes from a thread, so that a paused terminal or an unread pipe never stops the game."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: Queue[bytes] = Queue(_WAITING_ENTRIES)
        self._writer = Thread(target=self._write, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._waiting.put_nowait(f"{self.format(record)}\n".encode())
        except Full:
            pass  # the file has it
        except Exception:
            self.handleError(record)

    def close(self) -> None:
        with suppress(Full):
            self._waiting.put(b"", timeout=_LAST_WAIT)
        self._writer.join(_LAST_WAIT)
        super().close()

    def _write(self) -> None:
        while entry := self._waiting.get():
            with suppress(OSError):
                os.write(sys.stderr.fileno(), entry)


def log_to_file(path: Path) -> None:
    """Call this under the data folder's lock, whose umask keeps each new file private."""
    _add(RotatingFileHandler(path, maxBytes=FILE_SIZE, backupCount=OLD_FILES, encoding="utf-8"))
    path.chmod(0o600)


def log_to_terminal() -> None:
    _add(_Terminal())


def _add(handler: logging.Handler) -> None:
    handler.setFormatter(Entries())
    logging.getLogger().addHandler(handler)
    logging.getLogger("emberhold").setLevel(logging.INFO)
