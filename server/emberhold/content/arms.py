"""How weapons, armour, remedies and those who fight are written."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from emberhold.content.fields import (
    ItemId,
    NpcId,
    Several,
    SkillId,
    Spec,
    Template,
    Words,
    shorthand,
)
from emberhold.rules.terms import Defence, Heft, Stance, Temper

Boxes = Annotated[int, Field(ge=0, le=48)]


class Remedy(Spec):
    heals: Boxes = 0
    stamina: Annotated[int, Field(ge=0, le=100)] = 0


class Arms(Spec):
    """What an item is to a fighter."""

    weapon: SkillId | None = None
    heft: Heft = Heft.MEDIUM
    two_handed: bool = False
    ranged: bool = False
    shield: bool = False
    armour: Heft | None = None
    remedy: Annotated[Remedy, shorthand("heals")] | None = None

    @model_validator(mode="after")
    def _is_one_piece_of_gear(self) -> Self:
        if not self.weapon and self.model_fields_set & {"heft", "two_handed", "ranged"}:
            raise ValueError("this is no weapon; give its skill, such as 'weapon: blades'")
        if bool(self.weapon) + self.shield + bool(self.armour) > 1:
            raise ValueError("an item is a weapon, a shield or armour, and only one of them")
        if self.ranged:
            self.two_handed = True
        return self


class Combatant(Spec):
    """How an NPC fights. One with no temper is peaceful: no player can start on it."""

    temper: Temper | None = None
    prowess: Annotated[int, Field(ge=1, le=200)] | None = None  # each skill that is not listed
    hostile: bool = False
    natural: Words | None = None  # a beast's weapon, such as "fangs"
    person: bool = False  # though it has a natural weapon
    heft: Heft = Heft.MEDIUM
    toughness: Annotated[Boxes, Field(ge=1)] | None = None
    nerve: Annotated[int, Field(ge=1, le=100)] | None = None
    defence: Defence | None = None
    gear: Several[ItemId] = Field((), max_length=12)
    loot: Several[ItemId] = Field((), max_length=50)
    allies: Several[NpcId] = ()
    tells: dict[Stance, Annotated[Several[Template], Field(min_length=1)]] = Field(
        default_factory=dict
    )

    @model_validator(mode="after")
    def _has_the_means(self) -> Self:
        if self.hostile and not self.temper:
            raise ValueError("one who is hostile needs a temper, such as 'temper: fierce'")
        if "heft" in self.model_fields_set and not self.natural:
            raise ValueError("'heft' is that of a natural weapon; add one, like 'natural: horns'")
        return self
