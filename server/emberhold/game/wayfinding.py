"""Ways between the places that a character knows, and directions in words."""

import heapq
import math
from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import count, groupby
from typing import NamedTuple

from emberhold.content.atlas import OPPOSITE, SHORT_DIRECTIONS, Door, Room, Route
from emberhold.game.bodies import Character
from emberhold.game.conditions import holds
from emberhold.game.shorthand import MOST_COMMANDS
from emberhold.game.visits import KnownRooms, knows_secret
from emberhold.text import words

_SHORT = {full: short for short, full in SHORT_DIRECTIONS.items()}
_LOCK = 6  # steps that are worth walking to keep clear of one
_STEP = 100  # what a step costs in a search, where going straight on saves 1


class Means(IntEnum):
    """Each is worth going this many steps round."""

    WALK = 1
    DESCENT = 2
    CLIMB = 12
    JOURNEY = 100


class Way(NamedTuple):
    means: Means
    name: str
    to: str
    door: Door | None = None
    stop: str = ""  # the ledge at which a climb is left

    @property
    def cost(self) -> int:
        return self.means + _LOCK * bool(self.door and self.door.spec.lock)

    @property
    def can_be_run(self) -> bool:
        return self.means is Means.WALK and self.name in _SHORT

    def told(self, times: int = 1) -> str:
        if self.means is Means.JOURNEY:
            return f"journey along {words.definite(self.name)}"
        if self.means is not Means.WALK:
            verb = "climb down" if self.means is Means.DESCENT else "climb"
            stop = f" as far as {self.stop}" if self.stop else ""
            return f"{verb} {words.definite(self.name)}{stop}"
        if self.name in OPPOSITE:
            text = self.name if times == 1 else f"{words.number(times)} {self.name}"
        else:
            text = f"take the {self.name}" + (f" {words.number(times)} times" if times > 1 else "")
        return f"{text} through {words.definite(self.door.name)}" if self.door else text


class Memory:
    """What one character knows of the world. With `secrets`, hidden exits they have used too."""

    def __init__(self, who: Character, secrets: bool) -> None:
        self.who, self.rooms, self.secrets = who, who.world.atlas.rooms, secrets
        self.known: Collection[str] = KnownRooms(who)
        self._best: dict[str, int] = {}
        self._came: dict[str, tuple[str, Way]] = {}

    def ways_from(self, room: Room) -> Iterator[Way]:
        """They may lead to rooms that are not known."""
        world, who = self.who.world, self.who
        for way in room.exits.values():
            shown = not way.spec.hidden or (self.secrets and knows_secret(who, room.id, way))
            if shown and holds(world, way.spec, who):
                yield Way(Means.WALK, way.name, way.to, way.door)
        for route in room.routes:
            *ledges, top = (rest for _, rest in route.rests[1:])
            yield Way(Means.CLIMB, route.name, top)
            for ledge in filter(self.known.__contains__, ledges):
                yield Way(Means.CLIMB, route.name, ledge, stop=self.rooms[ledge].name)
        for route, below in room.descents:
            yield Way(Means.DESCENT, route.name, self._landing(route, below))
        for road in room.roads:
            if holds(world, road, who):
                yield Way(Means.JOURNEY, road.name, road.far_end(room.id))

    def _landing(self, route: Route, below: str) -> str:
        """A climber may have gone up past ledges without stopping at them."""
        while below not in self.known:
            further = [to for each, to in self.rooms[below].descents if each.id == route.id]
            if not further:
                break
            below = further[0]
        return below

    def cost(self, room: Room, way: Way) -> int:
        return way.cost

    def distance(self, room: str) -> float:
        """In steps and their equivalents, for a room that `outwards` has come to."""
        return self._best.get(room, math.inf) / _STEP

    def outwards(self) -> Iterator[Room]:
        """The known rooms that can be reached, easiest first, found as they are asked for."""
        order = count()
        best = self._best = {self.who.holder: 0}
        queue = [(0, next(order), self.who.holder)]
        while queue:
            cost, _, here = heapq.heappop(queue)
            if cost > best[here]:
                continue
            yield (room := self.rooms[here])
            heading = self._came[here][1].name if here in self._came else None
            for way in self.ways_from(room):
                # Of two ways as good as each other, the one with fewer turns is easier to follow.
                total = cost + _STEP * self.cost(room, way) - (way.name == heading)
                if total < best.get(way.to, math.inf) and way.to in self.known:
                    best[way.to], self._came[way.to] = total, (here, way)
                    heapq.heappush(queue, (total, next(order), way.to))

    def path_to(self, room: Room) -> list[Way]:
        """For a room that `outwards` has come to."""
        path, here = [], room.id
        while here != self.who.holder:
            here, way = self._came[here]
            path.append(way)
        return path[::-1]


def directions(path: list[Way]) -> str:
    """Such as "two north, then east through the oak door"."""
    runs = [list(run) for _, run in groupby(path, lambda way: way._replace(to=""))]
    *earlier, last = (run[0].told(len(run)) for run in runs)
    return f"{', '.join(earlier)}, then {last}" if earlier else last


def speedwalk(path: list[Way]) -> str:
    """One line that walks it all, if there is one."""
    if not (all(way.can_be_run for way in path) and 1 < len(path) <= MOST_COMMANDS):
        return ""
    runs = ((len(list(run)), _SHORT[name]) for name, run in groupby(way.name for way in path))
    return "run " + " ".join(f"{times if times > 1 else ''}{short}" for times, short in runs)
