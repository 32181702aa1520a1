"""One world file, validated, with every fault reported at its line."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from emberhold.content.atlas import SHORT_DIRECTIONS
from emberhold.content.crafts import RecipeSpec
from emberhold.content.fields import (
    ANY,
    ID,
    TRACK_SORTS,
    Name,
    Names,
    Prose,
    RoomId,
    Spec,
    did_you_mean,
    quoted,
)
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, SkillSpec
from emberhold.content.places import ItemSpec, NpcSpec, RoomSpec
from emberhold.content.reader import BadWorld, Document, Problem, parse
from emberhold.content.story import (
    AttemptSpec,
    JourneySpec,
    QuestSpec,
    Scope,
    StepSpec,
    TriggerSpec,
)
from emberhold.content.vocabulary import unknown_effect
from emberhold.text.words import nearest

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

_NO = ("", "false", "f", "no", "n", "off", "0")  # as the schema reads them


class AreaFile(Spec):
    name: Name | None = None
    start: RoomId | None = None
    welcome: Prose = ""
    rooms: dict[str, RoomSpec] = Field(default_factory=dict)
    items: dict[str, ItemSpec] = Field(default_factory=dict)
    npcs: dict[str, NpcSpec] = Field(default_factory=dict)
    recipes: dict[str, RecipeSpec] = Field(default_factory=dict)
    quests: dict[str, QuestSpec] = Field(default_factory=dict)
    journeys: dict[str, JourneySpec] = Field(default_factory=dict)
    tracks: dict[str, StepSpec] = Field(default_factory=dict)
    attempts: dict[str, AttemptSpec] = Field(default_factory=dict)
    triggers: dict[str, TriggerSpec] = Field(default_factory=dict)
    flags: dict[str, Scope] = Field(default_factory=dict)
    skills: dict[str, SkillSpec] = Field(default_factory=dict)
    backgrounds: dict[str, BackgroundSpec] = Field(default_factory=dict)
    apprenticeships: dict[str, ApprenticeshipSpec] = Field(default_factory=dict)


def full_id(area: str, section: str, key: str) -> str:
    return key if section in WORLD_WIDE else f"{area}:{key}"


def entries(data: Any, section: str) -> dict[str, Any]:
    found = data.get(section) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}


def _has_lid(item: dict[str, Any]) -> bool:
    return bool(item.get("lock")) or str(item.get("lid", "")).lower() not in _NO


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
                names.known["climb"].update(f"{id_}/{name}" for name in entries(body, "climbs"))
                for name, way in entries(body, "exits").items():
                    if isinstance(way, dict) and (way.get("door") or way.get("lock")):
                        names.known["door"].add(f"{id_}/{SHORT_DIRECTIONS.get(name, name)}")
            elif kind == "item" and isinstance(body, dict) and _has_lid(body):
                names.known["container"].add(id_)


def validate(area: str, document: Document, names: Names, problems: list[Problem]) -> AreaFile:
    names.area = area
    try:
        return AreaFile.model_validate(document.data, context=names)
    except ValidationError as invalid:
        errors = invalid.errors()
        # A misspelt field is one fault, not an unknown field and a missing one.
        meant = {(*e["loc"][:-1], str(e["loc"][-1]).partition("\0")[2]) for e in errors if e["loc"]}
        inner = {e["loc"][:n] for e in errors for n in range(len(e["loc"]))}
        problems.extend(
            _problem(document, error)
            for error in errors
            if error["loc"] not in meant
            and not (error["type"] == "too_short" and error["loc"] in inner)
        )
        return AreaFile()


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
        problems += (_problem(document, error) for error in invalid.errors())
    raise ValueError(problems[0].message)


def _is_field(step: str | int) -> bool:
    return isinstance(step, str) and not step.startswith("<")  # "<tell>" tags a kind of effect


def _problem(document: Document, error: ErrorDetails) -> Problem:
    kind, given = error["type"], error["input"]
    path = [step for step in error["loc"] if step != "[key]"]
    at_key = len(path) < len(error["loc"])
    field = next((str(step) for step in reversed(path) if _is_field(step)), "")
    if kind == "extra_forbidden":
        field, _, near = field.partition("\0")
        path[-1], at_key = field, True
        message = f"unknown field {quoted(field)}{did_you_mean(near)}"
        if given == "" and not near:
            message += "; inside { }, text with a comma must be put in quotes"
    elif kind == "missing":
        message = f"'{field}' is missing" if path[-1] == field else f"'{field}' needs more entries"
    elif kind == "value_error":
        message = str(error["ctx"]["error"])
    elif kind == "union_tag_not_found":
        message = unknown_effect(given)
    elif kind == "enum":
        options = error["ctx"]["expected"].replace("'", "")
        near_one = nearest(str(given), options.replace(" or ", ", ").split(", "))
        message = f"{quoted(given)} is not one of {options}{did_you_mean(near_one)}"
    elif kind == "string_type":
        message = f"'{field}' must be text; text that starts with {{ or [ must be put in quotes"
    elif kind in ("int_parsing", "int_type"):
        message = f"{quoted(given)} is not a whole number"
    elif kind in ("float_parsing", "float_type", "finite_number"):
        message = f"{quoted(given)} is not a number"
    elif kind in ("bool_parsing", "bool_type"):
        message = f"'{field}' is true or false, not {quoted(given)}"
    elif kind == "tuple_type":
        message = f"'{field}' must be a list, such as [one, two]"
    elif kind in ("model_type", "dict_type"):
        message = f"'{field}' must be a set of 'field: value' lines"
    else:
        wording = error["msg"].replace("Tuple", "List").replace(" after validation", "")
        message = f"'{field}': {wording[0].lower()}{wording[1:]}"
    return Problem(document.locate(path, at_key), message)
