import signal
import socket
import stat

import pytest

from tests.live import BENCH, PASSWORD, Server, emberhold, refusal


@pytest.fixture
def serve(tmp_path, mill):
    """For a start that is expected to fail."""
    usual = ("--data", tmp_path / "data", "--world", mill, "--port", 0)
    return lambda *flags: emberhold("serve", *usual, *flags)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_reaches_players_and_keeps_their_game(tmp_path, mill, stop):
    with Server("data", world="world", config=None, cwd=tmp_path) as server:
        assert f"listening on 127.0.0.1:{server.port}" in server.announcement
        assert f"telnet 127.0.0.1 {server.port}" in server.process.stdout.readline()
        ada, visitor = server.create("Ada"), server.connect()
        ada.type("get bucket", until="You pick up")

        assert server.stop(stop) == 0
        assert ada.read_to_end().strip()
        visitor.read_to_end()
        assert "Traceback" not in server.errors
        assert not (tmp_path / "data/emberhold.sock").exists()

        server.start()
        assert "bucket" in server.login("Ada").type("inventory")


def test_the_data_and_the_log_are_private(tmp_path, mill):
    (data := tmp_path / "data").mkdir(mode=0o755)
    with Server(data, world=mill) as server:
        server.create("Ada")
        assert mode(data) == 0o700
        modes = {path.name: mode(path) for path in data.iterdir()}
        assert {"emberhold.db", "emberhold.log", "emberhold.sock"} <= set(modes)
        assert set(modes.values()) == {0o600}
        server.stop()
        log = (data / "emberhold.log").read_text()
        assert "Started on" in log
        assert len(log.splitlines()) == len(server.errors.splitlines())
        assert PASSWORD not in log


def test_a_folder_with_other_things_in_it_keeps_its_permissions(tmp_path, mill):
    tmp_path.chmod(0o755)
    with Server(tmp_path, world=mill):
        assert mode(tmp_path) == 0o755
        assert {mode(path) for path in tmp_path.glob("emberhold.*")} == {0o600}


def test_a_folder_shared_by_all_is_refused(tmp_path, serve):
    (shared := tmp_path / "shared").mkdir()
    shared.chmod(0o1777)
    assert "Every user can write" in refusal(serve("--data", shared))
    assert (mode(shared), list(shared.iterdir())) == (0o1777, [])


def test_a_second_server_is_refused_and_the_first_plays_on(tmp_path, mill, serve):
    with Server(tmp_path / "data", world=mill) as server:
        assert f"already using the data folder {server.data}" in refusal(serve())
        server.create("Ada")
        assert emberhold("role", "Ada", "gm", "--data", server.data).returncode == 0


def test_a_taken_port_is_refused(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: the port is already in use" in refusal(serve("--port", port))


def test_a_bad_world_stops_the_start_and_makes_nothing(tmp_path, mill, serve):
    (mill / "mill.yaml").write_text("start: yard\nrooms:\n\tyard: {}\n")
    result = serve()
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{mill}/mill.yaml:3:1: error: " in result.stderr
    assert not (tmp_path / "data").exists()


def test_a_bad_setting_stops_the_start(tmp_path, serve):
    (config := tmp_path / "my.toml").write_text("\nprot = 4000")
    assert refusal(serve("--config", config)).startswith(f"{config}:2: ")
    assert "loopback" in refusal(serve("--config", BENCH, "--host", "0.0.0.0"))


def test_unusable_data_stops_the_start(tmp_path, mill, serve):
    assert "is a file, not a folder" in refusal(serve("--data", mill / "mill.yaml"))
    (tmp_path / "data").mkdir()
    (database := tmp_path / "data/emberhold.db").write_text("a shopping list\n" * 100)
    assert str(database) in refusal(serve())
    assert database.read_text() == "a shopping list\n" * 100
