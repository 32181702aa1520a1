"""Writing a letter, a notice or a description line by line."""

from functools import partial

from emberhold.game.bodies import Character
from emberhold.game.commands.emotes import describe
from emberhold.game.commands.mail import still
from emberhold.game.parser import command
from emberhold.game.social import boards, drafts, mail
from emberhold.game.social.drafts import Draft, Purpose
from emberhold.game.social.pacing import look_up
from emberhold.game.social.writing import set_off, written
from emberhold.game.turn import Refused, Turn


def _draft(turn: Turn) -> Draft:
    if not (found := drafts.draft_of(turn.player)):
        raise Refused(
            "You are writing nothing. Begin with `mail NAME`, `post` or `draft description`."
        )
    return found


@command("draft")
def draft(turn: Turn) -> None:
    """Show what you are writing. It keeps while you play, and while you are away.

    Begin with `mail NAME`, `post` or `draft description`; add lines with `write`; then `send`.

    > draft
    > draft description
    > draft undo
    > draft discard
    """
    mine = _draft(turn)
    lines = set_off("\n".join(mine.lines))
    template = (
        "Your {title} so far:\n{lines}\n`write` more, `send` it, `draft undo` or `draft discard`."
    )
    turn.tell(template, title=mine.title, lines=lines)


@command("draft description")
def begin_description(turn: Turn) -> None:
    drafts.begin(turn, Purpose.DESCRIPTION)


@command("draft undo")
def undo(turn: Turn) -> None:
    mine = _draft(turn)
    mine.lines = mine.lines[:-1]
    draft(turn)


@command("draft discard|clear|cancel|delete")
def discard(turn: Turn) -> None:
    mine = _draft(turn)
    turn.tell("You throw away your {title}.", title=mine.title)
    turn.world.destroy(mine)


@command("write <line:text>", "write", speech=True)
def write(turn: Turn, line: str = "") -> None:
    """Add a line to your `draft`. With no words, add an empty one. A plus will do for the verb.

    > write Dear Bram,
    > + The key is under the third stone.
    """
    mine = _draft(turn)
    mine.lines = (*mine.lines, line)
    written("\n".join(mine.lines))
    turn.tell("Line {number} is added to your {title}.", number=len(mine.lines), title=mine.title)


@command("send", "draft send", spelt_out=True)
def send(turn: Turn) -> None:
    """Finish your `draft`: send the letter, pin the notice or take the description.

    > send
    """
    mine = _draft(turn)
    if not mine.text:
        raise Refused("Your {title} is empty. `write` something first.", title=mine.title)
    if mine.purpose is Purpose.LETTER:
        return look_up(turn, mine.to_name, partial(_send_letter, mine))
    if mine.purpose is Purpose.NOTICE:
        boards.post(turn, boards.board_here(turn), mine.text)
    else:
        describe(turn, mine.text)
    return turn.world.destroy(mine)


def _send_letter(mine: Draft, turn: Turn, found: Character | None) -> None:
    mail.send(turn, still(found, mine.to, mine.to_name), mine.text)
    turn.world.destroy(mine)
