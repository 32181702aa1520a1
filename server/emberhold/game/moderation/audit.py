"""The audit log. An entry is stored in the same commit as the deed, and nothing edits one."""

from enum import auto
from operator import attrgetter

from emberhold.game.ledger import WORLD, Ledger, Record, record
from emberhold.game.turn import Turn
from emberhold.game.world import Serial
from emberhold.rules.terms import Term

CONSOLE = "The command line"


class Book(Term):
    """Kept apart, so that no amount of routine can push out a sanction."""

    DEEDS = auto()
    ROUTINE = auto()


MOST_KEPT = {Book.DEEDS: 5000, Book.ROUTINE: 2000}


@record("audit_entries")
class AuditEntry(Record):
    at: float
    number: int  # among the entries of all books
    text: str


def note(turn: Turn, deed: str, book: Book = Book.DEEDS) -> None:
    enter(turn.world, turn.world.now, f"{turn.player.name} {deed}", book)


def enter(ledger: Ledger, at: float, text: str, book: Book = Book.DEEDS) -> None:
    serial = ledger.find(Serial, _id(book)) or ledger.add(Serial(id=_id(book), holder=WORLD))
    serial.last += 1
    place = sum(_last(ledger, each) for each in Book)
    ledger.add(AuditEntry(id=_id(book, serial.last), holder=WORLD, at=at, number=place, text=text))
    ledger.destroy(ledger.find(AuditEntry, _id(book, serial.last - MOST_KEPT[book])))


def newest_first(ledger: Ledger) -> list[AuditEntry]:
    return sorted(ledger.held(AuditEntry, WORLD), key=attrgetter("number"), reverse=True)


def _last(ledger: Ledger, book: Book) -> int:
    serial = ledger.find(Serial, _id(book))
    return serial.last if serial else 0


def _id(book: Book, number: int | str = "last") -> str:
    return f"audit/{book}/{number}"
