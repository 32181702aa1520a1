"""Finding a world's files and reading each, or taking it from the last reading if unchanged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from emberhold import paths
from emberhold.content.area import (
    WORLD_WIDE,
    AreaFile,
    entries,
    is_legible,
    sort_sections,
    validate,
)
from emberhold.content.fields import ID
from emberhold.content.names import BASICS, Lookups, Names
from emberhold.content.reader import BadWorld, Document, Position, Problem, parse, read_text
from emberhold.content.salvage import Losses

BUNDLED_BASICS = paths.WORLD / f"{BASICS}.yaml"
SUFFIXES = (".yaml", ".yml")

_MEANT_AS_YAML = re.compile(
    r"\.(ya?ml\.(txt|rtf)|ymal|yalm|yam|yal|aml|yamll|yaaml)$", re.IGNORECASE
)


@dataclass(eq=False)
class File:
    area: str
    source: str
    document: Document
    sound: bool = True  # only then may a later reading use it again
    content: AreaFile | None = None
    lookups: Lookups = field(default_factory=dict)
    losses: Losses = field(default_factory=Losses)

    def validated(self, names: Names, problems: list[Problem]) -> File:
        """Itself, if every id in it still means what it did; no other reading's is changed."""
        names.area = self.area
        if self.content and _still_hold(self.lookups, names):
            return self
        document = _parse(self.document.file, self.source, []) if self.content else self.document
        names.lookups, before = {}, len(problems)
        content, losses = validate(document, names, problems)
        sound = self.sound and len(problems) == before and names.complete
        return File(self.area, self.source, document, sound, content, names.lookups, losses)


def _still_hold(lookups: Lookups, names: Names) -> bool:
    try:
        return all(names.resolve(said, kinds) == id_ for (_, said, kinds), id_ in lookups.items())
    except ValueError:
        return False


def files_in(folder: Path, suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
    return (path for path in _walk(folder, set()) if path.suffix.lower() in suffixes)


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Hidden files, and what editors and archives leave behind, are passed over."""
    if not folder.is_dir() or (real := folder.resolve()) in seen:
        return
    seen.add(real)
    for path in sorted(folder.iterdir()):
        if not path.name.startswith((".", "#", "~", "__")):
            yield from _walk(path, seen) if path.is_dir() else [path]


def misnamed(folder: Path) -> Iterator[Problem]:
    """Files that are not read, though they look as if they were meant to be."""
    for path in _walk(folder, set()):
        if _MEANT_AS_YAML.search(path.name):
            message = "this file is not read; end its name in '.yaml' if it is part of the world"
            yield Problem(Position(str(path)), message, "warning")


def read_files(
    folder: Path, earlier: list[File], names: Names, problems: list[Problem]
) -> list[File]:
    try:
        found = list(files_in(folder))
    except OSError as error:
        message = f"cannot read the folder: {error.strerror}"
        raise BadWorld(Problem(Position(str(error.filename)), message)) from None
    if not found:
        why = "there are no .yaml files here" if folder.is_dir() else "there is no such folder"
        if folder.is_file():
            why = "a world is a folder; name the one that holds this file"
        raise BadWorld(Problem(Position(str(folder)), why))
    kept = {(file.area, file.document.file): file for file in earlier if file.sound}
    files = []
    for path in found:
        parts = path.relative_to(folder).parts
        area = normalize("NFC", parts[0] if len(parts) > 1 else path.stem).lower()
        try:
            file = _read(area, path, kept.get((area, str(path))), problems)
            files.append(file)
            names.skipped.update(ID.findall(file.document.skipped.lower()))
            if not is_legible(file.document):
                names.unreadable.add(area)
        except BadWorld as bad:
            problems += bad.problems
            names.unreadable.add(area)
    own_basics = [file.document for file in files if file.area == BASICS]
    if not all(any(entries(doc.data, name) for doc in own_basics) for name in WORLD_WIDE):
        files.append(_basics(files, problems))
    return files


def _read(area: str, path: Path, earlier: File | None, problems: list[Problem]) -> File:
    if not ID.fullmatch(area):
        message = f"'{area}' cannot be an area's id; name it in letters, digits and hyphens"
        message += ", or move it out of the world if it is a spare copy"
        raise BadWorld(Problem(Position(str(path)), message))
    source, before = read_text(path), len(problems)
    if earlier and earlier.source == source:
        return earlier
    document = _parse(str(path), source, problems)
    return File(area, source, document, sound=len(problems) == before)


def _parse(file: str, source: str, problems: list[Problem]) -> Document:
    document = parse(file, source, problems)
    problems += sort_sections(document)
    return document


def _basics(own: list[File], problems: list[Problem]) -> File:
    """The bundled skills, backgrounds, apprenticeships and kits, less what the world replaces."""
    basics = _read(BASICS, BUNDLED_BASICS, None, problems)
    basics.sound, data = False, basics.document.data
    for file in own:
        for section in ("backgrounds", "apprenticeships"):
            if entries(file.document.data, section):
                data.pop(section, None)
        # The kits' tools name bundled skills, so a world's own skills join them.
        for section in ("skills", "items") if file.area == BASICS else ("skills",):
            for key in entries(file.document.data, section):
                data[section].pop(key, None)
    return basics
