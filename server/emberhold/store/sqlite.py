"""All that is particular to SQLite."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa

from emberhold.store.errors import StoreError, cause_of
from emberhold.store.tables import to_json


def private_file(path: Path) -> sa.URL:
    """Make sure of a database file that only its owner can read: it holds password hashes."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Never open a file that exists: closing it would drop this process's SQLite locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    path = path.resolve()
    for each in (path, Path(f"{path}-wal"), Path(f"{path}-shm"), path.parent):
        # SQLite would open it for reading, and complain only at the first commit.
        if each.exists() and not os.access(each, os.W_OK):
            raise StoreError(f"this user may not write to {each}")
        # A new log and its index get the permissions of the database.
        if each.is_file() and (mode := each.stat().st_mode) & 0o077:
            each.chmod(mode & 0o700)
    return sa.URL.create("sqlite", database=str(path))


def engine_for(url: sa.URL, *, migrating: bool = False) -> sa.Engine:
    """Transactions take the write lock at once, unless their connection is only `reading`."""
    engine = sa.create_engine(url, json_serializer=to_json, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, the driver runs DDL outside any transaction.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
        # A migration rebuilds a table by dropping it, which would cascade to its children.
        connection.execute(f"PRAGMA foreign_keys = {'OFF' if migrating else 'ON'}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        reading = connection.get_execution_options().get("reading")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


def check_foreign_keys(connection: sa.Connection) -> None:
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StoreError(f"rows of {broken.table} would refer to missing rows of {broken.parent}")


def ran_out_of_room(error: Exception) -> bool:
    """Then the log never got the frame that marks a commit."""
    return getattr(cause_of(error), "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
