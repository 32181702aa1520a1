import json
import socket
import subprocess
from contextlib import chdir, closing, suppress

import pytest

from emberhold.game.bodies import Account, Role
from emberhold.store.store import Store
from tests.live import EMBERHOLD, PATIENCE, Server, emberhold, refusal


@pytest.fixture
def server(tmp_path, mill):
    """Its data folder's path is longer than a socket's address may be."""
    with Server(tmp_path / ("long" * 40) / "data", world=mill) as server:
        server.create("Ada")
        yield server


def stored_role(server):
    with closing(Store(server.data / "emberhold.db")) as store:
        return store.account(Account.id_for("Ada")).role


def log(server):
    return (server.data / "emberhold.log").read_text()


def control(server, request):
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(PATIENCE)
        with chdir(server.data):
            link.connect("emberhold.sock")
        with suppress(ConnectionError):  # the server does not wait for the end of a long one
            link.sendall(request)
        return json.loads(link.recv(4096))


def test_a_role_set_on_a_running_server_survives_a_crash(server):
    result = server.ask("role", "ada", "GM")
    assert result.returncode == 0
    assert "Ada" in result.stdout
    assert "Bob" in refusal(server.ask("role", "Bob", "gm"))
    server.kill()
    assert stored_role(server) is Role.GM
    assert "Over the control socket, the role of ada was set to gm" in log(server)


def test_a_role_is_set_past_the_socket_of_a_dead_server(server):
    server.kill()
    assert (server.data / "emberhold.sock").exists()
    assert stored_role(server) is Role.PLAYER

    assert server.ask("role", "Ada", "builder").returncode == 0
    assert stored_role(server) is Role.BUILDER
    assert "With the server stopped, the role of Ada was set to builder" in log(server)
    assert "no character called" in refusal(server.ask("role", "Bob", "gm"))

    server.start()
    assert server.ask("role", "Ada", "admin").returncode == 0
    assert "Over the control socket, the role of Ada was set to admin" in log(server)


def passwd(server, typed):
    command = [EMBERHOLD, "passwd", "ada", "--data", server.data]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=PATIENCE)


def test_a_password_is_set_with_the_server_up_or_down_and_is_audited(server):
    assert "8 to 256" in refusal(passwd(server, "short\n"))
    assert passwd(server, "first of two\r\n").returncode == 0
    assert "not the password" in server.connect().type("connect Ada correct-horse")
    server.login("Ada", "first of two")
    server.kill()
    assert passwd(server, "second of twö").returncode == 0
    assert server.ask("role", "Ada", "admin").returncode == 0
    server.start()
    audit = " ".join(server.login("Ada", "second of twö").type("@audit").split())
    assert audit.count("The command line set the password of Ada.") == 2
    assert "The command line made Ada an admin." in audit
    assert "of tw" not in log(server)
    assert "argon2" not in log(server)


def test_garbage_on_the_control_socket_does_no_harm(server):
    for garbage in (
        b"\n",
        b"\xff\xfe\x00\n",
        b"[" * 4000 + b"\n",
        b"x" * 1_000_000,
        b'{"verb": "dance"}\n',
        b'{"verb": "passwd", "name": "Ada", "password_hash": ""}\n',
        b'{"verb": "role", "name": "\xff", "role": "gm"}\n',
        b'{"verb": "role", "name": "Ada", "role": "king"}\n',
        b'{"verb": "role", "name": "Ada\\nforged", "role": "gm"}\n',
    ):
        assert control(server, garbage)["ok"] is False
    assert "Exits:" in server.login("Ada").screen
    assert server.stop() == 0
    assert "Traceback" not in server.errors
    assert stored_role(server) is Role.PLAYER


def test_role_never_makes_a_game(tmp_path):
    for data in (tmp_path, tmp_path / "missing"):
        assert "There is no game in" in refusal(emberhold("role", "Ada", "gm", "--data", data))
    assert not list(tmp_path.iterdir())


def test_an_unknown_role_lists_the_real_ones(tmp_path):
    line = refusal(emberhold("role", "Ada", "king", "--data", tmp_path))
    assert "player, builder, gm or admin" in line
