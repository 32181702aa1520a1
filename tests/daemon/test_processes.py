"""The two real processes, through the command line."""

import json
import os
import resource
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.daemon.harness import await_game
from tests.live import EMBERHOLD, PATIENCE, Server, emberhold, environment, fetch, refusal, until
from tests.net.certificates import certify


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def health(port):
    answer = fetch(port, "/healthz")
    return answer.status, answer.body


def test_status_reload_and_stop(tmp_path, mill):
    with Server(tmp_path / "data", world=mill) as server:
        ada = server.create("Ada")
        server.connect()
        status = json.loads(server.ask("status", "--json").stdout)
        assert (status["players"], status["gateway_pid"]) == (1, server.process.pid)
        assert "1 player on 2 connections" in server.ask("status").stdout

        (file := mill / "mill.yaml").write_text(file.read_text().replace("Weeds", "Thistles"))
        assert "reloaded" in server.ask("reload").stdout
        assert "Thistles" in ada.type("look")

        assert server.ask("stop").returncode == 0
        assert not is_running(status["game_pid"])
        assert "stopping" in ada.read_to_end()
        assert server.process.wait(PATIENCE) == 0
    assert "No server is running" in refusal(emberhold("restart", "--data", tmp_path / "data"))


def test_a_game_that_does_not_start_leaves_the_old_one_playing(tmp_path, mill):
    # Python runs this file at each start, which lets a test change the code between two games.
    (hook := tmp_path / "sitecustomize.py").touch()
    with Server(tmp_path / "data", world=mill, PYTHONPATH=str(tmp_path)) as server:
        ada, first = server.create("Ada"), server.status["game_pid"]
        faults = {
            "import of emberhold.game.parser": "sys.modules['emberhold.game.parser'] = None",
            "stop the server": "from emberhold.app.daemon import wire; wire.VERSION = ''",
            "ZeroDivisionError": "import emberhold.app.keeper as k; k.open_world = lambda _: 1 / 0",
        }
        for cause, code in faults.items():
            hook.write_text(f"import sys\nif sys.argv == ['-c']:\n    {code}")
            result = server.ask("restart")
            assert result.returncode == 1
            assert cause in result.stderr
            assert "The old game plays on" in result.stderr
            assert "Exits:" in ada.type("look")
            assert server.status["game_pid"] == first

        hook.write_text(
            "import sys\nif sys.argv == ['-c']:\n"
            "    from emberhold.app import handover; handover.take_over = None"
        )
        assert "The old game plays on" in server.ask("restart").stderr
        assert "Exits:" in ada.read_until("The game is back")
        assert server.status["game_pid"] == first

        hook.write_text("")
        assert "Restarted" in server.ask("restart").stdout
        assert ada.type("get bucket", until="You pick up")
        until(lambda: not is_running(first))


def test_a_hung_game_is_replaced_and_its_line_is_not_run_again(tmp_path, mill):
    with Server(tmp_path / "data", world=mill, EMBERHOLD_DAEMON_HANG="3") as server:
        ada, hung = server.create("Ada"), server.status["game_pid"]
        os.kill(hung, signal.SIGSTOP)
        ada.type("say lost", until="stay connected")
        assert "The game is back" in ada.type("say kept", until='"kept"')
        assert "lost" not in ada.screen
        assert not is_running(hung)
        assert "silent for 3 seconds" in server.errors


def test_a_game_that_cannot_start_again_is_waited_for(tmp_path, mill):
    with Server(tmp_path / "data", world=mill, web=True) as server:
        ada, sound = server.create("Ada"), (mill / "mill.yaml").read_text()
        assert health(server.web_port) == (200, b"playing\n")
        (mill / "mill.yaml").write_text("rooms: [")
        os.kill(server.status["game_pid"], signal.SIGKILL)
        ada.read_until("stay connected")
        assert health(server.web_port) == (503, b"down\n")
        until(lambda: "mill.yaml:" in server.errors)
        (mill / "mill.yaml").write_text(sound)
        assert "You pick up" in ada.type("get bucket", until="You pick up")


def test_a_killed_gateway_leaves_no_game_behind(tmp_path, mill):
    with Server(tmp_path / "data", world=mill) as server:
        game = await_game(server)
        server.kill()
        until(lambda: not is_running(game))


def test_a_full_disk_pauses_play_until_there_is_room(tmp_path, mill):
    with Server(tmp_path / "data", world=mill) as server:
        ada, bram = server.create("Ada"), server.create("Bram")
        game, unlimited = server.status["game_pid"], resource.RLIM_INFINITY
        resource.prlimit(game, resource.RLIMIT_FSIZE, (1, unlimited))
        assert "You pick up" not in ada.type("get bucket", until="The game is paused")
        assert "picks up" not in bram.read_until("The game is paused")
        until(lambda: server.status["state"] == "paused")

        resource.prlimit(game, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        bram.read_until("play resumes")
        bram.type("get bucket", until="You pick up")


def test_a_lost_data_folder_is_not_replaced_by_an_empty_game(tmp_path, mill):
    with Server(tmp_path / "data", world=mill) as server:
        ada, game = server.create("Ada"), server.status["game_pid"]
        shutil.rmtree(server.data)
        os.kill(game, signal.SIGKILL)
        until(lambda: "emberhold.db is gone" in server.errors)
        assert server.stop() == 0
        assert "The server is stopping" in ada.read_to_end()
        assert not server.data.exists()


def test_a_renewed_certificate_is_used_and_other_edits_are_named(tmp_path, mill):
    def greeting(trusting):
        trust = ssl.create_default_context(cadata=trusting)
        with (
            socket.create_connection(("127.0.0.1", port), PATIENCE) as plain,
            trust.wrap_socket(plain, server_hostname="localhost") as link,
        ):
            return link.recv(100)

    chain, key = certify(tmp_path)
    own = 'tls_certificate = "chain.pem"\ntls_key = "key.pem"\ntelnet_proxies = ["10.0.0.0/24"]\n'
    (config := tmp_path / "own.toml").write_text(own)
    with Server(tmp_path / "data", world=mill, config=config) as server:
        port = int(next(line for line in server.process.stdout if "TLS" in line).split()[-1])
        old = chain.read_text()
        key.write_text("half written")
        assert greeting(old)
        certify(tmp_path)
        assert greeting(chain.read_text())

        config.write_text(f"{own}[limits]\nconnections = 5\n[accounts]\nlogin_idle = 9\n")
        assert server.ask("restart").stdout.endswith("the change to limits.connections.\n")


def test_the_web_port_can_have_an_address_of_its_own(tmp_path, mill):
    with Server(tmp_path / "data", world=mill, web=True, EMBERHOLD_WEB_HOST="127.0.0.2") as server:
        socket.create_connection(("127.0.0.2", server.web_port)).close()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.web_port))
        assert "Exits:" in server.create("Ada").screen


def test_metrics_have_a_port_of_their_own(tmp_path, mill):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {"EMBERHOLD_DAEMON_METRICS_PORT": str(port)}
    with Server(tmp_path / "data", world=mill, web=True, **variables) as server:
        server.create("Ada").type("get bucket")
        until(
            lambda: "emberhold_command_seconds_count 1.0" in fetch(port, "/metrics").body.decode()
        )
        metrics = fetch(port, "/metrics").body.decode()
        assert "emberhold_players 1.0" in metrics
        assert "emberhold_commit_seconds_count 0" not in metrics
        assert "emberhold_timer_lag_seconds_count" in metrics
        assert health(port) == (200, b"playing\n")
        assert fetch(server.web_port, "/metrics").status == 404


def test_a_server_is_reached_from_a_folder_that_cannot_be_returned_to(tmp_path, mill, monkeypatch):
    with tempfile.TemporaryDirectory() as short, Server(short, world=mill) as server:
        (gone := tmp_path / "gone").mkdir()
        monkeypatch.chdir(gone)
        gone.rmdir()
        assert server.status["state"] == "playing"


def test_sigterm_while_the_gateway_loads_is_a_clean_stop(tmp_path):
    command = [EMBERHOLD, "serve", "--data", tmp_path / "data", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment()) as gateway:
        children = Path(f"/proc/{gateway.pid}/task/{gateway.pid}/children")
        until(children.read_text)
        game = int(children.read_text())
        gateway.terminate()
        assert b"Traceback" not in gateway.communicate()[1]
        assert gateway.returncode == 0
        until(lambda: not is_running(game))


def test_a_stop_while_the_new_game_takes_over_is_clean(tmp_path, mill):
    (hook := tmp_path / "sitecustomize.py").touch()
    with Server(tmp_path / "data", world=mill, PYTHONPATH=str(tmp_path)) as server:
        ada = server.create("Ada")
        hook.write_text(
            "import os, sys, time\nif sys.argv == ['-c']:\n"
            "    from emberhold.app import handover\n"
            "    handover.take_over = lambda *_: (os.kill(os.getppid(), 15), time.sleep(0.5))"
        )
        server.ask("restart")
        assert "The server is stopping" in ada.read_to_end()
        assert server.process.wait(PATIENCE) == 0
