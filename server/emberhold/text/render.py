"""Styled text as one kind of terminal should receive it."""

import re
from functools import lru_cache
from typing import NamedTuple

from wcwidth import wcwidth

from emberhold.text.style import EMPTY_BOX, END, FILLED_BOX, PART_BOX, START, Style, plain

# Blue, white, black and most bright colours vanish on either a dark or a light background.
_ANSI: dict[str, str] = {
    Style.TITLE: "\x1b[0;1;35m",
    Style.EXIT: "\x1b[0;36m",
    Style.PERSON: "\x1b[0;35m",
    Style.THING: "\x1b[0;33m",
    Style.SPEECH: "\x1b[0;36m",
    Style.GOOD: "\x1b[0;32m",
    Style.BAD: "\x1b[0;31m",
    Style.NOTICE: "\x1b[0;33m",
    Style.COMMAND: "\x1b[0;1m",
    Style.FAINT: "\x1b[0;2m",
}
_RESET = "\x1b[0m"
_ASCII_BOXES = str.maketrans({FILLED_BOX: "#", PART_BOX: "+", EMPTY_BOX: "-"})

_MARK = re.compile(f"({START}.|{END})")
_MARK_OR_CHARACTER = re.compile(f"{_MARK.pattern}|.")
_MARGIN = re.compile(f"^(?: |{_MARK.pattern})+")
_GAP_AND_WORD = re.compile("( *)([^ ]*)")


class Terminal(NamedTuple):
    colour: bool
    box_glyphs: bool
    width: int  # 0 never wraps


def render(text: str, terminal: Terminal) -> str:
    if not terminal.box_glyphs and not text.isascii():
        text = text.translate(_ASCII_BOXES)
    text = wrap(text, terminal.width)
    if START not in text and END not in text:
        return text
    return _paint(text) if terminal.colour else plain(text)


def columns(text: str) -> int:
    """The room that one line of styled text takes on a screen."""
    if text.isascii():
        return len(text) - 2 * text.count(START) - text.count(END)
    return sum(max(wcwidth(each), 0) for each in plain(text))


def wrap(text: str, width: int) -> str:
    """Break the lines that are too wide. The others may be tables, and stay as they are."""
    if width <= 0 or (len(text) <= width and text.isascii()):
        return text
    return "\n".join(
        [line if columns(line) <= width else _fold(line, width) for line in text.split("\n")]
    )


@lru_cache(maxsize=4096)  # the same descriptions are shown again and again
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
        size = columns(word)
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


def _paint(text: str) -> str:
    pieces = _MARK.split(text)
    open_styles: list[str] = []
    for index in range(1, len(pieces), 2):
        if pieces[index] != END:
            open_styles.append(_ANSI.get(pieces[index][1], _RESET))
        elif open_styles:
            open_styles.pop()
        pieces[index] = open_styles[-1] if open_styles else _RESET
    if open_styles:
        pieces.append(_RESET)
    return "".join(pieces)
