"""Exact odds. Every die face is counted, and the shares are fractions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from emberhold.rules.prs import DIE, effective, result_of
from emberhold.rules.rulebook import Prs, Tracks
from emberhold.rules.terms import Hit, Result
from emberhold.rules.tracks import fulfillment

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)

Odds = Mapping[A, Fraction]


@lru_cache(maxsize=512)
def faces(prs: Prs, skill: int) -> Counter[Result]:
    """How many faces of the d100 give each result."""
    return Counter(result_of(prs, roll, effective(prs, skill)) for roll in range(1, DIE + 1))


def totals(prs: Prs, skills: Iterable[int], against: Iterable[int] = ()) -> Odds[int]:
    """The SP from one stage at each of `skills`, less those from one at each of `against`."""
    return _totals(prs, tuple(skills), tuple(against))


@lru_cache(maxsize=4096)
def _totals(prs: Prs, skills: tuple[int, ...], against: tuple[int, ...]) -> Odds[int]:
    ways, throws = throws_by_total(prs, skills, against), DIE ** (len(skills) + len(against))
    return {total: Fraction(ways[total], throws) for total in sorted(ways)}


@lru_cache(maxsize=4096)
def throws_by_total(
    prs: Prs, skills: tuple[int, ...], against: tuple[int, ...] = ()
) -> Mapping[int, int]:
    """The same in whole numbers, for sums that would be slow in fractions."""
    ways = {0: 1}
    for sign, skill in (*((1, each) for each in skills), *((-1, each) for each in against)):
        after: dict[int, int] = defaultdict(int)
        for result, count in faces(prs, skill).items():
            for total, before in ways.items():
                after[total + sign * prs.points[result]] += before * count
        ways = dict(after)
    return ways


def grouped(odds: Odds[A], meaning: Callable[[A], B]) -> Odds[B]:
    groups: dict[B, Fraction] = {}
    for value, share in odds.items():
        key = meaning(value)
        groups[key] = groups[key] + share if key in groups else share
    return groups


def fulfillment_odds(tracks: Tracks, progress: float) -> Odds[Hit]:
    hits = Counter(fulfillment(tracks, progress, roll) for roll in range(1, tracks.die + 1))
    return {hit: Fraction(hits[hit], tracks.die) for hit in reversed(Hit)}


def percent(share: Fraction) -> str:
    """To a tenth, but never calling the possible impossible or the likely certain."""
    tenths = round(1000 * share.numerator / share.denominator)
    if tenths == 0 and share:
        return "under 0.1%"
    if tenths == 1000 and share != 1:
        return "over 99.9%"
    return f"{tenths / 10:g}%"
