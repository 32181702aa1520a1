"""The game's side of the gateway: who is connected, and as which character."""

import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from twisted.internet.defer import CancelledError, Deferred

import emberhold.game.everything  # noqa: F401
from emberhold.app import resuming
from emberhold.app.batches import Batches
from emberhold.app.feeds import Feeds
from emberhold.app.gate import Gate
from emberhold.app.keeper import Keeper
from emberhold.app.login import Login
from emberhold.app.passwords import Passwords
from emberhold.app.reloading import Reloader
from emberhold.app.requests import SetRole
from emberhold.app.roles import change_account
from emberhold.app.session import Deliver, Session
from emberhold.app.settings import Settings
from emberhold.app.telling import tell
from emberhold.content.atlas import Atlas
from emberhold.game import presence
from emberhold.game.bodies import Character, Role
from emberhold.game.turn import Script, Turn
from emberhold.game.world import Link, World
from emberhold.net.allowance import Allowance
from emberhold.net.messages import (
    Close,
    Credentials,
    Entered,
    Line,
    Opened,
    Send,
    ToGame,
    ToGateway,
    Traits,
)
from emberhold.net.twisted_types import Clock
from emberhold.rules.dice import Dice
from emberhold.store.errors import StoreError
from emberhold.store.store import Store

log = logging.getLogger(__name__)

MOST_WAITING = 2000  # lines from one connection

TOO_FAST = "You are typing faster than the game can follow; that line was dropped."
BROKEN = "Something went wrong in the game, and nothing was changed. The fault has been logged."


class Host:
    def __init__(
        self,
        atlas: Atlas,
        settings: Settings,
        store: Store,
        dice: Dice,
        clock: Clock,
        passwords: Passwords,
        deliver: Deliver,
    ) -> None:
        self.settings, self.clock, self.passwords = settings, clock, passwords
        new_world = partial(World, rules=settings.rules, dice=dice, clock=clock.seconds)
        self.keeper = Keeper(store, atlas, new_world)
        self.reloader = Reloader(self)
        self.gate = Gate(settings.accounts, clock)
        self.deliver = deliver
        self.feeds = Feeds(clock, deliver, lambda: self.world)
        self.sessions: dict[int, Session] = {}
        self.departures = 0
        self.batches = Batches(self)

    @property
    def world(self) -> World:
        return self.keeper.world

    def start(self) -> None:
        self.keeper.load()
        self.batches.set_alarm()

    def stop(self) -> None:
        """To the characters this is an outage: they stay as they are until the next start."""
        self.batches.stop()
        self.reloader.stop()
        self.feeds.stop()
        for session in self.sessions.values():
            if session.dialogue:
                session.dialogue.cancel()

    def receive(self, message: ToGame) -> None:
        if self.batches.stopped:
            return None
        if isinstance(message, Opened):
            return self.greet(self.open_session(message.connection, message.address))
        if not (session := self.sessions.get(message.connection)):
            return None
        if isinstance(message, Line):
            if len(session.lines) >= MOST_WAITING:
                return session.say(TOO_FAST)
            session.lines.append(message.text)
        elif isinstance(message, Credentials):
            session.credentials = None if session.character else message
        elif isinstance(message, Traits):
            return self._note_traits(session, message)
        else:
            return self._lose(session)
        return self.batches.wake(session)

    def set_role(self, name: str, role: Role) -> str:
        return change_account(self, SetRole(name, role))

    def at_once(
        self, who: Character | None, action: Callable[[Turn], None], *first: ToGateway
    ) -> None:
        """One turn, committed and told now. Raises StoreError if it could not be stored."""
        try:
            with self._between_batches():
                self.keeper.run(who and self.keeper.fetch(who.id), action)
                tell(self, self.commit(), *first)
        finally:
            if who and (loaded := self.world.find(Character, who.id)):
                self.keeper.shelve(loaded)

    def adopt(self, atlas: Atlas, reconcile: Callable[[Turn], None]) -> None:
        """Play by other definitions from now on, or raise and leave all as it was."""
        with self._between_batches():
            tell(self, self.keeper.adopt(atlas, reconcile))

    @contextmanager
    def _between_batches(self) -> Iterator[None]:
        try:
            self.make_sure()
            yield
        except StoreError:
            self.batches.pause()
            raise
        finally:
            self.batches.set_alarm()

    def admit(self, session: Session, id_: str, welcome: Callable[[Turn], None]) -> None:
        """Put a player in their character's body, whoever has it now."""
        self.make_sure()
        earlier = self.world.links.get(id_)
        self.world.links[id_] = Link(session.connection, session.window)
        self.feeds.watch(session.connection, id_, session.traits.feeds)
        key = resuming.key_for(session)

        def enter(turn: Turn) -> None:
            resuming.replace_key(turn.player.account, key, turn.world.now)
            welcome(turn)
            presence.enter(turn)

        try:
            # Together, so that whoever has seen a room is still in the game after a crash.
            self.at_once(self.keeper.fetch(id_), enter, Entered(session.connection, id_))
        except BaseException:
            self.feeds.forget(session.connection)
            self.world.links.pop(id_, None)
            self.world.links.update({id_: earlier} if earlier else {})
            raise
        session.character, session.credentials = id_, None
        if handed := resuming.handing(session, self.world.find(Character, id_), key):
            self.deliver(handed)
        if ousted := earlier and self.sessions.get(earlier.connection):
            ousted.character = ""
            self.hang_up(ousted, "You have logged in from somewhere else, so this link is closed.")

    def converse(self, session: Session, dialogue: Coroutine[Any, Any, None]) -> None:
        """Give the session's lines to a dialogue, until it ends."""

        async def run() -> None:
            try:
                await dialogue
            except CancelledError:
                pass
            except Exception:
                log.exception("A dialogue failed")
                self.hang_up(session, BROKEN)
            session.dialogue = None
            if self.batches.stopped:
                return
            if character := self.world.find(Character, session.character):
                tell(self, [Script(addressed={character})])  # the game's prompt comes back
            self.batches.wake(session)

        session.dialogue = Deferred()  # it is in dialogue even before the first await
        running = Deferred.fromCoroutine(run())
        if session.dialogue:
            session.dialogue = running

    def hang_up(self, session: Session, farewell: str, outage: bool = False) -> None:
        self.deliver([Send((session.connection,), farewell), Close(session.connection, outage)])
        self.forget(session)

    def open_session(self, connection: int, address: str) -> Session:
        limits = self.settings.limits
        allowance = Allowance(limits.lines_per_second, limits.line_burst)
        session = Session(connection, address, allowance, self.deliver, self.batches.wake)
        self.sessions[connection] = session
        return session

    def greet(self, session: Session) -> None:
        self.converse(session, Login(self, session).run())

    def _note_traits(self, session: Session, traits: Traits) -> None:
        session.traits = traits
        self.feeds.watch(session.connection, session.character, traits.feeds)
        if link := self.world.links.get(session.character):
            before, link.window = link.window, session.window
            character = self.world.find(Character, session.character)
            if character and before.reader != traits.reader:
                tell(self, [Script(addressed={character})])

    def commit(self) -> list[Script]:
        self.feeds.note_changes()
        return self.keeper.commit()

    def _lose(self, session: Session) -> None:
        """Lines typed before the link closed still count."""
        if session.ready or (session.dialogue and not session.answer and session.lines):
            session.closing = True
        else:
            self.forget(session)

    def forget(self, session: Session) -> None:
        if self.sessions.pop(session.connection, None) is None:
            return
        self.departures += 1
        self.world.review.follow(session.connection, False)
        self.feeds.forget(session.connection)
        session.lines.clear()
        session.credentials = None
        if self.world.links.pop(session.character, None):
            self.batches.unlink(session.character)
        session.character = ""
        if session.dialogue:
            session.dialogue.cancel()

    def make_sure(self) -> None:
        if self.keeper.in_doubt:
            self.keeper.load()
            for session in list(self.sessions.values()):
                if session.character and session.character not in self.world.links:
                    self.hang_up(session, "You have left the game.")

    def for_each_player(self, action: Callable[[Turn], None]) -> None:
        """A turn for each, to be stored and told with the next batch."""
        for id_ in list(self.world.links):
            if character := self.world.find(Character, id_):
                self.guarded(character, action)

    def guarded(self, character: Character, action: Callable[[Turn], None]) -> Script:
        try:
            return self.keeper.run(character, action)
        except Exception:
            log.exception("A turn of %s failed and was undone", character.name)
            return self.keeper.run(character, lambda turn: turn.show(BROKEN))
