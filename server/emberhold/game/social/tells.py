"""Private words between two players, wherever they are."""

from emberhold.game import presence
from emberhold.game.bodies import Character
from emberhold.game.ledger import record
from emberhold.game.moderation.sanctions import check_voice
from emberhold.game.readouts.talk import on_channel
from emberhold.game.social.writing import Writing, file, in_order, keep_last, shown_to, signed
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import Voice
from emberhold.text.style import Style

MOST_TELLS = 30


@record("tells")
class Tell(Writing):
    """Each of the two holds a copy."""

    to: str
    to_name: str
    seen: bool

    @property
    def received(self) -> bool:
        return self.holder == self.to

    @property
    def line(self) -> str:
        quoted = f'"{Style.SPEECH(self.text)}"'
        if self.received:
            return f"{self.signature} tells you, {quoted}"
        return f"You tell {signed(self.world, Voice(self.to, self.to_name, False))}, {quoted}"


def check_heeded(me: Character, other: Character) -> None:
    """Nobody may have the last word by ignoring the answer."""
    if me.ignores(other.voice):
        template = "You are ignoring {other}, and would not see an answer. `unignore` them first."
        raise Refused(template, other=other)


def send(turn: Turn, other: Character, text: str) -> None:
    """To the sender, a tell that is ignored looks like any other."""
    me = turn.player
    if other is me:
        raise Refused("That is you.")
    check_voice(me, other)
    check_heeded(me, other)
    for who in (me,) if other.ignores(me.voice) else (me, other):
        tell = file(Tell, who.id, me, text, to=other.id, to_name=other.name, seen=who.linked)
        keep_last(MOST_TELLS, in_order(turn.world, Tell, who.id))
        with on_channel(turn, "tell"):
            turn.by(who).show(tell.line)
    if not other.linked:
        turn.tell("{Other} is lost in thought, and will hear it on coming back.", other=other)


def history(me: Character) -> list[Tell]:
    return shown_to(me, Tell, me.id)


def recount(heading: str, tells: list[Tell]) -> str:
    lines = (f"{tell.line} {Style.FAINT(f'({tell.age})')}" for tell in tells)
    return "\n  ".join([Style.NOTICE(heading), *lines])


def _pass_on_missed(turn: Turn) -> None:
    if missed := [tell for tell in history(turn.player) if not tell.seen]:
        turn.show(recount("Tells that you missed:", missed))
        for tell in missed:
            tell.seen = True


presence.GREETERS.append(_pass_on_missed)
