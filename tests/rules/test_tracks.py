from fractions import Fraction

import pytest

from emberhold.rules.odds import fulfillment_odds
from emberhold.rules.terms import Hit, Outcome, TrackRank
from emberhold.rules.tracks import count_down, fulfillment, outcome_of


@pytest.mark.parametrize(
    ("margins", "outcome", "change", "hit"),
    [
        ((6, 24), Outcome.GREAT_SUCCESS, 3, Hit.STRONG),
        ((4, 5), Outcome.STRONG_SUCCESS, 2, Hit.STRONG),
        ((2, 3), Outcome.SUCCESS, 1, Hit.STRONG),
        ((-1, 0, 1), Outcome.MIXED, 0, Hit.WEAK),
        ((-2, -3), Outcome.FAILURE, -1, Hit.MISS),
        ((-4, -5), Outcome.STRONG_FAILURE, -2, Hit.MISS),
        ((-6, -24), Outcome.CATASTROPHIC_FAILURE, -3, Hit.MISS),
    ],
)
def test_the_outcome_table(rules, margins, outcome, change, hit):
    assert {outcome_of(rules.tracks, margin) for margin in margins} == {outcome}
    assert (rules.tracks.outcomes[outcome].change, outcome.hit) == (change, hit)


def test_an_outcome_never_belies_a_pass_mark(rules):
    for margin in range(-10, 11):
        bare = outcome_of(rules.tracks, margin).step
        assert outcome_of(rules.tracks, margin, True).step == max(bare, Outcome.SUCCESS.step)
        assert outcome_of(rules.tracks, margin, False).step == min(bare, Outcome.FAILURE.step)


def test_each_rank_marks_its_share(rules):
    assert [rules.tracks.ranks[rank] for rank in TrackRank] == [3, 2, 1, 0.5, 0.25]


def test_the_fulfillment_roll_at_progress_8(rules):
    hits = [fulfillment(rules.tracks, 8, roll) for roll in range(1, 21)]
    assert hits == [Hit.STRONG] * 3 + [Hit.WEAK] * 5 + [Hit.MISS] * 12


@pytest.mark.parametrize(
    ("progress", "faces"),
    [
        (0, (0, 0, 20)),
        (0.75, (0, 0, 20)),
        (5, (0, 5, 15)),
        (6, (1, 5, 14)),
        (7.75, (2, 5, 13)),
        (10, (5, 5, 10)),
    ],
)
def test_fulfillment_odds(rules, progress, faces):
    odds = fulfillment_odds(rules.tracks, progress)
    assert [odds[hit] for hit in reversed(Hit)] == [Fraction(count, 20) for count in faces]


@pytest.mark.parametrize(("die", "smaller"), [(12, 10), (10, 8), (8, 6), (6, 4), (4, 0)])
def test_a_one_or_two_steps_a_countdown_die_down(rules, die, smaller):
    after = [count_down(rules.tracks, die, roll) for roll in range(1, die + 1)]
    assert after == [smaller] * 2 + [die] * (die - 2)
