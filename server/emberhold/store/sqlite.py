"""All that is particular to SQLite."""

import os
import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from emberhold.store.database import Batches, Database
from emberhold.store.errors import StoreError
from emberhold.store.json_text import to_json

_LOG_KEPT = 16 * 2**20  # bytes; the log grows past this only while a backup is reading


class SqliteFile(Database):
    ids_given = ":holders"
    held_by_ids = "SELECT 1 FROM json_each(ids) j CROSS JOIN {table} t ON t.holder=j.value"

    def __init__(self, path: Path, *, frozen: bool = False) -> None:
        """Nothing is ever written to a frozen file, or beside it."""
        self.path, self.name, self._frozen = path, str(path), frozen
        self._written = [str(each) for each in self.files[:2]]

    @property
    def files(self) -> list[Path]:
        return [Path(f"{self.path.resolve()}{ending}") for ending in ("", "-wal", "-shm")]

    def engine(self, *, migrating: bool = False) -> sa.Engine:
        if self._frozen:
            uri = f"{self.path.absolute().as_uri()}?immutable=1"
            return sa.create_engine("sqlite://", creator=lambda: sqlite3.connect(uri, uri=True))
        self._make_private()
        url = sa.URL.create("sqlite", database=str(self.path.resolve()))
        return engine_for(url, migrating=migrating)

    def claim(self, connection: sa.Connection) -> None:
        """The lock on the data folder has done that."""

    def check_keys(self, connection: sa.Connection) -> None:
        if row := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(f"rows of {row.table} would refer to missing rows of {row.parent}")

    def fill(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        insert = str(table.insert().compile(connection))
        for batch in batches:
            connection.exec_driver_sql(insert, list(map(tuple, batch)))

    def size(self, connection: sa.Connection) -> int:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.exec_driver_sql(query).scalar_one())

    def surely_not_committed(self, error: Exception) -> bool:
        """Out of room, the log never got the frame that marks a commit."""
        return _code(error) == sqlite3.SQLITE_FULL

    def identity(self) -> object:
        """SQLite would go on writing, without complaint, to a file that has been deleted."""
        try:
            return [os.stat(each).st_ino for each in self._written]  # noqa: PTH116
        except FileNotFoundError, NotADirectoryError:
            return None

    def _make_private(self) -> None:
        """Make sure of a file that only its owner can read: it holds password hashes."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Never open a file that exists: closing it would drop this process's SQLite locks on it.
        if not self.path.exists():
            self.path.touch(mode=0o600)
        for each in (*self.files, self.path.resolve().parent):
            # SQLite would open it for reading, and complain only at the first commit.
            if each.exists() and not os.access(each, os.W_OK):
                raise StoreError(f"this user may not write to {each}")
            # A new log and its index get the permissions of the database.
            if each.is_file() and (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)


def engine_for(url: sa.URL, *, migrating: bool = False) -> sa.Engine:
    """Transactions take the write lock at once, unless their connection is only `reading`."""
    engine = sa.create_engine(url, json_serializer=to_json, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, the driver runs DDL outside any transaction.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA journal_size_limit = {_LOG_KEPT}")
        # A migration rebuilds a table by dropping it, which would cascade to its children.
        connection.execute(f"PRAGMA foreign_keys = {'OFF' if migrating else 'ON'}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        reading = connection.get_execution_options().get("reading")
        driver: Any = connection.connection.dbapi_connection
        driver.execute("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


def is_damage(error: Exception) -> bool:
    return _code(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
