import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from emberhold.game.items import Item
from emberhold.game.ledger import Changes
from emberhold.store.errors import StoreError
from emberhold.store.store import Store
from tests.store.samples import only_sqlite


def modes(folder):
    return {each.name: each.stat().st_mode & 0o777 for each in folder.iterdir()}


def test_a_new_database_is_private_wherever_it_is_put(tmp_path):
    folder = tmp_path / "new" / "50% é?mode=ro#"
    with closing(Store(folder / "game.db")) as store:
        store.commit(Changes(added=[Item(id="item#1", holder="gate", kind="rope")]))
        assert modes(folder) == dict.fromkeys(["game.db", "game.db-wal", "game.db-shm"], 0o600)


def test_a_database_copied_in_is_made_private(path):
    path.chmod(0o644)
    with closing(sqlite3.connect(path)) as other:
        other.execute("SELECT * FROM items").fetchall()
        Store(path).close()
        assert list(modes(path.parent).values()) == [0o600] * 3


@only_sqlite
def test_commits_are_durable_and_keys_are_enforced(store):
    with store.engine.connect() as connection:
        in_force = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert in_force == ["wal", 2, 1]


def test_a_newer_database_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as other, other:
        other.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="a newer version of Emberhold"):
        Store(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "game.db"
    path.write_text("Dear diary")
    with pytest.raises(StoreError, match=r"game\.db: file is not a database\.$"):
        Store(path)
    assert path.read_text() == "Dear diary"


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "game.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="some other program"):
        Store(tmp_path / "game.db")


def test_a_folder_that_cannot_be_made_is_explained(path):
    with pytest.raises(StoreError, match=r"Cannot open the database .*Not a directory"):
        Store(path / "data" / "game.db")


@pytest.mark.skipif(os.geteuid() == 0, reason="root can write anywhere")
def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "data").mkdir(mode=0o500)
    with pytest.raises(StoreError, match="Permission denied"):
        Store(tmp_path / "data" / "game.db")


@pytest.mark.skipif(os.geteuid() == 0, reason="root can write anywhere")
def test_a_read_only_database_is_refused_at_the_start(path):
    path.chmod(0o400)
    with pytest.raises(StoreError, match="may not write to"):
        Store(path)


def test_a_commit_outlives_a_killed_server_that_never_needed_alembic(path):
    script = """
import os, pathlib, sys
from emberhold.game.items import Item
from emberhold.game.ledger import Changes
from emberhold.store.store import Store
store = Store(pathlib.Path(sys.argv[1]))
store.commit(Changes(added=[Item(id="item#1", holder="gate", kind="rope")]))
print("alembic" in sys.modules, flush=True)
os.kill(os.getpid(), 9)
"""
    ran = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (-9, "False\n"), ran.stderr
    with closing(Store(path)) as store:
        assert [each.kind for each in store.load_world()] == ["rope"]
