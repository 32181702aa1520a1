import codecs
import random
import re
from pathlib import Path

import pytest

import emberhold.game.effects  # noqa: F401  (registers the effects that `call` names)
from emberhold import paths
from emberhold.content.loader import load
from emberhold.content.reader import BadWorld

GUIDE = (Path(__file__).parents[2] / "docs" / "builders.md").read_text()
EXAMPLES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL))
MILL = EXAMPLES["mill.yaml"]
YARD = "start: yard\nrooms:\n  yard:\n    name: Yard\n    description: Mud.\n"


def loaded(folder, source):
    (folder / "mill.yaml").write_bytes(source.encode() if isinstance(source, str) else source)
    return load(folder)


def test_every_example_in_the_guide_loads(tmp_path):
    assert len(EXAMPLES) == GUIDE.count("```yaml")
    for name, source in EXAMPLES.items():
        (tmp_path / name).write_text(source)
    atlas = load(tmp_path)
    assert atlas.rooms["mill:store"].exits["south"].door.inside == "mill:store"
    assert "lockpicking" in atlas.skills


def test_the_start_can_be_reached_from_every_bundled_room():
    atlas = load(paths.WORLD)
    safe = {atlas.start}
    for _ in atlas.rooms:
        for room in atlas.rooms.values():
            ways = [way.to for way in room.exits.values() if not way.spec.conditions]
            if safe & {*ways, *(below for _, below in room.descents)}:
                safe.add(room.id)
    assert safe == set(atlas.rooms)


@pytest.mark.parametrize(
    "source",
    [
        codecs.BOM_UTF8 + MILL.encode(),
        MILL.encode("utf-16"),
        MILL.replace("\n", "\r\n\r\n"),
        MILL.replace("north", "North").replace("crude", "CRUDE").replace("rooms:", "Rooms:"),
    ],
    ids=["bom", "utf-16", "crlf", "case"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, source):
    assert loaded(tmp_path, source).doors["mill:yard/north"].spec.lock == "crude"


@pytest.mark.parametrize(
    ("more", "where", "why"),
    [
        ("    exits: {east: yrad}", "6:19", "there is no room 'yrad'; did you mean 'yard'?"),
        ("    drak: true", "6:5", "unknown field 'drak'; did you mean 'dark'?"),
        ("    dark: very", "6:11", "'dark' is true or false"),
        ("    name: Again", "6:5", "written twice"),
        ("\tdark: true", "6:1", "tab"),
        ("    exits: {gate#2: yard}", "6:13", "cannot contain '#'"),
        ("name: Cell #3", "6:7", "cuts this text short"),
        ("triggers:\n  t: {when: {journey: x}, do: []}", "7:23", "there is no journey 'x'"),
        ("npcs:\n  n: {name: n, greeting: {do: {call: x}}}", "7:38", "no Python effect 'x'"),
        ("name: " + "[" * 99, "6:38", "nested more than 32 deep"),
        (f"a: &a {'x' * 10**6}\nb: [{'*a,' * 99}]", "7:152", "aliases repeat"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_where_it_is(tmp_path, more, where, why):
    with pytest.raises(BadWorld) as bad:
        loaded(tmp_path, YARD + more)
    (problem,) = bad.value.problems
    assert f"mill.yaml:{where}: error: " in str(problem)
    assert why in problem.message


def test_a_mangled_file_loads_or_is_refused(tmp_path):
    chance, outcomes = random.Random(1), set()
    for name, source in EXAMPLES.items():
        (tmp_path / name).write_text(source)
    junk = ["", "[]", "{}", "[[x]]", "{x: y}", "any", "-1", "0", "nan", "*a", "\0", "never"]
    for _ in range(200):
        name, source = chance.choice(list(EXAMPLES.items()))
        pieces = re.split(r"([\w-]+)", source)
        pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(junk + pieces[1::8])
        (tmp_path / name).write_text("".join(pieces))
        try:
            outcomes.add(bool(load(tmp_path).start))
        except BadWorld as bad:
            outcomes.add(not bad.problems)
        (tmp_path / name).write_text(source)
    assert outcomes == {True, False}
