"""Whole numbers, as players type them."""

import re

from emberhold.game.turn import Refused
from emberhold.text import words

_WHOLE = re.compile(r"([-+]?)0*([0-9]{1,9})")
_DIGITS = re.compile(r"\+?[0-9]+")
_FIGURES = re.compile(r"[-+]?\.?\d[\d,._]*(?:e\d+)?", re.IGNORECASE)
_IN_WORDS = {words.number(count): count for count in range(1, 13)} | {"zero": 0, "both": 2}


def whole(typed: str) -> int | None:
    """Up to nine figures, with any sign and commas."""
    found = _WHOLE.fullmatch(typed.replace(",", ""))
    return int(found[1] + found[2]) if found else None


def between(typed: str, least: float, most: float, what: str = "") -> int:
    """`what` names it in the refusal."""
    number = whole(typed)
    if number is None or not least <= number <= most:
        raise Refused(
            "{Lead} a whole number from {least} to {most}, not {typed}.",
            lead=f"{what} is" if what else "Give",
            least=f"{least:,.0f}",
            most=f"{most:,.0f}",
            typed=words.excerpt(typed),
        )
    return number


def amount(typed: str) -> int:
    """One or more of something, in figures or in a word."""
    count = _IN_WORDS.get(typed.lower()) or whole(typed)
    if count is None and _DIGITS.fullmatch(typed.replace(",", "")):
        raise Refused("That is more than there could ever be.")
    if count is None or count < 1:
        template = "{typed} is no amount: give a whole number, one or more."
        raise Refused(template, typed=words.excerpt(typed))
    return count


def is_figures(word: str) -> bool:
    """Whether it is meant for a number, be it a good one or not."""
    return bool(_FIGURES.fullmatch(word))


def is_amount(word: str) -> bool:
    """The same, in a word too. With a full stop it tells which, as in `2. key`."""
    return word.lower() in _IN_WORDS or (is_figures(word) and not word.endswith("."))
