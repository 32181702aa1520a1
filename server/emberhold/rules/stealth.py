"""Stealth against Awareness: what Net SP amounts to, and the exact odds against many eyes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import prod

from emberhold.rules.odds import Odds, totals
from emberhold.rules.rulebook import Prs, Stealth
from emberhold.rules.terms import Detection

Eye = tuple[int, ...]  # an observer's effective Awareness at each of their stages


def detection(rules: Stealth, net: int) -> Detection:
    reached = (tier for tier, lowest in rules.tiers.items() if net >= lowest)
    return max(reached, key=lambda tier: tier.step, default=Detection.DETECTED)


def best_net(rules: Stealth, tier: Detection) -> int:
    """The most Net SP that is no better than a tier below Ghost."""
    return rules.tiers[list(Detection)[tier.step + 1]] - 1


def worst_of(prs: Prs, rules: Stealth, cover: Odds[int], eyes: Iterable[Eye]) -> Odds[Detection]:
    """The worst tier that any observer brings about, each rolling apart against the one total."""
    crowd = [(totals(prs, eye), count) for eye, count in Counter(eyes).items()]
    shares: dict[Detection, Fraction] = {}
    better = Fraction()
    for tier in reversed(Detection):
        at_least = _all_beaten(cover, crowd, rules.tiers[tier]) if tier.step else Fraction(1)
        if at_least > better:
            shares[tier] = at_least - better
        better = at_least
    return shares


def _all_beaten(
    cover: Odds[int], crowd: list[tuple[Mapping[int, Fraction], int]], by: int
) -> Fraction:
    def beaten(theirs: Odds[int], own: int) -> Fraction:
        return sum((share for total, share in theirs.items() if own - total >= by), Fraction())

    return sum(
        (
            share * prod(beaten(theirs, own) ** count for theirs, count in crowd)
            for own, share in cover.items()
        ),
        Fraction(),
    )
