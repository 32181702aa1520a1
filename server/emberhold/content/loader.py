"""A folder of world files in, an Atlas out."""

import gc
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from emberhold.content import checks, geography, indexes, renames
from emberhold.content.area import SECTIONS, declare, full_id
from emberhold.content.atlas import Atlas, Room
from emberhold.content.files import BUNDLED_BASICS, File, read_files
from emberhold.content.names import BASICS, Names
from emberhold.content.places import ItemSpec, NpcSpec, RoomSpec
from emberhold.content.reader import BadWorld, Document, Position, Problem, Steps
from emberhold.content.story import FlagSpec, Owner, Scope, StepSpec
from emberhold.rules.terms import TrackKind

_ID_IN_TEXT = re.compile(r"\w[\w.'-]*:[\w.'-]*\w")
_CALL = re.compile(r"call[\"' ]*:")


@dataclass
class Reading:
    """As much of a world as could be read. Its atlas is fit to play only if it has no problems."""

    atlas: Atlas = field(default_factory=Atlas)
    folder: Path = Path()  # as it was given, and as problems name it
    names: Names = field(default_factory=Names)
    problems: list[Problem] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    homes: dict[tuple[str, str], tuple[Document, Steps]] = field(default_factory=dict)
    # What faults have cut out of each definition, and the ids that the lost parts may have named.
    lost: dict[tuple[str, str], list[Steps]] = field(default_factory=lambda: defaultdict(list))
    doubtful: set[str] = field(default_factory=set)

    def locate(self, kind: str, id_: str, path: Steps = ()) -> Position:
        document, home = self.homes[kind, id_]
        return document.locate([*home, *path])

    def is_own(self, file: str) -> bool:
        """The bundled basics are no concern of a world that only borrows them."""
        return file != str(BUNDLED_BASICS) or BUNDLED_BASICS.is_relative_to(self.atlas.folder)

    def is_whole(self, kind: str, id_: str, path: Steps = ()) -> bool:
        """Whether this part of a definition is as its builder wrote it."""
        cuts = self.lost.get((kind, id_), ())
        overlap = any(tuple(cut[: len(path)]) == tuple(path[: len(cut)]) for cut in cuts)
        return (kind, id_) in self.homes and not overlap


def load(folder: Path) -> Atlas:
    return read_world(folder).atlas


def read_world(folder: Path) -> Reading:
    """Raises BadWorld with every problem found."""
    reading = survey(folder)
    if reading.problems:
        raise BadWorld(*reading.problems)
    return reading


@contextmanager
def uncollected() -> Iterator[None]:
    """The collector would walk a growing world again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@uncollected()
def survey(
    folder: Path, earlier: Reading | None = None, for_calls: Callable[[], object] | None = None
) -> Reading:
    """Read all that can be read, and note every error.

    A file that is as it was at the `earlier` reading keeps the very same definitions. `for_calls`
    registers the Python effects; it is run only if a file may name one.
    """
    reading = Reading(Atlas(folder=folder.absolute()), folder)
    atlas, names, problems = reading.atlas, reading.names, reading.problems
    try:
        files = read_files(folder, earlier.files if earlier else [], names, problems)
    except BadWorld as bad:
        problems += bad.problems
        return reading
    if for_calls and any(_CALL.search(file.source.lower()) for file in files):
        for_calls()
    seen: dict[tuple[str, str], Document] = {}
    for file in files:
        problems += declare(file.area, file.document, names, seen)
    problems += _one_start(files, names)
    reading.files = [file.validated(names, problems) for file in files]
    names.lookups = {}
    open_air = {file.area for file in reading.files if file.content and file.content.outdoors}
    for file in reading.files:
        _gather(reading, file, file.area in open_air)
    contents = [(file.area, file.document, file.content) for file in reading.files if file.content]
    problems += renames.gather(atlas, contents)
    if problems:
        _stand_in(reading)
    indexes.index(atlas)
    _check(reading)
    indexes.index_posts(atlas)
    return reading


def _one_start(files: list[File], names: Names) -> Iterator[Problem]:
    starts = [file.document.locate(["start"]) for file in files if file.document.data.get("start")]
    for again in starts[1:]:
        yield Problem(again, f"only one area may have 'start'; so has {starts[0]}")
    if not (starts or names.unreadable):
        message = "no area says where players begin; add 'start: <room>' to one"
        yield Problem(Position(files[0].document.file), message)


def _gather(reading: Reading, file: File, outdoors: bool) -> None:
    atlas, area, document, content = reading.atlas, file.area, file.document, file.content
    assert content
    if content.rooms or content.name:
        atlas.areas[area] = content.name or atlas.areas.get(area, area)
    atlas.start = atlas.start or content.start or ""
    atlas.welcome = atlas.welcome or content.welcome
    for section, kind in SECTIONS.items():
        table = atlas.table(kind)
        for key, spec in getattr(content, section).items():
            id_ = full_id(area, section, key)
            if id_ in table:  # defined twice, which has been reported
                file.losses.paths.append((section, key))
                continue
            reading.homes[kind, id_] = document, (section, key)
            if not spec.id:
                vars(spec).update(id=id_, origin=origin(atlas, document.locate((section, key))))
            if isinstance(spec, RoomSpec):
                spec = Room(id_, _in_its_climate(spec, outdoors))
            table[id_] = spec
    _note_losses(reading, file)


def _note_losses(reading: Reading, file: File) -> None:
    area = file.area
    for path in file.losses.paths:
        if len(path) > 1 and (section := str(path[0])) in SECTIONS:
            id_ = full_id(area, section, str(path[1]))
            reading.lost[SECTIONS[section], id_].append(list(path[2:]))
            if section != "rooms" or path[2:3] in ((), ("exits",), ("climbs",)):
                reading.doubtful.add(id_)
    for word in file.losses.words:
        reading.doubtful.update((word, f"{area}:{word}", f"{BASICS}:{word}"))


def origin(atlas: Atlas, at: Position) -> str:
    """As it may be shown in the game: from the world's folder, with none of the host's paths."""
    return f"{_within(at.file, atlas.folder)}:{at.line}:{at.column}"


@lru_cache(maxsize=8)
def _within(file: str, folder: Path) -> str:
    path = Path(file).absolute()
    return str(path.relative_to(folder)) if path.is_relative_to(folder) else f"bundled {path.name}"


def _in_its_climate(room: RoomSpec, outdoors: bool) -> RoomSpec:
    """A room that does not say is as its area, unless it is dark."""
    usual = outdoors and not room.dark
    if "outdoors" in room.model_fields_set or room.outdoors is usual:
        return room
    if room.outdoors is not None:  # it is also an earlier reading's
        room = room.model_copy()
    vars(room)["outdoors"] = usual
    return room


def _stand_in(reading: Reading) -> None:
    """Put something in the place of each definition that is named, but could not be read."""
    atlas, names = reading.atlas, reading.names
    declared = ((kind, id_) for kind in set(SECTIONS.values()) for id_ in names.known[kind])
    for kind, id_ in {*declared, *names.trusted}.difference(reading.homes):
        reading.doubtful.add(id_)
        if kind == "room":
            atlas.rooms[id_] = Room(id_, RoomSpec.model_construct(id=id_, name="?", description=""))
        elif kind in ("item", "container"):
            atlas.items.setdefault(id_, ItemSpec.model_construct(id=id_, name="?"))
        elif kind == "npc":
            atlas.npcs[id_] = NpcSpec.model_construct(id=id_, name="?")
        elif kind == "flag":
            atlas.flags[id_] = FlagSpec.model_construct(id=id_, scope=Scope.WORLD)
        elif kind in ("track", "quest", "journey", "step track"):
            shape = {"kind": TrackKind.PROGRESS, "owner": Owner.WORLD, "size": 1000}
            atlas.tracks.setdefault(id_, StepSpec.model_construct(id=id_, name="?", **shape))  # type: ignore[arg-type]


def _check(reading: Reading) -> None:
    atlas = reading.atlas
    absent = {id_ for _, id_ in reading.names.trusted}
    absent.update(id_ for (kind, id_), cuts in reading.lost.items() if kind != "room" or [] in cuts)

    def complain(kind: str, id_: str, path: Steps, message: str, *others: str) -> None:
        """A fault is passed over if it may come of one that has been reported."""
        concerned = (*others, *_ID_IN_TEXT.findall(message))
        if reading.is_whole(kind, id_, path) and absent.isdisjoint(concerned):
            reading.problems.append(Problem(reading.locate(kind, id_, path), message))

    def clash(room: str, path: Steps, message: str, other: tuple[str, Steps] | None) -> None:
        if other and reading.is_whole("room", *other):
            complain("room", room, path, f"{message} (see {reading.locate('room', *other)})")
        elif not other:
            complain("room", room, path, message)

    geography.join(atlas, clash)
    checks.run(atlas, complain)
    damaged = {kind for kind, _ in reading.lost}
    for kind, check in (("room", checks.patrols), ("item", checks.sorts_of_goods)):
        if reading.names.complete and kind not in damaged:  # each needs all of that kind
            check(atlas, complain)
