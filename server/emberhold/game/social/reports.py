"""Bugs, typos and complaints, kept for the staff."""

from enum import auto
from operator import attrgetter

from emberhold.game import presence
from emberhold.game.bodies import Character, Role
from emberhold.game.ledger import WORLD, record
from emberhold.game.perception import SOMEONE
from emberhold.game.social.audiences import staff
from emberhold.game.social.mail import Letter
from emberhold.game.social.pacing import pace
from emberhold.game.social.tells import Tell
from emberhold.game.social.writing import Writing, file, in_order, keep_last, set_off
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import Remark
from emberhold.rules.terms import Term
from emberhold.text import words
from emberhold.text.style import Style, plain

MOST_OPEN = 1000  # of each kind, so that typos cannot crowd out complaints
MOST_OPEN_FROM_ONE = 30
MOST_CLOSED = 500
MOST_EVIDENCE = 20_000  # characters


class Trouble(Term):
    BUG = auto()
    TYPO = auto()
    COMPLAINT = auto()


@record("reports")
class Report(Writing):
    kind: Trouble
    room: str
    accused: str = ""
    accused_name: str = ""
    evidence: tuple[tuple[float, str, str], ...] = ()  # when, whose, and what was shown
    closed_by: str = ""
    outcome: str = ""

    def is_for(self, reader: Character) -> bool:
        """Complaints hold private words, and a game master does not judge their own case."""
        role = reader.account.role
        if self.kind is not Trouble.COMPLAINT:
            return role is not Role.PLAYER
        return role is Role.ADMIN or (role is Role.GM and reader.id != self.accused)


def reports_for(reader: Character) -> list[Report]:
    return [each for each in in_order(reader.world, Report, WORLD) if each.is_for(reader)]


def lodge(turn: Turn, kind: Trouble, text: str) -> Report:
    world, me = turn.world, turn.player
    pace(me, "report")
    waiting = [
        each for each in world.held(Report, WORLD) if each.kind is kind and not each.closed_by
    ]
    if sum(each.author == me.id for each in waiting) >= MOST_OPEN_FROM_ONE:
        template = "The staff have yet to read {many} of yours. Give them time to catch up."
        raise Refused(template, many=words.counted(MOST_OPEN_FROM_ONE, kind))
    if len(waiting) >= MOST_OPEN:
        raise Refused("The staff have more of those than they can keep. `mail` one of them.")
    report = file(Report, WORLD, me, text, kind=kind, room=me.holder)
    turn.at_last(lambda: _tell_staff(turn, report))
    return report


def _tell_staff(turn: Turn, report: Report) -> None:
    for reader in staff(turn.world):
        if report.is_for(reader):
            template = "{mark} A {kind} from {name}: `@reports {number}`."
            mark, name = Style.NOTICE("[reports]"), report.signature
            turn.by(reader).tell(
                template, mark=mark, kind=report.kind, name=name, number=report.number
            )


def complain(turn: Turn, accused: Character | None, reason: str) -> Report:
    """With nobody accused, it is about whoever the reporter heard but could not make out."""
    report = lodge(turn, Trouble.COMPLAINT, reason)
    remarks = _shown_to(turn.player)
    if accused:
        report.accused, report.accused_name = accused.id, accused.name
        remarks = [each for each in remarks if each.voice.id == accused.id]
    else:
        remarks = [r for r in remarks if plain(r.text).lstrip("* ").lower().startswith(SOMEONE)]
    evidence, size = [], 0
    remarks.sort(key=attrgetter("at"))
    for remark in reversed(remarks):
        text = plain(remark.text)
        if (size := size + len(text)) > MOST_EVIDENCE:
            break
        evidence.append((remark.at, remark.voice.name, text))
    report.evidence = tuple(reversed(evidence))
    return report


def _shown_to(me: Character) -> list[Remark]:
    """The game's own memory of it, to which a reporter can add nothing."""
    world = me.world
    tells = (each for each in in_order(world, Tell, me.id) if each.received and each.seen)
    letters = (each for each in in_order(world, Letter, me.id) if each.read)
    return [
        *(remark for medium in world.links[me.id].heard.values() for remark in medium),
        *(Remark(each.voice, each.at, each.line) for each in tells),
        *(Remark(each.voice, each.at, f"In a letter:\n{set_off(each.text)}") for each in letters),
    ]


def close(report: Report, closer: Character, outcome: str) -> None:
    report.closed_by, report.outcome = closer.name, outcome
    keep_last(
        MOST_CLOSED, [each for each in in_order(closer.world, Report, WORLD) if each.closed_by]
    )


def _mention_reports(turn: Turn) -> None:
    me = turn.player
    if me.voice.staff and (waiting := sum(not each.closed_by for each in reports_for(me))):
        turn.tell("{Some} to see to: `@reports`.", some=words.counted(waiting, "open report"))


presence.GREETERS.append(_mention_reports)
