"""Writing several lines. There is no editor to be stuck in: the game goes on meanwhile."""

from enum import auto

from emberhold.game.bodies import Character
from emberhold.game.ledger import Record, record
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Term


class Purpose(Term):
    LETTER = auto()
    NOTICE = auto()
    DESCRIPTION = auto()


@record("drafts")
class Draft(Record):
    purpose: Purpose
    to: str = ""  # a letter's reader
    to_name: str = ""
    lines: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip("\n")

    @property
    def title(self) -> str:
        return f"letter to {self.to_name}" if self.to else str(self.purpose)


def draft_of(me: Character) -> Draft | None:
    return me.world.find(Draft, f"draft@{me.id}")


def begin(turn: Turn, purpose: Purpose, reader: Character | None = None) -> None:
    me, earlier = turn.player, draft_of(turn.player)
    if earlier and earlier.text:
        template = "Your {title} is unfinished: see `draft`, then `send` it or `draft discard`."
        raise Refused(template, title=earlier.title)
    turn.world.destroy(earlier)
    to, name = (reader.id, reader.name) if reader else ("", "")
    draft = Draft(id=f"draft@{me.id}", holder=me.id, purpose=purpose, to=to, to_name=name)
    turn.world.add(draft)
    turn.tell(
        "You begin a {title}. Add each line with `write WORDS`, look it over with `draft`, "
        "and `send` it when it is done. You can go on playing meanwhile.",
        title=draft.title,
    )
