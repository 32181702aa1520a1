import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.text.render import Terminal, columns, render, wrap
from emberhold.text.style import END, START, Style, plain

COLOUR = Terminal(colour=True, box_glyphs=True, width=0)
BARE = Terminal(colour=False, box_glyphs=False, width=0)


@pytest.mark.parametrize("style", Style)
def test_every_style_shows_in_colour_and_vanishes_without(style):
    assert render(style("word"), COLOUR).startswith("\x1b[0;")
    assert render(style("word"), BARE) == "word"


def test_an_inner_style_gives_way_to_the_outer_one():
    text = Style.GOOD(f"a{Style.BAD('b')}c")
    assert render(text, COLOUR) == "\x1b[0;32ma\x1b[0;31mb\x1b[0;32mc\x1b[0m"


def test_unbalanced_marks_do_not_colour_later_text():
    assert render(f"{END}a{START}gb", COLOUR).endswith("b\x1b[0m")


def test_only_the_boxes_fall_back_to_ascii():
    assert render("■▣□ café", BARE) == "#+- café"
    assert render("■▣□", COLOUR) == "■▣□"


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("one two three", 0, "one two three"),
        ("one two three", 7, "one two\nthree"),
        ("a    b\n\nc    d", 6, "a    b\n\nc    d"),
        ("  one two three", 9, "  one two\n  three"),
        (Style.BAD("  one two"), 6, "  " + Style.BAD("one\n  two")),
        (" " * 30 + "one two", 8, "    one\n    two"),
        ("a abcdefghij b", 4, "a\nabcd\nefgh\nij b"),
        ("日本語の本", 5, "日本\n語の\n本"),
        ("e\u0301" * 3, 2, "e\u0301e\u0301\ne\u0301"),
        (Style.BAD("one two"), 7, Style.BAD("one two")),
        ("Press or hold? ", 9, "Press or\nhold? "),
    ],
)
def test_wrapping(text, width, expected):
    assert wrap(text, width) == expected


words = st.text("ab  \n日\u0301", max_size=30)
styled = st.lists(words | words.map(Style.GOOD), max_size=5).map("".join)


@settings(max_examples=300)
@given(styled, st.integers(4, 30))
def test_wrapped_text_fits_loses_nothing_and_is_settled(text, width):
    wrapped = wrap(text, width)
    assert all(columns(line) <= width for line in wrapped.split("\n"))
    assert "".join(wrapped.split()) == "".join(text.split())
    assert "".join(plain(wrapped).split()) == "".join(plain(text).split())
    assert wrap(wrapped, width) == wrapped
