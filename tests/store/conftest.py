import shutil
from contextlib import closing

import pytest

from emberhold.store.store import Store


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "empty.db"
    Store(path).close()
    return path


@pytest.fixture
def path(empty_database, tmp_path):
    return shutil.copy(empty_database, tmp_path / "game.db")


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store
