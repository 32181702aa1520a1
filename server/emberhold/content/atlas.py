"""A loaded world: every definition by its full id, with rooms joined up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Any

from emberhold.content.crafts import RecipeSpec
from emberhold.content.fields import Definition
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, SkillSpec
from emberhold.content.places import ClimbSpec, ExitSpec, ItemSpec, NpcSpec, PostSpec, RoomSpec
from emberhold.content.story import (
    AttemptSpec,
    FlagSpec,
    JourneySpec,
    Scope,
    StepSpec,
    TrackMove,
    TrackSpec,
    TriggerSpec,
)
from emberhold.text import words

SHORT_DIRECTIONS = {
    "n": "north",
    "ne": "northeast",
    "e": "east",
    "se": "southeast",
    "s": "south",
    "sw": "southwest",
    "w": "west",
    "nw": "northwest",
    "u": "up",
    "d": "down",
}
_PAIRS = {
    "north": "south",
    "east": "west",
    "northeast": "southwest",
    "northwest": "southeast",
    "up": "down",
    "in": "out",
}
OPPOSITE = _PAIRS | {back: out for out, back in _PAIRS.items()}


def name_back(name: str, asked: str | None) -> str:
    """What an exit is called from its far side."""
    return SHORT_DIRECTIONS.get(asked, asked) if asked else OPPOSITE.get(name, name)


@dataclass(eq=False)
class Door:
    id: str
    spec: ExitSpec
    sides: tuple[str, str]
    inside: str = ""  # the side, if either, on which its lock would shut one in

    @property
    def name(self) -> str:
        return self.spec.door or "door"


@dataclass(eq=False, slots=True)
class Exit:
    name: str
    to: str
    spec: ExitSpec
    back: str | None = None  # what it is called from the other side
    door: Door | None = None


@dataclass(eq=False)
class Route:
    """A climb as it is seen from its foot or from one of its ledges."""

    id: str
    key: str
    spec: ClimbSpec
    rests: tuple[tuple[int, str], ...]  # heights above here and their rooms, from 0 to the top

    @property
    def name(self) -> str:
        return self.spec.name or self.key

    @property
    def height(self) -> int:
        return self.rests[-1][0]

    @cached_property
    def words(self) -> frozenset[str]:
        return words.keywords(f"{self.key} {self.name} up")


@dataclass(eq=False)
class Post:
    """The place of one NPC."""

    id: str
    room: str
    spec: PostSpec


@dataclass(eq=False, slots=True)
class Room:
    id: str
    spec: RoomSpec
    exits: dict[str, Exit] = field(default_factory=dict)
    routes: list[Route] = field(default_factory=list)
    descents: list[tuple[Route, str]] = field(default_factory=list)
    beats: list[Post] = field(default_factory=list)  # posts whose NPC stands or wanders here
    scenes: list[StepSpec] = field(default_factory=list)
    timed: list[TriggerSpec] = field(default_factory=list)
    roads: list[JourneySpec] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def posts(self) -> list[Post]:
        return [post for post in self.beats if post.room == self.id]


Listener = TriggerSpec | tuple[TrackSpec, TrackMove]


@dataclass(eq=False)
class Atlas:
    folder: Path = Path()
    start: str = ""
    welcome: str = ""
    areas: dict[str, str] = field(default_factory=dict)
    area_ids: set[str] = field(default_factory=set)  # also of those with no name or rooms
    renamed: dict[tuple[str, str], str] = field(default_factory=dict)  # by kind and former id
    rooms: dict[str, Room] = field(default_factory=dict)
    doors: dict[str, Door] = field(default_factory=dict)
    posts: dict[str, Post] = field(default_factory=dict)
    items: dict[str, ItemSpec] = field(default_factory=dict)
    npcs: dict[str, NpcSpec] = field(default_factory=dict)
    recipes: dict[str, RecipeSpec] = field(default_factory=dict)
    tracks: dict[str, TrackSpec] = field(default_factory=dict)
    attempts: dict[str, AttemptSpec] = field(default_factory=dict)
    triggers: dict[str, TriggerSpec] = field(default_factory=dict)
    flags: dict[str, FlagSpec] = field(default_factory=dict)
    skills: dict[str, SkillSpec] = field(default_factory=dict)
    backgrounds: dict[str, BackgroundSpec] = field(default_factory=dict)
    apprenticeships: dict[str, ApprenticeshipSpec] = field(default_factory=dict)

    # Indexes, so that a turn looks only at what concerns it.
    listeners: dict[tuple[str, str], list[Listener]] = field(
        default_factory=lambda: defaultdict(list)
    )
    _listeners_in: dict[tuple[str, str, str], list[Listener]] = field(default_factory=dict)
    offers: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    verbs: dict[str, set[str]] = field(default_factory=dict)  # and the places that have each
    verbs_of_items: set[str] = field(default_factory=set)  # which may be carried anywhere
    attempts_at: dict[str, list[AttemptSpec]] = field(default_factory=lambda: defaultdict(list))
    recipes_at: dict[str, list[RecipeSpec]] = field(default_factory=lambda: defaultdict(list))
    keys: set[str] = field(default_factory=set)  # the kinds of item that turn a lock
    posts_watching: dict[str, list[Post]] = field(default_factory=lambda: defaultdict(list))
    rooms_with: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    rooms_in: dict[str, list[str]] = field(default_factory=dict)  # by area
    # For a builder's search: by kind and id, with their case folded.
    names: dict[str, dict[str, str]] = field(default_factory=dict)

    def table(self, kind: str) -> dict[str, Any]:
        """Everything of one kind, such as "room", by id."""
        found: dict[str, Any] = getattr(self, f"{kind}s")
        return found

    def definition(self, kind: str, id_: str) -> Definition:
        found: Definition = self.rooms[id_].spec if kind == "room" else self.table(kind)[id_]
        return found

    def listeners_in(self, room: str, event: str, subject: str) -> Sequence[Listener]:
        """All but those that are confined to other rooms."""
        if not (everyone := self.listeners.get((event, subject))):
            return ()
        if (key := (room, event, subject)) not in self._listeners_in:
            whens = (each.when if isinstance(each, TriggerSpec) else each[1] for each in everyone)
            here = (not when.in_ or room in when.in_ for when in whens)
            self._listeners_in[key] = list(compress(everyone, here))
        return self._listeners_in[key]

    def is_shared(self, flag: str) -> bool:
        """Whether a flag is the world's, and not each character's own."""
        return self.flags[flag].scope is Scope.WORLD

    def rounds(self, stops: list[str]) -> list[str]:
        """A patrol from its post to its post: a ring if it can be, and otherwise there and back."""
        ring = any(way.to == stops[0] for way in self.rooms[stops[-1]].exits.values())
        return [*stops, stops[0]] if ring and len(stops) > 1 else stops + stops[-2::-1]
