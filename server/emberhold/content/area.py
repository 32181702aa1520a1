"""One world file, validated, with every fault reported at its line."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from emberhold.content.fields import ID, Name, Names, Prose, RoomId, Spec, did_you_mean
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, SkillSpec
from emberhold.content.places import ItemSpec, NpcSpec, RoomSpec
from emberhold.content.reader import Document, Problem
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


class AreaFile(Spec):
    name: Name | None = None
    start: RoomId | None = None
    welcome: Prose = ""
    rooms: dict[str, RoomSpec] = {}
    items: dict[str, ItemSpec] = {}
    npcs: dict[str, NpcSpec] = {}
    quests: dict[str, QuestSpec] = {}
    journeys: dict[str, JourneySpec] = {}
    tracks: dict[str, StepSpec] = {}
    attempts: dict[str, AttemptSpec] = {}
    triggers: dict[str, TriggerSpec] = {}
    flags: dict[str, Scope] = {}
    skills: dict[str, SkillSpec] = {}
    backgrounds: dict[str, BackgroundSpec] = {}
    apprenticeships: dict[str, ApprenticeshipSpec] = {}


def full_id(area: str, section: str, key: str) -> str:
    return key if section in WORLD_WIDE else f"{area}:{key}"


def _entries(data: Any, section: str) -> dict[str, Any]:
    found = data.get(section) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}


def declare(
    area: str, document: Document, names: Names, seen: dict[tuple[str, str], Document]
) -> Iterator[Problem]:
    """Note every id in a file, so that files can refer to each other in any order."""
    for section, kind in SECTIONS.items():
        for key, body in _entries(document.data, section).items():
            id_ = full_id(area, section, key)
            first = seen.setdefault((kind, id_), document)
            if not ID.fullmatch(key) or key == "any":
                message = f"'{key}' cannot be an id; use letters, digits and hyphens"
                yield Problem(document.locate((section, key), key=True), message)
            elif id_ in names.known[kind]:
                other = next(
                    name
                    for name, its in SECTIONS.items()
                    if its == kind and key in _entries(first.data, name)
                )
                message = f"the {kind} '{key}' is also defined at {first.locate((other, key))}"
                yield Problem(document.locate((section, key), key=True), message)
            names.known[kind].add(id_)
            if kind == "room":
                names.known["climb"].update(f"{id_}/{name}" for name in _entries(body, "climbs"))
                for name, way in _entries(body, "exits").items():
                    if isinstance(way, dict) and ("door" in way or "lock" in way):
                        names.known["door"].add(f"{id_}/{name}")
            elif kind == "item" and isinstance(body, dict) and ("lid" in body or "lock" in body):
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


def _problem(document: Document, error: ErrorDetails) -> Problem:
    kind, given = error["type"], error["input"]
    path = [step for step in error["loc"] if step != "[key]"]
    at_key = len(path) < len(error["loc"])
    field = next((step for step in reversed(path) if isinstance(step, str)), "")
    if kind == "extra_forbidden":
        field, _, near = field.partition("\0")
        path[-1], at_key = field, True
        message = f"unknown field '{field}'{did_you_mean(near)}"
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
        message = f"'{given}' is not one of {options}{did_you_mean(near_one)}"
    elif kind == "string_type":
        message = f"'{field}' must be text; text that starts with {{ or [ must be put in quotes"
    elif kind in ("model_type", "dict_type"):
        message = f"'{field}' must be a set of 'field: value' lines"
    else:
        wording = error["msg"].replace("Tuple", "List").replace(" after validation", "")
        message = f"'{field}': {wording[0].lower()}{wording[1:]}"
    return Problem(document.locate(path, at_key), message)
