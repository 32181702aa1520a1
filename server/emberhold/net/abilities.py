"""What a client has told of itself, by any means, and what that makes of its terminal. No I/O."""

import re

from emberhold.net.messages import Display
from emberhold.text.render import ASCII, LATIN_1, UTF_8, Colour, Terminal

DEFAULT_WIDTH = 80
NARROWEST = 20
WIDEST = 500
TALLEST = 500

_COLOURLESS = ("", "DUMB", "UNKNOWN")
_MTTS = re.compile(r"MTTS ([0-9]{1,9})")
_MTTS_COLOURS = {1: Colour.BASIC, 8: Colour.INDEXED, 256: Colour.TRUE}
_MTTS_UTF8 = 4
_MTTS_SCREEN_READER = 64
_ENCODINGS = {
    "UTF8": UTF_8,
    "ISO88591": LATIN_1,
    "LATIN1": LATIN_1,
    "USASCII": ASCII,
    "ASCII": ASCII,
}
_NO_CHOICES = Display(0)

# As variables of NEW-ENVIRON. The first are MNES; the others are a user's own, as telnet has it.
VARIABLES = ("CHARSET", "MTTS", "TERMINAL_TYPE")
USER_VARIABLES = ("CHARSET", "MTTS", "SCREEN_READER", "COLORTERM")


def encoding_named(name: str) -> str | None:
    return _ENCODINGS.get(re.sub("[-_ ]", "", name.upper()))


class Abilities:
    """What is said outright outranks what is implied, in whatever order they come."""

    __slots__ = (
        "_charset",
        "_choices",
        "_implied_colour",
        "_mtts",
        "_utf8_refused",
        "height",
        "reader",
        "spoken",
        "terminal",
        "width",
    )

    def __init__(self) -> None:
        self.width: int | None = None
        self.height: int | None = None
        self.reader = False
        self.spoken = False  # the same, unless the player has chosen otherwise
        self._choices = _NO_CHOICES
        self._implied_colour = Colour.NONE
        self._mtts: int | None = None
        self._charset: str | None = None
        self._utf8_refused = False
        self._settle()

    def prefer(self, choices: Display) -> None:
        self._choices = choices
        self._settle()

    def note_terminal_type(self, name: str) -> None:
        name = name.strip().upper()
        if mtts := _MTTS.fullmatch(name):
            self._mtts = int(mtts[1])
            self.reader = bool(self._mtts & _MTTS_SCREEN_READER)
        elif name.endswith(("TRUECOLOR", "24BIT", "-DIRECT")):
            self._implied_colour = Colour.TRUE
        elif name not in _COLOURLESS:
            colour = Colour.INDEXED if "256COLOR" in name else Colour.BASIC
            self._implied_colour = max(self._implied_colour, colour)
        self._settle()

    def note_window(self, width: int | None, height: int | None) -> None:
        self.width = min(max(width, NARROWEST), WIDEST) if width else None
        self.height = None if height is None else min(max(height, 0), TALLEST)
        self._settle()

    def note_reader(self, reader: bool) -> None:
        self.reader = reader
        self._settle()

    def note_charset(self, name: str) -> None:
        """Any that we cannot write is taken to hold ASCII."""
        self._charset = encoding_named(name) or ASCII
        self._settle()

    def note_utf8_refused(self) -> None:
        self._utf8_refused = True
        self._settle()

    def note_variable(self, name: str, value: str) -> None:
        match name.upper():
            case "CHARSET":
                self.note_charset(value)
            case "MTTS":
                self.note_terminal_type(f"MTTS {value}")
            case "TERMINAL_TYPE" | "COLORTERM":
                self.note_terminal_type(value)
            case "SCREEN_READER":
                self.note_reader(value == "1")

    def _settle(self) -> None:
        choices, mtts = self._choices, self._mtts
        colour, encoding = self._implied_colour, ASCII if self._utf8_refused else None
        if mtts is not None:
            stated = (each for bit, each in _MTTS_COLOURS.items() if mtts & bit)
            colour = max(stated, default=Colour.NONE)
            encoding = UTF_8 if mtts & _MTTS_UTF8 else ASCII
        encoding = self._charset or encoding
        if choices.colour is not None:
            colour = max(colour, Colour.BASIC) if choices.colour else Colour.NONE
        reader = self.reader if choices.reader is None else choices.reader
        self.spoken = reader
        width = 0 if reader else self.width or DEFAULT_WIDTH  # speech pauses at every line break
        # A client that says nothing most likely reads UTF-8, but need not have the glyphs.
        self.terminal = Terminal(
            colour=colour,
            box_glyphs=encoding == UTF_8,
            width=width if choices.width is None else choices.width,
            encoding=encoding or UTF_8,
        )
