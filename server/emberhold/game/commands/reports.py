"""Telling the staff of bugs, typos and players, and the staff's side of that."""

from functools import partial

from emberhold.game import paging
from emberhold.game.bodies import Character, Role
from emberhold.game.moderation import audit
from emberhold.game.parser import command
from emberhold.game.perception import SOMEONE
from emberhold.game.social import reports
from emberhold.game.social.pacing import known, look_up
from emberhold.game.social.reports import Report, Trouble, reports_for
from emberhold.game.social.writing import ago, numbered, set_off, signed, spoken
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import Voice
from emberhold.text.style import Style

MOST_LISTED = 40


@command("bug <words:text>", speech=True)
def bug(turn: Turn, words: str) -> None:
    """Tell the staff that something does not work. Where you are standing is noted.

    > bug The oak door is open from one side and shut from the other.
    """
    _thank(turn, reports.lodge(turn, Trouble.BUG, spoken(words)))


@command("typo <words:text>", speech=True)
def typo(turn: Turn, words: str) -> None:
    """Tell the staff of a slip in the game's text. Where you are standing is noted.

    > typo "cobles" should be "cobbles".
    """
    _thank(turn, reports.lodge(turn, Trouble.TYPO, spoken(words)))


def _thank(turn: Turn, made: Report) -> None:
    turn.tell("Thank you. The staff have that {kind} as report {n}.", kind=made.kind, n=made.number)


@command("report <name:word> <reason:text>", "report <name:word>", speech=True)
def report(turn: Turn, name: str, reason: str = "") -> None:
    """Complain to the staff about a player, who is not told.

    What you have been shown from them goes with it: tells, letters that you have read, and all
    else since you last logged in. If you could not see who it was, `report someone`.

    > report bram He will not stop insulting me.
    > report someone
    """
    name, reason = name.rstrip(",:"), spoken(reason)
    if name.lower() == SOMEONE:
        _complain(turn, None, reason)
    else:
        look_up(turn, name, partial(_accuse, name, reason))


def _accuse(name: str, reason: str, turn: Turn, found: Character | None) -> None:
    if found is turn.player:
        raise Refused("That is you. For a fault in the game, use `bug`.")
    _complain(turn, known(found, name), reason)


def _complain(turn: Turn, accused: Character | None, reason: str) -> None:
    """The lines are not shown or counted here, since that would unmask a hidden speaker."""
    made = reports.complain(turn, accused, reason)
    turn.tell(
        "The staff have your complaint about {name} as report {n}, with whatever you were lately "
        "shown from them. They are not told.",
        name=made.accused_name or SOMEONE,
        n=made.number,
    )
    if accused and not accused.voice.staff and not turn.player.ignores(accused.voice):
        turn.tell("To hear no more from them, `ignore {name}`.", name=accused.name)


@command("@reports", role=Role.BUILDER)
def list_open(turn: Turn) -> None:
    """List, read and close what players have reported. Builders see only bugs and typos.

    > @reports
    > @reports 12
    > @reports close 12 Fixed the door.
    > @reports typos
    > @reports closed
    """
    _list(turn, "open", [each for each in reports_for(turn.player) if not each.closed_by])


@command("@reports <which:word>", "@reports read <which:word>", role=Role.BUILDER)
def show(turn: Turn, which: str) -> None:
    mine, kind = reports_for(turn.player), which.lower().removesuffix("s")
    if kind == "closed":
        _list(turn, kind, [each for each in reversed(mine) if each.closed_by])
    elif kind in list(Trouble):
        _list(turn, f"open {kind}", [r for r in mine if r.kind == kind and not r.closed_by])
    else:
        found = _numbered(turn, which)
        audit.note(turn, f"read {_titled(found)}", audit.Book.ROUTINE)
        paging.show(turn, _in_full(found))


@command(
    "@reports close <number:word>",
    "@reports close <number:word> <outcome:text>",
    speech=True,
    role=Role.BUILDER,
)
def close(turn: Turn, number: str, outcome: str = "") -> None:
    found = _numbered(turn, number)
    if found.closed_by:
        raise Refused("{Name} has closed that already.", name=found.closed_by)
    reports.close(found, turn.player, spoken(outcome))
    audit.note(turn, f"closed {_titled(found)}", audit.Book.ROUTINE)
    turn.tell("Report {number} is closed.", number=found.number)


def _titled(each: Report) -> str:
    about = f" about {each.accused_name}" if each.accused_name else ""
    return f"report {each.number}, a {each.kind} from {each.name}{about}."


def _numbered(turn: Turn, typed: str) -> Report:
    return numbered(reports_for(turn.player), typed, "You have no report {number}; see `@reports`.")


def _list(turn: Turn, sort: str, found: list[Report]) -> None:
    lines = [
        f"{each.number}. {_heading(each)}{f': {each.opening}' if each.text else ''}"
        for each in found[:MOST_LISTED]
    ]
    if len(found) > MOST_LISTED:
        lines.append(f"And {len(found) - MOST_LISTED} more.")
    paging.show(
        turn, "\n  ".join([f"The {sort} reports:", *lines]) if lines else f"No {sort} reports."
    )


def _heading(each: Report) -> str:
    about = ""
    if each.kind is Trouble.COMPLAINT:
        about = (
            f" about {signed(each.world, Voice(each.accused, each.accused_name or SOMEONE, False))}"
        )
    return f"{each.kind.label} from {each.signature}{about}, {each.age}"


def _in_full(each: Report) -> str:
    lines = [f"{Style.TITLE(f'Report {each.number}')}: {_heading(each)}, in {each.room}."]
    if each.text:
        lines.append(set_off(each.text))
    if each.kind is Trouble.COMPLAINT:
        lines.append(
            "As the game showed it to them:" if each.evidence else "No lines were on record."
        )
    for at, name, text in each.evidence:
        shown = "\n  ".join(map(Style.SPEECH, text.strip().split("\n")))
        lines.append(f"  {Style.FAINT(f'{name}, {ago(each.world, at)}:')} {shown}")
    if each.closed_by:
        lines.append(f"Closed by {each.closed_by}. {each.outcome}".rstrip())
    return "\n".join(lines)
