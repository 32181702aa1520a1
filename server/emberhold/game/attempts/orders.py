"""Standing orders: when to ask the player, and when to decide for them."""

import re

from emberhold.game.turn import Refused
from emberhold.rules.terms import Tier

ASK = "ask"
WISE = "wise"  # ask only when both choices have merit
SPARING = "sparing"  # never ask, and press only while it is likely to pay
PRESS = "press"
SUCCESS = "success"  # press until holding would gain something
ASSESS = "assess"  # show the odds and do nothing; never stored

_WORDS = {
    "ask": ASK,
    "always ask": ASK,
    "wise": WISE,
    "sparing": SPARING,
    "press": PRESS,
    "always press": PRESS,
    "until success": SUCCESS,
    "hold at success": SUCCESS,
    "success": SUCCESS,
}
_TIER = re.compile(r"(?:hold at |hold |until |at )?(\w+)")
_TRAILING = re.compile(r", ?| (?=until \w+$|hold at \w+$|always (?:press|ask)$)", re.IGNORECASE)


def parse(typed: str) -> str:
    words = " ".join(typed.lower().split())
    if words in _WORDS:
        return _WORDS[words]
    if (tier := _TIER.fullmatch(words)) and tier[1] in list(Tier)[1:]:
        return tier[1]
    raise Refused("The orders are `ask`, `wise`, `sparing`, `press`, or a tier: `hold at fine`.")


def split(typed: str) -> tuple[str, str]:
    """Take the order, if any, off the end of `chest, press` or `comfrey until fine`."""
    command, *order = _TRAILING.split(f" {typed}", maxsplit=1)
    return command.strip(), parse(order[0]) if any(order) else ""


def described(order: str) -> str:
    return {
        ASK: "ask between all stages",
        WISE: "ask only when both choices have merit",
        SPARING: "press only while it is likely to pay",
        PRESS: "always press",
        SUCCESS: "press until you have a success, then hold",
    }.get(order) or f"press until {order.title()}, then hold"
