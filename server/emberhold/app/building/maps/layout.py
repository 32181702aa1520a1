"""Gives each box a cell of a grid, with north at the top.

Boxes that are joined by two-way compass exits form a rigid piece. Pieces are fitted together into
areas, and areas into a world, each as near as it can lie to those that it is linked with.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product

from emberhold.app.building.maps.plan import COMPASS, Link, Plan, Step

Cell = tuple[int, int]
Tie = tuple[str, Step]  # the box at a link's other end, and which way it would best lie

_PLACES_TRIED = 60
_WRONG_WAY = 2.5  # as bad as lying so many cells further off


@dataclass
class Piece:
    cells: dict[str, Cell]
    taken: set[Cell]  # its boxes, and the ground that no other piece may use


def lay_out(plan: Plan) -> dict[str, Cell]:
    ties = _ties(plan.links)
    within = (link for link in plan.links if len({plan.boxes[e].area for e in link.ends}) == 1)
    rigid = _ties(link for link in within if all(name in COMPASS for name in link.names))
    pieces: dict[str, list[Piece]] = defaultdict(list)
    placed: set[str] = set()
    for box in plan.boxes.values():
        if box.id not in placed:
            pieces[box.area].append(piece := _by_compass(box.id, rigid))
            placed.update(piece.cells)
    areas = [_fitted(each, ties) for each in pieces.values()]
    for area in areas if plan.areas else ():
        left, top, right, bottom = bounds(area.taken)
        area.taken = set(product(range(left, right + 1), range(top - 1, bottom + 1)))  # and title
    return _fitted(areas, ties).cells


def bounds(cells: Iterable[Cell]) -> tuple[int, int, int, int]:
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _ties(links: Iterable[Link]) -> dict[str, list[Tie]]:
    ties: dict[str, list[Tie]] = defaultdict(list)
    for link in links:
        (first, second), (dx, dy) = link.ends, link.lean
        ties[first].append((second, (dx, dy)))
        ties[second].append((first, (-dx, -dy)))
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


def _by_compass(first: str, rigid: dict[str, list[Tie]]) -> Piece:
    """Where two boxes would share a cell, the grid is stretched to make another."""
    columns, rows = _Lines(), _Lines()
    found, used, waiting = {first: (0, 0)}, {(0, 0)}, deque([first])
    while waiting:
        x, y = found[here := waiting.popleft()]
        for other, (dx, dy) in rigid[here]:
            if other not in found:
                cell = columns.next_to(x, dx), rows.next_to(y, dy)
                if cell in used:
                    cell = (columns.insert(x, dx), cell[1]) if dx else (x, rows.insert(y, dy))
                found[other] = cell
                used.add(cell)
                waiting.append(other)
    across, down = columns.numbered(), rows.numbered()
    cells = {id_: (across[x], down[y]) for id_, (x, y) in found.items()}
    taken = set(cells.values())
    for id_, cell in cells.items():
        for other, step in rigid[id_]:
            taken.update(between(cell, cells[other], step) or ())
    return Piece(cells, taken)


def between(start: Cell, end: Cell, step: Step) -> list[Cell] | None:
    """The cells passed over, if so many of this step lead from one to the other."""
    (x, y), (dx, dy) = start, step
    steps = max(abs(end[0] - x), abs(end[1] - y))
    if (x + steps * dx, y + steps * dy) != end:
        return None
    return [(x + n * dx, y + n * dy) for n in range(1, steps)]


def _fitted(pieces: list[Piece], ties: dict[str, list[Tie]]) -> Piece:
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
                linked = (other for id_ in piece.cells for other, _ in ties[id_])
                waiting += (owner[other] for other in linked if other in owner)
    return whole


def _best_shift(whole: Piece, piece: Piece, ties: dict[str, list[Tie]]) -> Step:
    # For each link, the shift that would put its two ends in one cell, and how they should lie.
    pulls = [
        (whole.cells[other][0] - x, whole.cells[other][1] - y, -dx, -dy)
        for id_, (x, y) in piece.cells.items()
        for other, (dx, dy) in ties[id_]
        if other in whole.cells
    ] or [(0, 0, 0, 0)]

    def strain(shift: Step) -> float:
        total = 0.0
        for x, y, dx, dy in pulls:
            across, down = shift[0] - x, shift[1] - y
            wrong_way = (dx * across <= 0 if dx else 0) + (dy * down <= 0 if dy else 0)
            total += 1.2 * abs(across) + abs(down) + _WRONG_WAY * wrong_way
        return total

    x, y, dx, dy = pulls[0]
    free: list[Step] = []
    for ring in _rings((x + dx, y + dy)):
        for a, b in ring:
            if not any((x + a, y + b) in whole.taken for x, y in piece.taken):
                free.append((a, b))
        if len(free) >= _PLACES_TRIED:
            break
    return min(free, key=strain)


def _rings(centre: Cell) -> Iterator[list[Cell]]:
    x, y = centre
    yield [centre]
    for r in count(1):
        sides = ((x + n, y + side) for n in range(-r, r + 1) for side in (-r, r))
        yield [*sides, *((x + side, y + n) for n in range(1 - r, r) for side in (-r, r))]
