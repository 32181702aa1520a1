"""Stealth against Awareness: what Net SP amounts to, and the exact odds against many eyes."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import prod

from emberhold.rules.odds import Odds, totals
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


def worst_of(prs: Prs, rules: Stealth, cover: Odds[int], eyes: Iterable[Eye]) -> Odds[Detection]:
    """The worst tier that any observer brings about, each rolling apart against the one total."""
    crowd = Counter(eyes)
    throws = DIE ** sum(len(eye) * count for eye, count in crowd.items())
    ways = {
        eye: [(total, int(share * DIE ** len(eye))) for total, share in totals(prs, eye).items()]
        for eye in crowd
    }

    @cache
    def none_above(limit: int) -> int:
        """In whole numbers of throws, since a crowd's fractions are slow to reduce."""
        return prod(
            sum(n for total, n in ways[eye] if total <= limit) ** count
            for eye, count in crowd.items()
        )

    shares: dict[Detection, Fraction] = {}
    better = Fraction()
    for tier in reversed(Detection):
        at_least = Fraction(1)
        if tier.step:
            beaten = (share * none_above(own - rules.tiers[tier]) for own, share in cover.items())
            at_least = sum(beaten, Fraction()) / throws
        if at_least > better:
            shares[tier] = at_least - better
        better = at_least
    return shares
