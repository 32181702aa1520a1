"""Bringing a database up to date. Revisions are numbered: versions/0002_what_changed.py."""

from pathlib import Path

import sqlalchemy as sa
lazy from alembic import command
lazy from alembic.config import Config

from emberhold.store.errors import StoreError

VERSION = sa.table("alembic_version", sa.column("version_num"))
_IN_EVERY_GAME = {VERSION.name, "accounts", "characters", "serials"}


def revisions(migrations: Path) -> list[str]:
    """Oldest first. Read from the file names, so most starts need not import Alembic."""
    return sorted(each.name.partition("_")[0] for each in migrations.glob("versions/[0-9]*.py"))


def revision_of(connection: sa.Connection) -> str | None:
    """None if the database is empty. It may be one that this version does not know."""
    if not (tables := set(sa.inspect(connection).get_table_names())):
        return None
    revision = connection.scalar(VERSION.select()) if tables >= _IN_EVERY_GAME else None
    if not (isinstance(revision, str) and revision.isdecimal()):
        raise StoreError("it belongs to some other program")
    return revision


def known_revision(connection: sa.Connection, migrations: Path) -> str | None:
    revision = revision_of(connection)
    if revision and revision not in revisions(migrations):
        raise StoreError(
            "a newer version of Emberhold wrote it, so run that version or a later one"
        )
    return revision


def upgrade(connection: sa.Connection, migrations: Path, to: str = "head") -> None:
    """Inside the connection's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, to)
