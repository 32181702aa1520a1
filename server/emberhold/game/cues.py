"""How a builder's effects are set going.

Tracks cue effects and effects mark tracks, so the two meet here and import only this.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial, singledispatch

from emberhold.content.vocabulary import Effect
from emberhold.game.bodies import Character
from emberhold.game.turn import Turn


@dataclass(frozen=True, slots=True)
class Cue:
    source: str  # stable, so that a reward is remembered
    origin: str  # file and line, for the log
    people: Sequence[Character]  # whom personal effects fall on
    rooms: Sequence[str]  # where the rest happen, unless they say otherwise
    paid: set[tuple[str, str]] = field(default_factory=set)  # to whom, and for what, so far

    @classmethod
    def for_actor(cls, turn: Turn, source: str, origin: str) -> Cue:
        return cls(source, origin, [turn.player], [turn.actor.holder])


@singledispatch
def perform(effect: Effect, turn: Turn, cue: Cue) -> None:
    """Each kind of effect registers itself, in effects.py."""
    raise TypeError(f"nothing performs {type(effect).__name__}")


def cue(turn: Turn, effects: Sequence[Effect], given: Cue) -> None:
    def run() -> None:
        for effect in effects:
            perform(effect, turn, given)

    if effects:
        turn.then(run, given.origin)


WATCHERS: list[Callable[[Turn, str], None]] = []


def world_changed(turn: Turn, flag_or_track: str) -> None:
    """Let whatever depends on a flag or a track catch up with it."""
    if flag_or_track in turn.world.atlas.posts_watching:
        for watcher in WATCHERS:
            turn.then(partial(watcher, turn, flag_or_track))
