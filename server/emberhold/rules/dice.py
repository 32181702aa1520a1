"""Where chance comes from."""

import random
from collections.abc import Sequence


class Dice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        """A roll that the rules call for."""
        return self._random.randint(1, sides)

    def stage(self, sides: int, skill: int, player: bool) -> int:
        """A stage against an effective skill. Rigged dice need to know whose it is."""
        return self.roll(sides)

    def fulfillment(self, sides: int, progress: float) -> int:
        return self.roll(sides)

    def chance(self, percent: int) -> bool:
        return self.roll(100) <= percent

    def choose[T](self, options: Sequence[T]) -> T:
        """A choice of colour, such as which limb or which line of prose."""
        return self._random.choice(options)

    def characteristic(self) -> int:
        return sum(sorted(self.roll(6) for _ in range(4))[1:])
