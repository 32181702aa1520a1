"""Finds each link a line that passes under no box, and its label a clear place on that line.

Lines run on a lattice that is finer than the grid of boxes. All measures are in its units.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from emberhold.app.building.maps.layout import Cell, between
from emberhold.app.building.maps.plan import COMPASS, Link, Step

Point = tuple[float, float]
Spot = tuple[int, int]
State = tuple[Spot, Step]

PITCH = 10, 6  # from one box's centre to the next's
HALF = 3, 1.5  # of a box

# Where a line leaves a box's surroundings. Only compass exits use the middles and corners.
_PORTS = {name: (4 * dx, 2 * dy) for name, (dx, dy) in COMPASS.items()}
_SPARE_PORTS = [*product((-2, -1, 1, 2), (-2, 2)), *product((-4, 4), (-1, 1))]
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BEND, _CROSSING, _UNDER_A_LABEL = 3, 6, 18
_MOST_STATES, _MOST_IN_ALL = 30_000, 600_000  # past these, a line is drawn straight


def centre(cell: Cell) -> Spot:
    return cell[0] * PITCH[0], cell[1] * PITCH[1]


class Ground:
    def __init__(self, cells: dict[str, Cell]) -> None:
        self.cells, self.filled = cells, set(cells.values())
        self.boxed = {spot for cell in self.filled for spot in _covered(centre(cell), *HALF)}
        self.tolls: dict[Spot, int] = {}  # for what has been drawn
        self.effort = _MOST_IN_ALL

    def straight(self, link: Link) -> list[Point] | None:
        """For a compass exit whose rooms lie as it says, with none between."""
        first, second = (self.cells[end] for end in link.ends)
        (dx, dy), name, back = link.lean, *link.names
        if link.look != "compass" or name not in COMPASS:
            return None
        passed = between(first, second, link.lean)
        if passed is None or self.filled.intersection(passed):
            return None
        if back and COMPASS[back] != (-dx, -dy):
            return None
        return [_edge(first, _PORTS[name]), _edge(second, (-4 * dx, -2 * dy))]

    def keep_clear(self, link: Link) -> None:
        """Other lines stay away from where a compass exit must leave its box."""
        for end, name in zip(link.ends, link.names, strict=True):
            for spot in _ports(self.cells[end], name) if name in _PORTS else ():
                self.tolls[spot] = self.tolls.get(spot, 0) + _UNDER_A_LABEL

    def winding(self, link: Link) -> list[Point]:
        first, second = (self.cells[end] for end in link.ends)
        starts, goals = (
            _ports(cell, name) for cell, name in zip((first, second), link.names, strict=True)
        )
        spots = self._search(starts, goals) or min(
            ([start, goal] for start in starts for goal in goals), key=lambda e: math.dist(*e)
        )
        for port in spots[0], spots[-1]:
            self.tolls[port] = self.tolls.get(port, 0) + _UNDER_A_LABEL
        points = [_edge(first, starts[spots[0]]), *spots, _edge(second, goals[spots[-1]])]
        return _corners(points)

    def _search(self, starts: dict[Spot, Step], goals: dict[Spot, Step]) -> list[Spot] | None:
        """A*, over a place and the way in which the line is heading."""
        xs, ys = zip(*goals, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)

        def least(x: int, y: int) -> float:
            return 1.05 * (max(left - x, 0, x - right) + max(top - y, 0, y - bottom))

        came: dict[State, State | None] = {}
        heap: list[tuple[float, float, State, State | None]] = []
        for spot, port in starts.items():
            toll, state = self.tolls.get(spot, 0), (spot, _outward(port))
            heapq.heappush(heap, (toll + least(*spot), toll, state, state))
        while heap and len(came) < _MOST_STATES and self.effort > 0:
            _, cost, state, before = heapq.heappop(heap)
            if state in came:
                continue
            came[state], self.effort = None if before == state else before, self.effort - 1
            (x, y), heading = state
            if heading == (0, 0):
                return list(_trail(came, came[state]))[::-1]
            if port := goals.get((x, y)):  # type: ignore[assignment]
                turn = _BEND * (_outward(port) != (-heading[0], -heading[1]))
                heapq.heappush(heap, (cost + turn, cost + turn, ((x, y), (0, 0)), state))
            for step in _STEPS:
                spot = x + step[0], y + step[1]
                if spot not in self.boxed and (spot, step) not in came:
                    more = cost + 1 + self.tolls.get(spot, 0) + _BEND * (step != heading)
                    more += 0.3 * ((spot[0], spot[1] + 1) in self.boxed)
                    more += 0.3 * ((spot[0], spot[1] - 1) in self.boxed)
                    heapq.heappush(heap, (more + least(*spot), more, (spot, step), state))
        return None

    def draw(self, line: list[Point]) -> None:
        for spot in {(round(x), round(y)) for x, y in _along(line)}:
            self.tolls[spot] = self.tolls.get(spot, 0) + _CROSSING

    def label(self, line: list[Point], width: float, height: float) -> Point:
        """The clearest place, and of those the nearest to the middle."""
        points = list(_along(line))
        own = {(round(x), round(y)) for x, y in points}
        middle = (len(points) - 1) / 2

        def clutter(at: int) -> float:
            spots = _covered(points[at], width / 2 + 0.1, height / 2 + 0.45)
            tolls = (
                50 if spot in self.boxed else self.tolls.get(spot, 0) - _CROSSING * (spot in own)
                for spot in spots
            )
            return sum(tolls) + abs(at - middle) / 10

        point = points[min(range(len(points)), key=clutter)]
        self.reserve(point, width, height)
        return point

    def reserve(self, point: Point, width: float, height: float) -> None:
        for spot in _covered(point, width / 2 + 0.2, height / 2 + 0.2):
            self.tolls[spot] = self.tolls.get(spot, 0) + _UNDER_A_LABEL


def _covered(point: Point, across: float, down: float) -> Iterable[Spot]:
    x, y = point
    return product(
        range(math.ceil(x - across), math.floor(x + across) + 1),
        range(math.ceil(y - down), math.floor(y + down) + 1),
    )


def _ports(cell: Cell, name: str) -> dict[Spot, Step]:
    x, y = centre(cell)
    ports = [_PORTS[name]] if name in _PORTS else _SPARE_PORTS
    return {(x + dx, y + dy): (dx, dy) for dx, dy in ports}


def _outward(port: Step) -> Step:
    return (port[0] // 4, 0) if abs(port[0]) == 4 else (0, port[1] // 2)


def _edge(cell: Cell, port: Step) -> Point:
    x, y = centre(cell)
    return x + max(-HALF[0], min(HALF[0], port[0])), y + max(-HALF[1], min(HALF[1], port[1]))


def _trail(came: dict[State, State | None], state: State | None) -> Iterator[Spot]:
    while state:
        yield state[0]
        state = came[state]


def _corners(points: list[Point]) -> list[Point]:
    kept = points[:1]
    for (x, y), (x2, y2) in pairwise(points[1:]):
        x0, y0 = kept[-1]
        if (x - x0) * (y2 - y) != (y - y0) * (x2 - x):
            kept.append((x, y))
    return [*kept, points[-1]]


def _along(line: list[Point]) -> Iterator[Point]:
    """Every half unit or so."""
    for (x, y), (x2, y2) in pairwise(line):
        steps = max(1, round(2 * max(abs(x2 - x), abs(y2 - y))))
        yield from ((x + (x2 - x) * n / steps, y + (y2 - y) * n / steps) for n in range(steps))
    yield line[-1]
