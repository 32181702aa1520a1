"""Attempts whose total is held against a difficulty."""

from emberhold.game.attempts import forecast
from emberhold.game.attempts.attempt import Prospect, Skill
from emberhold.rules.growth import level_of
from emberhold.rules.terms import Outcome, Result
from emberhold.rules.tracks import outcome_of
from emberhold.text.style import Style

_PLAIN = {
    Result.CRITICAL_SUCCESS: "That could hardly have gone better.",
    Result.SUCCESS: "You make headway.",
    Result.FAILURE: "You get nowhere.",
    Result.CRITICAL_FAILURE: "That makes things worse.",
}


class AgainstDifficulty(Skill):
    """The total, less a difficulty, is read off the outcome table."""

    difficulty: int

    @property
    def level(self) -> int:
        return level_of(self.rules, self.difficulty)

    def outcome(self, points: int) -> Outcome:
        return outcome_of(self.rules.tracks, points - self.difficulty)

    def prospect(self, points: int, result: Result | None) -> Prospect:
        outcome = self.outcome(points)
        name = "a Mixed result" if outcome is Outcome.MIXED else f"a {outcome.label}"
        return Prospect(outcome.step - Outcome.MIXED.step, name, f"it is {name}")

    def describe(self, result: Result) -> str:
        return _PLAIN[result]

    def verdict(self) -> str:
        ending = forecast.standing(self)
        style = Style.GOOD if ending.worth > 0 else Style.BAD if ending.worth else Style.NOTICE
        return (
            f"{self.attempt.points} SP against difficulty {self.difficulty}: {style(ending.brief)}."
        )
