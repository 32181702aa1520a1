"""Things that happen, as triggers and tracks hear of them."""

from collections.abc import Callable
from dataclasses import dataclass

from emberhold.content.fields import ANY
from emberhold.game import tracing
from emberhold.game.bodies import Character
from emberhold.game.turn import Turn


@dataclass(frozen=True, slots=True)
class Roll:
    """A finished attempt."""

    total: int
    difficulty: int
    passed: bool | None = None  # where the skill has a pass mark of its own


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    subject: str
    room: str
    to: str = ""
    words: str = ""
    roll: Roll | None = None
    step: int | None = None
    again: bool = False  # it has been raised for another subject, so `any` has heard it


# Tracks raise events and events mark tracks, so triggers.py signs up here and is not imported.
HEARERS: list[Callable[[Turn, Event], bool]] = []


def emit(
    turn: Turn,
    name: str,
    subject: str,
    *,
    to: str = "",
    words: str = "",
    roll: Roll | None = None,
    again: bool = False,
) -> bool:
    """Something that a player did, here. True if a trigger or a track will answer it."""
    listeners = turn.world.atlas.listeners
    if (name, subject) not in listeners and (name, ANY) not in listeners:
        if turn.world.tracers and isinstance(turn.who, Character):
            what = name if name == "say" else f"{name}: {subject}"
            tracing.note(turn, turn.who.holder, None, f"nothing listens for {{{what}}}")
        return False
    event = Event(name, subject, turn.actor.holder, to, words, roll, again=again)
    return isinstance(turn.who, Character) and proclaim(turn, event)


def proclaim(turn: Turn, event: Event) -> bool:
    return sum(hearer(turn, event) for hearer in HEARERS) > 0
