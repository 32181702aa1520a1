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
_MARGIN = re.compile(f"^(?: |{_MARK.pattern})+")
_GAP_AND_WORD = re.compile("( *)([^ ]*)")


class Terminal(NamedTuple):
    colour: Colour
    box_glyphs: bool
    width: int  # 0 never wraps
    encoding: str = UTF_8


def render(text: str, terminal: Terminal) -> str:
    if not terminal.box_glyphs and not text.isascii():
        text = text.translate(_ASCII_BOXES)
    if terminal.encoding != UTF_8 and not text.isascii():
        text = _NOT_ASCII.sub(lambda found: _nearest(found[0], terminal.encoding), text)
    text = wrap(text, terminal.width)
    if START not in text and END not in text:
        return text
    return _paint(text, _ANSI[terminal.colour]) if terminal.colour else plain(text)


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
    if width <= 0 or (len(text) <= width and text.isascii()):
        return text
    return "\n".join([_fitted(line, width) for line in text.split("\n")])


@lru_cache(maxsize=4096)  # the same descriptions are shown again and again
def _fitted(line: str, width: int) -> str:
    return line if columns(line) <= width else _fold(line, width)


def _fold(line: str, width: int) -> str:
    words = plain(line)
    indent = " " * min(len(words) - len(words.lstrip(" ")), width // 2)
    line = _MARGIN.sub(lambda margin: margin[0].replace(" ", ""), line)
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


def _paint(text: str, codes: dict[str, str]) -> str:
    pieces = _MARK.split(text)
    open_styles: list[str] = []
    for index in range(1, len(pieces), 2):
        if pieces[index] != END:
            open_styles.append(codes.get(pieces[index][1], _RESET))
        elif open_styles:
            open_styles.pop()
        pieces[index] = open_styles[-1] if open_styles else _RESET
    if open_styles:
        pieces.append(_RESET)
    return "".join(pieces)
