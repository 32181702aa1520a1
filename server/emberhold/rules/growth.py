"""The one curve on which every skill grows."""

from collections.abc import Sequence

from emberhold.rules.prs import DIE, rank_of
from emberhold.rules.rulebook import Rules


def level_of(rules: Rules, points: int) -> int:
    """The skill for which a task that needs so many SP is a fair match."""
    return max(0, points * rules.growth.level_per_point)


def teaches(rules: Rules, skill: int, level: int) -> bool:
    return level > 0 and skill < DIE and skill <= level + rules.growth.outgrown


def raised(rules: Rules, skill: int, roll: int) -> int:
    """A marked skill, after its d100."""
    return min(DIE, skill + rules.growth.gain[rank_of(rules.prs, skill)]) if roll > skill else skill


def next_roll(rules: Rules, rolled_at: Sequence[float]) -> float:
    """The earliest that a skill is rolled for again, given when it last was, oldest first."""
    growth = rules.growth
    soonest = rolled_at[-1] + growth.interval if rolled_at else 0
    if len(rolled_at) < growth.rolls_a_day:
        return soonest
    return max(soonest, rolled_at[-growth.rolls_a_day] + growth.day)


def taught(rules: Rules, skill: int, opening: int, up_to: int) -> int:
    """A skill after one lesson. The first in a learned skill brings it to where it opens."""
    first = max(opening, rules.growth.first_lesson) if skill < opening else 0
    return min(up_to, max(first, skill + rules.growth.lesson))
