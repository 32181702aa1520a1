"""Exact odds. Every die face is counted, and the shares are fractions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from emberhold.rules.prs import DIE, effective, result_of
from emberhold.rules.rulebook import Prs, Tracks
from emberhold.rules.terms import Hit, Result
from emberhold.rules.tracks import fulfillment

type Odds[A: Hashable] = Mapping[A, Fraction]
NEVER = Fraction(0)


@lru_cache(maxsize=512)
def faces(prs: Prs, skill: int) -> Counter[Result]:
    """How many faces of the d100 give each result."""
    return Counter(result_of(prs, roll, effective(prs, skill)) for roll in range(1, DIE + 1))


def totals(prs: Prs, skills: Iterable[int], against: Iterable[int] = ()) -> Odds[int]:
    """The SP from one stage at each of `skills`, less those from one at each of `against`."""
    return shares(dict(sorted(throws_by_total(prs, tuple(skills), tuple(against)).items())))


@lru_cache(maxsize=4096)
def throws_by_total(
    prs: Prs, skills: tuple[int, ...], against: tuple[int, ...] = ()
) -> Mapping[int, int]:
    """The same in whole numbers, for sums that would be slow in fractions."""
    if against:
        before, sign, last = throws_by_total(prs, skills, against[:-1]), -1, against[-1]
    elif skills:
        before, sign, last = throws_by_total(prs, skills[:-1], ()), 1, skills[-1]
    else:
        return {0: 1}
    after: dict[int, int] = defaultdict(int)
    for result, count in faces(prs, last).items():
        gained = sign * prs.points[result]
        for total, ways in before.items():
            after[total + gained] += ways * count
    return dict(after)


def shares[A: Hashable](throws: Mapping[A, int]) -> Odds[A]:
    """From how many throws of the dice lead to each end."""
    in_all = sum(throws.values())
    return {end: Fraction(ways, in_all) for end, ways in throws.items()}


def grouped[A: Hashable, N: (int, Fraction), B: Hashable](
    odds: Mapping[A, N], meaning: Callable[[A], B]
) -> Mapping[B, N]:
    groups: dict[B, N] = {}
    for value, share in odds.items():
        key = meaning(value)
        groups[key] = groups[key] + share if key in groups else share
    return groups


@lru_cache(maxsize=512)
def fulfillment_odds(tracks: Tracks, progress: float) -> Odds[Hit]:
    hits = Counter(fulfillment(tracks, progress, roll) for roll in range(1, tracks.die + 1))
    return {hit: Fraction(hits[hit], tracks.die) for hit in reversed(Hit)}


def percent(share: Fraction) -> str:
    """To a tenth, but never calling the possible impossible or the likely certain."""
    ways, in_all = share.as_integer_ratio()
    tenths = round(1000 * ways / in_all)
    if tenths == 0 and ways:
        return "under 0.1%"
    if tenths == 1000 and ways != in_all:
        return "over 99.9%"
    return f"{tenths / 10:g}%"
