"""Stealth against Awareness: what Net SP amounts to, and the exact odds against many eyes."""

from functools import lru_cache
from math import prod

from emberhold.rules.odds import Odds, shares, throws_by_total
from emberhold.rules.prs import DIE
from emberhold.rules.rulebook import Prs, Stealth
from emberhold.rules.terms import Detection

Eye = tuple[int, ...]  # an observer's effective Awareness at each of their stages


@lru_cache(maxsize=512)
def detection(rules: Stealth, net: int) -> Detection:
    reached = (tier for tier, lowest in rules.tiers.items() if net >= lowest)
    return max(reached, key=lambda tier: tier.step, default=Detection.DETECTED)


@lru_cache(maxsize=64)
def best_net(rules: Stealth, tier: Detection) -> int:
    """The most Net SP that is no better than a tier below Ghost."""
    return rules.tiers[list(Detection)[tier.step + 1]] - 1


@lru_cache(maxsize=4096)
def worst_of(
    prs: Prs, rules: Stealth, points: int, stages: tuple[int, ...], eyes: tuple[Eye, ...]
) -> Odds[Detection]:
    """The worst tier that any observer brings about, each rolling apart against the one total.

    That total is `points` and a further stage at each skill of `stages`.
    """
    gains = throws_by_total(prs, stages).items()
    throws, better = {}, 0
    for tier in reversed(Detection):
        if tier in rules.tiers:
            spare = points - rules.tiers[tier]
            at_least = sum(n * _none_above(prs, eyes, spare + gain) for gain, n in gains)
        else:
            at_least = DIE ** (len(stages) + sum(map(len, eyes)))
        if at_least > better:
            throws[tier] = at_least - better
        better = at_least
    return shares(throws)


@lru_cache(maxsize=8192)
def _none_above(prs: Prs, eyes: tuple[Eye, ...], limit: int) -> int:
    return prod(_at_most(prs, eye, limit) for eye in eyes)


@lru_cache(maxsize=8192)
def _at_most(prs: Prs, eye: Eye, limit: int) -> int:
    return sum(n for total, n in throws_by_total(prs, eye).items() if total <= limit)
