from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from emberhold.app.settings import load_settings
from emberhold.rules import odds
from emberhold.rules.stealth import best_net, detection, worst_of
from emberhold.rules.terms import Detection

RULES = load_settings().rules


@pytest.mark.parametrize(
    ("tier", "least", "most"),
    [("detected", -30, -5), ("glimpsed", -4, -2), ("suspicious", -1, 1), ("hidden", 2, 5)],
)
def test_the_tiers_are_those_of_the_rules(tier, least, most):
    assert detection(RULES.stealth, least) == detection(RULES.stealth, most) == tier
    assert detection(RULES.stealth, most + 1).step == Detection(tier).step + 1
    assert best_net(RULES.stealth, Detection(tier)) == most


@pytest.mark.parametrize("eyes", [[(40, 40)], [(40, 40), (40, 40), (15,)], [(95,) * 3, (30, 30)]])
def test_the_odds_against_a_crowd_are_those_of_counting_every_case(eyes):
    cover = odds.totals(RULES.prs, [60, 60])
    counted = Counter()
    for own, *theirs in product(cover.items(), *(odds.totals(RULES.prs, e).items() for e in eyes)):
        net = own[0] - max(total for total, _ in theirs)
        counted[detection(RULES.stealth, net)] += own[1] * prod(share for _, share in theirs)

    assert worst_of(RULES.prs, RULES.stealth, 0, (60, 60), tuple(eyes)) == counted
    assert sum(counted.values()) == Fraction(1)
