"""The game's pulse: run all that is ready, store it, and only then tell of it."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from emberhold.app.account_dialogues import AccountDialogue
from emberhold.app.session import Session
from emberhold.app.telling import tell
from emberhold.game import paging, presence, shorthand
from emberhold.game.attempts import stages
from emberhold.game.bodies import Character
from emberhold.game.fighting import fights
from emberhold.game.interpreter import obey
from emberhold.game.ledger import AWAY
from emberhold.game.turn import Turn
from emberhold.net.twisted_types import Timer
from emberhold.store.errors import StoreError

if TYPE_CHECKING:
    from emberhold.app.host import Host

log = logging.getLogger(__name__)

_HEARERS = itemgetter(0)

# Short batches answer sooner, and let the gateway send one while the next runs. On a slow disk they
# grow, so that committing never takes much of the game's time.
SHORTEST_BATCH = 0.0015  # seconds of commands, while more are waiting
WORK_PER_COMMIT = 4  # times as long as the last commit took
MOST_TURNS = 200
MOST_DIALOGUES = 8  # each may read the database
RETRY = 1.0  # seconds between tries while storage is failing

PAUSED = "The game is paused, because it cannot save. Play will resume by itself when it can."
UNSAVED = "The game is paused and cannot save, so that did not happen."
IN_DOUBT = "The game could not be sure of saving that. Look at how things stand when play resumes."
RESUMED = "The game can save again, and play resumes."


class Batches:
    def __init__(self, host: Host) -> None:
        self.paused = self.stopped = False
        self._host, self._clock = host, host.clock
        self._ready: OrderedDict[Session, float] = OrderedDict()  # and since when
        self._unlinked: list[str] = []  # characters whose lost link is yet to be stored
        self._alarm: Timer | None = None
        self._alarm_at = self._retry_at = self._commit_took = 0.0

    def stop(self) -> None:
        self.stopped = True
        if self._alarm and self._alarm.active():
            self._alarm.cancel()

    def wake(self, session: Session) -> None:
        if session.ready:
            first = not self._ready
            self._ready.setdefault(session, self._clock.seconds())
            if first:  # or else a batch is due already
                self.set_alarm()
        elif session.closing and (session.answer or not session.dialogue):
            self._host.forget(session)

    def unlink(self, id_: str) -> None:
        self._unlinked.append(id_)
        self.set_alarm()

    def pause(self) -> None:
        """Storage has failed."""
        self._retry_at = self._clock.seconds() + RETRY
        if not self.paused:
            self.paused = True
            log.error("Play is paused until the database takes changes again")
            for session in self._host.sessions.values():
                if session.character:
                    session.say(PAUSED)

    def set_alarm(self) -> None:
        now = self._clock.seconds()
        if self._ready:
            at = now
        elif self.paused:
            at = self._retry_at
        elif self._unlinked:
            at = now
        elif deadline := self._host.world.next_deadline():
            at = deadline.at
        else:
            return
        waiting = self._alarm if self._alarm and self._alarm.active() else None
        if self.stopped or (waiting and self._alarm_at <= at):
            return
        if waiting:
            waiting.cancel()
        self._alarm, self._alarm_at = self._clock.callLater(max(0, at - now), self._run), at

    def _run(self) -> None:
        """One command from each player in turn, so that a flood delays only its sender."""
        taken: dict[Session, float] = {}
        try:
            if self.paused and self._clock.seconds() < self._retry_at:
                _refuse(self._take(taken), UNSAVED)
            else:
                self._play(self._take(taken))
            self._host.keeper.note_time("command", (taken[s] for s in taken if not s.dialogue))
            for session in taken:
                if session.dialogue and session.ready:
                    session.hear()
        finally:
            for session in taken:
                self._carry_on(session)
            self.set_alarm()

    def _take(self, taken: dict[Session, float]) -> Iterator[Session]:
        """Gives those of them who are playing. The rest are in a dialogue, which comes after."""
        clock, dialogues = self._clock.seconds, 0
        until = clock() + max(SHORTEST_BATCH, WORK_PER_COMMIT * self._commit_took)
        while self._ready and len(taken) < MOST_TURNS and dialogues < MOST_DIALOGUES:
            session, since = self._ready.popitem(last=False)
            taken[session] = since
            if session.dialogue:
                dialogues += 1
            elif session.ready:
                yield session
                if clock() > until:
                    return

    def _carry_on(self, session: Session) -> None:
        """The gateway paces lines; the commands that one line expands to are paced here."""
        if session.ahead and (wait := session.allowance.wait(self._clock.seconds())):
            self._clock.callLater(wait, partial(self.wake, session))
        else:
            self.wake(session)

    def _play(self, playing: Iterable[Session]) -> None:
        host, obeyed, dialogues = self._host, [], []
        try:
            host.make_sure()
            if self.paused:
                self._resume()
            settled = len(self._unlinked)
            for id_ in self._unlinked:
                self._drop_link(id_)
            host.keeper.run_timers()
            for session in playing:
                obeyed.append(session)
                if dialogue := self._obey(session):
                    dialogues.append((session, dialogue))
            began = self._clock.seconds()
            scripts = host.commit()
            self._commit_took = self._clock.seconds() - began
        except StoreError:
            _refuse(obeyed, IN_DOUBT if host.keeper.in_doubt else UNSAVED)
            return self.pause()
        if self.paused:
            self.paused = False
            log.info("Play has resumed")
        del self._unlinked[:settled]
        tell(host, scripts)
        for script in scripts:
            if script.reload_for:
                host.reloader.reload_for(script.reload_for)
        for session, dialogue in dialogues:
            if session.character:
                host.converse(session, AccountDialogue(host, session).run(dialogue))
        return None

    def _resume(self) -> None:
        """Nobody loses time to the pause, and a stage that was stored unseen is shown."""

        def test_storage(turn: Turn) -> None:
            turn.world.new_id("test")
            fights.suspend_all(turn)

        def go_on(turn: Turn) -> None:
            turn.tell(RESUMED)
            stages.resume(turn)

        self._host.keeper.run(None, test_storage)
        self._host.for_each_player(go_on)

    def _drop_link(self, id_: str) -> None:
        character = self._host.world.find(Character, id_)
        if character and character.holder != AWAY and not character.linked:
            self._host.guarded(character, presence.lose_link)

    def _obey(self, session: Session) -> str:
        """Run one command. Gives the dialogue that it asks for, if any."""
        character = self._host.world.find(Character, session.character)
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
                link = turn.world.links[character.id]
                link.passing = bool(session.ahead) and session.ahead[-1].follows
                try:
                    obey(turn, command)
                    session.ahead += reversed(link.onward)
                finally:
                    link.passing, link.onward = False, ()

        script = self._host.guarded(character, act)
        script.addressed.add(character)
        if [session.connection] not in map(_HEARERS, script.said):
            session.prompt = None  # every line has an answer of its own, if only the prompt
        while script.refused and session.ahead and session.ahead[-1].follows:
            session.ahead.pop()
        return script.dialogue


def _refuse(playing: Iterable[Session], why: str) -> None:
    """What was typed ahead may make no sense by the time that play resumes."""
    for session in playing:
        session.ahead.clear()
        session.lines.clear()
        session.say(why)
