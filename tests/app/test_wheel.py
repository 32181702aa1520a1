import io
import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.live import Server, emberhold, fetch

PROJECT = Path(__file__).parents[2]
WEB = PROJECT / "server/emberhold/web"

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="it downloads packages; set CI=true to run it"
)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet"], check=True)


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """Installed from a wheel, with no extras."""
    folder = tmp_path_factory.mktemp("installed")
    pip("wheel", "--no-deps", "--wheel-dir", folder, PROJECT)
    venv.create(folder / "venv")
    pip("--python", folder / "venv/bin/python", "install", *folder.glob("*.whl"))
    return folder / "venv/bin/emberhold"


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """Neither process may import from the folder that it is run in."""
    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "emberhold.py").write_text("raise SystemExit('Imported from the current folder')")
    return folder


@pytest.fixture(scope="module")
def server(command, elsewhere):
    with Server("data", config=None, command=command, cwd=elsewhere, web=True) as server:
        yield server


def served(server, path):
    return fetch(server.web_port, f"/{path}").body


def test_the_bundled_world_is_the_installed_one(command, tmp_path):
    assert str(command.parents[1]) in emberhold("check", command=command, cwd=tmp_path).stdout


def test_a_new_world_passes_its_playtest(command, tmp_path):
    for verb in ("init", "playtest"):
        result = emberhold(verb, "mill", command=command, cwd=tmp_path)
        assert result.returncode == 0, result
    assert "passed" in result.stdout


def test_every_file_of_the_browser_client_is_served(server):
    assert served(server, "") == (WEB / "index.html").read_bytes()
    for file in (*WEB.glob("js/*"), *WEB.glob("css/*"), WEB / "ember.svg"):
        assert served(server, file.relative_to(WEB).as_posix()) == file.read_bytes()


def test_the_add_ons_are_served_whole(server):
    assert served(server, "clients/emberhold.tin") == (WEB / "clients/emberhold.tin").read_bytes()
    with zipfile.ZipFile(io.BytesIO(served(server, "clients/emberhold.mpackage"))) as package:
        scripts = ElementTree.fromstring(package.read("emberhold.xml")).iter("script")
    sources = sorted(WEB.glob("clients/mudlet/*.lua"))
    assert [each.text for each in scripts] == [each.read_text("utf-8") for each in sources] != []


def test_play_outlasts_a_new_game_process_and_a_stop(server, command, elsewhere):
    ada, first = server.create("Ada"), server.status["game_pid"]

    restart = emberhold("restart", "--data", elsewhere / "data", command=command)

    assert restart.returncode == 0, restart
    assert server.status["game_pid"] != first
    assert "Ada" in ada.type("sheet", until="Ada")
    assert server.stop() == 0
    server.start()
    assert "Ada" in server.login("Ada").type("sheet")
