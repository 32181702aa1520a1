"""Styled text as one kind of terminal should receive it."""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from wcwidth import wcwidth

from emberhold.text.style import EMPTY_BOX, END, FILLED_BOX, PART_BOX, START, Style, plain

ENCODINGS = UTF_8, LATIN_1, ASCII = "utf-8", "latin-1", "ascii"  # the best first


class Colour(IntEnum):
    NONE = 0
    BASIC = 1  # 16 colours
    INDEXED = 2  # 256
    TRUE = 3


# A style's weight, and its colour at each depth. Blue, white, black and most bright colours vanish
# on either a dark or a light background, so these are all middle tones.
_LOOKS = {
    Style.TITLE: ("1", "35", "38;5;166", "38;2;224;108;36"),
    Style.EXIT: ("", "36", "38;5;37", "38;2;26;158;166"),
    Style.PERSON: ("", "35", "38;5;134", "38;2;180;108;212"),
    Style.THING: ("", "33", "38;5;136", "38;2;178;138;38"),
    Style.SPEECH: ("", "36", "38;5;68", "38;2;84;144;220"),
    Style.GOOD: ("", "32", "38;5;71", "38;2;72;164;84"),
    Style.BAD: ("", "31", "38;5;167", "38;2;226;84;84"),
    Style.NOTICE: ("", "33", "38;5;172", "38;2;200;130;20"),
    Style.COMMAND: ("1", "", "", ""),
    Style.FAINT: ("2", "", "", ""),
}
_ANSI: dict[int, dict[str, str]] = {
    depth: {
        style: f"\x1b[{';'.join(filter(None, ('0', look[0], look[depth])))}m"
        for style, look in _LOOKS.items()
    }
    for depth in (Colour.BASIC, Colour.INDEXED, Colour.TRUE)
}
_RESET = "\x1b[0m"
_ASCII_BOXES = str.maketrans({FILLED_BOX: "#", PART_BOX: "+", EMPTY_BOX: "-"})
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# What has no plain letter under its accent.
_LIKENESSES = {
    **dict.fromkeys("\u2018\u2019\u201a", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("\u2010\u2011\u2013\u2212", "-"),
    **dict(zip("•·øØłŁð", "*.oOlLd", strict=True)),
    **dict(zip("—ßæÆœŒþ", ("--", "ss", "ae", "AE", "oe", "OE", "th"), strict=True)),
}

_MARK = re.compile(f"({START}.|{END})")
_MARK_OR_CHARACTER = re.compile(f"{_MARK.pattern}|.")
_MARGIN = re.compile(f"{_MARK.pattern}* (?: |{_MARK.pattern})*")
_GAP_AND_WORD = re.compile("( *)([^ ]*)")


Styles = tuple[str, ...]  # as ANSI codes, the innermost last


class Terminal(NamedTuple):
    colour: Colour
    box_glyphs: bool
    width: int  # 0 never wraps
    encoding: str = UTF_8


def render(text: str, terminal: Terminal) -> str:
    rows = []
    styles: Styles = ()
    for line in text.split("\n"):
        row, styles = _rendered(line, styles, terminal)
        rows.append(row)
    return "\n".join(rows) + (_RESET if styles else "")


@lru_cache(maxsize=4096)  # the same descriptions are shown again and again
def _rendered(line: str, styles: Styles, terminal: Terminal) -> tuple[str, Styles]:
    """Takes the styles that are open before the line, and gives those that are open after it."""
    colour, box_glyphs, width, encoding = terminal
    if not line.isascii():
        if not box_glyphs:
            line = line.translate(_ASCII_BOXES)
        if encoding != UTF_8:
            line = _NOT_ASCII.sub(lambda found: _nearest(found[0], encoding), line)
    line = _fitted(line, width)
    return _paint(line, _ANSI[colour], styles) if colour else (plain(line), ())


@lru_cache(maxsize=1024)
def _nearest(character: str, encoding: str) -> str:
    if character.encode(encoding, "ignore"):
        return character
    spelt = unicodedata.normalize("NFKD", _LIKENESSES.get(character, character))
    return spelt.encode(ASCII, "ignore").decode() or "?" * bool(wcwidth(character))


def columns(text: str) -> int:
    """The room that one line of styled text takes on a screen."""
    if text.isascii():
        return len(text) - 2 * text.count(START) - text.count(END)
    return sum(max(wcwidth(each), 0) for each in plain(text))


_word_columns = lru_cache(maxsize=4096)(columns)


def wrap(text: str, width: int) -> str:
    """Break the lines that are too wide. The others may be tables, and stay as they are."""
    return "\n".join([_fitted_often(line, width) for line in text.split("\n")])


def _fitted(line: str, width: int) -> str:
    return line if width <= 0 or columns(line) <= width else _fold(line, width)


_fitted_often = lru_cache(maxsize=4096)(_fitted)


def _fold(line: str, width: int) -> str:
    indent = ""
    if margin := _MARGIN.match(line):
        indent = " " * min(margin[0].count(" "), width // 2)
        line = margin[0].replace(" ", "") + line[margin.end() :]
    pieces = [indent]
    if START + Style.SPEECH in line:
        indent += "  "  # so that nobody's words can begin a line and pass for the game's
    room = width - len(indent)
    used = 0
    for gap, word in _GAP_AND_WORD.findall(line):
        size = _word_columns(word)
        if used + len(gap) + size <= room:
            pieces.append(gap + word)
            used += len(gap) + size
            continue
        if used and size:
            pieces.append("\n" + indent)
            used = 0
        parts = [word] if size <= room else [part[0] for part in _MARK_OR_CHARACTER.finditer(word)]
        for part in parts:
            size = columns(part)
            # Marks and combining characters have no size, so they stay with what they follow.
            if used and size and used + size > room:
                pieces.append("\n" + indent)
                used = 0
            pieces.append(part)
            used += size
    return "".join(pieces)


def _paint(line: str, codes: dict[str, str], styles: Styles) -> tuple[str, Styles]:
    pieces = _MARK.split(line)
    for index in range(1, len(pieces), 2):
        mark = pieces[index]
        styles = styles[:-1] if mark == END else (*styles, codes.get(mark[1], _RESET))
        pieces[index] = styles[-1] if styles else _RESET
    return "".join(pieces), styles
