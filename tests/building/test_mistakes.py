"""No mistake in the writing is silent, and each is named once, where it is."""

import json
import re

import pytest
import yaml

from tests.building.samples import MILL, YARD, two_rooms
from tests.live import emberhold

HUT = "  hut: {name: Hut, description: Dry.}\n"
KEY = "items: {key: {name: key}}\n"
DETAIL = "    details:\n      sign: "

MISTAKES = [
    ("    desc: x\n", "6:5", "unknown field 'desc'; did you mean 'description'?"),
    ("    objects: key\n" + KEY, "6:5", "did you mean 'items'?"),
    ("    id: yard\n", "6:5", "the word that it is written under"),
    ("    exits:\n    east: hut\n" + HUT, "7:5", "indented under 'exits:'"),
    ("    lock: crude\n", "6:5", "check its indent"),
    ("    exits: {east: {to: hut, lock: crued}}\n" + HUT, "6:35", "did you mean 'crude'?"),
    (
        "    exits: {east: {to: hut, lock: crude, eky: key}}\n    items: key\n" + HUT + KEY,
        "6:42",
        "'key'?",
    ),
    ("    exits: {east: {to: hut, oneway}}\n" + HUT, "6:29", "'oneway' has no value"),
    ("    exits: {east: {to: hut, hidden:true}}\n" + HUT, "6:29", "a space after its colon"),
    ("    exits:\n      - east: hut\n" + HUT, "6:5", "with no '- '"),
    ("    exits: {east: mil:hut}\n" + HUT, "6:19", "did you mean 'mill:hut'?"),
    ("    items: key, key\n" + KEY, "6:12", "a list is written [one, two]"),
    ("    items:\n      -key\n" + KEY, "7:7", "a space after its '-'"),
    ("    items: yard\n", "6:12", "no item 'yard', only the room"),
    ("    cover: lots\n", "6:12", "'lots' is not a whole number"),
    ("    cover: 99\n", "6:12", "'cover' must be at most 50, not '99'"),
    ("    litter: 12:30\n", "6:13", "not a length of time"),
    ("    details: {mud: Wet, and cold.}\n", "6:25", "text with a comma must be put in quotes"),
    ("  yard: {name: Again, description: Mud.}\n", "6:3", "twice; the first is on line 3"),
    ("    dark: very\n", "6:11", "'dark' is true or false"),
    ("    exits: {gate#2: yard}\n", "6:13", "cannot contain '#'"),
    ("triggers: {t: {when: {enter: yard}, do: {call: x}}}\n", "6:48", "no Python effect 'x'"),
    ("    dark:true\n", "6:5", "a plain colon and a space"),
    ("    dark\uff1atrue\n", "6:5", "a plain colon and a space"),
    ("   dark: true\n", "6:4", "indent does not fit the block that starts on line 3"),
    ("\tdark: true\n", "6:1", "indented with a tab"),
    ("    dark:\xa0true\n", "6:5", "no-break"),
    ("<<<<<<< HEAD\n    dark: true\n=======\n", "6:1", "merge conflict"),
    ("    details: {sign: Old.\nitems:\n  a: {name: a}\n", "7:6", "{ that starts on line 6"),
    (DETAIL + "Cell #3 is shut.\n", "7:13", "' #' cuts this text short"),
    (DETAIL + "It says: halt.\n", "7:20", "put the text in quotes"),
    (DETAIL + "'Tis old.\n", "7:13", "this quote is never closed"),
    (DETAIL + "'Tis old.\n  hut: {name: Tom's Hut, description: Dry.}\n", "7:13", "never closed"),
    (DETAIL + '"Halt," it says.\n', "7:21", "goes on after its closing quote"),
    (DETAIL + "*Very* old.\n", "7:18", "starts with * must be put in quotes"),
    (DETAIL + "!Danger it says.\n", "7:13", "starts with ! must be put in quotes"),
    (DETAIL + '"C:\\path"\n', "7:16", "backslash must be doubled"),
    ("triggers: {t: {when: {enter: yard}, do: {tel: Hi.}}}\n", "6:42", "did you mean 'tell'?"),
    (
        "triggers: {t: {when: {enter: yard}, do: {tell: '{actr}'}}}\n",
        "6:48",
        "{actr} means nothing",
    ),
]


@pytest.mark.parametrize(("more", "where", "why"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_one_error(check, more, where, why):
    (line,) = check(YARD + more)

    assert line.startswith(f"mill.yaml:{where}: error: ")
    assert why in line


def fields_and_ids(source):
    """Each lone word, but for those that a builder is free to choose."""
    free = {"cobbles", "key", "pigeons", "20m"}
    for event in yaml.parse(source, yaml.CBaseLoader):
        word = getattr(event, "value", "")
        named = source[: event.start_mark.index].endswith("name: ")
        if re.fullmatch("[a-z/-]{3,}", word) and word not in free and not named:
            yield event


def test_two_letters_swapped_in_any_field_or_id_are_found_with_a_suggestion(check):
    assert check(MILL) == []
    tried = 0
    for event in fields_and_ids(MILL):
        word, start = event.value, event.start_mark.index
        at = next(n for n in range(len(word) - 1) if word[n] != word[n + 1])
        slip = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        lines = check(MILL[:start] + slip + MILL[start + len(word) :])
        tried += 1
        assert any(slip in line and "did you mean" in line for line in lines), (word, lines)
    assert tried > 80


def test_one_run_gives_every_problem_of_every_file(check):
    mill = two_rooms("exits: {east: hut, west: lnae:end}, drak: true", "items: kye", KEY)
    lane = "rooms:\n  end: {name: End}\n  pit: {name: Pit, description: Deep.}\n"

    assert [line.split(": ", 2)[1:] for line in check(mill, lane=lane)] == [
        ["error", "'description' is missing"],
        ["warning", "the room 'pit' cannot be reached from the start"],
        ["error", "there is no room 'lnae:end'; did you mean 'lane:end'?"],
        ["error", "unknown field 'drak'; did you mean 'dark'?"],
        ["error", "there is no item 'kye'; did you mean 'key'?"],
    ]


def test_a_syntax_error_hides_only_its_own_definition(check):
    mill = """\
        start: yard
        rooms:
          yard: {name: Yard, description: Mud., exits: {east: hut}, items: [kye, pot]}
          hut:
            name: Hut
            description: It says: halt.
          pit: {name: Pit, description: Deep., drak: true}
        items:
          pot: {name: pot, goods: crockery
          key: {name: key}
        npcs:
          potter: {name: potter, shop: {deals_in: crockery}}
        """

    assert [line.removeprefix("mill.yaml:").replace(" error:", "") for line in check(mill)] == [
        "3:69: there is no item 'kye'; did you mean 'key'?",
        "6:25: a colon here starts a new field; check the indent, or put the text in quotes",
        "7:40: unknown field 'drak'; did you mean 'dark'?",
        "10:6: the { that starts on line 9 is not closed, or lacks a comma",
    ]


def test_leaving_a_definition_out_invents_no_fault(check):
    lines = MILL.splitlines()
    for at in (at for at, line in enumerate(lines) if re.match(r"  \w", line)):
        broken = [*lines[: at + 1], "\tdark: true", *lines[at + 1 :]]

        assert len(check("\n".join(broken))) == 1, lines[at]


def test_an_id_in_two_files_of_an_area_names_both(check, tmp_path):
    (tmp_path / "mill").mkdir()
    (tmp_path / "mill" / "more.yml").write_text("rooms:\n  yard: {name: Y, description: D.}\n")

    (line,) = check(YARD)

    assert "mill.yaml:3:3" in line
    assert "more.yml:2:3" in line


def test_an_exit_whose_way_back_leads_elsewhere_names_both(check):
    (line,) = check(two_rooms(hut="exits: {west: pit}", rest="  pit: {name: P, description: D.}"))

    assert re.match(r"mill.yaml:3:\d+: error: .* leads to mill:pit.*\(see mill.yaml:4:", line)


def test_the_command_prints_lines_or_json_and_fails_only_on_errors(world):
    folder = world(two_rooms(""))
    assert emberhold("check", folder).returncode == 0
    assert emberhold("check", folder, "--strict").returncode == 1

    result = emberhold("check", world(MILL.replace("east: bank", "east: bnak")), "--json")

    assert result.returncode == 1
    report = json.loads(result.stdout)
    assert report["counts"] == {
        "areas": 1,
        "rooms": 4,
        "items": 2,
        "npcs": 1,
        "recipes": 0,
        "tracks": 1,
    }
    (problem,) = report["problems"]
    assert (problem["file"], problem["line"], problem["severity"]) == ("mill.yaml", 18, "error")


def test_the_command_knows_the_games_effects_and_verbs(world):
    rest = "triggers: {t: {when: {enter: hut}, do: [{Call: douse-lights}, {tell: 'Try `lokk`.'}]}}"

    result = emberhold("check", world(two_rooms(rest=rest)))

    assert result.returncode == 0
    assert "'lokk' is none; did you mean 'lo" in result.stdout
