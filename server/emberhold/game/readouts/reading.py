"""One sitting at which many players' readouts are made, sharing what is the same for all."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from emberhold.content.atlas import Room
from emberhold.game.perception import is_dark
from emberhold.game.world import World
from emberhold.rules.dice import Dice

Readout = dict[str, object]


class _StillDice(Dice):
    """What is there only by chance is left out."""

    def chance(self, percent: int) -> bool:
        return False


_STILL = _StillDice(0)


class Reading:
    def __init__(self, world: World) -> None:
        self.world = world
        self._made: dict[Hashable, Any] = {}

    def once[T](self, make: Callable[..., T], *subject: Hashable) -> T:
        """`make(world, *subject)`, worked out for the first who needs it."""
        key = make, subject
        if key not in self._made:
            self._made[key] = make(self.world, *subject)
        made: T = self._made[key]
        return made

    def dark(self, room: Room) -> bool:
        return room.spec.dark and self.once(is_dark, room)


@contextmanager
def reading(world: World) -> Iterator[Reading]:
    """The game goes just as it would for a client that asked for nothing."""
    dice, written = world.dice, len(world.journal)
    world.dice = _STILL
    try:
        yield Reading(world)
    finally:
        world.dice = dice
        world.undo(written)
