"""Passing the players from one game process to the next, with nobody disconnected."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from msgspec import MsgspecError, Struct, msgpack

from emberhold.app.host import Host
from emberhold.app.session import Session
from emberhold.app.telling import tell
from emberhold.game import presence
from emberhold.game.attempts import stages
from emberhold.game.bodies import Character
from emberhold.game.turn import Script, Turn
from emberhold.game.world import Link, Question, Remark, Typed
from emberhold.net.messages import Line, Seat, ToGame
from emberhold.store.errors import StoreError

LONG_PAUSE = 3.0  # seconds; after a longer one, as for a migration, prompts get their time anew
REMARKS_KEPT = 10  # of each medium, as evidence for a report

AFTER_CRASH = "The game is back. All that you saw stands; a command with no answer may have run."
LOGIN_CUT_SHORT = "The game was restarted while you were logging in. Please begin again."
QUESTION_CUT_SHORT = "The game was restarted, so that question is dropped."


class Memory(Struct):
    """What makes a restart go unnoticed. A game that cannot read it does without."""

    ahead: list[Typed]
    named: frozenset[str]
    last: str
    question: Question | None
    unread: list[str]
    paging: bool
    heard: dict[str, list[Remark]]  # the newest first
    reviewed: list[str] | None
    tracing: str | None
    paused: bool
    left_at: float


def is_settled(host: Host) -> bool:
    """False while a dialogue has taken a line and is yet to answer it."""
    return not any(s.dialogue and (s.ready or not s.answer) for s in host.sessions.values())


def hand_over(host: Host) -> list[Seat]:
    return [_seat(host, each) for each in host.sessions.values()]


def _memory(host: Host, session: Session, link: Link) -> Memory:
    reviewed = host.world.review.kept.get(session.connection)
    tracer, subject = host.world.tracers.get(session.character, (None, None))
    return Memory(
        session.ahead,
        link.named,
        link.last,
        link.question,
        list(link.unread),
        link.paging,
        heard={by: list(islice(reversed(all_), REMARKS_KEPT)) for by, all_ in link.heard.items()},
        reviewed=None if reviewed is None else list(reviewed),
        tracing=subject if tracer is link else None,
        paused=host.batches.paused,
        left_at=host.clock.seconds(),
    )


def _seat(host: Host, session: Session) -> Seat:
    link = host.world.links.get(session.character)
    memory = link and _memory(host, session, link)
    return Seat(
        session.address,
        session.traits,
        session.character,
        session.prompt or "",
        aside=bool(session.dialogue and (session.character or not session.answer)),
        lines=list(session.lines),
        closing=session.closing,
        memory=msgpack.encode(memory),
    )


def load(host: Host, seats: list[Seat]) -> None:
    """The links come first, or the world would open with their characters abandoned."""
    host.world.links = {seat.character: Link(seat.connection) for seat in seats if seat.character}
    host.keeper.load()


def take_over(host: Host, seats: list[Seat], held: list[ToGame], crashed: bool) -> None:
    # An answer to a question that is gone must not be taken for a name or a command.
    cut_short = {
        seat.connection
        for seat in seats
        if seat.aside or not (seat.character or not seat.prompt or seat.prompt.startswith("Name"))
    }
    memories = []
    for seat in seats:
        session = host.open_session(seat.connection, seat.address)
        session.traits, session.closing = seat.traits, seat.closing
        interrupted = seat.connection in cut_short
        session.lines.extend(() if interrupted else seat.lines)
        if seat.character:
            memories.append(_reseat(host, session, seat, crashed))
        else:
            if interrupted:
                session.say(LOGIN_CUT_SHORT)
            host.greet(session)
        host.batches.wake(session)
    last = next(filter(None, memories), None)
    if crashed:
        _tell_each(host, _come_back)
    elif last and last.paused:
        host.batches.paused = True  # they have been told so, and are to hear when it ends
    elif last and host.clock.seconds() - last.left_at > LONG_PAUSE:
        _tell_each(host, stages.resume)
    host.batches.set_alarm()
    for message in held:
        if not (type(message) is Line and message.connection in cut_short):
            host.receive(message)


def _tell_each(host: Host, action: Callable[[Turn], None]) -> None:
    with suppress(StoreError):  # play is then paused, and the players are told so
        host.for_each_player(action)
        host.at_once(None, lambda _: None)


def _come_back(turn: Turn) -> None:
    """The last game may have stored something that it never showed."""
    turn.tell(AFTER_CRASH)
    presence.enter(turn)


def _reseat(host: Host, session: Session, seat: Seat, crashed: bool) -> Memory | None:
    link = host.world.links.get(seat.character)
    if not link or link.connection != seat.connection:
        host.hang_up(session, "You have left the game.")
        return None
    session.character, link.window = seat.character, session.window
    host.feeds.watch(seat.connection, seat.character, seat.traits.feeds)
    if seat.aside:
        session.say(QUESTION_CUT_SHORT)
        if character := host.world.find(Character, seat.character):
            tell(host, [Script(addressed={character})])  # the game's prompt comes back
    elif not crashed:
        session.prompt = seat.prompt
    try:
        memory = msgpack.decode(seat.memory, type=Memory)
    except MsgspecError:
        return None
    _recall(host, session, link, memory)
    return memory


def _recall(host: Host, session: Session, link: Link, memory: Memory) -> None:
    session.ahead = memory.ahead
    link.named, link.last, link.question = memory.named, memory.last, memory.question
    link.unread, link.paging = memory.unread, memory.paging
    for medium, remarks in memory.heard.items():
        for remark in reversed(remarks):
            link.hear(medium, remark)
    if memory.reviewed is not None:
        host.world.review.follow(session.connection, True)
        host.world.review.kept[session.connection].extend(memory.reviewed)
    if memory.tracing is not None:
        host.world.tracers[session.character] = link, memory.tracing
