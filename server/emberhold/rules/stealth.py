"""Stealth against Awareness: what Net SP amounts to, and the exact odds against many eyes."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from math import prod

from emberhold.rules.odds import Odds, throws_by_total
from emberhold.rules.prs import DIE
from emberhold.rules.rulebook import Prs, Stealth
from emberhold.rules.terms import Detection

Eye = tuple[int, ...]  # an observer's effective Awareness at each of their stages


def detection(rules: Stealth, net: int) -> Detection:
    reached = (tier for tier, lowest in rules.tiers.items() if net >= lowest)
    return max(reached, key=lambda tier: tier.step, default=Detection.DETECTED)


def best_net(rules: Stealth, tier: Detection) -> int:
    """The most Net SP that is no better than a tier below Ghost."""
    return rules.tiers[list(Detection)[tier.step + 1]] - 1


@lru_cache(maxsize=1024)
def worst_of(
    prs: Prs, rules: Stealth, points: int, stages: tuple[int, ...], eyes: tuple[Eye, ...]
) -> Odds[Detection]:
    """The worst tier that any observer brings about, each rolling apart against the one total.

    That total is `points` and a further stage at each skill of `stages`.
    """
    crowd, gains = Counter(eyes).items(), throws_by_total(prs, stages).items()
    throws = DIE ** (len(stages) + sum(map(len, eyes)))
    none_above = cache(lambda limit: prod(_at_most(prs, eye, limit) ** n for eye, n in crowd))
    shares: dict[Detection, Fraction] = {}
    better = 0
    for tier in reversed(Detection):
        at_least = throws
        if tier.step:
            at_least = sum(n * none_above(points + gain - rules.tiers[tier]) for gain, n in gains)
        if at_least > better:
            shares[tier] = Fraction(at_least - better, throws)
        better = at_least
    return shares


@lru_cache(maxsize=8192)
def _at_most(prs: Prs, eye: Eye, limit: int) -> int:
    return sum(n for total, n in throws_by_total(prs, eye).items() if total <= limit)
