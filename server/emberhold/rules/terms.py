"""The words of the rules."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Self


class Term(StrEnum):
    """A word from a fixed list, written from least to most. People may type it in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = str(value).strip().lower().replace(" ", "_").replace("-", "_")
        return next((term for term in cls if term == word), None)

    @cached_property
    def step(self) -> int:
        return list(type(self)).index(self)

    @cached_property
    def words(self) -> str:
        return self.replace("_", " ")

    @cached_property
    def label(self) -> str:
        return self.words.title()


class Result(Term):
    """How one stage went."""

    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL_SUCCESS = auto()

    @cached_property
    def succeeded(self) -> bool:
        return self.step >= Result.SUCCESS.step

    @cached_property
    def critical(self) -> bool:
        return self in (Result.CRITICAL_FAILURE, Result.CRITICAL_SUCCESS)

    @cached_property
    def plain(self) -> Result:
        """The same, were it not critical."""
        return Result.SUCCESS if self.succeeded else Result.FAILURE


class Tier(Term):
    CATASTROPHIC = auto()
    CRUDE = auto()
    ROUGH = auto()
    NORMAL = auto()
    FINE = auto()
    MASTERWORK = auto()
    LEGENDARY = auto()


class Detection(Term):
    """How well one who hides has done against one observer."""

    DETECTED = auto()
    GLIMPSED = auto()
    SUSPICIOUS = auto()
    HIDDEN = auto()
    GHOST = auto()

    @cached_property
    def unnoticed(self) -> bool:
        return self.step >= Detection.HIDDEN.step

    @cached_property
    def unsettled(self) -> bool:
        """The observer will look again."""
        return self in (Detection.GLIMPSED, Detection.SUSPICIOUS)


class SkillRank(Term):
    NOVICE = auto()
    APPRENTICE = auto()
    JOURNEYMAN = auto()
    MASTER = auto()


class Characteristic(Term):
    STRENGTH = auto()
    CONSTITUTION = auto()
    SPEED = auto()
    DEXTERITY = auto()
    INTELLIGENCE = auto()
    POWER = auto()
    CHARISMA = auto()
    WILLPOWER = auto()
    PERCEPTION = auto()


class Severity(Term):
    BRUISE = auto()
    WOUND = auto()
    DEEP = auto()
    GRIEVOUS = auto()


class Stance(Term):
    GUARDED = auto()
    STEADY = auto()
    BOLD = auto()
    RECKLESS = auto()


class Defence(Term):
    BLOCK = auto()
    PARRY = auto()
    DODGE = auto()


class Blow(Term):
    GLANCING = auto()
    SOLID = auto()
    HEAVY = auto()
    GRIEVOUS = auto()
    RUINOUS = auto()


class Heft(Term):
    """Of a weapon or of armour."""

    LIGHT = auto()
    MEDIUM = auto()
    HEAVY = auto()


class Temper(Term):
    TIMID = auto()
    DRILLED = auto()
    CUNNING = auto()
    FIERCE = auto()
    SAVAGE = auto()


class TrackRank(Term):
    TROUBLESOME = auto()
    DANGEROUS = auto()
    FORMIDABLE = auto()
    EXTREME = auto()
    EPIC = auto()


class TrackKind(Term):
    QUEST = auto()
    JOURNEY = auto()
    PROGRESS = auto()
    DANGER = auto()
    FACTION = auto()
    TIMER = auto()
    COUNTDOWN = auto()
    SCENE = auto()
    RECOVERY = auto()
    CLOCK = auto()
    DOOM = auto()

    @cached_property
    def ranked(self) -> bool:
        return self in (TrackKind.QUEST, TrackKind.JOURNEY)

    @cached_property
    def empties(self) -> bool:
        """It starts full and ends at nothing."""
        return self in (TrackKind.COUNTDOWN, TrackKind.RECOVERY)

    @cached_property
    def welcome(self) -> bool:
        """Its end is what the player wants."""
        return self.ranked or self in (TrackKind.PROGRESS, TrackKind.RECOVERY)


class Hit(Term):
    MISS = auto()
    WEAK = auto()
    STRONG = auto()


class Outcome(Term):
    """How a whole attempt went, as tracks and triggers see it."""

    CATASTROPHIC_FAILURE = auto()
    STRONG_FAILURE = auto()
    FAILURE = auto()
    MIXED = auto()
    SUCCESS = auto()
    STRONG_SUCCESS = auto()
    GREAT_SUCCESS = auto()

    @cached_property
    def hit(self) -> Hit:
        if self is Outcome.MIXED:
            return Hit.WEAK
        return Hit.STRONG if self.step > Outcome.MIXED.step else Hit.MISS


class Daytime(Term):
    DAWN = auto()
    DAY = auto()
    DUSK = auto()
    NIGHT = auto()


class Weather(Term):
    CLEAR = auto()
    CLOUD = auto()
    WIND = auto()
    FOG = auto()
    RAIN = auto()
    STORM = auto()

    @cached_property
    def wet(self) -> bool:
        return self in (Weather.RAIN, Weather.STORM)
