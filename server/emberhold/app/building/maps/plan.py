"""What a map shows: boxes, and the links between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from emberhold.content.atlas import OPPOSITE, Atlas, Exit, Room
from emberhold.content.names import area_of
from emberhold.content.places import Lockable
from emberhold.content.story import JourneySpec
from emberhold.content.vocabulary import Guarded
from emberhold.rules.rulebook import Rules
from emberhold.text.words import bare, counted

Step = tuple[int, int]
Note = tuple[str, str]  # an icon, if any, and its words

COMPASS = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
_LEANS = {**COMPASS, "up": (0, -1), "down": (0, 1)}


@dataclass
class Box:
    id: str
    area: str
    name: str
    caption: str
    look: str = "room"  # or dark, or beyond: in an area that is not drawn
    start: bool = False
    notes: list[Note] = field(default_factory=list)
    origin: str = ""


@dataclass(eq=False)
class Link:
    ends: tuple[str, str]
    look: str  # compass, named, climb or journey
    names: tuple[str, str] = ("", "")  # at each end
    lean: Step = (0, 0)  # where the second end would best lie from the first
    notes: list[Note] = field(default_factory=list)
    oneway: bool = False
    hidden: bool = False


@dataclass
class Plan:
    title: str
    boxes: dict[str, Box] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    areas: dict[str, str] = field(default_factory=dict)  # those that are framed, with their names


def of_rooms(atlas: Atlas, rules: Rules, area: str | None) -> Plan:
    """One area and the rooms just beyond it; or, with none, every area."""
    drawn = {area: atlas.areas[area]} if area else atlas.areas
    plan = Plan(" ".join(drawn.values()) if len(drawn) == 1 else "The world")
    plan.areas = drawn if len(drawn) > 1 else {}
    for room in sorted(atlas.rooms.values(), key=lambda each: each.id != atlas.start):
        if area_of(room.id) in drawn:
            plan.boxes[room.id] = _box(atlas, rules, room)
    own = set(plan.boxes)
    for link in _links(atlas, rules):
        first, second = link.ends
        if first == second and first in own:
            plan.boxes[first].notes.append(("", f"{link.names[0]} leads back here"))
        elif not own.isdisjoint(link.ends):
            plan.links.append(link)
            for id_ in {first, second} - own:
                name = atlas.rooms[id_].name
                plan.boxes[id_] = Box(id_, area or "", name, id_, "beyond")
    return plan


def of_areas(atlas: Atlas, rules: Rules) -> Plan:
    """A box for each area."""
    plan, sizes = Plan("The world"), Counter(map(area_of, atlas.rooms))
    for area in sorted(sizes, key=lambda each: each != area_of(atlas.start)):
        box = plan.boxes[area] = Box(area, "", atlas.areas[area], area)
        box.start, box.notes = area == area_of(atlas.start), [("", counted(sizes[area], "room"))]
    joins: dict[frozenset[str], Link] = {}
    for link in _links(atlas, rules):
        ends = area_of(link.ends[0]), area_of(link.ends[1])
        if ends[0] != ends[1]:
            look = "journey" if link.look == "journey" else "compass"
            join = joins.setdefault(frozenset(ends), Link(ends, look, lean=link.lean, oneway=True))
            join.oneway &= link.oneway and join.ends == ends
    plan.links = list(joins.values())
    return plan


def _box(atlas: Atlas, rules: Rules, room: Room) -> Box:
    spec, (area, _, key) = room.spec, room.id.partition(":")
    box = Box(room.id, area, room.name, key, "dark" if spec.dark else "room", origin=spec.origin)
    box.start = room.id == atlas.start
    box.notes += (("patch", patch.herb.partition(":")[2]) for patch in spec.patches)
    for item in (atlas.items[kind] for kind in dict.fromkeys(each.item for each in spec.items)):
        if item.lock:
            box.notes.append(("lock", f"{bare(item.name).split()[-1]}, {_lock(rules, item)}"))
    return box


def _lock(rules: Rules, lockable: Lockable) -> str:
    assert lockable.lock
    if not lockable.pickable:
        return "key only" if lockable.key else "no key"
    return f"{lockable.lock} {rules.lockpicking.ratings[lockable.lock]}\xa0SP"


def _links(atlas: Atlas, rules: Rules) -> Iterator[Link]:
    seen: set[Exit] = set()
    for room in atlas.rooms.values():
        for way in room.exits.values():
            if way not in seen:
                back = atlas.rooms[way.to].exits.get(way.back or OPPOSITE.get(way.name, way.name))
                back = back if back and back.to == room.id and back not in seen else None
                seen.update(filter(None, (way, back)))
                yield _exit(rules, room, way, back)
        for key, climb in room.spec.climbs.items():
            for (low, foot), (high, top) in pairwise(climb.rests(room.id)):
                words = f"{'wet ' * climb.wet}{bare(climb.name or key)} {high - low}\xa0SP"
                oneway = climb.oneway and top == climb.to
                yield Link((foot, top), "climb", ("", "top"), (0, -1), [("climb", words)], oneway)
    for road in atlas.tracks.values():
        if isinstance(road, JourneySpec):
            stops = dict.fromkeys((road.from_, *road.waypoints, road.to))
            for leg, ends in enumerate(pairwise(stops)):
                notes = [] if leg else [("", f"{road.name} ({road.rank})")]
                yield Link(ends, "journey", notes=notes, oneway=road.oneway)


def _exit(rules: Rules, room: Room, way: Exit, back: Exit | None) -> Link:
    sides = [way, back] if back else [way]
    names = way.name, back.name if back else ""
    look = "compass" if all(side.name in COMPASS for side in sides) else "named"
    link = Link((room.id, way.to), look, names, _LEANS.get(way.name, (0, 0)), oneway=not back)
    link.hidden = any(side.spec.hidden for side in sides)
    if door := next((side.door for side in sides if side.door), None):
        link.notes.append(("" if door.spec.lock else "door", bare(door.name)))
        link.notes += [("lock", _lock(rules, door.spec))] if door.spec.lock else []
    link.notes += {("", _guard(side.spec)): None for side in sides if side.spec.conditions}
    return link


def _guard(guarded: Guarded) -> str:
    """Enough to say what the first condition is about."""
    written = guarded.conditions[0].model_dump(exclude_unset=True)
    field, value = next(iter(written.items()), ("", ""))
    value = value[0] if isinstance(value, tuple) and value else value
    about = str(value).rpartition(":")[2] if isinstance(value, str) else field
    more = "\u2026" * (len(guarded.conditions) > 1)
    return f"{'if' if guarded.if_ else 'unless'} {about}{more}"
