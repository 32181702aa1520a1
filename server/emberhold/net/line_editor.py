"""Keystrokes in, finished lines out. No I/O."""

import re
from dataclasses import dataclass

from emberhold.text.render import LATIN_1, UTF_8
from emberhold.text.style import clean

LONGEST_LINE = 4096  # bytes

BACKSPACE = b"\x08"
CTRL_C = b"\x03"
_ESCAPE = 0x1B
_DELETE = b"\x7f"

_KEY = re.compile(rb"(\r[\n\0]?|\n\r?|[\x03\x08\x15\x7f])")  # 15 is Ctrl-U
_PAIRED_WITH = {b"\r": b"\n\0", b"\n": b"\r"}
_LAST_CHARACTER = re.compile(rb"(?:[\xc2-\xf4][\x80-\xbf]{1,3}|.)\Z")
# Every ending is optional, because Enter or an editing key may cut a sequence short.
_ESCAPE_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[\[[A-E]                                 # function keys on the Linux console
      | [\[O][0-?]*[ -/]*[@-~]?                   # arrows and most other keys
      | [\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)?      # strings, such as a window title
      | [ -/]*[0-~]?                              # Alt with a key
    )""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class TooLong:
    """Stands for a line that was dropped for its length."""


class LineEditor:
    __slots__ = ("_edited", "_fresh", "_swallow", "_too_long", "encoding")

    def __init__(self) -> None:
        self.encoding = UTF_8
        self._edited = b""  # free of escape sequences, so that backspace erases what was seen
        self._fresh = b""  # typed since the last editing key
        self._swallow = b""  # bytes that would only complete the last line ending
        self._too_long = False

    def feed(self, data: bytes) -> list[str | TooLong]:
        if self._swallow and data:
            if data[0] in self._swallow:
                data = data[1:]
            self._swallow = b""
        lines: list[str | TooLong] = []
        pieces = _KEY.split(data)
        for index in range(1, len(pieces), 2):
            self._type(pieces[index - 1])
            key = pieces[index]
            if key[0] in b"\r\n":
                lines.append(self._finish())
            elif key in (BACKSPACE, _DELETE):
                self._erase_character()
            else:
                self._erase_line()
        if pieces[-1]:
            self._type(pieces[-1])
        elif data:
            self._swallow = _PAIRED_WITH.get(pieces[-2], b"")
        return lines

    def _type(self, text: bytes) -> None:
        if self._too_long or len(self._edited) + len(self._fresh) + len(text) > LONGEST_LINE:
            self._erase_line()
            self._too_long = True
        else:
            self._fresh += text

    def _visible(self) -> bytes:
        fresh = self._fresh
        return self._edited + (_ESCAPE_SEQUENCE.sub(b"", fresh) if _ESCAPE in fresh else fresh)

    def _erase_character(self) -> None:
        line = self._visible()
        if self.encoding == LATIN_1:
            self._edited = line[:-1]
        else:
            self._edited = line[:-4] + _LAST_CHARACTER.sub(b"", line[-4:])
        self._fresh = b""

    def _erase_line(self) -> None:
        self._edited = self._fresh = b""
        self._too_long = False

    def _finish(self) -> str | TooLong:
        # A client that owns only to ASCII, and sends more, most likely sends UTF-8.
        text = self._visible().decode(LATIN_1 if self.encoding == LATIN_1 else UTF_8, "replace")
        line = TooLong() if self._too_long else clean(text)
        self._erase_line()
        return line
