"""The server hands over a connection, inside its transaction. The alembic command has none, and
gets a database in memory with every revision so far."""

from pathlib import Path

import sqlalchemy as sa
from alembic import context
from alembic.migration import MigrationContext
from alembic.operations import Operations

from emberhold.store.migrate import revisions
from emberhold.store.sqlite import engine_for
from emberhold.store.tables import metadata


def number_revision(_context, _revision, scripts) -> None:
    scripts[0].rev_id = f"{len(revisions(Path(context.script.dir))) + 1:04}"


def replay(connection: sa.Connection) -> None:
    scratch = MigrationContext.configure(connection)
    with Operations.context(scratch):
        for revision in reversed(list(context.script.walk_revisions())):
            revision.module.upgrade()
    scratch.stamp(context.script, "heads")


def run(connection: sa.Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        process_revision_directives=number_revision,
    )
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with engine_for(sa.URL.create("sqlite"), migrating=True).begin() as in_memory:
        replay(in_memory)
        run(in_memory)
