"""Backups. Each is one SQLite file with a checksum, whichever database the game is kept in."""

import os
import shutil
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import BinaryIO

import sqlalchemy as sa

from emberhold.paths import MIGRATIONS
from emberhold.store.copying import copy_game, tables_in
from emberhold.store.database import Database
from emberhold.store.errors import StoreError, cause_of
from emberhold.store.migrate import known_revision, revision_of
from emberhold.store.sqlite import SqliteFile, is_damage

SPARE_ROOM = 32 * 2**20  # bytes that a backup leaves free, so that it never stops the game
UNFINISHED = ".unfinished-"  # begins the name of a backup's folder while it is written
STAMP = "%Y%m%dT%H%M%SZ"

_MAGIC = b"SQLite format 3\0"
_HEADER = 100  # bytes
_CHECKSUM = slice(60, 64)  # SQLite leaves these bytes to us, as `user_version`
_JOURNAL, _WAL = 18, 2  # a byte of the header, and its value in a database that is played on


def dated(folder: Path, kind: str) -> Path:
    """A free name that sorts by time."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    now = time.time()
    while (path := folder / f"{kind}-{time.strftime(STAMP, time.gmtime(now))}.db").exists():
        now += 1
    return path


def back_up(database: Database, file: Path, migrations: Path = MIGRATIONS) -> None:
    """The game at one moment, while play goes on. The file appears whole or not at all."""
    prefix = UNFINISHED + file.name[:40]
    with (
        database.explaining("back up"),
        tempfile.TemporaryDirectory(prefix=prefix, dir=file.parent) as folder,
    ):
        copy = Path(folder, "game.db")
        copy.touch(mode=0o600)
        with database.connected(reading=True) as source:
            with source.begin():
                if not revision_of(source):
                    raise StoreError("it holds no game")
                needed = database.size(source) + SPARE_ROOM
            if shutil.disk_usage(folder).free < needed:
                raise StoreError(f"{file.parent} would need {needed >> 20:,} MiB free")
            _write(source, copy, migrations)
        with closing(sqlite3.connect(copy)) as written:
            written.execute("PRAGMA journal_mode = DELETE")
            _check_structure(written)
        _seal(copy)
        copy.replace(file)
        _sync(file.parent)


def restore(file: Path, database: Database, kept: Path, migrations: Path = MIGRATIONS) -> bool:
    """Replace the game in one transaction. True if there was one; it is then in `kept`."""
    with _opened(file, migrations) as source, ExitStack() as stack:
        damaged = stack.enter_context(_setting_aside_if_damaged(database, kept))
        with database.explaining("restore into"):
            target = stack.enter_context(database.connected())
            with target.begin():
                present = revision_of(target)
        if present:
            back_up(database, kept, migrations)
        with database.explaining(f"restore {file} into"), target.begin():
            if present:
                # Only what is safe in that backup goes: a table of the admin's own may not be.
                with SqliteFile(kept, frozen=True).connected(reading=True) as safe:
                    names = sa.inspect(safe).get_table_names()
                for name, table in reversed(tables_in(target).items()):
                    if name in names:
                        table.drop(target)
            copy_game(source, target, database, migrations)
    return bool(present or damaged)


def holds_game(database: Database) -> bool:
    if isinstance(database, SqliteFile) and not database.path.exists():
        return False
    with database.explaining("open"), database.connected(reading=True) as connection:
        return bool(revision_of(connection))


def _write(source: sa.Connection, copy: Path, migrations: Path) -> None:
    if isinstance(driver := source.connection.driver_connection, sqlite3.Connection):
        driver.execute("PRAGMA synchronous = OFF")  # the seal syncs it
        driver.execute("VACUUM INTO ?", [str(copy)])
        driver.execute("PRAGMA synchronous = FULL")  # closing may write the game's own file
    else:
        database = SqliteFile(copy)
        with database.connected() as target, source.begin(), target.begin():
            copy_game(source, target, database, migrations)


@contextmanager
def _opened(file: Path, migrations: Path) -> Iterator[sa.Connection]:
    """A backup that has passed every check."""
    with ExitStack() as stack:
        try:
            _check_bytes(file)
            source = stack.enter_context(SqliteFile(file, frozen=True).connected(reading=True))
            driver = source.connection.driver_connection
            assert isinstance(driver, sqlite3.Connection)
            _check_structure(driver)
            if not known_revision(source, migrations):
                raise StoreError("it holds no game")
        except (OSError, StoreError, sqlite3.Error, sa.exc.DBAPIError) as error:
            why = cause_of(error)
            raise StoreError(f"Cannot restore {file}: {why}. Nothing is changed.") from None
        yield source


@contextmanager
def _setting_aside_if_damaged(database: Database, kept: Path) -> Iterator[bool]:
    """A file that cannot be backed up is kept as it is, and comes back if the restore fails."""
    if not (isinstance(database, SqliteFile) and _is_damaged(database)):
        yield False
        return
    places = list(zip(database.files, SqliteFile(kept).files, strict=True))
    try:
        for here, there in places:
            if here.exists():
                shutil.move(here, there)
        yield True
    except BaseException:
        if kept.exists():
            for here, there in places:
                if there.exists():
                    shutil.move(there, here)
        raise


def _is_damaged(database: SqliteFile) -> bool:
    if not database.path.is_file():
        return False
    try:
        with closing(sqlite3.connect(database.path)) as connection:
            _check_structure(connection)
    except StoreError:
        return True
    except sqlite3.Error as error:
        return is_damage(error)
    return False


def _check_structure(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise StoreError("it is damaged")


def _check_bytes(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise StoreError("it is not a file")
    with file.open("rb") as source:
        header = source.read(_HEADER)
        if not header.startswith(_MAGIC):
            raise StoreError("it is not an Emberhold backup")
        page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
        if len(header) < _HEADER or file.stat().st_size < page_size * pages:
            raise StoreError("it has been cut short")
        if header[_JOURNAL] == _WAL:  # the file of a stopped game, which has no checksum
            if (log := Path(f"{file}-wal")).exists() and log.stat().st_size:
                raise StoreError(f"part of that game is in {log.name}; use `emberhold backup`")
        elif any(header[_CHECKSUM]) and header[_CHECKSUM] != _checksum(source):
            raise StoreError("it has been damaged or changed since it was written")


def _checksum(source: BinaryIO) -> bytes:
    source.seek(_HEADER)
    total = 0
    while chunk := source.read(2**20):
        total = zlib.crc32(chunk, total)
    return total.to_bytes(4)


def _seal(file: Path) -> None:
    with file.open("r+b") as written:
        checksum = _checksum(written)
        written.seek(_CHECKSUM.start)
        written.write(checksum)
    _sync(file)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
