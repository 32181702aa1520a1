"""The shape of the [combat] section of rules.toml."""

from typing import Self

from pydantic import Field, model_validator
from pydantic import NonNegativeInt as Count
from pydantic import PositiveFloat as Seconds
from pydantic import PositiveInt as Positive

from emberhold.rules.section import Section, must_rise
from emberhold.rules.terms import Blow, Defence, Heft, Stance, Temper


class StanceRow(Section):
    attack: int
    defence: int
    breath: Count
    answers: Stance


class Consequences(Section):
    """Of a blow, or of an Opening."""

    harm: Count
    armed: bool = False
    pierces: bool = False
    tires: Count = 0
    staggers: bool = False
    fells: bool = False
    momentum: Count = 0


class HeftRow(Section):
    harm: int
    stamina: Count


class ArmourRow(Section):
    cover: Count
    soak: Count
    hindrance: Count


class TemperRow(Section):
    stances: tuple[Stance, ...] = Field(min_length=1)
    hurt: tuple[Stance, ...] = Field(min_length=1)
    burns_at: Positive
    nerve: int = Field(ge=1, le=100)
    adapts: bool = False
    feints: Count = 0


class Combat(Section):
    least: Seconds
    pace: Seconds
    slowest_pace: Seconds
    shared_pace: Seconds
    absent_pace: Seconds
    challenge: Seconds
    spared: Seconds
    rally: Seconds
    opening: Positive
    upper_hand: Count
    most_momentum: Count
    burn: Count
    measure: Count
    measure_after: Count
    staggered: Count
    outnumbered: Count
    crowd: Positive
    ambush: Count
    limb_penalty: Count
    poor_parry: Count
    jarring: Count
    cramped: Count
    hard_pressed: Count
    bind: Count
    flight_stamina: Count
    flight_bonus: Count
    watchful: Count
    bare_harm: int
    stances: dict[Stance, StanceRow]
    defences: dict[Defence, Count]
    tiers: dict[Blow, Positive]
    blows: dict[Blow, Consequences]
    openings: dict[Defence, Consequences]
    hefts: dict[Heft, HeftRow]
    armour: dict[Heft, ArmourRow]
    tempers: dict[Temper, TemperRow]

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        must_rise("tiers", self.tiers, Blow)
        return self
