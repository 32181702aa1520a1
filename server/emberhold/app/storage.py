"""Finding and opening the database that the settings name."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.settings import SQLITE, Settings
from emberhold.store.backups import holds_game
from emberhold.store.database import Database
from emberhold.store.errors import StoreError
from emberhold.store.sqlite import SqliteFile
lazy from emberhold.store.store import Store  # it imports the whole game, which no backup needs

_NO_ROOM = 2**16  # bytes

log = logging.getLogger(__name__)


def open_store(settings: Settings) -> Store:
    """Creates or migrates the database. Raises Failure or StoreError."""
    folder = DataFolder(settings.data)
    if settings.database == SQLITE and not folder.database.exists():
        _check_not_elsewhere(folder)
    database = database_at(settings.database, folder)
    if settings.database == SQLITE:
        _warn_if_lost(folder.database, settings.backups_kept_in)
    try:
        store = Store(database, backups=settings.backups_kept_in)
    except StoreError as error:
        # SQLite calls this an I/O error, which would send the admin looking for a broken disk.
        if settings.database == SQLITE and shutil.disk_usage(folder.path).free < _NO_ROOM:
            raise StoreError(f"{error} Its disk is full.") from error
        raise
    if settings.database != SQLITE and folder.database.exists():
        log.warning("The game in %s is not in use: `emberhold move` moves one", folder.database)
    note_place(database, folder)
    return store


def database_at(url: str, folder: DataFolder) -> Database:
    if url == SQLITE:
        return SqliteFile(folder.database)
    try:
        from emberhold.store.postgres import Postgres
    except ImportError:
        raise Failure("PostgreSQL needs an extra: pip install 'emberhold[postgres]'.") from None
    return Postgres(url)


def database_of(settings: Settings) -> Database:
    """For an admin's verb, which may have been given the data folder but not the URL."""
    folder = DataFolder(settings.data)
    if settings.database == SQLITE:
        _check_not_elsewhere(folder)
    return database_at(settings.database, folder)


def existing_game(settings: Settings) -> Database:
    if holds_game(database := database_of(settings)):
        return database
    if settings.database == SQLITE:
        raise Failure(f"There is no game in {settings.data}; name its folder with --data.")
    raise Failure(f"There is no game in {database.name}.")


def note_place(database: Database, folder: DataFolder) -> None:
    if isinstance(database, SqliteFile):
        folder.elsewhere.unlink(missing_ok=True)
    elif not folder.elsewhere.exists() or folder.elsewhere.read_text() != database.name:
        folder.elsewhere.write_text(database.name)


@contextmanager
def explaining() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise Failure(str(error)) from None


def _check_not_elsewhere(folder: DataFolder) -> None:
    if folder.elsewhere.exists():
        raise Failure(
            f"This game is kept in {folder.elsewhere.read_text()}. Give its URL by --config or "
            f"EMBERHOLD_DATABASE, or remove {folder.elsewhere} to use SQLite without it."
        )


def _warn_if_lost(file: Path, backups: Path) -> None:
    if not (file.exists() and file.stat().st_size) and any(backups.glob("*.db")):
        log.warning(
            "%s is missing or empty, so a new game begins; `emberhold restore` can bring back "
            "the old one from %s",
            file,
            backups,
        )
