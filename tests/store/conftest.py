import shutil
from contextlib import closing

import pytest

from emberhold.store.postgres import Postgres
from emberhold.store.sqlite import SqliteFile
from emberhold.store.store import Store


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "empty.db"
    Store(path).close()
    return path


@pytest.fixture(scope="session")
def empty_postgres(cluster):
    url = cluster.new_database()
    Store(Postgres(url)).close()
    return url.rpartition("/")[2]


@pytest.fixture
def path(empty_database, tmp_path):
    return shutil.copy(empty_database, tmp_path / "game.db")


@pytest.fixture
def url(cluster, empty_postgres):
    url = cluster.new_database(f"TEMPLATE {empty_postgres}")
    yield url
    cluster.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    if request.param == "sqlite":
        return SqliteFile(request.getfixturevalue("path"))
    return Postgres(request.getfixturevalue("url"))


@pytest.fixture
def store(database):
    with closing(Store(database)) as store:
        yield store
