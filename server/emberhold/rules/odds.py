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

_faces: dict[tuple[int, int], Counter[Result]] = {}


def faces(prs: Prs, skill: int) -> Counter[Result]:
    """How many faces of the d100 give each result."""
    key = (prs.critical_every, effective(prs, skill))
    if key not in _faces:
        _faces[key] = Counter(result_of(prs, roll, key[1]) for roll in range(1, DIE + 1))
    return _faces[key]


def totals(prs: Prs, skills: Iterable[int], against: Iterable[int] = ()) -> Odds[int]:
    """The SP from one stage at each of `skills`, less those from one at each of `against`."""
    return _sum(
        tuple(
            tuple((sign * prs.points[result], n) for result, n in faces(prs, skill).items())
            for sign, side in ((1, skills), (-1, against))
            for skill in side
        )
    )


@lru_cache(maxsize=4096)
def _sum(stages: tuple[tuple[tuple[int, int], ...], ...]) -> Odds[int]:
    ways = {0: 1}
    for stage in stages:
        after: dict[int, int] = defaultdict(int)
        for total, before in ways.items():
            for points, count in stage:
                after[total + points] += before * count
        ways = after
    return {total: Fraction(ways[total], DIE ** len(stages)) for total in sorted(ways)}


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
