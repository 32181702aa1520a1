"""The kinds of value that world files are made of."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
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

from emberhold.rules.terms import Tier
from emberhold.text import sentence
from emberhold.text.words import listed, nearest

BASICS = "basics"  # the area whose items every other may name without a prefix
ANY = "any"
ID = re.compile(r"\w[\w.'-]{0,79}")
TRACK_SORTS = {"quests": "quest", "journeys": "journey", "tracks": "step track"}  # by section

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_SPAN = re.compile(
    r"(\d{1,9}(?:\.\d{1,9})?) *"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_MOST_SUGGESTIONS = 20  # each one searches every id

T = TypeVar("T")


@dataclass
class Names:
    """What a file may refer to. It is the context in which the file is validated."""

    known: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    unreadable: set[str] = field(default_factory=set)
    area: str = ""
    anywhere: bool = False  # a bare id may be of any area, if only one has it
    suggested: int = 0

    def resolve(self, written: str, kinds: tuple[str, ...]) -> str:
        name = written.lower()
        if kinds == ("skill",) or ":" in name:
            choices = [name]
        elif self.anywhere:
            choices = self._in_any_area(name, kinds) or [name]
        else:
            choices = [f"{self.area}:{name}", f"{BASICS}:{name}"]
        for choice in choices:
            found = [kind for kind in kinds if choice in self.known[kind]]
            if len(found) > 1:
                raise ValueError(f"the {' and the '.join(found)} are both '{written}'; rename one")
            if found:
                return choice
        if choices[0].partition(":")[0] in self.unreadable:
            return choices[0]  # that file's own error is the one to fix
        wanted = " or ".join(kinds)
        for kind in (*TRACK_SORTS.values(), "room", "item", "npc", "flag"):
            if any(choice in self.known[kind] for choice in choices):
                raise ValueError(f"there is no {wanted} {quoted(written)}, only the {kind}")
        raise ValueError(f"there is no {wanted} {quoted(written)}{self._hint(name, kinds)}")

    def _in_any_area(self, name: str, kinds: tuple[str, ...]) -> list[str]:
        found = sorted({i for kind in kinds for i in self.known[kind] if i.endswith(f":{name}")})
        if len(found) > 1:
            raise ValueError(f"{quoted(name)} could be {listed(found[:5], 'or')}; say which")
        return found

    def _hint(self, name: str, kinds: tuple[str, ...]) -> str:
        self.suggested += 1
        if self.suggested > _MOST_SUGGESTIONS:
            return ""
        ids = sorted(id_ for kind in kinds for id_ in self.known[kind])
        elsewhere = next((id_ for id_ in ids if id_.endswith(f":{name}")), None)
        local = (id_.removeprefix(f"{self.area}:").removeprefix(f"{BASICS}:") for id_ in ids)
        if self.anywhere and ":" not in name:
            local = (id_.rpartition(":")[2] for id_ in ids)
        return did_you_mean(elsewhere or nearest(name, local))


def quoted(written: object) -> str:
    """What a builder wrote, short enough to repeat on one line."""
    text = _one_line(str(written)[:200])
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def did_you_mean(word: str | None) -> str:
    return f"; did you mean '{word}'?" if word else ""


def naming(*kinds: str, wildcard: bool = False) -> AfterValidator:
    def resolve(written: str, info: ValidationInfo) -> str:
        if wildcard and written.lower() == ANY:
            return ANY
        assert isinstance(info.context, Names)
        return info.context.resolve(written, kinds)

    return AfterValidator(resolve)


def seconds(written: Any) -> float:
    text = str(written).lower()
    if text == "never":
        return math.inf
    if not text or _SPAN.sub("", text).strip(" ,"):
        raise ValueError(
            f"{quoted(written)} is not a length of time; write it like 30s, 20m, 1h30m or 2d"
        )
    total = sum(float(amount) * _UNITS[unit[0]] for amount, unit in _SPAN.findall(text))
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


def _sayable(template: str) -> str:
    for part in sentence.parse(template):
        if isinstance(part, sentence.Field) and part.role != "actor":
            raise ValueError(f"{{{part.role}}} means nothing here; only {{actor}} can be named")
    return template


def _several(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def shorthand(key: str) -> BeforeValidator:
    """Let `east: bank` stand for `east: {to: bank}`."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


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
        return {
            key if key in fields else f"{key}\0{nearest(key, fields) or ''}": value
            for key, value in data.items()
            if value != "" or key not in fields
        }

    @classmethod
    def written_fields(cls) -> frozenset[str]:
        if cls not in _written:
            names = (info.alias or name for name, info in cls.model_fields.items())
            _written[cls] = frozenset(names) - {"id", "origin"}
        return _written[cls]


_written: dict[type[Spec], frozenset[str]] = {}


class Definition(Spec):
    """Something with an id of its own. The loader fills in both fields."""

    id: SkipJsonSchema[str] = ""
    origin: SkipJsonSchema[str] = ""  # file and line
