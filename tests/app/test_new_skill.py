"""The worked example in the contributor's guide."""

import re
from pathlib import Path

from tests.live import Server

GUIDE = (Path(__file__).parents[2] / "docs/contributing.md").read_text()


def test_one_module_and_world_data_make_a_skill(tmp_path):
    module, area = (
        re.search(rf"```{kind}\n(.*?)```", GUIDE, re.S)[1] for kind in ("python", "yaml")
    )
    (tmp_path / "world").mkdir()
    (tmp_path / "world/river.yaml").write_text(area)
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills/fishing.py").write_text(module)
    # As if the module had been saved in the package.
    (tmp_path / "sitecustomize.py").write_text(
        f"import emberhold.game.skills as s; s.__path__.append({str(tmp_path / 'skills')!r})"
    )
    with Server(tmp_path / "data", world=tmp_path / "world", PYTHONPATH=str(tmp_path)) as server:
        ada = server.create("Ada")
        assert "Try for trout" in ada.type("help fish")
        assert "you land 1" in ada.type("assess fish")
        assert any("trout" in ada.type("fish, press", until="You land") for _ in range(300))
        assert "trout" in ada.type("inventory")
