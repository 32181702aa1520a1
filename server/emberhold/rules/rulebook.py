"""The shape of rules.toml. The numbers and their meanings are there, not here."""

from typing import Annotated, Self

from pydantic import Field, model_validator
from pydantic import NonNegativeInt as Count
from pydantic import PositiveFloat as Seconds
from pydantic import PositiveInt as Positive

from emberhold.rules.rulebook_combat import Combat
from emberhold.rules.section import ByGrade, Section, must_rise
from emberhold.rules.terms import (
    Daytime,
    Detection,
    Outcome,
    Result,
    Severity,
    SkillRank,
    Tier,
    TrackRank,
    Weather,
)


class Rank(Section):
    skill: Positive
    stages: int = Field(ge=1, le=8)


class Prs(Section):
    critical_every: Positive
    least: int = Field(ge=0, le=100)
    most: int = Field(ge=0, le=100)
    points: dict[Result, int]
    ranks: dict[SkillRank, Rank]
    tiers: ByGrade[int]

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.least > self.most:
            raise ValueError("least must not be above most")
        must_rise("ranks", {name: rank.skill for name, rank in self.ranks.items()}, SkillRank)
        must_rise("tiers", self.tiers, list(Tier)[1:])
        return self


class Tools(Section):
    bonus: ByGrade[int]
    head_start: ByGrade[Count]


class Attempts(Section):
    silence: Seconds
    longest_silence: Seconds
    reader_factor: float = Field(ge=1)
    absence: Seconds
    long_odds: int = Field(ge=0, le=100)
    sparing: int = Field(ge=0, le=100)


class Stamina(Section):
    per_constitution: Positive
    refill: Seconds
    rest_factor: float = Field(ge=1)
    spent_penalty: Count


class Training(Section):
    major: Count
    minor: Count
    lesser: Count


class Characters(Section):
    background_bonus: Count
    apprenticeship_bonus: Training
    apprentice_skills: Count


class Load(Section):
    base: Count
    per_strength: float = Field(gt=0)
    burdened_above: float = Field(gt=0, le=1)
    burdened_penalty: Count


class Light(Section):
    dark_penalty: Count
    burn: Seconds


class Lockpicking(Section):
    stamina: Count
    ratings: ByGrade[Positive]
    quiet_margin: Count
    traceless_margin: Count
    jam: Seconds
    shun: Seconds
    clearing: Positive
    key_work: Seconds


class Herbalism(Section):
    stamina: Count
    yields: ByGrade[Positive]
    damage: Count
    shun: Seconds


class Climbing(Section):
    stamina: Count
    stage: Seconds
    wet_penalty: Count
    fall_per_severity: Positive


class Wounds(Section):
    boxes: dict[Severity, Positive]
    penalty_per_box: Count
    greatest_penalty: Count
    rest: Seconds


class OutcomeRow(Section):
    margin: int | None = None
    change: int


class Tracks(Section):
    # Sums of sixteenths are exact in a float, so progress never drifts.
    ranks: dict[TrackRank, Annotated[float, Field(gt=0, multiple_of=1 / 16)]]
    full: Positive
    reach: Count
    die: Positive
    strong_margin: Count
    miss_cost: Count
    regroup: Seconds
    scene_reset: Seconds
    countdown_dice: tuple[Positive, ...] = Field(min_length=1)
    countdown_step: Positive
    outcomes: dict[Outcome, OutcomeRow]

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.reach > self.full:
            raise ValueError("reach must not be above full")
        margins = {
            name: row.margin for name, row in self.outcomes.items() if row.margin is not None
        }
        must_rise("outcome margins", margins, (name for name in Outcome if name in margins))
        return self


class Journeys(Section):
    stamina: Count
    hunger_penalty: Count


class Renewal(Section):
    renew: Seconds
    invitation: Seconds
    party_lapse: Seconds
    party_size: Positive


class Pace(Section):
    burst: Positive
    every: Seconds


class Paces(Section):
    channel: Pace
    shout: Pace
    writing: Pace
    report: Pace
    lookup: Pace
    password: Pace


class Crafting(Section):
    stamina: Count
    materials: ByGrade[int]
    unfed_penalty: Count
    longest_name: int = Field(ge=2, le=80)


class Growth(Section):
    gain: dict[SkillRank, Positive]
    rest: Seconds
    interval: Seconds
    rolls_a_day: Positive
    day: Seconds
    outgrown: Count
    level_per_point: Positive
    ordinary: Positive
    first_lesson: Count
    lesson: Positive


class Noises(Section):
    faint: Count
    plain: Count
    loud: Count


class Guards(Section):
    reaction: Seconds
    searches: Positive
    leash: Positive
    door_penalty: Count
    respite: Seconds
    noise_alarm: Count
    alarm: dict[Detection, Count]


class Stealth(Section):
    stamina: Count
    tiers: dict[Detection, int]
    in_view: Count
    watched: Count
    flame_penalty: Count
    door_penalty: Count
    retry_penalty: Count
    memory: Seconds
    ordinary: Positive
    recheck: Seconds
    recheck_bonus: Count
    rechecks: Positive
    search_bonus: Count
    search_again: Seconds
    noise: Noises
    guards: Guards

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if Detection.DETECTED in self.tiers:
            raise ValueError("detected is whatever falls below glimpsed")
        must_rise("tiers", self.tiers, list(Detection)[1:])
        return self


class Medicine(Section):
    stamina: Count
    own_penalty: Count
    clears: ByGrade[Count]
    potency: ByGrade[Annotated[float, Field(ge=0)]]
    dose: Seconds


Percent = Annotated[int, Field(ge=0, le=100)]


class Coins(Section):
    start: Count
    most: int = Field(ge=1, le=999_999_999)
    defeat: Percent


class Shops(Section):
    offer: Percent
    swing: Percent
    depth: Positive
    glut: int = Field(ge=1, le=100)
    least_offer: int = Field(ge=1, le=100)
    haggle: Percent
    restock: Seconds
    second_hand: Count
    keep: Seconds
    quality: ByGrade[Positive]

    @model_validator(mode="after")
    def _never_pays_more_than_it_asks(self) -> Self:
        best_offer = self.offer * (100 + self.swing) * (100 + self.haggle)
        if best_offer >= 100 * (100 - self.swing) * (100 - self.haggle):
            raise ValueError("players could buy and sell at a profit: lower offer, swing or haggle")
        return self


class Trades(Section):
    most: Positive
    second_look: Seconds


class Storage(Section):
    most: Positive


class Litter(Section):
    lies: Seconds
    locked_away: Seconds
    most: Positive


class Sky(Section):
    seed: int
    day: float = Field(ge=240)
    spell: float = Field(ge=10)
    begins: dict[Daytime, Annotated[int, Field(ge=0, le=23)]]
    chances: dict[Weather, Count]
    twilight: dict[str, int]
    night: dict[str, int]
    wet: dict[str, int]
    weather: dict[Weather, dict[str, int]]

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        must_rise("begins", self.begins, Daytime)
        if not any(self.chances.values()):
            raise ValueError("some weather must have a chance")
        return self


class Rules(Section):
    prs: Prs
    tools: Tools
    attempts: Attempts
    stamina: Stamina
    characters: Characters
    load: Load
    light: Light
    lockpicking: Lockpicking
    herbalism: Herbalism
    climbing: Climbing
    crafting: Crafting
    growth: Growth
    stealth: Stealth
    wounds: Wounds
    combat: Combat
    medicine: Medicine
    tracks: Tracks
    journeys: Journeys
    coins: Coins
    shops: Shops
    trades: Trades
    storage: Storage
    litter: Litter
    sky: Sky
    world: Renewal
    paces: Paces
