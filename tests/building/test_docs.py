"""Every example in the docs loads, and what is generated is current."""

import random
import re
import shlex

import pytest

from emberhold.app.building.directions import DIRECTIONS
from emberhold.app.building.playtest import playtest
from emberhold.app.building.starter import init
from emberhold.app.settings import load_settings
from emberhold.app.worlds import examine
from emberhold.content.loader import survey
from tests.building import reference
from tests.live import Server, emberhold
from tests.scenario import usual_settings

DOCS = reference.PAGE.parent
GUIDE = (DOCS / "builders.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```(?:yaml|playtest)\n(?=# (\S+)\n)(.*?)```", GUIDE, re.DOTALL))
EXCERPTS = {
    f"{page.stem}-{number}": source
    for page in (*DOCS.glob("*.md"), DOCS.parent / "README.md")
    if page.name != "builders.md"
    for number, source in enumerate(
        re.findall(r"```ya?ml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL), 1
    )
}
SETTINGS = {
    f"{page.stem}-{number}": source
    for page in DOCS.glob("*.md")
    for number, source in enumerate(
        re.findall(r"```toml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL), 1
    )
}
# What excerpts name without defining it. Every area can name what is in `basics`.
TAKEN_FOR_GRANTED = """\
rooms: {road: {name: Road, description: Ruts.}}
npcs: {raider: {name: raider, temper: fierce}}
"""


@pytest.fixture
def mill(tmp_path):
    init(tmp_path / "mill")
    return tmp_path / "mill"


def test_the_guides_examples_make_one_sound_world_whose_playtests_pass(mill, rules, capsys):
    assert len(FILES) == GUIDE.count("```yaml") + GUIDE.count("```playtest")
    for name, source in FILES.items():
        (mill / name).write_text(source)

    assert [str(each) for each in examine(mill, rules)[1]] == []
    playtest([mill], False, usual_settings(), show=False)
    assert "4 playtests passed." in capsys.readouterr().out


def test_the_guides_quest_goes_live_in_a_running_game(mill, tmp_path):
    with Server(tmp_path / "data", world=mill) as server:
        ada = server.create("Ada")
        (mill / "cottage.yaml").write_text(FILES["cottage.yaml"])
        assert emberhold("reload", "--data", server.data).returncode == 0
        for line in ("east", "north", "accept"):
            ada.send(line)
        assert ada.read_until("You take on Break the Fever")


def test_the_guides_mistake_is_reported_as_it_says(mill):
    (mill / "cottage.yaml").write_text(FILES["cottage.yaml"].replace("to: shed", "to: shde"))
    command, printed = re.search(r"```sh\n(.*)\n```\n\n```text\n(.*\n)", GUIDE).groups()

    assert emberhold(*shlex.split(command)[1:], cwd=mill.parent).stdout == printed


def test_the_guide_gives_every_direction():
    assert [word for word in DIRECTIONS if not re.search(f"`{word}[ `]", GUIDE)] == []


@pytest.mark.parametrize("name", EXCERPTS)
def test_an_example_in_another_page_loads(world, name):
    source = EXCERPTS[name]
    start = "" if re.search("^start:", source, re.MULTILINE) else "start: road\n"

    reading = survey(world(source, basics=start + TAKEN_FOR_GRANTED))

    assert [str(each) for each in reading.problems] == []


@pytest.mark.parametrize("name", SETTINGS)
def test_an_example_of_settings_is_accepted_and_takes_effect(name, tmp_path):
    (tmp_path / "my.toml").write_text(SETTINGS[name])

    assert load_settings(tmp_path / "my.toml") != load_settings()


def test_the_reference_is_current():
    current = reference.PAGE.read_text(encoding="utf-8") == reference.page()

    assert current, "run `python -m tests.building.reference`"


def test_a_mangled_example_is_checked_without_a_fault_of_ours(mill, rules):
    sources = {name: source for name, source in FILES.items() if name.endswith(".yaml")}
    for name, source in sources.items():
        (mill / name).write_text(source)
    chance, outcomes = random.Random(1), set()
    junk = ["", "[]", "{}", "[[x]]", "{x: y}", "any", "-1", "0", "nan", "*a", "\0", "never", "~"]
    for _ in range(100):
        name, source = chance.choice(list(sources.items()))
        pieces = re.split(r"([\w-]+)", source)
        pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(junk + pieces[1::8])
        (mill / name).write_text("".join(pieces))
        outcomes.add(bool(examine(mill, rules)[0].problems))
        (mill / name).write_text(source)
    assert outcomes == {True, False}
