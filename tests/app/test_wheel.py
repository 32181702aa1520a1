import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.live import Server, emberhold

PROJECT = Path(__file__).parents[2]


@pytest.mark.skipif(not os.environ.get("CI"), reason="it downloads packages; set CI=true to run it")
def test_an_installed_wheel_serves_the_bundled_world_from_any_folder(tmp_path):
    def pip(*arguments):
        subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet"], check=True)

    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, PROJECT)
    venv.create(tmp_path / "venv")
    pip("--python", tmp_path / "venv/bin/python", "install", *tmp_path.glob("*.whl"))
    command = tmp_path / "venv/bin/emberhold"

    assert str(tmp_path / "venv") in emberhold("check", command=command, cwd=tmp_path).stdout
    with Server("data", config=None, command=command, cwd=tmp_path) as server:
        server.create("Ada")
        assert server.stop() == 0
        server.start()
        assert "Ada" in server.login("Ada").type("sheet")
