import json
import re

import pytest

from tests.live import emberhold, refusal


def as_json(*arguments, **options):
    result = emberhold(*arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_version():
    result = emberhold("--version")
    assert (result.returncode, result.stderr) == (0, "")
    assert re.fullmatch(r"emberhold \d+\.\d+\.\d+\n", result.stdout)


@pytest.mark.parametrize("verb", ["serve", "odds", "check", "role"])
def test_every_verb_has_help(verb):
    result = emberhold(verb, "--help")
    assert result.returncode == 0
    assert result.stdout.startswith(f"Usage: emberhold {verb}")


def test_odds_for_people():
    text = emberhold("odds", "--skill", 90).stdout
    assert "Master, 4 stages" in text
    assert re.search(r"Masterwork +56\.6% +68\.6%", text)


def test_odds_for_scripts():
    odds = as_json("odds", "--skill", 15)
    assert (odds["stages"], odds["totals"]) == (1, {"-1": 0.17, "0": 0.68, "3": 0.12, "5": 0.03})
    assert as_json("odds", "--progress", 7.5) == {"strong": 0.1, "weak": 0.25, "miss": 0.65}


def test_odds_of_a_contest():
    odds = as_json("odds", "--skill", 60, "--against", 30)
    assert (odds["stages"], odds["against_stages"]) == (3, 2)
    assert (min(map(int, odds["totals"])), max(map(int, odds["totals"]))) == (-13, 17)
    assert sum(odds["totals"].values()) == pytest.approx(1)


def test_no_skill_is_certain():
    assert as_json("odds", "--skill", 100) == as_json("odds", "--skill", 95)


def test_odds_follow_the_admins_rules(tmp_path):
    (config := tmp_path / "my.toml").write_text("[rules.tracks]\ndie = 10")
    assert as_json("odds", "--progress", 10, "--config", config)["miss"] == 0
    assert as_json("odds", "--progress", 10, EMBERHOLD_CONFIG=str(config))["miss"] == 0


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("odds", "Give --skill"),
        ("odds --against 40", "Give --skill"),
        ("odds --skill -1", "from 0 to 100"),
        ("odds --skill 50 --against 101", "--against is a percentage"),
        ("odds --skill lots", "--skill"),
        ("odds --progress nan", "from 0 to 10"),
        ("odds --progress 10.5", "from 0 to 10"),
        ("odds --progress 5 --skill 50", "without --skill"),
        ("odds --skill 50 --config missing.toml", "missing.toml: cannot read"),
        ("odsd", "Did you mean 'odds'?"),
        ("role Ada", "ROLE"),
    ],
)
def test_misuse_gets_one_sentence(typed, cause, tmp_path):
    assert cause in refusal(emberhold(*typed.split(), cwd=tmp_path))


def test_check_counts_a_good_world(mill):
    assert "2 rooms" in emberhold("check", mill).stdout
    report = as_json("check", mill)
    assert report["problems"] == []
    assert list(report["counts"]) == ["areas", "rooms", "items", "npcs", "recipes", "tracks"]
    assert (report["counts"]["areas"], report["counts"]["rooms"]) == (1, 2)


def test_check_with_no_folder_takes_the_bundled_world(tmp_path):
    assert as_json("check", cwd=tmp_path)["counts"]["rooms"] > 0


def test_check_places_each_problem(mill):
    file = mill / "mill.yaml"
    file.write_text(file.read_text().replace("east: bank", "east: bnak"))
    result = emberhold("check", "world", cwd=mill.parent)
    assert "has 1 error" in refusal(result)
    assert re.fullmatch(r"world/mill\.yaml:7:\d+: error: .*bnak.*\n", result.stdout)

    result = emberhold("check", mill, "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert result.returncode == 1
    assert (problem["file"], problem["line"], problem["severity"]) == (str(file), 7, "error")


def test_check_of_a_missing_folder(tmp_path):
    result = emberhold("check", tmp_path / "nowhere")
    assert result.returncode == 1
    assert "there is no such folder" in result.stdout


def test_asking_a_server_loads_none_of_its_machinery(tmp_path):
    imported = emberhold("status", "--data", tmp_path, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "No server is running" in imported
    assert not re.search(r"pydantic|sqlalchemy|twisted|emberhold\.game", imported)
