import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from emberhold.game.bodies import Account
from emberhold.game.items import Item
from emberhold.game.ledger import Changes, Ledger
from emberhold.store.errors import CommitFailed, CommitUnknown, StoreError
from emberhold.store.store import Store
from tests.store.samples import contents, only_sqlite, save


@pytest.fixture
def ledger(store):
    """A batch under way, which deletes, inserts and updates."""
    ledger = Ledger()
    rope = ledger.add(Item(id="item#1", holder="gate", kind="rope"))
    torch = ledger.add(Item(id="item#2", holder="gate", kind="torch"))
    save(store, ledger)
    ledger.destroy(rope)
    ledger.add(Item(id="item#3", holder="gate", kind="coin"))
    torch.lit = True
    return ledger


def assert_untouched_and_usable(store, ledger):
    ledger.undo()
    assert contents(store.load_world()) == contents(ledger.records.values())
    ledger.records["item#1"].holder = "cellar"
    save(store, ledger)
    store.close()
    with closing(Store(store.database)) as reopened:
        assert contents(reopened.load_world()) == contents(ledger.records.values())


@contextmanager
def files_cannot_grow():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def run_first(store, statement):
    """Run a statement on the store's own connection, as its next transaction begins."""
    sa.event.listen(store.engine, "begin", lambda it: it.exec_driver_sql(statement), once=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [("die", 2**63), ("kind", "\ud800"), ("kind", None), ("arrived", float("nan"))],
)
def test_a_value_that_would_not_come_back_fails_the_whole_batch(store, ledger, name, value):
    setattr(ledger.records["item#2"], name, value)
    with pytest.raises(CommitFailed):
        save(store, ledger)
    assert_untouched_and_usable(store, ledger)


def test_changing_a_record_that_was_never_stored_is_not_silently_lost(store, ledger):
    changes = ledger.changes()
    changes.changed[Item(id="item#9", holder="gate", kind="ghost")] = {"lit"}
    with pytest.raises(CommitFailed, match="missing from its table, items"):
        store.commit(changes)
    assert_untouched_and_usable(store, ledger)


def test_a_name_is_taken_once_and_the_error_shows_no_password_hash(store):
    account = Account(id=Account.id_for("Ada"), holder="character#1", password_hash="secret")
    store.commit(Changes(added=[account]))
    with pytest.raises(CommitFailed) as raised:
        store.commit(Changes(added=[account]))
    assert "secret" not in f"{raised.value} {raised.value.__cause__}"


@only_sqlite
def test_a_full_database_stores_nothing_until_there_is_room(store, ledger):
    ledger.records["item#2"].kind = "x" * 100_000
    run_first(store, "PRAGMA max_page_count = 1")
    with pytest.raises(CommitFailed, match="full"):
        save(store, ledger)

    run_first(store, "PRAGMA max_page_count = 100000")
    save(store, ledger)
    assert contents(store.load_world()) == contents(ledger.records.values())


@only_sqlite
def test_a_disk_error_during_the_commit_itself_leaves_its_fate_unknown(store, ledger):
    with pytest.raises(CommitUnknown, match="disk I/O error"), files_cannot_grow():
        save(store, ledger)
    assert_untouched_and_usable(store, ledger)


@only_sqlite
def test_another_writer_stops_a_commit_but_not_a_read(store, ledger):
    run_first(store, "PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert len(store.load_world()) == 2
        with pytest.raises(CommitFailed, match="locked"):
            save(store, ledger)
    assert_untouched_and_usable(store, ledger)


def test_a_row_that_makes_no_sense_is_explained(store, ledger):
    with store.engine.begin() as other:
        other.exec_driver_sql("UPDATE items SET quality = 'shiny'")
    with pytest.raises(StoreError, match=r"Cannot read the database .*'shiny'"):
        store.load_world()


@only_sqlite
@pytest.mark.parametrize("which", [0, 1])
def test_nothing_is_saved_to_a_file_that_is_gone(store, ledger, which):
    file = store.database.files[which]
    away = file.rename(file.with_name("away"))
    with pytest.raises(CommitFailed, match="deleted, moved or replaced"):
        save(store, ledger)
    away.rename(file)
    assert_untouched_and_usable(store, ledger)
