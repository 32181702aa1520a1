"""`renamed_from`: the ids that areas and definitions used to have."""

from collections.abc import Iterator, Sequence

from emberhold.content.area import SECTIONS, WORLD_WIDE, AreaFile, full_id
from emberhold.content.atlas import Atlas
from emberhold.content.fields import ID
from emberhold.content.reader import Document, Problem, Steps
from emberhold.content.spelling import quoted

AREA = "area"
FIELD = "renamed_from"


def defines(atlas: Atlas, kind: str, id_: str) -> bool:
    return id_ in (atlas.area_ids if kind == AREA else atlas.table(kind))


def gather(atlas: Atlas, files: Sequence[tuple[str, Document, AreaFile]]) -> Iterator[Problem]:
    """Fill in `atlas.renamed`, once every definition is in the atlas."""
    atlas.area_ids.update(area for area, _, _ in files)
    for area, document, file in files:
        for kind, old, new, path in _claims(area, file):
            if fault := _fault(atlas, kind, old, new):
                yield Problem(document.locate([*path, FIELD]), fault)
            else:
                atlas.renamed[kind, old] = new
        for key, room in file.rooms.items():
            for index, patch in enumerate(room.patches):
                if patch.renamed_from:
                    message = f"a patch follows its room and its herb; put '{FIELD}' on those"
                    yield Problem(document.locate(["rooms", key, "patches", index, FIELD]), message)


def _claims(area: str, file: AreaFile) -> Iterator[tuple[str, str, str, Steps]]:
    for old in file.renamed_from:
        yield AREA, old, area, ()
    for section, kind in SECTIONS.items():
        for key, spec in getattr(file, section).items():
            for old in spec.renamed_from:
                whole = old if ":" in old or section in WORLD_WIDE else f"{area}:{old}"
                yield kind, whole, full_id(area, section, key), (section, key)


def _fault(atlas: Atlas, kind: str, old: str, new: str) -> str:
    parts = old.split(":")
    if len(parts) != len(new.split(":")) or not all(map(ID.fullmatch, parts)):
        return f"{quoted(old)} cannot have been this {kind}'s id"
    if old == new:
        return f"{quoted(old)} is this {kind}'s own id; give the one that it used to have"
    if defines(atlas, kind, old):
        return f"the {kind} '{old}' is still defined; remove it, or remove '{FIELD}' here"
    if atlas.renamed.get((kind, old), new) != new:
        return f"'{atlas.renamed[kind, old]}' was also renamed from '{old}'; only one can have been"
    return ""
