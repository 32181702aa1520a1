"""One sentence, told to each viewer in their own words.

    {Actor} {give/gives} {item} to {other}.     You give a key to Bram.  Ada gives a key to you.

A role is written `{item}`, `{the item}` or `{actor's}`; a capital letter in the field gives one in
the text. A verb agrees with the sentence's first role, or with the one it names:
`{other: nod/nods}`. `{your/their}` works the same way. Backticks mark a command to type. Values
are only ever put in place: nothing in them is read as a field.
"""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from emberhold.text.style import Style
from emberhold.text.words import capital

_FIELD = re.compile(r"\{([^{}]*)\}")
_COMMAND = re.compile(r"`([^`\n]+)`")
_ROLE = re.compile(r"(the )?(\w+)('s)?", re.IGNORECASE)
_VERB = re.compile(r"(?:(\w+): *)?([^/]*)/([^/]*)")


class Noun:
    """Anything that a sentence can name."""

    __slots__ = ()

    def called(self, definite: bool = False) -> str:
        raise TypeError(f"{type(self).__name__} has no name")


class Form(Enum):
    NAME = auto()
    DEFINITE = auto()
    POSSESSIVE = auto()
    VERB = auto()


class Field(NamedTuple):
    role: str
    form: Form
    capital: bool = False
    choices: tuple[str, str] = ("", "")


def commands_marked(text: str) -> str:
    """Turn `backticks` in the game's or a builder's prose into a quoted, styled command."""
    return _COMMAND.sub(lambda match: f"'{Style.COMMAND(match[1])}'", text)


@lru_cache(maxsize=8192)
def parse(template: str) -> tuple[str | Field, ...]:
    """Raises ValueError for a field that is neither a role nor a verb."""
    parts: list[str | Field] = []
    subject = ""
    for index, piece in enumerate(_FIELD.split(commands_marked(template))):
        if index % 2 == 0:
            parts.append(piece)
        elif role := _ROLE.fullmatch(piece):
            form = Form.POSSESSIVE if role[3] else Form.DEFINITE if role[1] else Form.NAME
            parts.append(Field(role[2].lower(), form, piece[0].isupper()))
            subject = subject or role[2].lower()
        elif verb := _VERB.fullmatch(piece):
            parts.append(Field(verb[1] or subject or "actor", Form.VERB, False, (verb[2], verb[3])))
        else:
            raise ValueError(f"{{{piece}}} is neither a name nor a verb such as {{step/steps}}")
    return tuple(part for part in parts if part)


_NAME, _POSSESSIVE, _VERB_FORM = Form.NAME, Form.POSSESSIVE, Form.VERB  # quicker to look up


def tell(
    template: str,
    roles: Mapping[str, object],
    viewer: object = None,
    unseen: Callable[[Noun], str | None] | None = None,
) -> str:
    """`unseen` gives what the viewer calls someone whom they cannot make out."""
    pieces = []
    for part in parse(template):
        if isinstance(part, str):
            pieces.append(part)
            continue
        role, form, raised, choices = part
        value = roles[role]
        if form is _VERB_FORM:
            text = choices[value is not viewer]
        elif not isinstance(value, Noun):
            text = str(value)
        elif value is viewer:
            text = "your" if form is _POSSESSIVE else "you"
        else:
            text = (unseen and unseen(value)) or value.called(form is not _NAME)
            if form is _POSSESSIVE:
                text += "'s"
        pieces.append(capital(text) if raised else text)
    return "".join(pieces)


def names_anyone(template: str) -> bool:
    return any(isinstance(part, Field) for part in parse(template))
