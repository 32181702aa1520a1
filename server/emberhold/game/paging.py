"""Long replies, a screen at a time. Nothing waits on the reader: any command runs as usual."""

from collections.abc import Sequence

from emberhold.game.bodies import Character
from emberhold.game.turn import Turn
from emberhold.text.render import wrap
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

# With the line that offers more and the prompt, a page fills a terminal of 80 by 24.
USUAL_LINES = 22
USUAL_WIDTH = 79
FEWEST_LINES = 5


def width_for(character: Character) -> int:
    window = character.window.width
    return character.width or (window - 1 if window else USUAL_WIDTH)


def lines_for(character: Character) -> int:
    """0 is no paging. Speech does not scroll out of sight, so a screen reader gets none unasked."""
    if character.page is not None:
        return character.page
    height = character.window.height
    if character.reader or height == 0:
        return 0
    return USUAL_LINES if height is None else max(FEWEST_LINES, height - 2)


def show(turn: Turn, text: str) -> None:
    """Finished text that may be long, for the actor."""
    me = turn.player
    most, lines = lines_for(me), []
    for line in text.split("\n"):
        rows = wrap(line, width_for(me)).split("\n")
        lines += rows if 0 < most < len(rows) else [line]  # only what no page could hold is broken
    turn.world.links[me.id].unread = lines
    turn_page(turn)


def show_seldom_long(turn: Turn, text: str) -> None:
    """For the commonest replies: unless it is far too long, it is not even measured."""
    most = max(lines_for(turn.player), USUAL_LINES)
    if text.count("\n") > most or len(text) > most * USUAL_WIDTH:
        show(turn, text)
    else:
        turn.show(text)


def turn_page(turn: Turn, to_the_end: bool = False) -> None:
    me = turn.player
    link, most = turn.world.links[me.id], 0 if to_the_end else lines_for(me)
    lines = link.unread
    count = _fitting(lines, most, width_for(me)) if most else len(lines)
    page, rest = "\n".join(lines[:count]).strip("\n"), lines[count:]
    link.unread, link.paging = rest, bool(rest)
    if rest:
        offer = "Press Enter, or type `more`, for the rest."
        page += "\n" + Style.NOTICE(commands_marked(offer))
    turn.show(page)


def _fitting(lines: Sequence[str], most: int, width: int) -> int:
    """A page ends between paragraphs, unless that would leave half of it empty."""
    rows, gap, fits = 0, 0, 1
    for count, line in enumerate(lines):
        rows += wrap(line, width).count("\n") + 1
        if rows > most + 1:  # the last page has no offer of more, so it may be a line longer
            return gap or fits
        if rows <= most:
            fits = count + 1
        if not line and rows > most // 2:
            gap = count + 1
    return len(lines)
