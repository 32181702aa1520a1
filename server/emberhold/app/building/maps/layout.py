"""Gives each box a cell of a grid, with north at the top.

Boxes that are joined by two-way compass exits form a rigid piece. Pieces are fitted together into
areas, and areas into a world, each as near as it can lie to those that it is linked with.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import NamedTuple

from emberhold.app.building.maps.plan import COMPASS, Link, Plan, Step
from emberhold.content.meaning.graphs import spread

Cell = tuple[int, int]

_PLACES_TRIED = 90
_MOST_SETTLED, _ROUNDS = 150, 3  # a larger area stays as it was first laid out
# Each is as bad as lying so many cells further off.
_WRONG_WAY, _BENT, _OBSTACLE = 2.5, 3, 0.8


class Tie(NamedTuple):
    """A link as it is seen from one end."""

    other: str
    step: Step  # which way the other would best lie
    rigid: bool  # and whether it should lie exactly so


Ties = dict[str, list[Tie]]


@dataclass
class Piece:
    cells: dict[str, Cell]
    taken: set[Cell]  # its boxes, and the ground that no other piece may use


def lay_out(plan: Plan) -> dict[str, Cell]:
    ties = _ties(plan.links)
    within = _ties(link for link in plan.links if len({plan.boxes[e].area for e in link.ends}) == 1)
    pieces: dict[str, list[Piece]] = defaultdict(list)
    placed: set[str] = set()
    for box in plan.boxes.values():
        if box.id not in placed:
            pieces[box.area].append(piece := _by_compass(box.id, within))
            placed.update(piece.cells)
    areas = [_settled(_fitted(each, within), each, within) for each in pieces.values()]
    for area in areas if plan.areas else ():
        left, top, right, bottom = bounds(area.taken)
        area.taken = set(product(range(left, right + 1), range(top - 1, bottom + 1)))  # and title
    return _fitted(areas, ties).cells


def bounds(cells: Iterable[Cell]) -> tuple[int, int, int, int]:
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _ties(links: Iterable[Link]) -> Ties:
    ties: Ties = defaultdict(list)
    for link in links:
        (first, second), (dx, dy) = link.ends, link.lean
        rigid = all(name in COMPASS for name in link.names)
        ties[first].append(Tie(second, (dx, dy), rigid))
        ties[second].append(Tie(first, (-dx, -dy), rigid))
    return ties


class _Lines:
    """Columns or rows in order, so that a new one can be slipped in between two."""

    def __init__(self) -> None:
        self.beside: dict[tuple[int, int], int] = {}
        self.names = count(1)

    def next_to(self, line: int, side: int) -> int:
        if not side:
            return line
        return self.beside[line, side] if (line, side) in self.beside else self.insert(line, side)

    def insert(self, line: int, side: int) -> int:
        new = next(self.names)
        if (far := self.beside.get((line, side))) is not None:
            self.beside[new, side], self.beside[far, -side] = far, new
        self.beside[line, side], self.beside[new, -side] = new, line
        return new

    def numbered(self) -> dict[int, int]:
        numbers = {0: 0}
        for side in (-1, 1):
            line = 0
            while (onward := self.beside.get((line, side))) is not None:
                numbers[onward], line = numbers[line] + side, onward
        return numbers


def _by_compass(first: str, ties: Ties) -> Piece:
    """Where two boxes would share a cell, the grid is stretched to make another."""
    columns, rows = _Lines(), _Lines()
    found, used, waiting = {first: (0, 0)}, {(0, 0)}, deque([first])
    while waiting:
        x, y = found[here := waiting.popleft()]
        for other, (dx, dy), rigid in ties[here]:
            if rigid and other not in found:
                cell = columns.next_to(x, dx), rows.next_to(y, dy)
                if cell in used:
                    cell = (columns.insert(x, dx), cell[1]) if dx else (x, rows.insert(y, dy))
                found[other] = cell
                used.add(cell)
                waiting.append(other)
    across, down = columns.numbered(), rows.numbered()
    return _piece({id_: (across[x], down[y]) for id_, (x, y) in found.items()}, ties)


def _piece(cells: dict[str, Cell], ties: Ties) -> Piece:
    taken = set(cells.values())
    for id_, cell in cells.items():
        for other, step, rigid in ties[id_]:
            if rigid and other in cells:
                taken.update(between(cell, cells[other], step) or ())
    return Piece(cells, taken)


def between(start: Cell, end: Cell, step: Step) -> list[Cell] | None:
    """The cells passed over, if so many of this step lead from one to the other."""
    (x, y), (dx, dy) = start, step
    steps = max(abs(end[0] - x), abs(end[1] - y))
    if (x + steps * dx, y + steps * dy) != end:
        return None
    return [(x + n * dx, y + n * dy) for n in range(1, steps)]


def _fitted(pieces: list[Piece], ties: Ties) -> Piece:
    whole = Piece({}, set())
    owner = {id_: piece for piece in pieces for id_ in piece.cells}
    for root in pieces:
        waiting = deque([root])
        while waiting:
            piece = waiting.popleft()
            if next(iter(piece.cells)) not in whole.cells:
                dx, dy = _best_shift(whole, piece, ties)
                whole.cells.update((id_, (x + dx, y + dy)) for id_, (x, y) in piece.cells.items())
                whole.taken.update((x + dx, y + dy) for x, y in piece.taken)
                linked = (other for id_ in piece.cells for other, *_ in ties[id_])
                waiting += (owner[other] for other in linked if other in owner)
    return whole


def _settled(area: Piece, pieces: list[Piece], ties: Ties) -> Piece:
    """Each piece, and each branch that hangs from one box, moves to where it now fits best.

    Columns and rows that are left empty are then closed up.
    """
    cells = area.cells
    if len(cells) > _MOST_SETTLED:
        return area
    parts = sorted(_branches(list(cells), ties), key=len, reverse=True)
    parts += (list(piece.cells) for piece in pieces if 2 * len(piece.cells) <= len(cells))
    parts += ([id_] for id_ in cells if len(ties[id_]) == 2)
    for _ in range(_ROUNDS):
        for part in parts:
            moving = _piece({id_: cells.pop(id_) for id_ in part}, ties)
            dx, dy = _best_shift(_piece(cells, ties), moving, ties, usual=(0, 0))
            cells.update((id_, (x + dx, y + dy)) for id_, (x, y) in moving.cells.items())
    columns, rows = (
        {line: n for n, line in enumerate(sorted(set(axis)))}
        for axis in zip(*cells.values(), strict=True)
    )
    return _piece({id_: (columns[x], rows[y]) for id_, (x, y) in cells.items()}, ties)


def _branches(boxes: list[str], ties: Ties) -> Iterator[list[str]]:
    onward = {id_: [tie.other for tie in ties[id_]] for id_ in boxes}
    for stem in boxes:
        for first in dict.fromkeys(onward[stem]):
            branch = spread([first], onward, {stem})
            if 2 * len(branch) <= len(boxes):
                yield branch


def _best_shift(whole: Piece, piece: Piece, ties: Ties, usual: Step | None = None) -> Step:
    """`usual` is tried as well as the places near the piece's first link."""
    pulls = [
        (cell, whole.cells[tie.other], tie)
        for id_, cell in piece.cells.items()
        for tie in ties[id_]
        if tie.other in whole.cells
    ] or [(next(iter(piece.cells.values())), (0, 0), Tie("", (0, 0), False))]
    boxes = set(whole.cells.values())

    def strain(shift: Step) -> float:
        total = 0.0
        for (x, y), there, (_, (dx, dy), rigid) in pulls:
            here = x + shift[0], y + shift[1]
            across, down = there[0] - here[0], there[1] - here[1]
            wrong_way = (dx * across <= 0 if dx else 0) + (dy * down <= 0 if dy else 0)
            total += 1.2 * abs(across) + abs(down) + _WRONG_WAY * wrong_way * (1 if rigid else 0.5)
            if rigid:
                passed = between(here, there, (dx, dy))
                total += _BENT * (passed is None or not boxes.isdisjoint(passed))
            total += _OBSTACLE * len(whole.taken.intersection(_crow_flight(here, there)))
        return total

    def is_free(shift: Step) -> bool:
        return not any((x + shift[0], y + shift[1]) in whole.taken for x, y in piece.taken)

    (x, y), there, _ = pulls[0]
    free = [usual] if usual and is_free(usual) else []
    for ring in _rings((there[0] - x, there[1] - y)):
        free += filter(is_free, ring)
        if len(free) >= _PLACES_TRIED:
            break
    return min(free, key=strain)


def _crow_flight(start: Cell, end: Cell) -> Iterator[Cell]:
    (x, y), (x2, y2) = start, end
    steps = max(abs(x2 - x), abs(y2 - y))
    for n in range(1, steps):
        yield round(x + (x2 - x) * n / steps), round(y + (y2 - y) * n / steps)


def _rings(centre: Cell) -> Iterator[list[Cell]]:
    x, y = centre
    yield [centre]
    for r in count(1):
        sides = ((x + n, y + side) for n in range(-r, r + 1) for side in (-r, r))
        yield [*sides, *((x + side, y + n) for n in range(1 - r, r) for side in (-r, r))]
