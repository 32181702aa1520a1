"""Copying a whole game between databases of any kind, at whatever revision it is."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa

from emberhold.store.database import Database
from emberhold.store.errors import StoreError
from emberhold.store.migrate import VERSION, revision_of, revisions, upgrade

_BATCH = 2000  # rows


def copy_game(
    source: sa.Connection, target: sa.Connection, database: Database, migrations: Path
) -> None:
    """Inside a transaction at each end. `database` is the target's, and holds no game."""
    revision, theirs = revision_of(source), tables_in(source)
    if revision and revision in revisions(migrations):
        others = sa.inspect(target).get_table_names()
        upgrade(target, migrations, revision)
        tables = [t for name, t in tables_in(target).items() if name not in (VERSION.name, *others)]
    else:  # only the newer version that wrote it can give it indexes, as it does in a restore
        tables = [_bare(table) for table in theirs.values()]
        for table in tables:
            table.create(target)
    for table in tables:
        if table.name not in theirs or set(theirs[table.name].c.keys()) != set(table.c.keys()):
            raise StoreError(f"the table {table.name} is missing, or has the wrong columns")
        columns = [_as_stored(theirs[table.name].c[each.name]) for each in table.columns]
        query = sa.select(*columns).execution_options(yield_per=_BATCH)
        with source.execute(query) as rows:
            database.fill(target, table, rows.partitions())
    database.check_keys(target)


def tables_in(connection: sa.Connection) -> dict[str, sa.Table]:
    """Each after those that it refers to."""
    found = sa.MetaData()
    found.reflect(connection)
    return {table.name: table for table in found.sorted_tables}


def _bare(table: sa.Table) -> sa.Table:
    columns = (sa.Column(each.name, each.type.as_generic()) for each in table.columns)
    return sa.Table(table.name, sa.MetaData(), *columns)


def _as_stored(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    return sa.cast(column, sa.Text) if isinstance(column.type, sa.JSON) else column
