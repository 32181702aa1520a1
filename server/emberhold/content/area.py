"""One world file, validated, with every fault reported at its line."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from emberhold.content import faults
from emberhold.content.atlas import SHORT_DIRECTIONS, name_back
from emberhold.content.crafts import RecipeSpec
from emberhold.content.fields import ANY, ID, Name, Prose, RoomId, Several, Spec, Words, shorthand
from emberhold.content.names import TRACK_SORTS, Names, area_of
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, SkillSpec
from emberhold.content.places import ExitSpec, ItemSpec, NpcSpec, RoomSpec
from emberhold.content.reader import BadWorld, Document, Map, Problem, parse
from emberhold.content.salvage import Losses, salvage
from emberhold.content.spelling import did_you_mean, near_field, quoted
from emberhold.content.story import (
    AttemptSpec,
    FlagSpec,
    JourneySpec,
    QuestSpec,
    StepSpec,
    TriggerSpec,
)

# Each section, and the kind of id that it defines.
SECTIONS = {
    "rooms": "room",
    "items": "item",
    "npcs": "npc",
    "recipes": "recipe",
    "quests": "track",
    "journeys": "track",
    "tracks": "track",
    "attempts": "attempt",
    "triggers": "trigger",
    "flags": "flag",
    "skills": "skill",
    "backgrounds": "background",
    "apprenticeships": "apprenticeship",
}
WORLD_WIDE = ("skills", "backgrounds", "apprenticeships")  # their ids have no area

STRAY = "\0"  # marks a file in which an unknown section was left out
_NO = ("", "false", "f", "no", "n", "off", "0")  # as the schema reads them


class AreaFile(Spec):
    name: Name | None = None
    start: RoomId | None = None
    welcome: Prose = ""
    renamed_from: Several[Words] = ()
    outdoors: bool = False
    rooms: dict[str, RoomSpec] = Field(default_factory=dict)
    items: dict[str, ItemSpec] = Field(default_factory=dict)
    npcs: dict[str, NpcSpec] = Field(default_factory=dict)
    recipes: dict[str, RecipeSpec] = Field(default_factory=dict)
    quests: dict[str, QuestSpec] = Field(default_factory=dict)
    journeys: dict[str, JourneySpec] = Field(default_factory=dict)
    tracks: dict[str, StepSpec] = Field(default_factory=dict)
    attempts: dict[str, AttemptSpec] = Field(default_factory=dict)
    triggers: dict[str, TriggerSpec] = Field(default_factory=dict)
    flags: dict[str, Annotated[FlagSpec, shorthand("scope")]] = Field(default_factory=dict)
    skills: dict[str, SkillSpec] = Field(default_factory=dict)
    backgrounds: dict[str, BackgroundSpec] = Field(default_factory=dict)
    apprenticeships: dict[str, ApprenticeshipSpec] = Field(default_factory=dict)


def full_id(area: str, section: str, key: str) -> str:
    return key if section in WORLD_WIDE else f"{area}:{key}"


def entries(data: Any, section: str) -> dict[str, Any]:
    found = data.get(section) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}


def _meant(body: Any, spec: type[Spec]) -> dict[str, Any]:
    """With its misspelt fields read as what they are near, so that what they define is known."""
    fields = spec.written_fields()
    if not isinstance(body, dict) or body.keys() <= fields:
        return body if isinstance(body, dict) else {}
    return {near_field(key, fields): value for key, value in body.items()} | body


def _has_lid(item: dict[str, Any]) -> bool:
    return bool(item.get("lock")) or str(item.get("lid", "")).lower() not in _NO


def sort_sections(document: Document) -> Iterator[Problem]:
    """Put a misspelt section right, or leave it out."""
    data, fields = document.data, AreaFile.written_fields()
    for key in [key for key in data if key not in fields]:
        near = near_field(key, fields)
        message = f"unknown field {quoted(key)}{did_you_mean(near)}"
        yield Problem(document.locate([key], key=True), message)
        value = data.pop(key)
        if near and near not in data:
            data[near], data.marks[near] = value, data.marks[key]
        elif isinstance(value, dict) and not near:
            data.marks[STRAY] = data.marks[key]


def is_legible(document: Document) -> bool:
    """Whether all that the file means to define can be made out."""
    data = document.data
    sections = (data.get(section) or {} for section in SECTIONS)
    return STRAY not in data.marks and all(isinstance(each, dict) for each in sections)


def declare(
    area: str, document: Document, names: Names, seen: dict[tuple[str, str], Document]
) -> Iterator[Problem]:
    """Note every id in a file, so that files can refer to each other in any order."""
    for section, kind in SECTIONS.items():
        for key, body in entries(document.data, section).items():
            id_ = full_id(area, section, key)
            first = seen.setdefault((kind, id_), document)
            if not ID.fullmatch(key) or key == ANY:
                message = f"{quoted(key)} cannot be an id; use letters, digits and hyphens"
                yield Problem(document.locate((section, key), key=True), message)
            elif id_ in names.known[kind]:
                other = next(
                    name
                    for name, its in SECTIONS.items()
                    if its == kind and key in entries(first.data, name)
                )
                message = f"the {kind} '{key}' is also defined at {first.locate((other, key))}"
                yield Problem(document.locate((section, key), key=True), message)
            names.known[kind].add(id_)
            if kind == "track":
                names.known[TRACK_SORTS[section]].add(id_)
            elif kind == "room":
                room = _meant(body, RoomSpec)
                names.known["climb"].update(f"{id_}/{name}" for name in entries(room, "climbs"))
                for name, way in entries(room, "exits").items():
                    if isinstance(way, dict) and _has_door(_meant(way, ExitSpec)):
                        _declare_door(id_, SHORT_DIRECTIONS.get(name, name), way, names)
            elif kind == "item" and _has_lid(_meant(body, ItemSpec)):
                names.known["container"].add(id_)


def _declare_door(room: str, name: str, way: dict[str, Any], names: Names) -> None:
    """A door may be named from either side."""
    names.known["door"].add(f"{room}/{name}")
    if str(way.get("oneway", "")).lower() in _NO:
        to, back = (str(way.get(each, "")).lower() for each in ("to", "back"))
        far = to if ":" in to else f"{area_of(room)}:{to}"
        names.far_sides[f"{far}/{name_back(name, back)}"] = f"{room}/{name}"


def _has_door(way: dict[str, Any]) -> bool:
    return bool(way.get("door") or way.get("lock"))


def validate(document: Document, names: Names, problems: list[Problem]) -> tuple[AreaFile, Losses]:
    """All that is sound in a file. The rest is cut out of the document."""

    def errors_in(data: Map) -> list[ErrorDetails]:
        try:
            AreaFile.model_validate(data, context=names)
        except ValidationError as invalid:
            return invalid.errors(include_url=False)
        return []

    try:
        return AreaFile.model_validate(document.data, context=names), Losses()
    except ValidationError as invalid:
        losses = salvage(document, invalid.errors(include_url=False), errors_in, problems)
        return AreaFile.model_validate(document.data, context=names), losses


def snippet(text: str, kind: Any, names: Names) -> Any:
    """One condition or effect, written as between { and }. Raises ValueError."""
    problems: list[Problem] = []
    try:
        document = parse("", text if text.startswith("{") else f"{{{text}}}", problems)
        if "" in document.data.values():
            raise ValueError("write it as in a world file, such as 'in: yard' or 'mark: alarm'")
        if not problems:
            return TypeAdapter(kind).validate_python(document.data, context=names)
    except BadWorld as bad:
        problems += bad.problems
    except ValidationError as invalid:
        problems += (faults.problem(document, error) for error in invalid.errors())
    raise ValueError(problems[0].message)
