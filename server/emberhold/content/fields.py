"""The kinds of value that world files are made of."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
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
from emberhold.text.words import listed
from emberhold.text.words import nearest as likest

BASICS = "basics"  # the area whose items every other may name without a prefix
ANY = "any"
ID = re.compile(r"\w[\w.'-]{0,79}")
TRACK_SORTS = {"quests": "quest", "journeys": "journey", "tracks": "step track"}  # by section

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
SPAN = re.compile(
    r"(\d{1,9}(?:\.\d{1,9})?) *"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_MOST_COMPARISONS = 200_000  # of ids, in the search for what was meant

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
Kinds = tuple[str, ...]
Lookups = dict[tuple[str, str, Kinds], str]  # a field, what it says and may name; and the id


class Unknown(ValueError):
    def __init__(self, message: str, meant: str = "") -> None:
        super().__init__(message + did_you_mean(meant))
        self.meant = meant


@dataclass
class Names:
    """What a file may refer to. It is the context in which the file is validated."""

    known: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    unreadable: set[str] = field(default_factory=set)  # areas, whose ids are taken on trust
    trusted: set[tuple[str, str]] = field(default_factory=set)  # the kinds and ids so taken
    far_sides: dict[str, str] = field(default_factory=dict)  # of doors, with their own ids
    area: str = ""
    anywhere: bool = False  # a bare id may be of any area, if only one has it
    lookups: Lookups = field(default_factory=dict)  # those of the file in hand
    _hints: dict[tuple[str, str, Kinds], str] = field(default_factory=dict)
    _by_area: dict[Kinds, dict[str, list[str]]] = field(default_factory=dict)
    _compared: int = 0

    def resolve(self, written: str, kinds: Kinds) -> str:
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
            if choice in self.far_sides and "door" in kinds:
                return self.far_sides[choice]
        for choice in choices if self.unreadable else ():
            if kinds == ("skill",) or choice.partition(":")[0] in self.unreadable:
                self.trusted.add((kinds[0], choice))
                return choice  # that file's own error is the one to fix
        lack = f"there is no {' or '.join(kinds)} {quoted(written)}"
        for kind in (*TRACK_SORTS.values(), "room", "item", "npc", "flag"):
            if any(choice in self.known[kind] for choice in choices):
                raise ValueError(f"{lack}, only the {kind}")
        if name.startswith("-"):
            raise ValueError(f"{lack}; an entry in a list needs a space after its '-'")
        if (key := (self.area, name, kinds)) not in self._hints:
            self._hints[key] = self._hint(name, kinds)
        if "," in name or (" " in name and not self._hints[key]):
            raise ValueError(f"{lack}; an id is one word, and a list is written [one, two]")
        raise Unknown(lack, self._hints[key])

    def _in_any_area(self, name: str, kinds: Kinds) -> list[str]:
        found = self._namesakes(name, kinds)
        if len(found) > 1:
            raise ValueError(f"{quoted(name)} could be {listed(found[:5], 'or')}; say which")
        return found

    def _areas(self, kinds: Kinds) -> dict[str, list[str]]:
        if kinds not in self._by_area:
            areas = self._by_area[kinds] = {}
            for id_ in sorted({id_ for kind in kinds for id_ in self.known[kind]}):
                area, _, key = id_.rpartition(":")
                areas.setdefault(area, []).append(key)
        return self._by_area[kinds]

    def _namesakes(self, key: str, kinds: Kinds) -> list[str]:
        ids = (f"{area}:{key}" for area in self._areas(kinds))
        return [id_ for id_ in ids if any(id_ in self.known[kind] for kind in kinds)]

    def _hint(self, name: str, kinds: Kinds) -> str:
        """The nearest id in the area that was meant; failing that, the same id in another."""
        if self._compared > _MOST_COMPARISONS:
            return ""
        areas, (prefix, colon, key) = self._areas(kinds), name.rpartition(":")
        elsewhere = self._namesakes(key, kinds)
        if len(elsewhere) == 1:
            return elsewhere[0]
        if colon:
            prefix = prefix if prefix in areas else nearest(prefix, areas) or ""
        homes = [prefix] if colon else areas if self.anywhere else [self.area, BASICS, ""]
        keys = [each for home in homes for each in areas.get(home, ())]
        self._compared += len(keys) + len(areas)
        if near := nearest(key, keys):
            return f"{prefix}:{near}" if prefix else near
        return next(iter(elsewhere), "")


def nearest(written: str, options: Iterable[str]) -> str | None:
    """What was probably meant. In a short word, one slip leaves too little for likeness alone."""
    word, known = written.lower(), sorted(options)
    alike = [each for each in known if len(each) == len(word) > 2]
    jumbled = next((each for each in alike if sorted(each) == sorted(word)), None)
    one_off = (each for each in alike if sum(map(str.__ne__, each, word)) == 1)
    return jumbled or likest(word, known) or next(one_off, None)


def quoted(written: object) -> str:
    """What a builder wrote, short enough to repeat on one line."""
    text = _one_line(str(written)[:200])
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def did_you_mean(word: str | None) -> str:
    return f"; did you mean '{word}'?" if word else ""


def written_as(form: object) -> Callable[[F], F]:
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


_ELSEWHERE_CALLED = {
    **dict.fromkeys(("title", "short"), "name"),
    **dict.fromkeys(("text", "long"), "description"),
    **dict.fromkeys(("aliases", "synonyms"), "keywords"),
    **dict.fromkeys(("objects", "contents", "contains"), "items"),
    **dict.fromkeys(("mobs", "monsters"), "npcs"),
    **dict.fromkeys(("room", "destination"), "to"),
    **dict.fromkeys(("then", "effects", "actions"), "do"),
    **dict.fromkeys(("on", "event"), "when"),
    **dict.fromkeys(("condition", "conditions", "requires"), "if"),
    **dict.fromkeys(("cost", "price"), "value"),
    "ingredients": "materials",
}


@lru_cache(maxsize=1024)
def near_field(written: str, fields: frozenset[str]) -> str:
    if _ELSEWHERE_CALLED.get(written) in fields:
        return _ELSEWHERE_CALLED[written]
    begun = [name for name in fields if len(written) > 3 and name.startswith(written)]
    return nearest(written, fields) or (begun[0] if len(begun) == 1 else "")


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
            key if key in fields else f"{key}\0{near_field(key, fields)}": value
            for key, value in data.items()
            if value != "" or key not in fields
        }

    @classmethod
    def written_fields(cls) -> frozenset[str]:
        if cls not in _written:
            names = (info.alias or name for name, info in cls.model_fields.items())
            _written[cls] = frozenset(names) - {"id", "origin"}
        return _written[cls]

    @classmethod
    @cache
    def fields_of_any(cls) -> frozenset[str]:
        return cls.written_fields().union(*(each.fields_of_any() for each in cls.__subclasses__()))


_written: dict[type[Spec], frozenset[str]] = {}


class Definition(Spec):
    """Something with an id of its own. The loader fills in both fields."""

    id: SkipJsonSchema[str] = ""
    origin: SkipJsonSchema[str] = ""  # file and line
    renamed_from: Several[Words] = ()
