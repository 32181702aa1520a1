import traceback
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest

from emberhold.game.items import Item
from emberhold.game.ledger import Changes
from emberhold.store import postgres
from emberhold.store.errors import CommitUnknown, StoreError
from emberhold.store.postgres import Postgres
from emberhold.store.store import Store
from tests.postgres import SECRET

pytestmark = pytest.mark.parametrize("database", ["postgres"], indirect=True)


@pytest.fixture(autouse=True)
def impatient(monkeypatch, database):
    monkeypatch.setattr("emberhold.store.store._SLOW_TRY", 60)
    monkeypatch.setattr(postgres, "_SESSION", postgres._SESSION.replace("'3s'", "'300ms'"))


def add(store, kind):
    store.commit(Changes(added=[Item(id=f"{kind}#1", holder="gate", kind=kind)]))


def kinds(store):
    return {each.kind for each in store.load_world()}


def cut_links(cluster):
    cluster.run(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE application_name = 'emberhold'"
    )


def test_two_servers_cannot_share_a_database(store, url):
    with pytest.raises(StoreError, match="another Emberhold server is using it"):
        Store(Postgres(url))
    add(store, "rope")
    store.close()
    with closing(Store(Postgres(url))) as second:
        assert kinds(second) == {"rope"}


def test_work_goes_on_once_a_crashed_database_is_back(store, cluster, url):
    add(store, "rope")
    cluster.crash()
    try:
        for _ in range(2):
            with pytest.raises(CommitUnknown):
                add(store, "torch")
            with pytest.raises(StoreError, match="Cannot read"):
                store.load_world()
    finally:
        cluster.start()
    assert kinds(store) == {"rope"}
    add(store, "torch")
    with pytest.raises(StoreError, match="another Emberhold server"):
        Store(Postgres(url))


def test_nothing_is_written_over_what_another_server_did_while_the_link_was_down(
    store, cluster, url
):
    cut_links(cluster)
    with closing(Store(Postgres(url))) as other:
        add(other, "rope")
        with pytest.raises(StoreError, match="another Emberhold server"):
            store.account("account#ada")
    assert store.account("account#ada") is None
    with pytest.raises(CommitUnknown):
        add(store, "torch")
    assert kinds(store) == {"rope"}
    add(store, "torch")


def test_a_database_that_is_slow_to_refuse_is_not_asked_at_every_login(
    store, cluster, url, monkeypatch
):
    monkeypatch.setattr("emberhold.store.store._SLOW_TRY", 0)
    cut_links(cluster)
    with closing(Store(Postgres(url))):
        with pytest.raises(StoreError, match="another Emberhold server"):
            store.account("account#ada")
        monkeypatch.setattr("emberhold.store.store.time", SimpleNamespace(monotonic=lambda: 0))
        with pytest.raises(StoreError, match="does not answer"):
            store.account("account#ada")


def test_the_far_end_of_a_lost_link_does_not_keep_its_server_out(store, database):
    """The first store stands for a session that PostgreSQL has not yet found dead."""
    with closing(Store(database)) as again:
        add(again, "rope")
        with pytest.raises(CommitUnknown):
            add(store, "torch")


def test_commits_are_durable_whatever_the_database_is_set_to(cluster, url):
    cluster.run(f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with Postgres(url).connected() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_database_that_cannot_hold_a_game_is_refused(cluster):
    with pytest.raises(StoreError, match="UTF8"):
        Store(Postgres(cluster.new_database("TEMPLATE template0 ENCODING 'LATIN1'")))
    with psycopg.connect(foreign := cluster.new_database()) as connection:
        connection.execute("CREATE TABLE recipes (name text)")
    with pytest.raises(StoreError, match="some other program"):
        Store(Postgres(foreign))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda url: url.replace("keeper", "nobody"), "authentication failed"),
        (lambda url: f"{url}x", "does not exist"),
        (lambda url: f"{url}?password={SECRET}&colour=red", "colour"),
        (lambda url: url.replace("@127.0.0.1", ""), "check its port"),
    ],
)
def test_no_complaint_shows_the_password(url, spoil, cause):
    with pytest.raises(StoreError, match=cause) as raised:
        Store(Postgres(spoil(url)))
    assert "\n" not in str(raised.value)
    assert "s3cret" not in "".join(traceback.format_exception(raised.value))
