"""The folder that holds one game: private to its owner, and used by one process at a time."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from emberhold.app.failure import Failure

_STEM = "emberhold."  # begins the name of every file that we keep there
_PATIENCE = 1.0  # seconds, for a server that has just been stopped or a role being changed
_TIME_TO_LEAVE = 10.0


class InUse(Failure):
    pass


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.database = self.path / f"{_STEM}db"
        self.log = self.path / f"{_STEM}log"
        self.socket = self.path / f"{_STEM}sock"
        self.backups = self.path / f"{_STEM}backups"
        self.elsewhere = self.path / f"{_STEM}postgres"  # names the database, if it is not here
        self._lock = self.path / f"{_STEM}lock"

    def prepare(self) -> None:
        """Create the folder if need be, and close what is ours in it to other users."""
        with self._explaining():
            if self.path.exists() and not self.path.is_dir():
                raise Failure(f"The data folder {self.path} is a file, not a folder.")
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            everything = list(self.path.iterdir())
            ours = [path for path in everything if path.name.startswith(_STEM)]
            mode = self.path.stat().st_mode
            # A folder with other things in it, such as /var/lib, is not ours to close.
            if len(ours) == len(everything) and not mode & stat.S_ISVTX:
                self.path.chmod(0o700)
            elif mode & stat.S_IWOTH:
                raise Failure(
                    f"Every user can write to {self.path}; give the game a data folder of its own."
                )
            for path in self.path.glob(f"{self.database.name}*"):
                path.chmod(path.stat().st_mode & stat.S_IRWXU)

    def uses(self, file: Path) -> bool:
        """Whether the server has, or may come to have, a file of its own by this name."""
        own = (self.database, self.log, self.socket, self.elsewhere, self._lock)
        return any(
            re.fullmatch(rf"{re.escape(str(each.resolve()))}(-\w+|\.\d+)?", str(file.resolve()))
            for each in own
        )

    def check_owner(self) -> None:
        """What root wrote here, the server's own user could not read."""
        witness = next((path for path in (self._lock, self.path) if path.exists()), None)
        if witness and os.geteuid() == 0 and (owner := witness.stat().st_uid):
            raise Failure(
                f"{self.path} belongs to another user; run this as them, with sudo -u '#{owner}'."
            )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system frees the lock however its holder ends. Raises InUse."""
        os.umask(0o077)  # so that nothing made from here on is ever open to others
        lock = FileLock(self._lock, timeout=_PATIENCE, mode=0o600)
        with self._explaining():
            try:
                lock.acquire()
            except Timeout:
                raise InUse(
                    f"Another Emberhold server is already using the data folder {self.path}; "
                    "stop it, or choose another folder with --data."
                ) from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def playing(self) -> Iterator[None]:
        """For whoever writes the database. A game outlives a killed gateway by a moment."""
        lock = FileLock(f"{self._lock}-game", timeout=_TIME_TO_LEAVE, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            raise Failure(f"An earlier game process is still using {self.path}.") from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failure(f"Cannot use the data folder {self.path}: {error.strerror}.") from None
