"""Commands and their patterns. A pattern finds the objects, so a command only acts.

    @command("give|hand <items:carried*> to <other:body>")

Bars separate the words that may stand in one place, and `<name:scope>` is an argument, which
scopes.py looks for. A command's docstring is its help; lines that start with `>` are examples.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from emberhold.game.bodies import Role
from emberhold.game.turn import Turn

Action = Callable[[], None]

MOST_READINGS = 8  # ways of dividing one line among a pattern's arguments

_TOKEN = re.compile(r"\S+")
_SLOT = re.compile(r"<(\w+):([\w*]+)>")


@dataclass(frozen=True, eq=False)
class Command:
    function: Callable[..., None]
    name: str
    help: str
    attempt: bool  # it takes `order`, and can be assessed
    hands: bool  # not while clinging to a wall
    speech: bool  # the rest of the line is the player's own words
    spelt_out: bool  # too costly to be had by a prefix
    role: Role

    @property
    def subject(self) -> str:
        return self.function.__module__.rpartition(".")[2]


class Slot(NamedTuple):
    name: str
    scope: str


@dataclass(frozen=True, eq=False)
class Form:
    command: Command
    verbs: tuple[str, ...]
    parts: tuple[tuple[str, ...] | Slot, ...]

    def usage(self, verb: str = "") -> str:
        parts = (f"<{p.name}>" if isinstance(p, Slot) else p[0] for p in self.parts)
        return " ".join((verb or self.verbs[0], *parts))

    def readings(self, rest: str) -> Iterator[dict[Slot, str]]:
        """Each way that the words after the verb fit, as the text typed for each argument."""
        if not self.parts or not rest:
            return iter([] if self.parts or rest else [{}])
        if len(self.parts) == 1 and isinstance(self.parts[0], Slot):
            return iter([{self.parts[0]: rest}])
        return self._read(rest, list(_TOKEN.finditer(rest)), 0, 0)

    def _read(
        self, rest: str, tokens: list[re.Match[str]], at: int, index: int
    ) -> Iterator[dict[Slot, str]]:
        if at == len(tokens) or index == len(self.parts):
            if at == len(tokens) and index == len(self.parts):
                yield {}
            return
        part = self.parts[index]
        if not isinstance(part, Slot):
            if tokens[at][0].lower() in part:
                yield from self._read(rest, tokens, at + 1, index + 1)
            return
        last = index == len(self.parts) - 1
        longest = min(len(tokens), at + (1 if part.scope in ONE_WORD else LONGEST_NAME))
        for end in [len(tokens)] if last else range(at + 1, longest + 1):
            for others in self._read(rest, tokens, end, index + 1):
                yield {part: rest[tokens[at].start() : tokens[end - 1].end()], **others}


LONGEST_NAME = 12  # words in an argument that is not the last

VERBS: dict[str, list[Form]] = defaultdict(list)
COMMANDS: dict[str, Command] = {}  # those with help of their own, by name

Scope = Callable[[Turn, str], Any]
SCOPES: dict[str, Scope] = {}
ONE_WORD: set[str] = set()

# Verbs that a builder has put in one place. Each is given the line and an order.
LOCAL_VERBS: list[Callable[[Turn, str, str], Action | None]] = []


def command[F: Callable[..., None]](
    *patterns: str,
    attempt: bool = False,
    hands: bool = False,
    speech: bool = False,
    spelt_out: bool = False,
    role: Role = Role.PLAYER,
    part_of: str = "",
) -> Callable[[F], F]:
    """A function with no docstring adds forms to a command that has its help elsewhere.

    `part_of` names that command, if the verb does not. Such a verb yields its prefixes to others.
    """

    def register(function: F) -> F:
        name = part_of or patterns[0].split()[0].split("|")[0]
        text = inspect.getdoc(function) or ""
        made = Command(function, name, text, attempt, hands, speech, spelt_out, role)
        if text:
            assert name not in COMMANDS, f"{name} has help twice"
            COMMANDS[name] = made
        for pattern in patterns:
            verbs, *parts = pattern.split()
            form = Form(made, tuple(verbs.split("|")), tuple(map(_part, parts)))
            for verb in form.verbs:
                _file_under(verb, form)
        return function

    return register


def _part(written: str) -> tuple[str, ...] | Slot:
    slot = _SLOT.fullmatch(written)
    return Slot(slot[1], slot[2]) if slot else tuple(written.split("|"))


def _file_under(verb: str, form: Form) -> None:
    """Forms with more fixed words are tried first, then those whose own verb this is."""

    def precedence(each: Form) -> tuple[int, bool, bool]:
        slots = [part for part in each.parts if isinstance(part, Slot)]
        catch_all = all(slot.scope == "text" for slot in slots)
        return len(slots) - len(each.parts), each.verbs[0] != verb, catch_all

    VERBS[verb] = sorted([*VERBS[verb], form], key=precedence)
    verbs_for.cache_clear()


@cache
def verbs_for(role: Role) -> dict[str, list[Form]]:
    """The verbs that a role may use, with their forms."""
    allowed = {
        verb: [form for form in forms if role.step >= form.command.role.step]
        for verb, forms in VERBS.items()
    }
    return {verb: forms for verb, forms in allowed.items() if forms}


def scope(name: str, one_word: bool = False) -> Callable[[Scope], Scope]:
    """Say how an argument is found from what was typed. Raise Refused if it is not."""

    def register(finder: Scope) -> Scope:
        SCOPES[name] = finder
        if one_word:
            ONE_WORD.add(name)
        return finder

    return register
