from collections import Counter

import pytest

from emberhold.rules.dice import Dice
from emberhold.rules.prs import best_total, effective, result_of, stages_for, tier_of
from emberhold.rules.terms import Outcome, Result, Tier


@pytest.mark.parametrize(
    ("skill", "stages"),
    [(0, 1), (5, 1), (24, 1), (25, 2), (49, 2), (50, 3), (79, 3), (80, 4), (120, 4)],
)
def test_base_skill_sets_the_stages(rules, skill, stages):
    assert stages_for(rules.prs, skill) == stages


@pytest.mark.parametrize(
    ("roll", "result", "points"),
    [
        (1, Result.SUCCESS, 3),
        (60, Result.CRITICAL_SUCCESS, 5),
        (62, Result.SUCCESS, 3),
        (63, Result.FAILURE, 0),
        (65, Result.CRITICAL_FAILURE, -1),
        (100, Result.CRITICAL_FAILURE, -1),
    ],
)
def test_a_roll_against_62(rules, roll, result, points):
    assert result_of(rules.prs, roll, 62) is result
    assert rules.prs.points[result] == points


def test_at_any_skill_one_roll_in_five_is_critical_and_nothing_is_certain(rules):
    for skill in range(-50, 150):
        against = effective(rules.prs, skill)
        results = [result_of(rules.prs, roll, against) for roll in range(1, 101)]
        assert sum(result.critical for result in results) == 20
        assert all(result.succeeded for result in results[:5])
        assert not any(result.succeeded for result in results[95:])


@pytest.mark.parametrize(
    ("tier", "lowest", "highest"),
    [
        (Tier.CATASTROPHIC, -4, -1),
        (Tier.CRUDE, 0, 2),
        (Tier.ROUGH, 3, 5),
        (Tier.NORMAL, 6, 8),
        (Tier.FINE, 9, 11),
        (Tier.MASTERWORK, 12, 14),
        (Tier.LEGENDARY, 15, 21),
    ],
)
def test_totals_give_tiers(rules, tier, lowest, highest):
    assert {tier_of(rules.prs, total) for total in range(lowest, highest + 1)} == {tier}


def test_the_best_total_is_all_criticals(rules):
    assert best_total(rules.prs, 3) == 15


def test_terms_are_read_in_any_case_and_spacing():
    assert Outcome(" Great success") is Outcome("GREAT-SUCCESS") is Outcome.GREAT_SUCCESS
    with pytest.raises(ValueError, match="splendid"):
        Tier("splendid")


def test_seeded_dice_repeat_and_show_every_face():
    first, second = Dice(7), Dice(7)
    rolls = [first.roll(100) for _ in range(3000)]
    assert rolls == [second.roll(100) for _ in range(3000)]
    assert set(rolls) == set(range(1, 101))


def test_a_characteristic_is_four_dice_less_the_lowest():
    dice = Dice(7)
    scores = Counter(dice.characteristic() for _ in range(20_000))
    assert (min(scores), max(scores)) == (3, 18)
    assert sum(scores.elements()) / scores.total() == pytest.approx(15869 / 1296, abs=0.1)
