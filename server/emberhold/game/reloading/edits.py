"""What differs between two readings of the world files."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter

from emberhold.content.area import SECTIONS
from emberhold.content.atlas import Atlas
from emberhold.content.fields import Definition
from emberhold.text import words

KINDS = tuple(dict.fromkeys(SECTIONS.values()))
MOST_NAMED = 6  # ids on one line of a summary

Ids = dict[str, list[str]]  # by kind


@dataclass
class Edits:
    added: Ids = field(default_factory=lambda: defaultdict(list))
    changed: Ids = field(default_factory=lambda: defaultdict(list))
    removed: Ids = field(default_factory=lambda: defaultdict(list))
    other: list[str] = field(default_factory=list)

    def touched(self, kind: str) -> set[str]:
        return {*self.added[kind], *self.changed[kind], *self.removed[kind]}

    def summary(self, successor: Callable[[str, str], str]) -> Iterator[str]:
        """`successor` gives the id that a kind and id have come to have."""
        for kind in KINDS:
            added = set(self.added[kind])
            pairs = ((old, successor(kind, old)) for old in self.removed[kind])
            renamed = {old: new for old, new in pairs if new != old and new in added}
            added -= set(renamed.values())
            for deed, ids in (
                ("Added", sorted(added)),
                ("Changed", self.changed[kind]),
                ("Renamed", [f"{old} to {new}" for old, new in renamed.items()]),
                ("Removed", [old for old in self.removed[kind] if old not in renamed]),
            ):
                if ids:
                    yield f"{deed} {words.counted(len(ids), noun(kind))}: {some_of(ids)}."
        if self.other:
            yield f"Changed {some_of(self.other)}."


def noun(kind: str) -> str:
    return kind.replace("npc", "NPC")


def some_of(ids: list[str]) -> str:
    more = len(ids) - MOST_NAMED
    return words.listed([*ids[:MOST_NAMED], f"{more:,} more"] if more > 1 else ids)


def compare(old: Atlas, new: Atlas) -> Edits:
    """Reads nothing that play changes, so it need not run on the game's thread."""
    edits = Edits()
    for kind in KINDS:
        before, after = old.table(kind), new.table(kind)
        edits.removed[kind] = [id_ for id_ in before if id_ not in after]
        for id_ in after:
            if id_ not in before:
                edits.added[kind].append(id_)
            elif _differ(old.definition(kind, id_), new.definition(kind, id_)):
                edits.changed[kind].append(id_)
    edits.other += (
        f"the name of {id_}" for id_, name in new.areas.items() if old.areas.get(id_, name) != name
    )
    edits.other += (f"the {n}" for n in ("start", "welcome") if getattr(old, n) != getattr(new, n))
    return edits


def _differ(one: Definition, other: Definition) -> bool:
    return one is not other and _meaning(type(one))(one) != _meaning(type(other))(other)


@cache
def _meaning(kind: type[Definition]) -> Callable[[Definition], object]:
    """A definition that has only moved within the files has not changed."""
    return attrgetter(*(name for name in kind.model_fields if name != "origin"))
