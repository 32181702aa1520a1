"""Track arithmetic: outcomes, the fulfillment roll and countdown dice."""

from functools import lru_cache

from emberhold.rules.rulebook import Tracks
from emberhold.rules.terms import Hit, Outcome


@lru_cache(maxsize=512)
def outcome_of(tracks: Tracks, margin: int, passed: bool | None = None) -> Outcome:
    """`passed` is given where a skill has its own pass mark, which the outcome never belies."""
    outcome = Outcome.CATASTROPHIC_FAILURE
    for candidate in Outcome:
        lowest = tracks.outcomes[candidate].margin
        if lowest is not None and margin >= lowest:
            outcome = candidate
    if passed is True and outcome.hit is not Hit.STRONG:
        return Outcome.SUCCESS
    if passed is False and outcome.hit is not Hit.MISS:
        return Outcome.FAILURE
    return outcome


def fulfillment(tracks: Tracks, progress: float, roll: int) -> Hit:
    if roll <= progress - tracks.strong_margin:
        return Hit.STRONG
    return Hit.WEAK if roll <= progress else Hit.MISS


def count_down(tracks: Tracks, die: int, roll: int) -> int:
    """The countdown die after a roll of it; 0 when the supply is gone."""
    return die if roll > tracks.countdown_step else smaller_die(tracks, die)


def smaller_die(tracks: Tracks, die: int) -> int:
    return max((smaller for smaller in tracks.countdown_dice if smaller < die), default=0)
