"""Bringing a database up to date. Revisions are numbered: versions/0002_what_changed.py."""

from pathlib import Path

import sqlalchemy as sa

from emberhold.store.errors import StoreError
from emberhold.store.sqlite import check_foreign_keys, engine_for

_VERSION = sa.table("alembic_version", sa.column("version_num"))


def revisions(migrations: Path) -> list[str]:
    """Oldest first. Read from the file names, so most starts need not import Alembic."""
    return sorted(each.name.partition("_")[0] for each in migrations.glob("versions/[0-9]*.py"))


def migrate(url: sa.URL, migrations: Path) -> None:
    """Run every migration that is due, in one transaction."""
    known = revisions(migrations)
    engine = engine_for(url, migrating=True)
    try:
        with engine.begin() as connection:
            if _revision(connection, known) != known[-1]:
                _upgrade(connection, migrations)
                check_foreign_keys(connection)
    finally:
        engine.dispose()


def _revision(connection: sa.Connection, known: list[str]) -> str | None:
    tables = sa.inspect(connection).get_table_names()
    if not tables:
        return None
    revision: str | None = connection.scalar(_VERSION.select()) if _VERSION.name in tables else None
    if revision in known:
        return revision
    if revision and revision.isdecimal():
        raise StoreError(
            "a newer version of Emberhold wrote it, so run that version or a later one"
        )
    raise StoreError("it belongs to some other program")


def _upgrade(connection: sa.Connection, migrations: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, "head")
