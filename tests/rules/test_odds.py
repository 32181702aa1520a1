from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.rules.dice import Dice
from emberhold.rules.odds import grouped, percent, totals
from emberhold.rules.prs import result_of, stages_for, tier_of
from emberhold.rules.terms import Tier

# Skill: stages, then the percentage of each tier from Catastrophic to Legendary.
TABLE = {
    15: (1, [17.0, 68.0, 15.0, 0, 0, 0, 0]),
    40: (2, [13.0, 30.7, 40.3, 15.4, 0.6, 0, 0]),
    65: (3, [2.1, 9.1, 22.7, 36.9, 26.4, 2.6, 0.2]),
    85: (4, [0.0, 0.5, 2.9, 10.9, 29.6, 46.4, 9.7]),
    90: (4, [0.0, 0.1, 1.3, 6.5, 23.3, 56.6, 12.0]),
}

quick = settings(max_examples=60)
sides = st.lists(st.integers(-20, 130), max_size=4)


def tiers(prs, skill):
    return grouped(totals(prs, [skill] * stages_for(prs, skill)), lambda sp: tier_of(prs, sp))


def worth(roll, skill):
    """The rule, written out apart from the engine."""
    if roll <= skill:
        return 3 if roll % 5 else 5
    return 0 if roll % 5 else -1


@pytest.mark.parametrize("skill", TABLE)
def test_the_table_of_odds(rules, skill):
    odds = tiers(rules.prs, skill)
    shown = [float(round(100 * odds.get(tier, 0), 1)) for tier in Tier]
    assert (stages_for(rules.prs, skill), shown) == TABLE[skill]


@pytest.mark.parametrize("skill", TABLE)
def test_seeded_dice_agree_with_the_odds(rules, skill):
    prs, dice, tries = rules.prs, Dice(skill), 5000
    stages = range(stages_for(prs, skill))
    seen = Counter(
        tier_of(prs, sum(prs.points[result_of(prs, dice.roll(100), skill)] for _ in stages))
        for _ in range(tries)
    )
    for tier, share in tiers(prs, skill).items():
        assert seen[tier] / tries == pytest.approx(float(share), abs=0.025)


def test_a_contest_equals_a_count_of_every_pair_of_rolls(rules):
    pairs = product(range(1, 101), repeat=2)
    nets = Counter(worth(mine, 23) - worth(theirs, 17) for mine, theirs in pairs)
    assert totals(rules.prs, [23], [17]) == {net: Fraction(n, 10_000) for net, n in nets.items()}


def test_three_bare_stages_cannot_total_twelve(rules):
    assert 12 not in totals(rules.prs, [70] * 3)


def test_odds_follow_changed_rules(rules):
    assert totals(rules.prs, [50])[5] == Fraction(10, 100)
    assert totals(rules.prs.model_copy(update={"critical_every": 10}), [50])[5] == Fraction(5, 100)
    assert set(totals(rules.prs.model_copy(update={"most": 100}), [100])) == {3, 5}


@quick
@given(sides, sides)
def test_shares_add_up_and_a_contest_mirrors(rules, mine, theirs):
    odds = totals(rules.prs, mine, theirs)
    assert sum(odds.values()) == 1
    assert all(share > 0 for share in odds.values())
    assert totals(rules.prs, theirs, mine) == {-net: share for net, share in odds.items()}


@quick
@given(st.integers(-10, 110), st.integers(1, 4), st.integers(-4, 20))
def test_more_effective_skill_never_hurts(rules, skill, stages, needed):
    worse, better = (
        grouped(totals(rules.prs, [each] * stages), lambda total: total >= needed).get(True, 0)
        for each in (skill, skill + 1)
    )
    assert better >= worse


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 10**6), "under 0.1%"),
        (Fraction(62, 100), "62%"),
        (Fraction(1, 3), "33.3%"),
        (1 - Fraction(1, 10**6), "over 99.9%"),
        (Fraction(1), "100%"),
    ],
)
def test_a_percentage_never_rounds_to_never_or_always(share, text):
    assert percent(share) == text
