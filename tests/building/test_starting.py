"""`init`, `schema`, and the chart of `odds`."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from emberhold import paths
from emberhold.app.building.starter import init
from emberhold.app.failure import Failure
from emberhold.app.odds import report
from emberhold.content.files import files_in
from emberhold.content.schema import json_schema
from tests.building.samples import MILL
from tests.live import emberhold

SCHEMA = json_schema()


class AsEditorsRead(yaml.CSafeLoader):
    """They follow YAML 1.2, in which `on` and `no` are words."""

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


def squiggles(source):
    return [
        e.message for e in Draft7Validator(SCHEMA).iter_errors(yaml.load(source, AsEditorsRead))
    ]


def test_a_new_world_is_sound_and_wired_to_the_schema(tmp_path):
    assert emberhold("init", "new world", cwd=tmp_path).returncode == 0
    folder = tmp_path / "new world"

    assert emberhold("check", folder, "--strict").stdout.startswith("No problems")
    named = re.match(r"# yaml-language-server: \$schema=(\S+)", (folder / "mill.yaml").read_text())
    assert (folder / named[1]).read_text() == emberhold("schema").stdout
    assert named[1] in json.loads((folder / ".vscode/settings.json").read_text())["yaml.schemas"]


def test_init_overwrites_nothing(tmp_path):
    (own := tmp_path / "mill.playtest").write_text("mine")

    with pytest.raises(Failure, match="is there already"):
        init(tmp_path)
    with pytest.raises(Failure, match="is a file"):
        init(own)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_schema_accepts_what_the_loader_does():
    Draft7Validator.check_schema(SCHEMA)
    for source in (MILL, MILL.replace("crude", "Crude").replace("Hoist Loft", "101"), ""):
        assert squiggles(source) == []
    for path in files_in(paths.WORLD):
        assert squiggles(path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("rooms:", "roms:"),
        ("details:", "detials:"),
        ("lock: crude", "lock: crued"),
        ("height: 3", "height: tall"),
        ("regrow: 20m", "regrow: 20"),
        ("{pay: 10}", "{pya: 10}"),
        ("    name: Mill Yard\n", ""),
    ],
)
def test_the_schema_marks_a_mistake(right, wrong):
    assert squiggles(MILL.replace(right, wrong))


def test_every_field_is_explained():
    unexplained = [
        f"{name}.{field}"
        for name, shape in {"AreaFile": SCHEMA, **SCHEMA["definitions"]}.items()
        for field, about in shape.get("properties", {}).items()
        if not about["description"]
    ]

    assert unexplained == [], "add these to server/emberhold/content/glossary.toml"


def test_the_odds_have_bars_in_proportion(rules):
    rows = report(rules, None, None, 7.5).text.splitlines()[-3:]

    assert [row.count("#") for row in rows] == [30, 12, 5]  # 65%, 25% and 10%
