"""Pages as a player sees them, or hears them read."""

import re
from collections.abc import Iterable

from emberhold.game.help.pages import Block, Examples, Kind, Page, Points, Table
from emberhold.text import words
from emberhold.text.render import columns, wrap
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

_TYPED = re.compile(r"`([^`]+)`")
_GAP = "  "
_NARROWEST_COLUMN = 24  # that is worth wrapping text into


def shown(pages: list[Page], others: list[str], width: int, reader: bool) -> str:
    """Pages of one name, and then where to read on."""
    parts: list[str] = []
    for page in pages:
        kind = "" if page.kind is Kind.TOPIC else Style.FAINT(f" ({page.kind})")
        first, *rest = [block_shown(block, width, reader) for block in page.blocks] or [""]
        parts += (f"{Style.TITLE(page.title)}{kind}\n{first}", *rest)
    see = dict.fromkeys((*others, *(name for page in pages for name in page.see)))
    if names := [name for name in see if all(name != page.name for page in pages)]:
        parts.append(commands_marked(f"See also {pointers(names)}."))
    return ("\n" if reader else "\n\n").join(parts)


def pointers(names: Iterable[str]) -> str:
    return words.listed(f"`help {name}`" for name in names)


def block_shown(block: Block, width: int, reader: bool) -> str:
    if isinstance(block, Table):
        return table_shown(block, width, reader)
    if isinstance(block, Examples):
        lead = "Example: " if reader else "  > "
        return "\n".join(lead + Style.COMMAND(line) for line in block.lines)
    if isinstance(block, Points):
        return "\n".join(("" if reader else "  - ") + commands_marked(x) for x in block.lines)
    return commands_marked(block)


def table_shown(table: Table, width: int, reader: bool) -> str:
    """The last column wraps. A table that still does not fit is told as a list."""
    rows = [[_TYPED.sub(lambda m: Style.COMMAND(m[1]), c) for c in row] for row in table.rows]
    headed = [[Style.FAINT(each) for each in table.headings], *rows]
    *sizes, last = (max(map(columns, column)) for column in zip(*headed, strict=True))
    margin = sum(sizes) + len(_GAP) * (len(sizes) + 1)
    if reader or width - margin < min(last, _NARROWEST_COLUMN):
        return "\n".join(_told(table.headings, row) for row in rows)
    lines = []
    for *cells, tail in headed if any(table.headings) else rows:
        padded = (c + " " * (size - columns(c)) for c, size in zip(cells, sizes, strict=True))
        folded = wrap(tail, width - margin).replace("\n", "\n" + " " * margin)
        lines.append(_GAP.join(("", *padded, folded)).rstrip())
    return "\n".join(lines)


def _told(headings: tuple[str, ...], row: list[str]) -> str:
    first, *facts = (f"{head} {cell}".strip() for head, cell in zip(headings, row, strict=True))
    first = first if row[0].isdigit() else row[0]
    return f"{first}: {', '.join(facts)}".removesuffix(".") + "."
