"""How skills, backgrounds and apprenticeships are written."""

from pydantic import Field

from emberhold.content.fields import Definition, Name, Prose, SkillId
from emberhold.content.places import Placements
from emberhold.rules.terms import Characteristic


class Choice(Definition):
    name: Name
    description: Prose = ""


class SkillSpec(Choice):
    from_: tuple[Characteristic, Characteristic] = Field(alias="from")
    learned: bool = False
    nimble: bool = False


class BackgroundSpec(Choice):
    skills: tuple[SkillId, ...] = Field(min_length=4, max_length=4)


class ApprenticeshipSpec(Choice):
    major: SkillId
    minor: tuple[SkillId, ...] = Field(min_length=3, max_length=3)
    lesser: tuple[SkillId, ...] = Field(min_length=2, max_length=2)
    kit: Placements = ()
