import shutil
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from emberhold.game.items import Item
from emberhold.game.ledger import Changes
from emberhold.paths import MIGRATIONS
from emberhold.store.backups import restore
from emberhold.store.copying import tables_in
from emberhold.store.errors import StoreError
from emberhold.store.migrate import revisions
from emberhold.store.store import Store
from emberhold.store.tables import IS_ROOT, metadata
from tests.store.samples import only_sqlite

ADVICE = (
    "The records and the migrations differ. Write a migration, read it over and commit it:\n"
    '    alembic -c migrations/alembic.ini revision --autogenerate -m "what changed"'
)


@pytest.fixture
def migrations(tmp_path):
    return shutil.copytree(MIGRATIONS, tmp_path / "100% migrations")


def add_revision(migrations, *steps):
    last = revisions(migrations)[-1]
    number = f"{int(last) + 1:04}"
    (migrations / "versions" / f"{number}_next.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = {number!r}, {last!r}\n"
        "def upgrade():\n" + "".join(f"    {step}\n" for step in steps)
    )


def dump(database):
    with database.connected(reading=True) as connection:
        return {
            name: (table.c.keys(), connection.execute(table.select()).all())
            for name, table in tables_in(connection).items()
        }


def assert_equal_to_the_tables(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == [], ADVICE
        # Alembic compares neither primary keys nor the conditions of indexes.
        database = sa.inspect(connection)
        for name in metadata.tables:
            key = database.get_pk_constraint(name)
            assert (key["name"], key["constrained_columns"]) == (f"pk_{name}", ["id"])
            indexes = {each["name"]: each for each in database.get_indexes(name)}
            options = indexes[f"ix_{name}_roots"]["dialect_options"]
            as_postgres_has_it = "((holder <> ''::text) AND (holder !~~ '%#%'::text))"
            condition = str(options[f"{connection.dialect.name}_where"])
            assert condition in (IS_ROOT.text, as_postgres_has_it)


@pytest.fixture
def rope(database):
    with closing(Store(database)) as store:
        store.commit(Changes(added=[Item(id="item#1", holder="gate", kind="rope")]))


def test_the_migrations_equal_the_tables(store):
    assert_equal_to_the_tables(store)


def test_the_file_names_give_the_order_of_the_revisions():
    chain = [each.revision for each in ScriptDirectory(MIGRATIONS).walk_revisions()]
    assert revisions(MIGRATIONS) == chain[::-1], "Number the revisions 0001, 0002, ... in one line."


def test_a_generated_revision_gives_old_rows_the_default_of_a_new_field(database, migrations, rope):
    add_revision(migrations, "with op.batch_alter_table('items') as t: t.drop_column('die')")
    Store(database, migrations).close()

    config = Config(migrations / "alembic.ini")
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    config.file_config.remove_section("post_write_hooks")  # they need the lint extra
    command.revision(config, "Add a die", autogenerate=True)

    with closing(Store(database, migrations)) as store:
        assert_equal_to_the_tables(store)
        assert [(each.kind, each.die) for each in store.load_world()] == [("rope", 0)]


@pytest.mark.parametrize(
    ("last_step", "cause"),
    [
        ("raise ValueError('out of luck')", "out of luck"),
        ("op.execute('INSERT INTO tags VALUES (404)')", "tags would refer to|violates foreign key"),
    ],
)
def test_a_failed_migration_leaves_the_database_whole(database, migrations, rope, last_step, cause):
    before = dump(database)
    add_revision(migrations, "op.execute('DELETE FROM items')", "op.drop_table('locks')")
    add_revision(
        migrations, "op.execute('CREATE TABLE tags (item TEXT REFERENCES items)')", last_step
    )
    with pytest.raises(StoreError, match=cause):
        Store(database, migrations)
    assert dump(database) == before


@only_sqlite
def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(database, migrations, rope):
    add_revision(
        migrations,
        "op.execute('CREATE TABLE tags (item TEXT REFERENCES items ON DELETE CASCADE)')",
        "op.execute('INSERT INTO tags SELECT id FROM items')",
        "with op.batch_alter_table('items', recreate='always') as t: t.drop_column('die')",
    )
    Store(database, migrations).close()
    assert dump(database)["tags"] == (["item"], [("item#1",)])


def test_an_upgrade_is_backed_up_and_the_old_version_can_go_back_to_that(
    database, migrations, rope, tmp_path
):
    before, folder = dump(database), tmp_path / "backups"
    Store(database, backups=folder).close()
    assert not folder.exists()
    add_revision(migrations, "op.execute('DELETE FROM items')", "op.drop_table('locks')")
    Store(database, migrations, folder).close()
    upgraded = dump(database)
    with pytest.raises(StoreError, match="a newer version of Emberhold"):
        Store(database)

    [backup] = folder.glob("before-upgrade-from-*.db")
    restore(backup, database, kept := folder / "kept.db")
    assert dump(database) == before
    restore(kept, database, folder / "kept again.db", migrations)
    assert dump(database) == upgraded


@only_sqlite
def test_no_backup_means_no_upgrade(database, migrations, rope):
    before = dump(database)
    add_revision(migrations, "op.execute('DELETE FROM items')")
    with pytest.raises(StoreError, match="Not a directory"):
        Store(database, migrations, database.path / "backups")
    assert dump(database) == before


@only_sqlite
def test_an_upgrade_that_keeps_failing_does_not_fill_the_disk(database, migrations, tmp_path):
    add_revision(migrations, "raise ValueError('out of luck')")
    for _ in range(5):
        with pytest.raises(StoreError, match="out of luck"):
            Store(database, migrations, tmp_path / "backups")
    assert len(list((tmp_path / "backups").iterdir())) == 3
