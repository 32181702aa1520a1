"""One line, several commands: `;`, `!`, aliases and speed-walking."""

import re
from collections.abc import Iterator
from itertools import islice

from emberhold.content.atlas import SHORT_DIRECTIONS
from emberhold.game.bodies import Character
from emberhold.game.interpreter import divide, forms_for
from emberhold.game.parser import VERBS
from emberhold.game.turn import Refused
from emberhold.game.world import Typed

MOST_COMMANDS = 60  # from one line
LONGEST_COMMAND = 4096
DEEPEST_ALIAS = 8  # aliases that call aliases

_DIAGONALS = ("ne", "nw", "se", "sw")
_WAYS = "|".join(sorted([*SHORT_DIRECTIONS, *SHORT_DIRECTIONS.values()], key=len, reverse=True))
_ONE_COMMAND = re.compile(r"(?!run )[a-z]+(?: [a-z]+){0,8}")  # and so none of these
_LEG = re.compile(rf"([0-9]{{0,3}}) ?({_WAYS})[ ,]*")


def expand(character: Character, line: str) -> list[Typed]:
    link = character.world.links[character.id]
    if line == "!":
        if not link.last:
            raise Refused("There is nothing to repeat yet.")
        line = link.last
    link.last = line
    if not character.aliases and _ONE_COMMAND.fullmatch(line):
        return [Typed(line)]
    commands: list[Typed] = []
    for typed in _commands(character, line, ()):
        commands.append(typed)
        if len(commands) > MOST_COMMANDS:
            raise Refused("That is more than {most} commands at once.", most=MOST_COMMANDS)
    return commands


def check_alias(character: Character, name: str) -> None:
    for count, _ in enumerate(_commands(character, name, ())):
        if count == MOST_COMMANDS:
            raise Refused("That is more than {most} commands at once.", most=MOST_COMMANDS)


def _commands(character: Character, line: str, within: tuple[str, ...]) -> Iterator[Typed]:
    if len(line) > LONGEST_COMMAND:
        raise Refused("Your aliases make that line too long.")
    while line := line.lstrip("; "):
        first, _, later = line.partition(";")
        verb, rest = divide(first.strip())
        # A verb alone has not begun to speak: `reply;look` is two commands.
        if later and first.lower() != verb and _is_speech(character, verb):
            first, later, rest = line, "", divide(line)[1]
        if verb in within:
            raise Refused("The alias {name} calls itself.", name=verb)
        if verb in character.aliases:
            if len(within) == DEEPEST_ALIAS:
                raise Refused("Aliases can call one another only {most} deep.", most=DEEPEST_ALIAS)
            meaning = character.aliases[verb]
            meaning = meaning.replace("$*", rest) if "$*" in meaning else f"{meaning} {rest}"
            # An alias may come to nothing; it still counts, so that the work is bounded.
            yield from (
                _commands(character, meaning, (*within, verb))
                if meaning.strip("; ")
                else [Typed("")]
            )
        else:
            yield from _walk(character, first.strip()) or [Typed(first.strip())]
        line = later


def _is_speech(character: Character, verb: str) -> bool:
    for _ in range(DEEPEST_ALIAS):
        if verb not in character.aliases:
            break
        steps = [divide(step.strip())[0] for step in character.aliases[verb].split(";")]
        verb = next((step for step in steps if step and _speaks(character, step)), steps[-1])
    return _speaks(character, verb)


def _speaks(character: Character, verb: str) -> bool:
    return any(form.command.speech for form in forms_for(character, verb))


def _walk(character: Character, command: str) -> list[Typed]:
    """`3n2e`, `.nne` or `run n n e`. Each step is taken only if the last one was."""
    name = command.lower()
    if len(name) > 3 * MOST_COMMANDS or name in VERBS or name in character.room.exits:
        return []
    route = name.removeprefix("run ").removeprefix(".")
    legs = _LEG.findall(route) if route != name or any(map(str.isdigit, route)) else []
    if not legs or _LEG.sub("", route).strip():
        return []
    steps = islice(_steps(character, legs), MOST_COMMANDS + 1)
    return [Typed(step, follows=index > 0) for index, step in enumerate(steps)]


def _steps(character: Character, legs: list[tuple[str, str]]) -> Iterator[str]:
    """`ne` is north-east where the way forks so, and otherwise north and then east."""
    room = character.room
    for count, written in legs:
        ways = [SHORT_DIRECTIONS.get(written, written)] * int(count or 1)
        if ways and written in _DIAGONALS and ways[0] not in room.exits:
            first, second = (SHORT_DIRECTIONS[letter] for letter in written)
            ways = [first] * len(ways) + [second]
        for way in ways:
            yield way
            if way in room.exits:
                room = character.world.atlas.rooms[room.exits[way].to]
