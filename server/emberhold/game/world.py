"""The live world: its definitions, its records, its clock and the one queue of deadlines."""

import heapq
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from emberhold.content.atlas import Atlas
from emberhold.game.ledger import WORLD, Ledger, Record, record
from emberhold.game.review import Review
from emberhold.rules.dice import Dice
from emberhold.rules.rulebook import Rules


@record("serials")
class Serial(Record):
    """The last number given to something made in play."""

    last: int = 0


@record("deadlines")
class Deadline(Record):
    """Never changed: setting it again makes a new one."""

    action: str
    subject: str
    at: float


@record("flags")
class Flag(Record):
    """Something remembered about its holder, for good or until a time."""

    until: float | None = None


class Typed(NamedTuple):
    command: str
    follows: bool = False  # it is dropped if the one before is refused


class Question(NamedTuple):
    """A command that could have meant several things."""

    line: str
    phrase: str
    answers: list[tuple[frozenset[str], str]]


class Voice(NamedTuple):
    """Whose words these are. An id is never used again, though a name may be."""

    id: str
    name: str
    staff: bool


class Remark(NamedTuple):
    """A player's words, as they were shown to another."""

    voice: Voice
    at: float
    text: str


MOST_REMARKS = 100  # of each medium, so that a busy channel does not push out what was whispered


class Window(NamedTuple):
    """What a player's client has told of itself."""

    width: int | None = None
    height: int | None = None  # 0 if nothing scrolls out of its reach
    reader: bool = False


@dataclass(slots=True)
class Link:
    """A player at the other end of a connection. None of this is stored."""

    connection: int
    window: Window = field(default_factory=Window)
    it: frozenset[str] = frozenset()  # the ids that `it` or `them` means in this command
    named: frozenset[str] = frozenset()  # and in the next
    last: str = ""
    onward: Sequence[Typed] = ()  # commands that the last one has set going
    passing: bool = False  # this step is one of a walk, and not its last
    trail: tuple[str, str] = ("", "")  # the room before, and the room that they are in
    warned: tuple[str, str] = ("", "")  # the kind and target of an attempt whose odds were shown
    sky: str = ""  # as it was last told
    question: Question | None = None
    unread: Sequence[str] = ()  # the rest of a long reply
    pondering: Callable[..., None] | None = None  # takes up a long search again
    paging: bool = False  # a page of it was the last reply, so Enter goes on
    heard: dict[str, list[Remark]] = field(default_factory=dict)

    def hear(self, medium: str, remark: Remark) -> None:
        remarks = self.heard.setdefault(medium, [])
        remarks.append(remark)
        if len(remarks) > MOST_REMARKS:
            del remarks[0]


class World(Ledger):
    def __init__(self, atlas: Atlas, rules: Rules, dice: Dice, clock: Callable[[], float]) -> None:
        super().__init__()
        self.atlas, self.rules, self.dice, self.clock = atlas, rules, dice, clock
        self.now = clock()  # the time of the current turn
        self.links: dict[str, Link] = {}
        self.tracers: dict[str, tuple[Link, str]] = {}  # builders, and what each is tracing
        self.review = Review()
        self._queue: list[tuple[float, int, Deadline]] = []
        self._order = itertools.count()

    def play_by(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self._known.clear()

    def new_id(self, kind: str) -> str:
        serial = self.find(Serial, "serial") or self.add(Serial(id="serial", holder=WORLD))
        serial.last += 1
        return f"{kind}#{serial.last}"

    def deadline(self, holder: str, action: str, subject: str = "") -> Deadline | None:
        return self.find(Deadline, f"{action}@{holder}/{subject}")

    def cancel(self, holder: str, action: str, subject: str = "") -> None:
        self.destroy(self.deadline(holder, action, subject))

    def schedule(self, holder: str, action: str, after: float, subject: str = "") -> None:
        """Set a deadline, in place of any like it."""
        self.cancel(holder, action, subject)
        if after < math.inf:
            id_, at = f"{action}@{holder}/{subject}", self.now + after
            self.add(Deadline(id=id_, holder=holder, action=action, subject=subject, at=at))

    def schedule_once(self, holder: str, action: str, after: float, subject: str = "") -> None:
        """Set a deadline, unless one like it is already running."""
        if not self.deadline(holder, action, subject):
            self.schedule(holder, action, after, subject)

    def next_deadline(self) -> Deadline | None:
        while self._queue and not self._queue[0][2].exists:
            heapq.heappop(self._queue)
        return self._queue[0][2] if self._queue else None

    def pass_over_deadline(self) -> None:
        """Leave the next deadline to be queued again when its holder is next loaded."""
        heapq.heappop(self._queue)

    def undo_batch(self) -> None:
        self.undo()
        self._queue = sorted((each.at, next(self._order), each) for each in self.every(Deadline))

    def flagged(self, holder: str, name: str) -> float:
        """How much longer the flag stands; 0 if it does not."""
        flag = self.find(Flag, f"flag@{holder}/{name}")
        if not flag:
            return 0
        return math.inf if flag.until is None else max(0, flag.until - self.now)

    def flag(self, holder: str, name: str, lasting: float = math.inf) -> None:
        self.unflag(holder, name)
        until = self.now + lasting if lasting < math.inf else None
        self.add(Flag(id=f"flag@{holder}/{name}", holder=holder, until=until))

    def unflag(self, holder: str, name: str) -> None:
        self.destroy(self.find(Flag, f"flag@{holder}/{name}"))

    def first_time(self, holder: str, name: str) -> bool:
        """True once, and never again."""
        if self.flagged(holder, name):
            return False
        self.flag(holder, name)
        return True

    def _enter(self, each: Record) -> None:
        super()._enter(each)
        if isinstance(each, Deadline):
            heapq.heappush(self._queue, (each.at, next(self._order), each))
