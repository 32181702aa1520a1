"""Files as people save them."""

import codecs

import pytest

from emberhold.content import reader
from emberhold.content.loader import load
from tests.building.samples import MILL, YARD, two_rooms

CAFE = MILL.replace("Mill Yard", "Café Двор 水車")


@pytest.mark.parametrize(
    "raw",
    [
        codecs.BOM_UTF8 + CAFE.encode(),
        CAFE.encode("utf-16"),
        codecs.BOM_UTF16_BE + CAFE.encode("utf-16-be"),
        CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace("\n", "\r").encode(),
        CAFE.replace("é", "e\u0301").encode(),
        f"---\n{CAFE}...\n".encode(),
        CAFE.replace("north", "NORTH")
        .replace("crude", "Crude")
        .replace("trouble", "TROUBLE")
        .encode(),
    ],
    ids=["bom", "utf-16", "big-endian", "crlf", "cr", "decomposed", "markers", "case"],
)
def test_it_reads_the_same(check, world, raw):
    assert check(raw) == []
    atlas = load(world(raw))
    assert atlas.rooms["mill:yard"].name == "Café Двор 水車"
    assert atlas.doors["mill:yard/north"].spec.lock == "crude"


def test_a_value_means_what_its_field_says(world):
    atlas = load(
        world("""
        start: no
        rooms:
          no:
            name: 12:30
            description: 010
            dark: on #for now
            cover: 010
            items: ~
            exits: {on: off}
          off: {name: No, description: "null", dark: no}
        """)
    )

    room, other = atlas.rooms["mill:no"].spec, atlas.rooms["mill:off"].spec
    assert (room.name, room.description, room.dark, room.cover) == ("12:30", "010", True, 10)
    assert (room.exits["on"].to, room.items) == ("mill:off", ())
    assert (other.name, other.description, other.dark) == ("No", "null", False)


def test_what_editors_leave_behind_is_passed_over(check, tmp_path):
    left = ("mill.yaml~", "mill.yaml.bak", ".mill.yaml.swp", "#mill.yaml#", "._mill.yaml", "a.txt")
    for name in left:
        (tmp_path / name).write_bytes(b"\0{")
    (tmp_path / ".#mill.yaml").symlink_to("nowhere")
    (tmp_path / "loop").symlink_to(".")

    assert check(MILL, empty="", notes="# Nothing yet.\n") == []


def test_yml_files_and_linked_folders_are_read(check, tmp_path):
    (kept := tmp_path / ".elsewhere").mkdir()
    (kept / "rooms.YML").write_text("rooms: {end: {name: End, description: D.}}")
    (tmp_path / "lane").symlink_to(kept)

    assert check(YARD + "    exits: {east: lane:end}\n") == []


def test_a_file_that_was_meant_to_be_read_is_named(check, tmp_path):
    (tmp_path / "cave.yaml.txt").write_text("rooms:")

    (line,) = check(MILL)

    assert line.startswith("cave.yaml.txt:1:1: warning: this file is not read")


def test_a_wrong_encoding_is_named_at_its_place(check):
    (line,) = check(YARD.replace("Mud", "Café").encode("cp1252"))

    assert line == "mill.yaml:5:21: error: this is not UTF-8 text; save the file as UTF-8"


def test_a_comment_is_told_from_text_that_is_cut_short(check):
    assert check(YARD.replace("name: Yard", "name: The Yard # where all begin")) == []
    assert "cuts this text short" in check(YARD.replace("Mud.", "Mud fills cell # 3 here."))[0]


def test_what_is_past_a_limit_is_refused(check, tmp_path):
    doubling = "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))
    assert "aliases repeat more than 1,000,000" in check(f"a0: &a0 x\n{doubling}")[0]
    assert "nested more than 32 deep" in check("a: " + "[" * 100_000)[0]

    with (tmp_path / "big.yaml").open("wb") as big:
        big.truncate(reader.LARGEST_FILE + 1)
    assert check(two_rooms()) == ["big.yaml:1:1: error: the file is over 32 MiB; split it"]
