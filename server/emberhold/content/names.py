"""The ids that a world defines, and which of them a file means by what it says."""

from collections import defaultdict
from dataclasses import dataclass, field

from emberhold.content.spelling import did_you_mean, nearest, quoted
from emberhold.text.words import listed

BASICS = "basics"  # the area whose items every other may name without a prefix
TRACK_SORTS = {"quests": "quest", "journeys": "journey", "tracks": "step track"}  # by section

_MOST_COMPARISONS = 200_000  # of ids, in the search for what was meant

Kinds = tuple[str, ...]
Lookups = dict[tuple[str, str, Kinds], str]  # a field, what it says and may name; and the id


def area_of(id_: str) -> str:
    return id_.partition(":")[0]


class Unknown(ValueError):
    def __init__(self, message: str, meant: str = "") -> None:
        super().__init__(message + did_you_mean(meant))
        self.meant = meant


@dataclass
class Names:
    """What a file may refer to. It is the context in which the file is validated."""

    known: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    unreadable: set[str] = field(default_factory=set)  # areas, whose ids are taken on trust
    skipped: set[str] = field(default_factory=set)  # and so are the words of unread definitions
    trusted: set[tuple[str, str]] = field(default_factory=set)  # the kinds and ids so taken
    far_sides: dict[str, str] = field(default_factory=dict)  # of doors, with their own ids
    area: str = ""
    anywhere: bool = False  # a bare id may be of any area, if only one has it
    lookups: Lookups = field(default_factory=dict)  # those of the file in hand
    _hints: dict[tuple[str, str, Kinds], str] = field(default_factory=dict)
    _by_area: dict[Kinds, dict[str, list[str]]] = field(default_factory=dict)
    _compared: int = 0

    @property
    def complete(self) -> bool:
        """Whether every id that the files mean to define is known."""
        return not (self.unreadable or self.skipped)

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
        for choice in choices:
            if self._may_be_unread(choice, kinds):
                self.trusted.add((kinds[0], choice))
                return choice  # that file's own error is the one to fix
        raise self._lack(written, choices, kinds)

    def _may_be_unread(self, id_: str, kinds: Kinds) -> bool:
        key = id_.rpartition(":")[2].partition("/")[0]
        anywhere = kinds == ("skill",) and bool(self.unreadable)
        return anywhere or area_of(id_) in self.unreadable or key in self.skipped

    def _lack(self, written: str, choices: list[str], kinds: Kinds) -> ValueError:
        name, lack = written.lower(), f"there is no {' or '.join(kinds)} {quoted(written)}"
        for kind in (*TRACK_SORTS.values(), "room", "item", "npc", "flag"):
            if any(choice in self.known[kind] for choice in choices):
                return ValueError(f"{lack}, only the {kind}")
        if name.startswith("-"):
            return ValueError(f"{lack}; an entry in a list needs a space after its '-'")
        if (key := (self.area, name, kinds)) not in self._hints:
            self._hints[key] = self._hint(name, kinds)
        if "," in name or (" " in name and not self._hints[key]):
            return ValueError(f"{lack}; an id is one word, and a list is written [one, two]")
        return Unknown(lack, self._hints[key])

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
