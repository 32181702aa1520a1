"""The game's side of the gateway: it takes lines, runs them in batches and sends what was said."""

import logging
from collections.abc import Callable, Coroutine
from functools import partial
from itertools import islice
from typing import Any

from twisted.internet.defer import CancelledError, Deferred

import emberhold.game.everything  # noqa: F401
from emberhold.app import resuming
from emberhold.app.account_dialogues import AccountDialogue
from emberhold.app.feeds import Feeds
from emberhold.app.keeper import Keeper
from emberhold.app.login import Login
from emberhold.app.passwords import Passwords
from emberhold.app.reloading import Reloader
from emberhold.app.session import Deliver, Session
from emberhold.app.settings import Settings
from emberhold.content.atlas import Atlas
from emberhold.game import paging, presence, prompts, shorthand
from emberhold.game.attempts import stages
from emberhold.game.bodies import Character, Role
from emberhold.game.interpreter import obey
from emberhold.game.ledger import AWAY
from emberhold.game.turn import Script, Turn
from emberhold.game.world import Link, World
from emberhold.net.allowance import Allowance
from emberhold.net.messages import (
    Close,
    Closed,
    Credentials,
    Display,
    Entered,
    Opened,
    Prompt,
    Send,
    ToGame,
    ToGateway,
    Traits,
)
from emberhold.net.twisted_types import Clock, Timer
from emberhold.rules.dice import Dice
from emberhold.store.errors import StoreError
from emberhold.store.store import Store
from emberhold.text import words

log = logging.getLogger(__name__)

MOST_TURNS = 200  # players' commands in one batch
MOST_WAITING = 2000  # lines from one connection
RETRY = 1.0  # seconds between tries while storage is failing

BROKEN = "Something went wrong in the game, and nothing was changed. The fault has been logged."
UNSAVED = "The game cannot save just now, so that did not happen. Try again in a moment."
IN_DOUBT = "The game could not be sure of saving that. Look at how things stand before you go on."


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
        self.deliver = deliver
        self.feeds = Feeds(clock, deliver, lambda: self.world)
        self._sessions: dict[int, Session] = {}
        self._ready: dict[Session, None] = {}
        self._unlinked: list[str] = []  # characters whose lost link is yet to be stored
        self._alarm: Timer | None = None
        self._alarm_at = 0.0
        self._timers_from = 0.0
        self._stopped = False

    @property
    def world(self) -> World:
        return self.keeper.world

    def start(self) -> None:
        self.keeper.load()
        self._set_alarm()

    def stop(self) -> None:
        """To the characters this is an outage: they stay as they are until the next start."""
        self._stopped = True
        self.reloader.stop()
        self.feeds.stop()
        if self._alarm and self._alarm.active():
            self._alarm.cancel()
        for session in list(self._sessions.values()):
            farewell = "The server is stopping. Everything you have seen is saved."
            self.hang_up(session, farewell, outage=True)

    def receive(self, message: ToGame) -> None:
        if self._stopped:
            return None
        if isinstance(message, Opened):
            return self._greet(message)
        if not (session := self._sessions.get(message.connection)):
            return None
        if isinstance(message, Closed):
            return self._lose(session)
        if isinstance(message, Traits):
            return self._note_traits(session, message)
        if isinstance(message, Credentials):
            session.credentials = None if session.character else message
            return self._wake(session)
        if len(session.lines) < MOST_WAITING:
            session.lines.append(message.text)
            return self._wake(session)
        return session.say("You are typing faster than the game can follow; that line was dropped.")

    def set_role(self, name: str, role: Role) -> str:
        account = self.keeper.account(name)
        character = account and self.keeper.fetch(account.holder)
        if not character:
            raise LookupError(f"There is no character called {words.excerpt(name)}.")

        def change(turn: Turn) -> None:
            character.account.role = role
            turn.tell("Your role is now {role}.", role=role)

        self.at_once(character, change)
        return f"{character.name} is now {words.indefinite(role)}."

    def at_once(self, who: Character | None, action: Callable[[Turn], None]) -> None:
        """One turn, committed and told now. Raises StoreError if it could not be stored."""
        try:
            self._make_sure()
            self.keeper.run(who and self.keeper.fetch(who.id), action)
            self._tell(self._commit())
        finally:
            if who and (loaded := self.world.find(Character, who.id)):
                self.keeper.shelve(loaded)
            self._set_alarm()

    def adopt(self, atlas: Atlas, reconcile: Callable[[Turn], None]) -> None:
        """Play by other definitions from now on, or raise and leave all as it was."""
        try:
            self._make_sure()
            self._tell(self.keeper.adopt(atlas, reconcile))
        finally:
            self._set_alarm()

    def admit(self, session: Session, id_: str, welcome: Callable[[Turn], None]) -> None:
        """Put a player in their character's body, whoever has it now."""
        self._make_sure()
        earlier = self.world.links.get(id_)
        self.world.links[id_] = Link(session.connection, session.window)
        self.feeds.watch(session.connection, id_, session.traits.feeds)
        key = resuming.key_for(session)

        def enter(turn: Turn) -> None:
            resuming.replace_key(turn.player.account, key, turn.world.now)
            welcome(turn)
            presence.enter(turn)

        try:
            self.at_once(self.keeper.fetch(id_), enter)
        except BaseException:
            self.feeds.forget(session.connection)
            self.world.links.pop(id_, None)
            self.world.links.update({id_: earlier} if earlier else {})
            raise
        session.character, session.credentials = id_, None
        handed = resuming.handing(session, self.world.find(Character, id_), key)
        self.deliver([Entered(session.connection, id_), *handed])
        if ousted := earlier and self._sessions.get(earlier.connection):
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
            if character := self.world.find(Character, session.character):
                self._tell([Script(addressed={character})])  # the game's prompt comes back
            self._wake(session)

        session.dialogue = Deferred()  # it is in dialogue even before the first await
        running = Deferred.fromCoroutine(run())
        if session.dialogue:
            session.dialogue = running

    def hang_up(self, session: Session, farewell: str, outage: bool = False) -> None:
        self.deliver([Send((session.connection,), farewell), Close(session.connection, outage)])
        self._forget(session)

    def _greet(self, message: Opened) -> None:
        limits = self.settings.limits
        allowance = Allowance(limits.lines_per_second, limits.line_burst)
        session = Session(message.connection, message.address, allowance, self.deliver, self._wake)
        self._sessions[session.connection] = session
        self.converse(session, Login(self, session).run())

    def _note_traits(self, session: Session, traits: Traits) -> None:
        session.traits = traits
        self.feeds.watch(session.connection, session.character, traits.feeds)
        if link := self.world.links.get(session.character):
            before, link.window = link.window, session.window
            character = self.world.find(Character, session.character)
            if character and before.reader != traits.reader:
                self._tell([Script(addressed={character})])

    def _commit(self) -> list[Script]:
        self.feeds.note_changes()
        return self.keeper.commit()

    def _lose(self, session: Session) -> None:
        """Lines typed before the link closed still count."""
        if session.ready or (session.dialogue and not session.answer and session.lines):
            session.closing = True
        else:
            self._forget(session)

    def _forget(self, session: Session) -> None:
        if self._sessions.pop(session.connection, None) is None:
            return
        self._ready.pop(session, None)
        self.world.review.follow(session.connection, False)
        self.feeds.forget(session.connection)
        session.lines.clear()
        if self.world.links.pop(session.character, None):
            self._unlinked.append(session.character)
            self._set_alarm()
        session.character = ""
        if session.dialogue:
            session.dialogue.cancel()

    def _wake(self, session: Session) -> None:
        if session.ready:
            self._ready[session] = None
            self._set_alarm()
        elif session.closing and (session.answer or not session.dialogue):
            self._forget(session)

    def _set_alarm(self) -> None:
        now = self.clock.seconds()
        if self._ready:
            at = now
        elif self._unlinked or self.keeper.in_doubt:
            at = self._timers_from
        elif deadline := self.world.next_deadline():
            at = max(deadline.at, self._timers_from)
        else:
            return
        waiting = self._alarm if self._alarm and self._alarm.active() else None
        if self._stopped or (waiting and self._alarm_at <= at):
            return
        if waiting:
            waiting.cancel()
        self._alarm, self._alarm_at = self.clock.callLater(max(0, at - now), self._run_batch), at

    def _make_sure(self) -> None:
        if self.keeper.in_doubt:
            self.keeper.load()
            for session in list(self._sessions.values()):
                if session.character and session.character not in self.world.links:
                    self.hang_up(session, "You have left the game.")
                elif character := self.world.find(Character, session.character):
                    # A stage may have been stored that its player has not seen.
                    self._guarded(character, stages.resume).addressed.add(character)

    def _run_batch(self) -> None:
        """One command from each player who has one, so that a flood delays only its sender."""
        turn_about = list(islice(self._ready, MOST_TURNS))
        for session in turn_about:
            del self._ready[session]
        playing = [session for session in turn_about if session.ready and not session.dialogue]
        try:
            self._play(playing)
            for session in turn_about:
                if session.dialogue and session.ready:
                    session.hear()
        finally:
            for session in turn_about:
                self._carry_on(session)
            self._set_alarm()

    def _carry_on(self, session: Session) -> None:
        """The gateway paces lines; the commands that one line expands to are paced here."""
        if session.ahead and (wait := session.allowance.wait(self.clock.seconds())):
            self.clock.callLater(wait, partial(self._wake, session))
        else:
            self._wake(session)

    def _play(self, playing: list[Session]) -> None:
        keeper, settled = self.keeper, 0
        dialogues = []
        try:
            self._make_sure()
            if self.clock.seconds() >= self._timers_from:
                settled = len(self._unlinked)
                for id_ in self._unlinked:
                    self._drop_link(id_)
                keeper.run_timers()
            for session in playing:
                if dialogue := self._obey(session):
                    dialogues.append((session, dialogue))
            scripts = self._commit()
        except StoreError:
            self._timers_from = self.clock.seconds() + RETRY
            for session in playing:
                session.ahead.clear()
                session.lines.clear()
                session.say(IN_DOUBT if keeper.in_doubt else UNSAVED)
        else:
            del self._unlinked[:settled]
            self._tell(scripts)
            for script in scripts:
                if script.reload_for:
                    self.reloader.reload_for(script.reload_for)
            for session, dialogue in dialogues:
                if session.character:
                    self.converse(session, AccountDialogue(self, session).run(dialogue))

    def _drop_link(self, id_: str) -> None:
        character = self.world.find(Character, id_)
        if character and character.holder != AWAY and not character.linked:
            self._guarded(character, presence.lose_link)

    def _obey(self, session: Session) -> str:
        """Run one command. Gives the dialogue that it asks for, if any."""
        character = self.world.find(Character, session.character)
        if not character or character.holder == AWAY:
            return ""
        line = None if session.ahead else session.lines.popleft().strip()

        def act(turn: Turn) -> None:
            if line is None:
                session.allowance.spend(1)
            elif line:
                session.ahead = shorthand.expand(character, line)[::-1]
            elif turn.world.links[character.id].paging:
                paging.turn_page(turn)
            if session.ahead and (command := session.ahead.pop().command):
                obey(turn, command)

        script = self._guarded(character, act)
        script.addressed.add(character)
        if not any(session.connection in heard for heard, _ in script.said):
            session.prompt = None  # every line is answered, if only by the prompt
        while script.refused and session.ahead and session.ahead[-1].follows:
            session.ahead.pop()
        return script.dialogue

    def _guarded(self, character: Character, action: Callable[[Turn], None]) -> Script:
        try:
            return self.keeper.run(character, action)
        except Exception:
            log.exception("A turn of %s failed and was undone", character.name)
            return self.keeper.run(character, lambda turn: turn.show(BROKEN))

    def _tell(self, scripts: list[Script]) -> None:
        world = self.world
        first: list[ToGateway] = [*self.feeds.news(scripts)]
        last: list[ToGateway] = []
        gone = []
        for character in set().union(*(script.addressed for script in scripts)):
            link = world.links.get(character.id)
            session = self._sessions.get(link.connection) if link else None
            if character.holder == AWAY or not character.exists:
                gone.append((character, session))
            elif session:
                display = character.colour, character.width, character.reader
                if display != session.display:
                    session.display = display
                    first.append(Display(session.connection, *display))
                world.review.follow(session.connection, character.reader)
                prompt = prompts.dressed(character, presence.prompt_for(Turn(world, character)))
                if prompt != session.prompt and not (session.dialogue and session.character):
                    session.prompt = prompt
                    last.append(Prompt(session.connection, prompt))
        last += (Close(session.connection) for _, session in gone if session)
        said = [Send(heard, text) for script in scripts for heard, text in script.said]
        world.review.note(each for script in scripts if script.reviewable for each in script.said)
        if first or said or last:
            self.deliver([*first, *said, *last])
        for character, session in gone:
            world.links.pop(character.id, None)
            self.keeper.shelve(character)
            if session:
                self._forget(session)
