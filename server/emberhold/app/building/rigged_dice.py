"""Dice that fall as a playtest says, by what each roll is for and not by its place in line."""

import random
from collections import deque
from collections.abc import Sequence

from emberhold.rules import prs
from emberhold.rules.dice import Dice
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Hit, Result
from emberhold.rules.tracks import fulfillment

Roll = Result | int

AVERAGE_CHARACTERISTIC = 12


class RiggedDice(Dice):
    """Until told otherwise, players succeed, their foes fail, and nothing runs out."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(0)
        self.rules, self.fair = rules, False
        # Each by whether it is a player who rolls. None leaves it to chance.
        self.usual: dict[bool, Roll | None] = {True: Result.SUCCESS, False: Result.FAILURE}
        self.next: dict[bool, deque[Roll]] = {True: deque(), False: deque()}
        self.hit: Hit | None = Hit.STRONG
        self.lucky: bool | None = False
        self.impossible = ""  # what was asked for that no die could show

    def unrig(self, seed: int) -> None:
        self._random, self.fair = random.Random(seed), True
        self.usual, self.hit, self.lucky = {True: None, False: None}, None, None

    def roll(self, sides: int) -> int:
        return super().roll(sides) if self.fair else sides

    def stage(self, sides: int, skill: int, player: bool) -> int:
        wanted = self.next[player].popleft() if self.next[player] else self.usual[player]
        if not isinstance(wanted, Result):
            return wanted or self.roll(sides)
        for roll in range(1, sides + 1):
            if prs.result_of(self.rules.prs, roll, skill) is wanted:
                return roll
        self.impossible = f"no roll is a {wanted.words} against a skill of {skill}"
        return sides

    def fulfillment(self, sides: int, progress: float) -> int:
        if self.hit is None:
            return self.roll(sides)
        for roll in range(1, sides + 1):
            if fulfillment(self.rules.tracks, progress, roll) is self.hit:
                return roll
        self.impossible = f"no fulfillment roll at progress {progress:g} comes out '{self.hit}'"
        return sides

    def chance(self, percent: int) -> bool:
        return super().chance(percent) if self.lucky is None else self.lucky

    def choose[T](self, options: Sequence[T]) -> T:
        return super().choose(options) if self.fair else options[0]

    def characteristic(self) -> int:
        return super().characteristic() if self.fair else AVERAGE_CHARACTERISTIC
