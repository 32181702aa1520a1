"""What a player chooses to see in their prompt. The game's own cue always follows it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from emberhold.game.bodies import Character
from emberhold.game.turn import Refused
from emberhold.game.wounds import wound_penalty
from emberhold.text import words

PLAIN, QUIET = "plain", "quiet"
LONGEST_PROMPT = 80

_ARROW = "> "
_SPOKEN = {"[press/hold] > ": "Press or hold? "}  # the rest ask nothing that the text has not
_FIELD = re.compile(r"\$(\w+)")


class Token(NamedTuple):
    meaning: str
    value: Callable[[Character], object]
    alone: str  # how it is shown when named without a `$`


TOKENS = {
    "stamina": Token("stamina left", lambda me: me.stamina, "stamina $stamina/$full"),
    "full": Token("stamina when rested", lambda me: me.full_stamina, "full $full"),
    "wounds": Token("what wounds take off every skill", wound_penalty, "wounds $wounds"),
    "load": Token("the weight you carry", lambda me: f"{round(me.load, 1):g}", "load $load"),
    "room": Token("where you are", lambda me: me.room.name, "$room"),
    "name": Token("who you are", lambda me: me.name, "$name"),
}


def parse(typed: str) -> str:
    """What is stored for a setting: nothing, a style, or text with `$tokens` in it."""
    style = typed.lower()
    if style in ("auto", "default"):
        return ""
    if style in (PLAIN, "on", QUIET, "off", "none"):
        return PLAIN if style in (PLAIN, "on") else QUIET
    if len(typed) > LONGEST_PROMPT:
        raise Refused("A prompt holds at most {most} characters.", most=LONGEST_PROMPT)
    names = _FIELD.findall(style) or words.split(style)
    if unknown := [name for name in names or [typed] if name not in TOKENS]:
        raise Refused(
            "A prompt cannot show {name}. It can be `plain` or `quiet`, or show {tokens}.",
            name=words.excerpt(unknown[0]),
            tokens=words.listed(TOKENS),
        )
    if _FIELD.search(typed):
        return typed.removesuffix(">").rstrip() if "<" not in typed else typed
    return f"[{', '.join(TOKENS[name].alone for name in dict.fromkeys(names))}]"


def dressed(me: Character, prompt: str) -> str:
    """The game's prompt, which ends in an arrow, as this player would have it."""
    style = me.prompt or (QUIET if me.reader else PLAIN)
    if style == PLAIN:
        return prompt
    if me.reader and style == QUIET:
        return _SPOKEN.get(prompt, "")
    if me.reader or style == QUIET:
        prompt = prompt.removesuffix(_ARROW)
    if style == QUIET:
        return prompt
    return f"{_FIELD.sub(lambda field: str(TOKENS[field[1].lower()].value(me)), style)} {prompt}"
