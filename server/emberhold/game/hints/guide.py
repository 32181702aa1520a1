"""The ways to places that a character may not have seen. It gives away no hidden exit."""

import math
from collections.abc import Iterator
from itertools import islice

from emberhold.content.atlas import Room
from emberhold.content.places import NpcSpec
from emberhold.content.vocabulary import Guarded
from emberhold.game.bodies import Character, Npc
from emberhold.game.conditions import obstacle_in
from emberhold.game.hints.gazetteer import Asking, gazetteer_of
from emberhold.game.locks import Lock, lock_of
from emberhold.game.sights import command_for
from emberhold.game.visits import knows_secret
from emberhold.game.wayfinding import Means, Memory, Way
from emberhold.rules import prs
from emberhold.rules.terms import Result
from emberhold.text import words

MOST_ROOMS = 400  # that are looked through, nearest first
_ROOM = 25  # effort, as pondering counts it
LONGEST_WAIT = 300  # seconds, for another try
# Steps that are worth walking to avoid each of these.
FIGHT = 20
UNTOLD = 25  # giving away what the builder wrote no hint for
HOPELESS = 150  # a roll that cannot be made
BLOCKED = 500  # a way whose conditions do not hold


def strain(who: Character, skill: str, points: int) -> int:
    """How many steps are worth walking to avoid having to roll so many points."""
    rules, level = who.world.rules.prs, who.skill(skill)
    within_hope = prs.stages_for(rules, level) * rules.points[Result.SUCCESS]
    return max(0, 100 - level) // 6 + HOPELESS * (points > within_hope)


def climb_strain(who: Character, pitch: int) -> int:
    """One failure is a fall, so a long pitch is far worse than a short one."""
    stages = math.ceil(pitch / who.world.rules.prs.points[Result.SUCCESS])
    chance = min(1, who.skill("climbing") / 100) ** min(stages, 10)
    return strain(who, "climbing", pitch) + min(HOPELESS, int(10 / chance) - 10)


def barred(who: Character, lock: Lock | None, room: str) -> bool:
    """Whether `open` would be refused, if they stood in this room."""
    if not lock or not lock.locked:
        return False
    by_the_bolt = lock.door and lock.door.spec.bolt and lock.door.inside == room
    return not by_the_bolt and (lock.jammed or not lock.key_on(who))


class Passage(Way):
    """A way that is an attempt, or a word with someone. Its name is the command."""

    def told(self, times: int = 1) -> str:
        return f"`{self.name}`"


class Guide(Memory):
    """It also knows ways whose conditions do not yet hold, and puts them last."""

    def __init__(self, who: Character) -> None:
        super().__init__(who, secrets=True)
        self.visited, self.known = self.known, self.rooms
        self._index = gazetteer_of(who.world)
        self.waits: dict[Way, float] = {}
        self._extra: dict[tuple[str, str], int] = {}
        self.unmet: dict[tuple[str, Way], Guarded] = {}  # by the room that the way leaves
        self.near: dict[str, Room] = {}

    def explore(self) -> Iterator[int]:
        for room in islice(self.outwards(), MOST_ROOMS):
            self.near[room.id] = room
            yield _ROOM

    def ways_from(self, room: Room) -> Iterator[Way]:
        who, world = self.who, self.who.world
        if room.routes or room.descents or room.roads:
            yield from (way for way in super().ways_from(room) if way.means is not Means.WALK)
        for out in room.exits.values():
            if not out.spec.hidden or knows_secret(who, room.id, out):
                yield self._noting(room, Way(Means.WALK, out.name, out.to, out.door), out.spec)
        for cause, to in self._index.passages.get(room.id, ()):
            if isinstance(cause, Asking):
                way = Passage(Means.WALK, cause.command, to)
                self._extra[room.id, way.name] = UNTOLD
                yield self._noting(room, way, cause.answer)
            elif (wait := world.flagged(who.id, f"tried/{cause.id}")) <= LONGEST_WAIT:
                way = Passage(Means.WALK, command_for(world, cause), to)
                effort = Means.CLIMB + strain(who, cause.skill, cause.difficulty)
                self._extra[room.id, way.name] = effort + UNTOLD * (cause.hidden + bool(wait))
                self.waits[way] = wait
                yield self._noting(room, way, cause)

    def _noting(self, room: Room, way: Way, guarded: Guarded) -> Way:
        if (guarded.if_ or guarded.unless) and obstacle_in(
            self.who.world, guarded, self.who, room.id
        ):
            self.unmet[room.id, way] = guarded
            self._extra[room.id, way.name] = BLOCKED
        return way

    def perils(self, room: str) -> list[NpcSpec]:
        """Those who are posted where they would attack, or raise an alarm at, one who came."""
        posted = (self.who.world.find(Npc, id_) for id_ in self._index.perils.get(room, ()))
        return [npc.spec for npc in posted if npc]

    def lock_on(self, way: Way) -> Lock | None:
        return lock_of(self.who.world, way.door) if way.door else None

    def is_clear(self, way: Way) -> bool:
        """Whether it can be run through without a thought."""
        shut = barred(self.who, self.lock_on(way), self.who.holder)
        return way.can_be_run and not (shut or self.perils(way.to))

    def cost(self, room: Room, way: Way) -> int:
        peril = FIGHT if way.to in self._index.perils and self.perils(way.to) else 0
        return self._effort(room, way) + peril + self._extra.get((room.id, way.name), 0)

    def _effort(self, room: Room, way: Way) -> int:
        if way.means is Means.WALK and not way.door:
            return 1
        if way.means is Means.CLIMB:
            pitch = next(route.rests[1][0] for route in room.routes if route.name == way.name)
            return way.cost + climb_strain(self.who, pitch)
        lock = self.lock_on(way)
        if not lock or not barred(self.who, lock, room.id):
            return way.means
        picking = strain(self.who, "lockpicking", lock.rating) if lock.spec.pickable else HOPELESS
        return way.cost + picking

    def command_for(self, way: Way) -> str:
        name = words.bare(way.name).lower()
        if way.means is Means.DESCENT:
            return "climb down" if len(self.who.room.descents) == 1 else f"climb down {name}"
        if way.means is not Means.WALK:
            return f"{'climb' if way.means is Means.CLIMB else 'journey'} {name}"
        lock = self.lock_on(way)
        if lock and barred(self.who, lock, self.who.holder):
            return f"{'clear' if lock.jammed else 'pick'} {way.name}"
        return way.name
