"""A folder of world files in, an Atlas out."""

import gc
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from emberhold import paths
from emberhold.content import checks, geography
from emberhold.content.area import (
    SECTIONS,
    WORLD_WIDE,
    AreaFile,
    declare,
    entries,
    full_id,
    validate,
)
from emberhold.content.atlas import Atlas, Listener, Room
from emberhold.content.fields import ANY, BASICS, ID, Definition, Names
from emberhold.content.reader import BadWorld, Document, Position, Problem, Steps, read
from emberhold.content.story import JourneySpec, QuestSpec, StepSpec
from emberhold.content.vocabulary import When


class Reading(NamedTuple):
    atlas: Atlas
    names: Names


def load(folder: Path) -> Atlas:
    return read_world(folder).atlas


def read_world(folder: Path) -> Reading:
    """Raises BadWorld with every problem found."""
    collecting = gc.isenabled()
    gc.disable()  # the collector would walk the growing world again and again
    try:
        return _load(folder)
    finally:
        if collecting:
            gc.enable()


def _load(folder: Path) -> Reading:
    problems: list[Problem] = []
    names = Names()
    documents = _documents(folder, names, problems)
    seen: dict[tuple[str, str], Document] = {}
    for area, document in documents:
        problems += declare(area, document, names, seen)
    files = [(area, doc, validate(area, doc, names, problems)) for area, doc in documents]
    if problems:
        raise BadWorld(*problems)

    atlas = Atlas()
    homes: dict[int, tuple[Document, Steps]] = {}
    for area, document, file in files:
        _gather(atlas, area, document, file, homes)
        if file.start and atlas.start:
            message = f"only one area may have 'start'; {atlas.start} is already the start"
            problems.append(Problem(document.locate(["start"]), message))
        atlas.start = atlas.start or file.start or ""
    if not atlas.start:
        message = "no area says where players begin; add 'start: <room>' to one"
        raise BadWorld(Problem(Position(documents[0][1].file), message))

    def complain(about: Definition, path: Steps, message: str) -> None:
        document, home = homes[id(about)]
        problems.append(Problem(document.locate([*home, *path]), message))

    _index(atlas)
    geography.join(atlas, lambda room, path, why: complain(atlas.rooms[room].spec, path, why))
    checks.run(atlas, complain)
    if problems:
        raise BadWorld(*problems)
    for post in atlas.posts.values():
        for c in post.spec.conditions:
            for watched in filter(None, (c.flag, c.track, c.on, c.done)):
                atlas.posts_watching[watched].append(post)
    return Reading(atlas, names)


def files_in(folder: Path, suffixes: tuple[str, ...] = (".yaml", ".yml")) -> Iterator[Path]:
    """Hidden files, and what editors and archives leave behind, are passed over."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        passed_over = any(part.startswith((".", "#", "~", "__")) for part in parts)
        if path.suffix.lower() in suffixes and not passed_over and not path.is_dir():
            yield path


def _world_files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in files_in(folder):
        parts = path.relative_to(folder).parts
        yield normalize("NFC", parts[0] if len(parts) > 1 else path.stem).lower(), path


def _documents(folder: Path, names: Names, problems: list[Problem]) -> list[tuple[str, Document]]:
    found = list(_world_files(folder)) if folder.is_dir() else []
    if not found:
        why = "there are no .yaml files here" if folder.is_dir() else "there is no such folder"
        raise BadWorld(Problem(Position(str(folder)), why))
    documents = []
    for area, path in found:
        try:
            if not ID.fullmatch(area):
                message = f"'{area}' cannot be an area's id; name it in letters, digits and hyphens"
                raise BadWorld(Problem(Position(str(path)), message))
            documents.append((area, read(path, problems)))
        except BadWorld as bad:
            problems += bad.problems
            names.unreadable.add(area)
    own_basics = [document for area, document in documents if area == BASICS]
    complete = all(any(entries(doc.data, name) for doc in own_basics) for name in WORLD_WIDE)
    if not complete:
        documents.append((BASICS, _basics(documents, problems)))
    return documents


def _basics(own: list[tuple[str, Document]], problems: list[Problem]) -> Document:
    """The bundled skills, backgrounds, apprenticeships and kits, less what the world replaces."""
    basics = read(paths.WORLD / f"{BASICS}.yaml", problems)
    for area, document in own:
        for section in ("backgrounds", "apprenticeships"):
            if entries(document.data, section):
                basics.data.pop(section, None)
        # The kits' tools name bundled skills, so a world's own skills join them.
        for section in ("skills", "items") if area == BASICS else ("skills",):
            for key in entries(document.data, section):
                basics.data[section].pop(key, None)
    return basics


def _gather(
    atlas: Atlas,
    area: str,
    document: Document,
    file: AreaFile,
    homes: dict[int, tuple[Document, Steps]],
) -> None:
    if file.rooms or file.name:
        atlas.areas[area] = file.name or atlas.areas.get(area, area)
    atlas.welcome = atlas.welcome or file.welcome
    for section, kind in SECTIONS.items():
        table = getattr(atlas, f"{kind}s")
        for key, spec in getattr(file, section).items():
            id_ = full_id(area, section, key)
            if isinstance(spec, Definition):
                spec.id, spec.origin = id_, str(document.locate((section, key)))
                homes[id(spec)] = (document, (section, key))
            table[id_] = Room(id_, spec) if section == "rooms" else spec


def _index(atlas: Atlas) -> None:
    def listen(when: When, listener: Listener) -> None:
        subject = ANY if when.event in ("say", "every") else getattr(when, when.event)
        atlas.listeners[when.event, subject].append(listener)

    for track in atlas.tracks.values():
        for move in track.moves:
            listen(move, (track, move))
        if isinstance(track, QuestSpec):
            for giver in set(track.offered_by):
                atlas.offers[giver].append(track.id)
        elif isinstance(track, StepSpec):
            for room in set(track.rooms):
                atlas.rooms[room].scenes.append(track)
        elif isinstance(track, JourneySpec):
            for room in (track.from_,) if track.oneway else (track.from_, track.to):
                atlas.rooms[room].roads.append(track)
    for trigger in atlas.triggers.values():
        listen(trigger.when, trigger)
        for room in trigger.when.in_ if trigger.when.every else ():
            atlas.rooms[room].timed.append(trigger)
    for id_, place in atlas.rooms.items():
        placements = list(place.spec.items)
        for placement in placements:
            if id_ not in atlas.rooms_with[placement.item]:
                atlas.rooms_with[placement.item].add(id_)
                placements += atlas.items[placement.item].items
    for recipe in atlas.recipes.values():
        for station in recipe.station or [""]:
            atlas.recipes_at[station].append(recipe)
    for attempt in atlas.attempts.values():
        for first_word in {verb.split()[0] for verb in attempt.verb}:
            atlas.verbs[first_word].append(attempt)
        for where in dict.fromkeys(attempt.in_ or [attempt.npc or attempt.item or ""]):
            atlas.attempts_at[where].append(attempt)
