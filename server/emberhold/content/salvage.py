"""Keeps what is sound in a faulty file, so that one fault neither hides others nor invents them.

A misspelt field is read as what it is near. Anything else that is wrong is cut out, along with
whatever cannot stand without it, and what it named is given the benefit of the doubt.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic_core import ErrorDetails

from emberhold.content import faults
from emberhold.content.fields import ID, NEAR
from emberhold.content.names import Unknown
from emberhold.content.reader import Document, List, Map, Problem
from emberhold.content.spelling import near_field
from emberhold.content.vocabulary import EFFECTS

Path = tuple[str | int, ...]

_STAND_INS = {"name": "?", "description": "?", "rank": "troublesome"}
_EFFECTS = frozenset(EFFECTS)
_GONE = sentinel("_GONE")
_LONGEST_LIST = 200  # characters, of text that may be a list without its brackets


@dataclass
class Losses:
    paths: list[Path] = field(default_factory=list)
    words: set[str] = field(default_factory=set)  # all that was written there, or probably meant


class _Spot(NamedTuple):
    """The chain of nodes from the file's top to what an error is about."""

    path: Path
    nodes: list[Any]
    error: ErrorDetails


def salvage(
    document: Document,
    errors: list[ErrorDetails],
    errors_in: Callable[[Map], list[ErrorDetails]],
    problems: list[Problem],
) -> Losses:
    """Changes the document until the schema accepts it.

    The faulty definitions are mended apart from the rest, which need not be validated each round.
    """
    faulty = _faulty_parts(document.data, errors)
    taken = {name: set(part) if isinstance(part, Map) else set() for name, part in faulty.items()}
    surgery = _Surgery(Document(document.file, faulty), problems)
    while errors:
        surgery.treat(errors)
        errors = errors_in(faulty)
    _put_back(document.data, faulty, taken)
    return surgery.losses


def _faulty_parts(top: Map, errors: list[ErrorDetails]) -> Map:
    faulty = Map(marks=top.marks)
    for spot in [_find(top, error) for error in errors]:
        section, *inner = spot.path
        assert isinstance(section, str)
        if inner and isinstance(top[section], Map):
            part = faulty.setdefault(section, Map(marks=top[section].marks))
            if inner[0] not in part:
                part[inner[0]] = _copy(spot.nodes[2])
        else:
            faulty[section] = _copy(top[section])
    return faulty


def _put_back(top: Map, mended: Map, taken: dict[str, set[str]]) -> None:
    for section, keys in taken.items():
        if section not in mended:
            del top[section]
        elif keys:
            old = top[section]
            whole = {key: value for key, value in old.items() if key not in keys} | mended[section]
            top[section] = Map({key: whole[key] for key in old if key in whole}, old.marks)


class _Surgery:
    def __init__(self, document: Document, problems: list[Problem]) -> None:
        self.document, self.problems, self.losses = document, problems, Losses()
        # Nodes, by identity, whose further faults are of our own making.
        self.maimed: dict[int, Any] = {}
        self.guessed: set[tuple[int, str | int]] = set()

    def treat(self, errors: list[ErrorDetails]) -> None:
        spots = [_find(self.document.data, error) for error in errors]
        outer = {id(node) for spot in spots for node in spot.nodes[:-1]}
        meant = {(*e["loc"][:-1], _misspelling(e)[1]) for e in errors if _misspelling(e)[0]}
        for _, nodes, error in spots:
            emptied = error["type"] == "too_short" and id(nodes[-1]) in outer
            follows = emptied or error["loc"] in meant or id(nodes[-1]) in self.maimed
            guess = not _misspelling(error)[0] and self._is_guess(nodes, error)
            if not (follows or guess):
                self.problems.append(faults.problem(self.document, error))
        shortened: dict[int, tuple[Any, Any]] = {}
        for spot in spots:
            parent = spot.nodes[-2]
            if id(spot.nodes[-1]) not in outer and not self._mend(spot):
                above = spot.nodes[-3] if len(spot.nodes) > 2 else parent
                shortened[id(parent)] = parent, above
        for parent, above in shortened.values():
            _close_up(parent)
            if not parent:
                self.maimed[id(above)] = above

    def _is_guess(self, nodes: list[Any], error: ErrorDetails) -> bool:
        return (id(nodes[-2]), error["loc"][-1]) in self.guessed

    def _mend(self, spot: _Spot) -> bool:
        """False if it had to be cut out."""
        path, (*_, parent, node), error = spot
        key, last = path[-1], error["loc"][-1]
        if parent[int(key)] is _GONE if isinstance(parent, List) else key not in parent:
            return True  # a second error in the same value
        written, near = _misspelling(error)
        if near and near not in parent and len(path) > 1:
            self._rename(parent, written, near)
            return True
        if error["type"] == "union_tag_not_found" and isinstance(node, Map) and node:
            first = next(iter(node))
            if not _EFFECTS & node.keys() and (near := near_field(first, _EFFECTS)):
                self._rename(node, first, near)
                return True
        if error["type"] == "missing" and last in _STAND_INS and isinstance(node, Map):
            node[str(last)] = _STAND_INS[str(last)]
            if last == "rank":
                self.losses.paths.append((*path, last))
            return True
        self.losses.paths.append(path)
        self.losses.words.update(_words(node))
        if isinstance(cause := error.get("ctx", {}).get("error"), Unknown):
            self.losses.words.add(cause.meant)
        if not written:
            self.maimed[id(parent)] = parent
        if isinstance(parent, List):
            parent[int(key)] = _GONE
        else:
            del parent[key]
        return False

    def _rename(self, node: Map, written: str, meant: str) -> None:
        node[meant], node.marks[meant] = node.pop(written), node.marks[written]
        self.guessed.add((id(node), meant))


def _misspelling(error: ErrorDetails) -> tuple[str, str]:
    """An unknown field as it was written, and what it is near."""
    last = str(error["loc"][-1]) if error["type"] == "extra_forbidden" else ""
    written, _, near = last.partition(NEAR)
    return written, near


def _find(top: Map, error: ErrorDetails) -> _Spot:
    """Steps that a shorthand or a lone value stands for are passed over."""
    path: list[str | int] = []
    nodes: list[Any] = [top]
    for step in error["loc"]:
        node, key = nodes[-1], step.partition(NEAR)[0] if isinstance(step, str) else step
        listed = isinstance(node, List) and isinstance(key, int) and key < len(node)
        if listed or (isinstance(node, Map) and key in node):
            path.append(key)
            nodes.append(node[key])
    return _Spot(tuple(path), nodes, error)


def _copy(node: Any) -> Any:
    """An alias may share the original with something that is sound."""
    if isinstance(node, Map):
        return Map({key: _copy(value) for key, value in node.items()}, dict(node.marks))
    return List(map(_copy, node), dict(node.marks)) if isinstance(node, List) else node


def _close_up(node: Any) -> None:
    if isinstance(node, List):
        kept = [at for at, value in enumerate(node) if value is not _GONE]
        node.marks = {new: node.marks[old] for new, old in enumerate(kept)}
        node[:] = [node[at] for at in kept]


def _words(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node.lower()
        yield from ID.findall(node.lower()) if len(node) < _LONGEST_LIST else ()
    elif isinstance(node, Map | List):
        for value in (*node, *node.values()) if isinstance(node, Map) else node:
            yield from _words(value)
