"""`emberhold backup`, `restore` and `move`."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from emberhold.app import logs, storage
from emberhold.app.data_folder import DataFolder, InUse
from emberhold.app.failure import Failure
from emberhold.app.settings import SQLITE, Settings, database_url
from emberhold.store import backups
from emberhold.store.sqlite import SqliteFile

log = logging.getLogger("emberhold.backups")


@storage.explaining()
def back_up(settings: Settings, file: Path, replace: bool) -> str:
    database = storage.existing_game(settings)
    if file.is_dir():
        file = backups.dated(file, "backup")
    if not file.parent.is_dir():
        raise Failure(f"There is no folder {file.parent}.")
    if DataFolder(settings.data).uses(file):
        raise Failure(f"{file} is one of the game's own files; choose another name.")
    if file.exists() and not file.is_file():
        raise Failure(f"{file} is not an ordinary file.")
    if file.exists() and not replace:
        raise Failure(f"{file} exists already; choose another name, or add --replace.")
    if not os.access(file.parent, os.W_OK):
        raise Failure(f"This user may not write to {file.parent}.")
    backups.back_up(database, file)
    return f"Backed up {database.name} to {file} ({file.stat().st_size / 2**20:,.1f} MiB)."


@storage.explaining()
def restore(settings: Settings, file: Path) -> str:
    folder, database = DataFolder(settings.data), storage.database_of(settings)
    if not file.exists():
        raise Failure(f"There is no file {file}.")
    if folder.uses(file):
        raise Failure(f"{file} is one of the game's own files, not a backup.")
    with _stopped(folder):
        kept = backups.dated(settings.backups_kept_in, "before-restore")
        replaced = backups.restore(file, database, kept)
        storage.note_place(database, folder)
        said = f"Restored {file} into {database.name}."
        said += f" The game that was there is kept in {kept}." if replaced else ""
        log.info("%s", said, extra={"event": "restore"})
    return said


@storage.explaining()
def move(settings: Settings, to: str, replace: bool) -> str:
    folder, source = DataFolder(settings.data), storage.existing_game(settings)
    try:
        url = database_url(to)
    except ValueError as fault:
        raise Failure(f"That is no database: {fault}.") from None
    target = storage.database_at(url, folder)
    if url == settings.database:
        raise Failure(f"The game is in {source.name} already.")
    with _stopped(folder):
        if not replace and backups.holds_game(target):
            raise Failure(
                f"{target.name} holds a game already; --replace backs that up and replaces it."
            )
        place = settings.backups_kept_in
        carried, kept = backups.dated(place, "before-move"), backups.dated(place, "before-restore")
        with ExitStack() as stack:
            with source.explaining("move"):
                stack.enter_context(source.connected())  # so that no server writes to it meanwhile
            backups.back_up(source, carried)
            replaced = backups.restore(carried, target, kept)
        storage.note_place(target, folder)
        if isinstance(source, SqliteFile):  # or a start without the URL would play the old game
            for each in source.files:
                each.unlink(missing_ok=True)
        said = f"Moved the game to {target.name}. A backup of it is in {carried}."
        said += f" The game that was there is kept in {kept}." if replaced else ""
        log.info("%s", said, extra={"event": "move"})
    value = f'"{SQLITE}"' if url == SQLITE else "that URL"
    return f"{said}\nNow set `database` to {value} in your settings, and start the server."


@contextmanager
def _stopped(folder: DataFolder) -> Iterator[None]:
    folder.check_owner()
    folder.prepare()
    try:
        with folder.locked(), folder.playing():
            logs.log_to_file(folder.log)
            yield
    except InUse:
        raise Failure(
            f"A server is running on {folder.path}; stop it first, with `emberhold stop`."
        ) from None
