import textwrap
from pathlib import Path

import pytest

from emberhold.app.building.directions import DIRECTIONS
from emberhold.app.building.playtest import playtest
from emberhold.app.failure import Failure
from tests.building.samples import MILL
from tests.scenario import usual_settings

EVERY_DIRECTION = """
    player Ada as smith
    player Bram
    Ada> say Good day
    Bram: see Ada says, "Good ... day"
    Bram: at bank
    Ada> say Alone now
    Bram: never see Alone
    carry nothing
    carry 2 fine lockpick
    > inventory
    see two fine lockpicks
    skill lockpicking 60, strength 16
    expect skill: lockpicking, at_least: 60
    rolls fail, 42
    > pick door
    see a failure
    finish
    see rolled 42 against
    do open: yard/north
    expect open: yard/north
    disconnect
    reconnect
    see Mill Yard
    at loft
    > get key
    restart after 5m
    expect carrying: mill-key
    never see You see an iron key
    wait 1h
    > look
    see You see an iron key
    chance always
    expect chance: 1
    chance never
    expect not chance: 99
    foes critical
    fulfillment weak
    random 7
    role gm
    > @narrate Thunder.
    see Thunder.
"""


@pytest.fixture
def play(world, capsys):
    """What is printed, and whether all passed."""

    def run(script, encoding="utf-8"):
        folder = world(MILL)
        Path("a.playtest").write_bytes(textwrap.dedent(script).lstrip("\n").encode(encoding))
        try:
            playtest([folder], False, usual_settings(), show=False)
        except Failure:
            return capsys.readouterr().out, False
        return capsys.readouterr().out, True

    return run


def test_every_direction_does_its_work(play):
    assert all(f"{word}" in EVERY_DIRECTION.split() for word in DIRECTIONS)
    assert play(EVERY_DIRECTION) == ("passed a.playtest\n1 playtest passed.\n", True)


def test_a_failure_gives_its_line_and_what_was_shown(play):
    printed, passed = play("> east\nsee Grain Store\n")

    assert not passed
    assert "a.playtest:2:1: error: Tester did not see 'Grain Store'" in printed
    assert "  | River Bank" in printed


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("> look\n> east\nsee Mill Yard", "did not see"),
        ("> look\nnever see cobbles", "Tester saw 'cobbles'"),
        ("> north", "the game refused this"),
        ("> xyzzy", "the game refused this"),
        ("expect in: bank", "is not so; Tester is in mill:yard"),
        ("expect don: wheel", "did you mean 'done'?"),
        ("at bnak", "did you mean 'bank'?"),
        ("rolls sucess", "did you mean 'success'?"),
        ("rolls 101", "from 1 to 100"),
        ("wait 20", "not a length of time"),
        ("wait 8d", "longer than 7 days"),
        ("Bram> look", "add 'player Bram' above"),
        ("se Mill", "did you mean 'see'?"),
        ("see", "needs more words"),
        ("> look\nsee ...", "needs some words"),
        ("test empty\ntest full\n> look", "has nothing in it"),
        ("# nothing", "has nothing in it"),
    ],
)
def test_no_mistake_in_a_script_passes(play, script, why):
    printed, passed = play(script)

    assert not passed
    assert why in printed


def test_each_test_has_a_new_game_and_one_failure_stops_no_other(play):
    printed, _ = play(
        "at loft\ntest one\n> get key\nsee No such\ntest two\n> get key\nsee You pick up"
    )

    assert "FAILED a.playtest: one" in printed
    assert "passed a.playtest: two" in printed


def test_a_script_may_come_from_a_word_processor(play):
    script = "> say Café\r\n  SEE You say, \u201cCafé\u201d\r\n"

    assert play(script, "utf-16")[1]


def test_a_script_finds_its_world_or_is_told_it(tmp_path, capsys):
    (area := tmp_path / "world" / "lane").mkdir(parents=True)
    (area.parent / "mill.yaml").write_text(MILL)
    (area / "items.yaml").write_text("items: {stone: {name: stone}}")
    (apart := tmp_path / "other" / "scripts").mkdir(parents=True)
    for folder in (area, apart):
        (folder / "a.txt").write_text("> east\nsee River Bank")

    playtest([area / "a.txt"], False, usual_settings(), show=False)
    playtest([area.parent, apart / "a.txt"], False, usual_settings(), show=True)

    printed = capsys.readouterr().out
    assert printed.count("1 playtest passed.") == 2
    assert printed.count("| River Bank") == 1
    with pytest.raises(Failure, match="name one with --world"):
        playtest([apart / "a.txt"], False, usual_settings(), show=False)
