"""Styled text is a plain string with in-band marks.

The marks are control characters. `clean` takes those out of everything that a player or a builder
wrote, so their text can carry neither a style nor a terminal escape.
"""

import re
from enum import StrEnum

START = "\x02"  # followed by one Style letter; styles may nest
END = "\x03"

FILLED_BOX = "■"
PART_BOX = "▣"
EMPTY_BOX = "□"

_OPENINGS = re.compile(f"{START}.")
# Controls, line separators, direction overrides, the byte-order mark and lone surrogates.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


class Style(StrEnum):
    TITLE = "t"
    EXIT = "x"
    PERSON = "p"
    THING = "i"
    SPEECH = "s"
    GOOD = "g"
    BAD = "b"
    NOTICE = "n"
    COMMAND = "c"
    FAINT = "f"

    def __call__(self, text: str) -> str:
        return START + self + text + END


def plain(text: str) -> str:
    """The words alone, without their styles."""
    return _OPENINGS.sub("", text).replace(END, "")


def clean(text: str) -> str:
    """Make a person's text safe to show to others. Newlines stay; tabs become spaces."""
    return text if text.isprintable() else _UNSAFE.sub("", text).replace("\t", " ")
