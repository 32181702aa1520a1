"""`backup`, `restore`, `move` and the schedule, as an admin meets them."""

import json
import logging
import os

import pytest
from twisted.internet import task

from emberhold.app.backup_schedule import SETTLING, start_backups
from emberhold.app.backup_writer import prune
from emberhold.app.layers import BadSetting
from emberhold.app.settings import load_settings
from emberhold.store.store import Store
from tests.live import BENCH, Server, emberhold, refusal, until


def test_a_backup_of_a_running_game_brings_that_moment_back(tmp_path, mill):
    data, file = tmp_path / "data", tmp_path / "noon.db"
    with Server(data, world=mill) as server:
        ada = server.create("Ada")
        ada.type("get bucket")
        assert emberhold("backup", file, "--data", data).returncode == 0
        ada.type("east")
        assert "stop it first" in refusal(emberhold("restore", file, "--data", data))
        assert "exists already" in refusal(emberhold("backup", file, "--data", data))
        onto_the_game = emberhold("backup", data / "emberhold.db", "--replace", "--data", data)
        assert "own files" in refusal(onto_the_game)
        server.kill()

        assert "before-restore" in emberhold("restore", file, "--data", data).stdout
        server.start()
        ada = server.login("Ada")
        assert "Mill Yard" in ada.screen
        assert "bucket" in ada.type("inventory")
    assert not [each for each in (file, data, *data.rglob("*")) if each.stat().st_mode & 0o077]


def test_a_game_moves_to_postgres_rides_out_its_crash_and_moves_back(tmp_path, mill, cluster):
    data, url, config = tmp_path / "data", cluster.new_database(), tmp_path / "postgres.toml"
    with Server(data, world=mill) as server:
        server.create("Ada").type("get bucket")
    assert emberhold("move", url, "--data", data).returncode == 0
    assert "is kept in postgresql://keeper@" in refusal(
        emberhold("backup", tmp_path, "--data", data)
    )

    config.write_text(f'database = "{url}"\n{BENCH.read_text()}')
    with Server(data, world=mill, config=config) as server:
        ada = server.login("Ada")
        cluster.crash()
        try:
            assert "You drop" not in ada.type("drop bucket", until="paused")
        finally:
            cluster.start()
        until(lambda: "River Bank" in ada.type("east"))
        assert server.stop() == 0
        log = (data / "emberhold.log").read_text()
        assert "s3cret" not in log + server.errors
        assert {"move", "login"} <= {json.loads(line).get("event") for line in log.splitlines()}

    assert emberhold("move", "sqlite", "--data", data, "--config", config).returncode == 0
    assert "holds a game already" in refusal(emberhold("move", url, "--data", data))
    with Server(data, world=mill) as server:
        ada = server.login("Ada")
        assert "River Bank" in ada.screen
        assert "bucket" in ada.type("inventory")


@pytest.mark.parametrize(
    "url", ["mysql://a:s3cret@b/c", "postgresql://a:s3cret@s3cret@b/c", "password=s3cret"]
)
def test_a_bad_url_is_explained_without_being_repeated(url):
    with pytest.raises(BadSetting, match="a URL such as") as raised:
        load_settings(database=url)
    assert "s3cret" not in str(raised.value)


def test_the_schedule_reports_a_failure_and_tries_again(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    (database := tmp_path / "emberhold.db").write_text("Dear diary")
    clock = task.Clock()
    schedule = start_backups(clock, load_settings(data=tmp_path))

    def logs(words):
        clock.advance(clock.calls[0].getTime() - clock.seconds())
        return words in caplog.text

    until(lambda: logs("backup failed"))
    assert "not a database" in caplog.text
    database.unlink()
    Store(database).close()
    until(lambda: logs("Backed up"))
    [backup] = (tmp_path / "emberhold.backups").iterdir()
    assert str(backup) in caplog.text
    schedule.stop()
    assert not clock.calls


@pytest.mark.parametrize(("age", "wait"), [(1000, 2600), (10**6, SETTLING), (-(10**6), 3600)])
def test_a_restart_does_not_put_off_the_next_backup(tmp_path, age, wait):
    clock = task.Clock()
    clock.advance(2 * 10**9)
    (last := tmp_path / "scheduled-20300101T000000Z.db").touch()
    os.utime(last, (0, clock.seconds() - age))
    start_backups(clock, load_settings(backup_folder=tmp_path))
    assert [call.getTime() - clock.seconds() for call in clock.calls] == [wait]


def test_the_newest_and_one_a_day_are_kept_and_other_files_are_left_alone(tmp_path):
    others = {"before-restore-20300101T000000Z.db", "scheduled-by-hand.db"}
    names = [
        f"scheduled-2030010{day}T0{hour}0000Z.db" for day in (1, 2, 3, 4) for hour in (1, 2, 3)
    ]
    for name in (*others, *names):
        (tmp_path / name).touch()
    prune(tmp_path / names[-1], keep=2, keep_days=3)
    assert {each.name for each in tmp_path.iterdir()} == others | {names[n] for n in (5, 8, 10, 11)}

    (after_the_clock_went_back := tmp_path / "scheduled-20200101T000000Z.db").touch()
    prune(after_the_clock_went_back, keep=1, keep_days=0)
    assert after_the_clock_went_back.exists()


@pytest.mark.parametrize(
    ("file", "cause"), [("nightly/", "no folder nightly/"), ("", "is empty"), ("-", "a pipe")]
)
def test_a_backup_is_never_written_under_a_name_that_was_not_meant(tmp_path, file, cause):
    assert cause in refusal(emberhold("backup", file, "--data", tmp_path, cwd=tmp_path))
