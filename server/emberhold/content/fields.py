"""The kinds of value that world files are made of."""

import math
import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from emberhold.content.names import Names
from emberhold.content.spelling import near_field, quoted
from emberhold.rules.terms import Tier
from emberhold.text import sentence
from emberhold.text.words import listed

ANY = "any"
ID = re.compile(r"\w[\w.'-]{0,79}")
FULL_ID = re.compile(f"{ID.pattern}:{ID.pattern}")  # with its area

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
SPAN = re.compile(
    r"(\d{1,9}(?:\.\d{1,9})?) *"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)

# An unknown field reaches pydantic as "drak" + NEAR + "dark", so that its error carries the guess.
NEAR = "\0"
GRADES = {tier.value: tier for tier in Tier if tier is not Tier.CATASTROPHIC}

T = TypeVar("T")


def written_as[F: Callable[..., Any]](form: object) -> Callable[[F], F]:
    """Tells the JSON Schema what a validator accepts, which it cannot see for itself."""

    def mark(validator: F) -> F:
        vars(validator)["written_as"] = form
        return validator

    return mark


def naming(*kinds: str, wildcard: bool = False) -> AfterValidator:
    @written_as(f"{listed(kinds, 'or').replace('npc', 'NPC')} id" + ", or `any`" * wildcard)
    def resolve(written: str, info: ValidationInfo) -> str:
        if wildcard and written.lower() == ANY:
            return ANY
        names, asked = info.context, (info.field_name or "", written, kinds)
        assert isinstance(names, Names)
        found = names.lookups[asked] = names.lookups.get(asked) or names.resolve(written, kinds)
        return found

    return AfterValidator(resolve)


@written_as("time")
def seconds(written: Any) -> float:
    text = str(written).lower()
    if text == "never":
        return math.inf
    if not text or SPAN.sub("", text).strip(" ,"):
        raise ValueError(
            f"{quoted(written)} is not a length of time; write it like 30s, 20m, 1h30m or 2d"
        )
    total = sum(float(amount) * _UNITS[unit[0]] for amount, unit in SPAN.findall(text))
    if total < 1:
        raise ValueError("a length of time is at least 1s")
    return total


def _grade(tier: Tier) -> Tier:
    if tier is Tier.CATASTROPHIC:
        raise ValueError("the lowest grade is crude")
    return tier


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _fit_for_an_id(name: str) -> str:
    if "#" in name:  # it becomes part of a record's id, where '#' has a meaning
        raise ValueError("the name of an exit, a climb or a part of the body cannot contain '#'")
    return name


@written_as("sentence")
def _sayable(template: str) -> str:
    for part in sentence.parse(template):
        if isinstance(part, sentence.Field) and part.role != "actor":
            raise ValueError(f"{{{part.role}}} means nothing here; only {{actor}} can be named")
    return template


@written_as("several")
def _several(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def shorthand(key: str) -> BeforeValidator:
    """Let `east: bank` stand for `east: {to: bank}`."""

    @written_as(("shorthand", key))
    def expand(value: Any) -> Any:
        return {key: value} if isinstance(value, str) else value

    return BeforeValidator(expand)


Several = Annotated[tuple[T, ...], BeforeValidator(_several)]
Duration = Annotated[float, BeforeValidator(seconds)]
Grade = Annotated[Tier, AfterValidator(_grade)]
Name = Annotated[str, Field(min_length=1, max_length=120), AfterValidator(_one_line)]
Words = Annotated[Name, AfterValidator(str.lower)]
IdWords = Annotated[Words, AfterValidator(_fit_for_an_id)]
Prose = Annotated[str, Field(max_length=20_000), AfterValidator(sentence.commands_marked)]
Template = Annotated[str, Field(max_length=20_000), AfterValidator(_sayable)]
Amount = Annotated[int, Field(ge=1, le=1000)]
Signed = Annotated[int, Field(ge=-1000, le=1000)]

RoomId = Annotated[str, naming("room")]
ItemId = Annotated[str, naming("item")]
NpcId = Annotated[str, naming("npc")]
TrackId = Annotated[str, naming("track")]
StepTrackId = Annotated[str, naming("step track")]
SkillId = Annotated[str, naming("skill")]
FlagId = Annotated[str, naming("flag")]
LockId = Annotated[str, naming("door", "container")]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """Pass over fields left blank, and have a misspelt one say what it is near."""
        if data == "":
            return {}
        if not isinstance(data, dict):
            return data
        fields = cls.written_fields()
        if data.keys() <= fields and "" not in data.values():
            return data
        return {
            key if key in fields else f"{key}{NEAR}{near_field(key, fields)}": value
            for key, value in data.items()
            if value != "" or key not in fields
        }

    @classmethod
    @cache
    def written_fields(cls) -> frozenset[str]:
        names = (info.alias or name for name, info in cls.model_fields.items())
        return frozenset(names) - {"id", "origin"}

    @classmethod
    @cache
    def fields_of_any(cls) -> frozenset[str]:
        return cls.written_fields().union(*(each.fields_of_any() for each in cls.__subclasses__()))


class Definition(Spec):
    """Something with an id of its own. The loader fills in both fields."""

    id: SkipJsonSchema[str] = ""
    origin: SkipJsonSchema[str] = ""  # file and line
    renamed_from: Several[Words] = ()
