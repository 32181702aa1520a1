"""The log: JSON lines in the file, and plain lines on the terminal.

The game's process sends its records to the gateway, which alone has the file.
"""

import json
import logging
import os
import sys
from contextlib import suppress
from datetime import UTC, datetime
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import Full, Queue
from threading import Thread

FILE_SIZE = 10 * 2**20  # bytes
OLD_FILES = 5
LONGEST_TEXT = 16_000  # characters of a message, or of a traceback
FIELDS = ("event", "player", "address")  # given as `extra`, for programs that read the log
_WAITING_ENTRIES = 1000
_LAST_WAIT = 1.0  # seconds


def escaped(text: str) -> str:
    """Spell out whatever could end a line or act on a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class Entries(logging.Formatter):
    """For people. Only an entry starts at the margin."""

    def format(self, record: logging.LogRecord) -> str:
        time = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z")
        lines = [f"{time} {record.levelname} {record.name}: {record.getMessage()[:LONGEST_TEXT]}"]
        if traceback := _traceback(self, record):
            lines += traceback.split("\n")
        return "\n    ".join(map(escaped, lines))


class JsonEntries(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "pid": record.process,
            "logger": record.name,
            "message": record.getMessage()[:LONGEST_TEXT],
        }
        entry |= {name: str(getattr(record, name)) for name in FIELDS if hasattr(record, name)}
        if traceback := _traceback(self, record):
            entry["traceback"] = traceback
        return json.dumps(entry)


def _traceback(formatter: logging.Formatter, record: logging.LogRecord) -> str:
    text = formatter.formatException(record.exc_info) if record.exc_info else record.exc_text
    return (text or "")[-LONGEST_TEXT:]


class _File(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        descriptor = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return os.fdopen(descriptor, "a", encoding="utf-8")

    def handleError(self, record: logging.LogRecord) -> None:
        """On a full disk the terminal still has the entry, and a complaint there could block."""
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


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
    """Call this under the data folder's lock, so that one process rotates the file."""
    _add(_File(path, maxBytes=FILE_SIZE, backupCount=OLD_FILES), JsonEntries())
    path.chmod(0o600)


def log_to_terminal() -> None:
    _add(_Terminal(), Entries())


def _add(handler: logging.Handler, formatter: logging.Formatter) -> None:
    handler.setFormatter(formatter)
    logging.getLogger().addHandler(handler)
    logging.getLogger("emberhold").setLevel(logging.INFO)
