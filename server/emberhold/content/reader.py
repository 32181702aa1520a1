"""YAML in, plain data out. Keys are lower-cased; every scalar stays a string for the schema."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import yaml

from emberhold.content import syntax
from emberhold.text.style import clean

LARGEST_FILE = 32 * 2**20
MOST_ALIASED = 1_000_000  # values that a file may repeat through aliases
MOST_SKIPPED = 10  # definitions with a syntax error, in one file
_MOST_REREAD = 4 * 2**20  # characters, in getting past them
_TEXT_PER_VALUE = 50  # long text counts as a value for each this many characters

Steps = Sequence[str | int]

_COMMAND = re.compile(r"`([^`\n]+)`")
_COMMENT = re.compile(r"( ?)#( *)(.*)")
_TERM = re.compile(r"[a-z0-9_:./+-]*|True|False")  # an id, number or the like, which is no prose
_NAMES = frozenset({"name", "description", "door", "plural"})
_BLANKS = ("~", "null")
_STOPS = (".", "!", "?", '"', "\u201d")


class Position(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    position: Position
    message: str
    severity: str = "error"

    def __str__(self) -> str:
        return clean(f"{self.position}: {self.severity}: {self.message}")


class BadWorld(Exception):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


Marks = dict[str | int, tuple[int, int, int, int]]


class Map(dict[str, Any]):
    """A mapping that remembers the line and column of each key and of its value."""

    __slots__ = ("marks",)

    def __init__(self, entries: Any = (), marks: Marks | None = None) -> None:
        self.update(entries)
        self.marks = {} if marks is None else marks


class List(list[Any]):
    __slots__ = ("marks",)

    def __init__(self, entries: Any = (), marks: Marks | None = None) -> None:
        self.extend(entries)
        self.marks = {} if marks is None else marks


@dataclass(frozen=True)
class Document:
    file: str
    data: Map
    commands: Sequence[tuple[str, Position]] = ()  # whatever its text has between backticks
    doubts: Sequence[Problem] = ()  # warnings about the way that it is written
    skipped: str = ""  # the text of the definitions that were left out for a syntax error

    def locate(self, path: Steps, key: bool = False) -> Position:
        """Where a path leads. Steps that the file does not have are passed over."""
        node: Any = self.data
        line = column = 0
        for step in path:
            marks = getattr(node, "marks", {})
            found = step if step in marks else str(step)
            if found in marks and (isinstance(found, int) or found in node):
                node = node[found]
                at_key = key or isinstance(node, Map | List)
                line, column = marks[found][:2] if at_key else marks[found][2:]
        return Position(self.file, line + 1, column + 1)


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """UTF-8, -16 or -32, with or without a BOM. Raises BadWorld."""
    start = Position(str(path))
    try:
        if path.exists() and not path.is_file():
            raise BadWorld(Problem(start, "this is not an ordinary file"))
        if path.stat().st_size > largest:
            raise BadWorld(Problem(start, f"the file is over {largest >> 20} MiB; split it"))
        raw = path.read_bytes()
        return raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise BadWorld(Problem(start, f"cannot read the file: {error.strerror}")) from None
    except UnicodeDecodeError as error:
        where = _end_of(str(path), error.object[: error.start].decode(error.encoding))
        message = f"this is not {error.encoding.upper()} text; save the file as UTF-8"
        raise BadWorld(Problem(where, message)) from None


def parse(file: str, source: str, problems: list[Problem]) -> Document:
    """Raises BadWorld when the file cannot be read at all; lesser faults join `problems`.

    A definition with a syntax error is left out, and the file is read again without it.
    """
    skipped: list[str] = []
    retries = min(MOST_SKIPPED, _MOST_REREAD // (len(source) + 1))
    while True:
        try:
            return replace(_document(file, source, problems), skipped="\n".join(skipped))
        except yaml.MarkedYAMLError as error:
            line, column, cause, faulty = syntax.diagnose(source, error)
        problem = Problem(Position(file, line + 1, column + 1), cause)
        if not (faulty and retries):
            raise BadWorld(problem)
        problems.append(problem)
        lines = source.splitlines()
        for at in faulty:
            skipped.append(lines[at])
            lines[at] = ""
        source, retries = "\n".join(lines), retries - 1


def _document(file: str, source: str, problems: list[Problem]) -> Document:
    builder = _Builder(file, source, problems)
    try:
        data = builder.build()
    except yaml.reader.ReaderError as error:
        where = _end_of(file, source.encode()[: error.position].decode(errors="ignore"))
        raise BadWorld(Problem(where, "there is a control character here; remove it")) from None
    if not isinstance(data, Map):
        message = "a world file is made of sections, such as 'rooms:'"
        raise BadWorld(Problem(Position(file), message))
    return Document(file, data, builder.commands, builder.doubts)


def _end_of(file: str, text: str) -> Position:
    lines = f"{text}.".splitlines()
    return Position(file, len(lines), len(lines[-1]))


class _Builder:
    """Builds from parser events, so that depth and aliases are bounded before they cost."""

    def __init__(self, file: str, source: str, problems: list[Problem]) -> None:
        self.file, self.problems = file, problems
        self.events: Iterator[Any] = iter(yaml.CBaseLoader(source).get_event, None)
        self.source, self.commented = source, " #" in source
        self.doubts: list[Problem] = []
        self.commands: list[tuple[str, Position]] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # each node, its size and its height
        self.values = self.aliased = self.deepest = 0

    @cached_property
    def lines(self) -> list[str]:
        return self.source.splitlines()

    def build(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                found = self._node(event, 0)
                if data and found:
                    raise self._fault(event, "a second document starts here; remove the '---'")
                data = data or found
        return data or Map()

    def _at(self, event: Any) -> Position:
        return Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _fault(self, event: Any, message: str) -> BadWorld:
        return BadWorld(Problem(self._at(event), message))

    def _note(self, event: Any, message: str) -> None:
        self.problems.append(Problem(self._at(event), message))

    def _node(self, event: Any, depth: int, field: str = "") -> Any:
        kind, before, outer = type(event), self.values, self.deepest
        self.values += 1
        if event.anchor and kind is not yaml.AliasEvent:
            self.deepest = depth
        node: Any
        if kind is yaml.ScalarEvent:
            node = clean(normalize("NFC", event.value)).strip()
            self.values += len(node) // _TEXT_PER_VALUE
            if self.commented and not event.style:
                self._check_uncut(event, node, field)
            if field and node in _BLANKS and not event.style:
                node = ""
            if event.tag and not event.tag.startswith("tag:yaml.org"):
                self._note(event, "text that starts with ! must be put in quotes")
            if "`" in node:
                self._note_commands(event, node)
        elif kind is yaml.AliasEvent:
            return self._alias(event, depth)
        else:
            self._descend(event, depth + 1)
            node = self._map(event, depth) if kind is yaml.MappingStartEvent else self._list(depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
            self.deepest = max(self.deepest, outer)
        return node

    def _descend(self, event: Any, depth: int) -> None:
        if depth > syntax.DEEPEST:
            raise self._fault(event, syntax.TOO_DEEP)
        self.deepest = max(self.deepest, depth)

    def _after(self, event: Any) -> str:
        """The rest of the line."""
        end = event.end_mark
        return (
            self.lines[end.line][end.column : end.column + 500]
            if end.line < len(self.lines)
            else ""
        )

    def _check_uncut(self, event: Any, text: str, field: str) -> None:
        """YAML reads `name: Cell #3` as "Cell" and a comment. Real comments leave a space."""
        found = _COMMENT.match(self._after(event))
        if not (found and found[1] and found[3]) or found[3].startswith("#"):
            return
        numbered = found[3][0].isdigit()
        prose = field in _NAMES or not _TERM.fullmatch(text)
        if not found[2] and (numbered or (text and prose)):
            message = "' #' cuts this text short; put it in quotes, or write '# ' for a comment"
            self._note(event, message)
        elif text and prose and not text.endswith(_STOPS):
            runs_on = text.count(" ") > 1 and found[3].rstrip().endswith(_STOPS)
            if numbered or runs_on:
                message = "' #' cuts this text short; put it in quotes, or the comment further off"
                self.doubts.append(Problem(self._at(event), message, "warning"))

    def _note_commands(self, event: Any, text: str) -> None:
        line, column = event.start_mark.line, event.start_mark.column
        last = min(event.end_mark.line, len(self.lines) - 1)
        for command in _COMMAND.findall(text):
            opening = f"`{command.partition(' ')[0]}"
            while (found := self.lines[line].find(opening, column)) < 0 and line < last:
                line, column = line + 1, 0
            column = max(found, 0) + 1
            self.commands.append((command, Position(self.file, line + 1, column)))

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self._fault(event, f"nothing above is marked &{event.anchor}")
        node, size, height = self.anchors[event.anchor]
        self._descend(event, depth + height)
        self.values += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise self._fault(event, f"aliases repeat more than {MOST_ALIASED:,} values")
        return node

    def _list(self, depth: int) -> List:
        node = List()
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            node.marks[len(node)] = (event.start_mark.line, event.start_mark.column) * 2
            node.append(self._node(event, depth + 1))
        return node

    def _map(self, opening: Any, depth: int) -> Map:
        node = Map()
        merged = []
        while type(first := next(self.events)) is not yaml.MappingEndEvent:
            key = self._node(first, depth + 1)
            if not isinstance(key, str):
                message = "a field's name must be plain text; put text with { or [ in quotes"
                raise self._fault(first, message)
            key = " ".join(key.lower().split())
            value = self._node(second := next(self.events), depth + 1, key)
            if value == "" and opening.flow_style and ":" not in self._after(first).lstrip()[:1]:
                self._note(first, syntax.valueless(key))
            elif key == "<<":
                merged += value if isinstance(value, List) else [value]
            elif key in node:
                message = f"'{key}' is written twice; the first is on line {node.marks[key][0] + 1}"
                self._note(first, message)
            else:
                at, to = first.start_mark, second.start_mark
                node[key], node.marks[key] = value, (at.line, at.column, to.line, to.column)
        for other in merged:
            if not isinstance(other, Map):
                raise self._fault(first, "'<<' takes the alias of a mapping")
            for key, value in other.items():
                if key not in node:
                    node[key], node.marks[key] = value, other.marks[key]
        return node
