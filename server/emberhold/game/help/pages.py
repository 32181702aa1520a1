"""What a help page is made of, and how a feature writes the page of its rules.

Prose is written like a command's docstring. Blank lines divide paragraphs, a line that starts
with `>` is an example, one that starts with `-` is a point in a list, and backticks mark what
can be typed.
"""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from emberhold.content.atlas import Atlas
from emberhold.game.bodies import Role
from emberhold.rules.rulebook import Rules

_NEXT_POINT = re.compile(r"^- ", re.MULTILINE)


class Table(NamedTuple):
    """A row's first cell names it. Read aloud, each other cell follows its heading."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Points(NamedTuple):
    lines: tuple[str, ...]


class Examples(NamedTuple):
    lines: tuple[str, ...]


Block = str | Table | Points | Examples
Text = Iterator[Block]
Writer = Callable[[Rules, Atlas], Text]


class Kind(StrEnum):
    TOPIC = auto()
    COMMAND = auto()
    SKILL = auto()
    BACKGROUND = auto()
    APPRENTICESHIP = auto()


@dataclass(frozen=True, eq=False)
class Page:
    kind: Kind
    name: str  # what follows `help`
    title: str
    summary: str
    blocks: tuple[Block, ...]
    also: tuple[str, ...] = ()  # other names for it
    see: tuple[str, ...] = ()
    subject: str = ""
    role: Role = Role.PLAYER


class Topic(NamedTuple):
    write: Writer
    name: str
    title: str
    also: tuple[str, ...]
    see: tuple[str, ...]
    role: Role

    def page(self, rules: Rules, atlas: Atlas) -> Page:
        summary = " ".join((self.write.__doc__ or "").split())
        blocks = tuple(blocks_of(self.write(rules, atlas)))
        return Page(
            Kind.TOPIC, self.name, self.title, summary, blocks, self.also, self.see, role=self.role
        )


TOPICS: dict[str, Topic] = {}


def topic(
    name: str, title: str = "", *, also: str = "", see: str = "", role: Role = Role.PLAYER
) -> Callable[[Writer], Writer]:
    """The writer's docstring is the summary. `also` and `see` are names with commas between."""

    def register(write: Writer) -> Writer:
        assert name not in TOPICS, f"{name} has help twice"
        TOPICS[name] = Topic(
            write, name, title or name.capitalize(), _names(also), _names(see), role
        )
        return write

    return register


def _names(written: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in written.split(",") if name.strip())


def table(headings: str, rows: Iterable[Iterable[object]]) -> Table:
    """Bars divide the headings."""
    cells = (tuple(f"{c:g}" if isinstance(c, float) else str(c) for c in row) for row in rows)
    return Table(tuple(each.strip() for each in headings.split("|")), tuple(cells))


def blocks_of(written: Iterable[Block]) -> Text:
    for block in written:
        if not isinstance(block, str):
            yield block
            continue
        for paragraph in filter(None, inspect.cleandoc(block).split("\n\n")):
            lines = [line.strip() for line in paragraph.splitlines()]
            lead, *points = _NEXT_POINT.split("\n".join(x for x in lines if x[:2] != "> "))
            if lead.strip():
                yield " ".join(lead.split())
            if points:
                yield Points(tuple(" ".join(point.split()) for point in points))
            if examples := tuple(line[2:] for line in lines if line[:2] == "> "):
                yield Examples(examples)


def prose_of(page: Page) -> str:
    """Every word on the page but its examples."""
    pieces = [page.summary]
    for block in page.blocks:
        if isinstance(block, Table):
            pieces += (cell for row in (block.headings, *block.rows) for cell in row)
        elif not isinstance(block, Examples):
            pieces += [block] if isinstance(block, str) else block.lines
    return "\n".join(pieces)
