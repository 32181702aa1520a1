import shutil
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from emberhold.game.items import Item
from emberhold.game.ledger import TABLES, WORLD, Changes, Ledger
from emberhold.game.world import Serial
from emberhold.store import backups
from emberhold.store.backups import back_up, restore
from emberhold.store.errors import StoreError
from emberhold.store.postgres import Postgres
from emberhold.store.sqlite import SqliteFile
from emberhold.store.store import Store
from tests.store.samples import contents, only_sqlite, sample, save


def put(database, records):
    with closing(Store(database)) as store:
        store.commit(Changes(added=records))
    return contents(records)


def held_by(database):
    with closing(Store(database)) as store:
        return contents(store.load_world())


def thing(kind):
    return [Item(id=f"{kind}#1", holder="gate", kind=kind)]


def edit(file, *statements):
    with closing(sqlite3.connect(file)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


@pytest.fixture(scope="module")
def good(empty_database, tmp_path_factory):
    """A backup of a game that holds a rope."""
    folder = tmp_path_factory.mktemp("backup")
    database = SqliteFile(shutil.copy(empty_database, folder / "game.db"))
    put(database, thing("rope"))
    back_up(database, folder / "good.db")
    return folder / "good.db"


def test_every_kind_of_record_crosses_to_postgres_and_back(path, cluster, tmp_path):
    rng = Random(1)
    records = [sample(rng, TABLES[t], f"{t}#{n}", WORLD) for t in TABLES for n in range(20)]
    expected, database = put(path, records), SqliteFile(path)
    for onward in (Postgres(cluster.new_database()), SqliteFile(tmp_path / "new.db")):
        back_up(database, tmp_path / "50% b?.db")
        assert not restore(tmp_path / "50% b?.db", onward, tmp_path / "kept.db")
        database = onward
        assert held_by(database) == expected


def test_a_backup_among_commits_is_one_moment_and_private(store, tmp_path):
    ledger = Ledger()
    rope, count = ledger.add(thing("rope")[0]), ledger.add(Serial(id="count", holder=WORLD))
    rope.die = count.last = 1
    save(store, ledger)
    (folder := tmp_path / "out").mkdir()
    backing_up = threading.Thread(target=back_up, args=(store.database, folder / "b.db"))
    backing_up.start()
    while backing_up.is_alive():
        rope.die = count.last = count.last + 1
        save(store, ledger)
    assert [(each.name, each.stat().st_mode & 0o777) for each in folder.iterdir()] == [
        ("b.db", 0o600)
    ]
    found = held_by(folder / "b.db")
    assert found["rope#1"][2]["die"] == found["count"][2]["last"] > 0


def test_a_restore_keeps_the_game_that_it_replaces(database, good, tmp_path):
    before, backup = put(database, thing("torch")), good.read_bytes()
    assert restore(good, database, tmp_path / "kept.db")
    assert set(held_by(database)) == {"rope#1"}
    assert good.read_bytes() == backup
    restore(tmp_path / "kept.db", database, tmp_path / "kept again.db")
    assert held_by(database) == before


def test_a_restore_that_fails_half_way_changes_nothing(database, good, tmp_path):
    before = put(database, thing("torch"))
    edit(bad := shutil.copy(good, tmp_path / "bad.db"), "PRAGMA user_version=0", "DROP TABLE locks")
    with pytest.raises(StoreError, match="locks is missing"):
        restore(bad, database, tmp_path / "kept.db")
    assert held_by(database) == before


def spoil_bytes(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


@only_sqlite
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (spoil_bytes(lambda _: b""), "not an Emberhold backup"),
        (spoil_bytes(lambda _: b"Dear diary"), "not an Emberhold backup"),
        (spoil_bytes(lambda data: data[:50]), "cut short"),
        (spoil_bytes(lambda data: data[:8192]), "cut short"),
        (spoil_bytes(lambda data: data[:-1]), "cut short"),
        (spoil_bytes(lambda data: data.replace(b"gaterope", b"gaterobe")), "damaged"),
        (
            spoil_bytes(lambda data: data[:60] + bytes(4) + data[64:-4096] + bytes(4096)),
            "damaged|malformed",
        ),
        (lambda file: (file.unlink(), file.mkdir()), "not a file"),
        (lambda file: (file.unlink(), edit(file, "CREATE TABLE recipes (a)")), "other program"),
        (lambda file: (file.unlink(), edit(file, "VACUUM")), "no game"),
        (
            lambda file: edit(
                file, "PRAGMA user_version=0", "UPDATE alembic_version SET version_num='9999'"
            ),
            "newer version",
        ),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_touched(database, good, tmp_path, spoil, cause):
    spoil(bad := shutil.copy(good, tmp_path / "bad.db"))
    before = database.path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        restore(bad, database, tmp_path / "kept.db")
    assert database.path.read_bytes() == before
    assert not (tmp_path / "kept.db").exists()


def test_a_games_own_file_is_restored_only_when_it_is_the_whole_game(path, tmp_path):
    new = SqliteFile(tmp_path / "new.db")
    with closing(Store(path)) as store:
        store.commit(Changes(added=thing("rope")))
        with pytest.raises(StoreError, match=r"part of that game is in game\.db-wal"):
            restore(path, new, tmp_path / "kept.db")
    restore(path, new, tmp_path / "kept.db")
    assert set(held_by(new)) == {"rope#1"}


def test_a_damaged_game_gives_no_backup_and_is_set_aside_by_a_restore(path, good, tmp_path):
    path.write_bytes(damaged := path.read_bytes()[:9000])
    with pytest.raises(StoreError, match="malformed"):
        back_up(SqliteFile(path), tmp_path / "b.db")
    assert not (tmp_path / "b.db").exists()

    edit(bad := shutil.copy(good, tmp_path / "bad.db"), "PRAGMA user_version=0", "DROP TABLE locks")
    with pytest.raises(StoreError, match="locks is missing"):
        restore(bad, SqliteFile(path), tmp_path / "kept.db")
    assert path.read_bytes() == damaged

    assert restore(good, SqliteFile(path), tmp_path / "kept.db")
    assert (tmp_path / "kept.db").read_bytes() == damaged
    assert set(held_by(path)) == {"rope#1"}


def test_without_room_for_a_backup_nothing_is_replaced(database, good, tmp_path, monkeypatch):
    before = put(database, thing("torch"))
    monkeypatch.setattr(backups, "SPARE_ROOM", 2**60)
    with pytest.raises(StoreError, match="MiB free"):
        restore(good, database, tmp_path / "kept.db")
    assert held_by(database) == before
    assert not list(tmp_path.glob(".unfinished*"))
