"""A local map, laid out by compass exits from where its reader stands.

Worlds need not lie flat. A way that the grid cannot hold is marked as bending and told in the
legend, so a plain line never joins two rooms that are not joined.
"""

from collections import deque
from itertools import zip_longest
from string import ascii_lowercase
from typing import NamedTuple

from emberhold.content.atlas import OPPOSITE, Room
from emberhold.game.wayfinding import Means, Memory, Way
from emberhold.text.render import columns, wrap
from emberhold.text.style import Style

Spot = tuple[int, int]  # rooms stand at even coordinates, and the ways between them at odd ones


class Reach(NamedTuple):
    across: int
    down: int
    rooms: int


NEAR, FAR = Reach(3, 2, 12), Reach(8, 6, 36)

_COMPASS = {  # the step, the line, and the line if it goes one way only
    "north": (0, -1, "|", "^"),
    "south": (0, 1, "|", "v"),
    "east": (1, 0, "-", ">"),
    "west": (-1, 0, "-", "<"),
    "northeast": (1, -1, "/", "/"),
    "southwest": (-1, 1, "/", "/"),
    "northwest": (-1, -1, "\\", "\\"),
    "southeast": (1, 1, "\\", "\\"),
}
_LABELS = "@123456789" + ascii_lowercase
_DOOR, _BEND, _UNKNOWN, _CROSSING, _FRINGE = "+", "~", "?", "X", "[ ]"
_KEY = {
    "@": "@ you",
    _DOOR: "+ door",
    _UNKNOWN: "? not explored",
    _BEND: "~ bends",
    _CROSSING: "X ways cross",
    "[ ]": "[ ] known, further off",
    "(": "( ) has other ways too",
}
_NARROWEST_LEGEND = 40


class Chart:
    def __init__(self, memory: Memory, reach: Reach, width: int) -> None:
        self.memory = memory
        # The outermost rooms' neighbours are drawn too, and each room takes four columns.
        self.reach = reach._replace(across=max(0, min(reach.across, (width - 13) // 8)))
        self.spots: dict[str, Spot] = {memory.who.holder: (0, 0)}
        self.marks: dict[Spot, str] = {(0, 0): _FRINGE}
        self.legend: list[str] = []
        self.width = width
        waiting = deque(self.spots)
        while waiting and len(self.legend) < reach.rooms:
            room = memory.rooms[waiting.popleft()]
            x, y = self.spots[room.id]
            if abs(x) <= 2 * self.reach.across and abs(y) <= 2 * reach.down:
                self._enter(room, waiting)

    def _enter(self, room: Room, waiting: deque[str]) -> None:
        notes: list[str] = []
        other_ways = False
        for way in self.memory.ways_from(room):
            if way.means is Means.WALK and way.name in _COMPASS:
                notes += self._join(room, way, waiting)
            elif not way.stop:
                notes.append(f"{way.told()} to {self._far_end(way)}")
                other_ways = True
        label = _LABELS[len(self.legend)]
        self.marks[self.spots[room.id]] = f"({label})" if other_ways else f"[{label}]"
        self.legend.append(f"{label} {room.name}" + (f": {'; '.join(notes)}" if notes else ""))

    def _far_end(self, way: Way) -> str:
        return self.memory.rooms[way.to].name if way.to in self.memory.known else _UNKNOWN

    def _join(self, room: Room, way: Way, waiting: deque[str]) -> list[str]:
        """Draw a compass exit, and return what the legend must add."""
        dx, dy, line, arrow = _COMPASS[way.name]
        x, y = self.spots[room.id]
        between, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        known = way.to in self.memory.known
        if beyond not in self.marks and way.to not in self.spots:
            self.marks[beyond] = _FRINGE if known else f" {_UNKNOWN} "
            if known:
                self.spots[way.to] = beyond
                waiting.append(way.to)
        fits = self.spots.get(way.to) == beyond if known else self.marks[beyond] == f" {_UNKNOWN} "
        if not fits:
            self.marks.setdefault(between, _BEND)
            return [f"{way.told()} to {self._far_end(way)}"]
        if known:
            back = self.memory.ways_from(self.memory.rooms[way.to])
            two_way = any(each.name == OPPOSITE[way.name] and each.to == room.id for each in back)
            line = line if two_way else arrow
        drawn = self.marks.get(between)
        if {drawn, line} == {"/", "\\"}:
            self.marks[between] = _CROSSING
        elif drawn in (None, _BEND):
            self.marks[between] = _DOOR if way.door else line
        # A door is named once, from the nearer side.
        return [way.told()] if way.door and drawn != _DOOR else []

    def _rows(self) -> list[str]:
        xs, ys = zip(*self.marks, strict=True)
        across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        return ["".join(self._cell(x, y) for x in across) for y in down]

    def _cell(self, x: int, y: int) -> str:
        mark = self.marks.get((x, y), "").center(1 if x % 2 else 3)
        return Style.TITLE(mark) if x == y == 0 else mark

    def drawn(self) -> str:
        """The legend stands beside the map if there is room, and otherwise below it."""
        rows = self._rows()
        margin = columns(rows[0]) + 3
        beside = self.width - margin >= _NARROWEST_LEGEND
        room = self.width - margin * beside - 2
        legend = "\n".join(wrap(x, room).replace("\n", "\n  ") for x in self.legend).split("\n")
        if beside:
            pairs = zip_longest(rows, legend, fillvalue="")
            lines = [row + " " * (margin - columns(row)) + entry for row, entry in pairs]
        else:
            lines = rows + legend
        shown = "".join(self.marks.values())
        key = ", ".join(meaning for mark, meaning in _KEY.items() if mark in shown)
        if {"^", ">", "<", "v"} & set(self.marks.values()):
            key += ", an arrow one way only"
        return "\n".join([*map(str.rstrip, lines), Style.FAINT(f"North is up. {key}.")])
