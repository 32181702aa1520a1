"""The time and the reason that staff type after a mute, a ban or a kick."""

import math
from contextlib import suppress

from emberhold.content.fields import seconds
from emberhold.game.social.writing import spoken
from emberhold.game.turn import Refused
from emberhold.text.words import excerpt

LONGEST_REASON = 200  # characters
LONGEST_TERM = 3650 * 86400
_ENDLESS = ("forever", "permanent", "permanently", "perm", "indefinitely")
_MOST_TIME_WORDS = 4


def time_and_reason(typed: str) -> tuple[float, str]:
    """How long, and why. With no time it is until further notice."""
    parts = typed.split()
    if parts and parts[0].lower() == "for" and typed[3:].lstrip()[:1].isdigit():
        del parts[0]
    if parts and parts[0].lower() in _ENDLESS:
        return math.inf, reason_given(" ".join(parts[1:]))
    if not (parts and parts[0].lstrip("+-.")[:1].isdigit()):
        return math.inf, reason_given(typed)
    for count in range(_MOST_TIME_WORDS, 0, -1):
        with suppress(ValueError):
            if (lasting := seconds(" ".join(parts[:count]).rstrip(":."))) <= LONGEST_TERM:
                return lasting, reason_given(" ".join(parts[count:]))
            break
    raise Refused(
        "{typed} is not a time from a second to ten years. Write it like 30m, 2h, 7d or forever.",
        typed=excerpt(parts[0]),
    )


def reason_given(typed: str) -> str:
    if len(reason := spoken(typed)) > LONGEST_REASON:
        raise Refused("A reason is at most {most} characters long.", most=LONGEST_REASON)
    return reason
