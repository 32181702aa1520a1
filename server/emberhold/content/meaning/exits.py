"""Exits that work, but not as their builder is likely to have meant."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from emberhold.content.atlas import OPPOSITE, SHORT_DIRECTIONS, Exit, Room
from emberhold.content.geography import written_at
from emberhold.content.meaning.review import Review, named

_DIRECTIONS = [name for name in OPPOSITE if len(name) > 3]
# Words that are one slip from a direction, and may well be meant.
_WORDS = (
    "forth worth mouth youth sooth beast feast least yeast cast fast last mast oast past vast easy "
    "eat eats best jest lest nest pest rest test vest zest wet went weft welt wept wrest town gown "
    "dawn drown downs own don mown sown"
)


def slips(review: Review) -> None:
    rooms = review.atlas.rooms
    for room in rooms.values():
        for key, spec in room.spec.exits.items():
            way = room.exits[SHORT_DIRECTIONS.get(key, key)]
            if way.spec is spec:  # if not, it is written twice, which is an error
                for message in _faults(review, room, way):
                    review.warn("room", room.id, ("exits", key), message)


def _faults(review: Review, room: Room, way: Exit) -> Iterator[str]:
    spec, far = way.spec, review.atlas.rooms[way.to]
    for name in (way.name, spec.back):
        if name and name not in OPPOSITE and (meant := _direction_near(name)):
            yield f"'{name}' is no direction, so players must type it so; did you mean '{meant}'?"
    if spec.oneway and spec.back:
        yield "a one-way exit has no way back; remove 'back' or 'oneway'"
    if "refusal" in spec.model_fields_set and not spec.conditions:
        yield "'refusal' is never shown; it needs 'if' or 'unless'"
    if far is room:
        if not spec.oneway:
            yield "this exit leads to its own room; if that is meant, add 'oneway: true'"
    elif spec.oneway:
        for other in far.exits.values():
            if other.to == room.id and other.back == way.name:
                yield f"this is one-way, but {_place(review, far, other)} leads back and is not"
    elif way.name in OPPOSITE and far.spec.exits and _is_bare(far, way):
        for key, written in far.spec.exits.items():
            other = far.exits[SHORT_DIRECTIONS.get(key, key)]
            paired = written.to == room.id and other.name in OPPOSITE and room.id < far.id
            if paired and _is_bare(room, other) and _on_the_level(way) == _on_the_level(other):
                yield (
                    f"the way back is '{way.back}', but {_place(review, far, other)} disagrees, "
                    "which makes two passages; write one, with 'back' if it bends"
                )


def _is_bare(far: Room, way: Exit) -> bool:
    """Whether its way back is the one that goes without saying."""
    back = far.exits.get(way.back or "")
    return back is not None and back.spec is way.spec and not (way.spec.back or way.spec.hidden)


def _on_the_level(way: Exit) -> bool:
    return way.name not in ("up", "down", "in", "out")


def _place(review: Review, room: Room, way: Exit) -> str:
    where = review.reading.locate("room", *written_at(review.atlas, room.id, way))
    return f"'{way.name}' in {named([room.id], way.to)} ({where})"


@lru_cache(maxsize=4096)
def _direction_near(name: str) -> str | None:
    """One that a single slip of the fingers would turn into this name."""
    for meant in () if name in _WORDS.split() else _DIRECTIONS:
        longer = max(len(name), len(meant))
        if longer - min(len(name), len(meant)) < 2:
            blocks = SequenceMatcher(None, name, meant).get_matching_blocks()
            wrong = sum(a != b for a, b in zip(name, meant, strict=False))
            swapped = wrong == 2 and sorted(name) == sorted(meant)
            one_off = len(name) != len(meant) and sum(each.size for each in blocks) == longer - 1
            if swapped or one_off or (wrong == 1 and len(name) == len(meant)):
                return meant
    return None
