"""Keeps the live world and the database alike: turns are run, then committed, then heard of."""

import logging
from collections.abc import Callable, Iterable

from emberhold.content.atlas import Atlas
from emberhold.game import deadlines
from emberhold.game.bodies import Account, Body, Character
from emberhold.game.ledger import AWAY
from emberhold.game.opening import open_world
from emberhold.game.turn import Script, Turn, play
from emberhold.game.world import World
from emberhold.store.errors import CommitUnknown, StoreError
from emberhold.store.store import Store

log = logging.getLogger(__name__)
staff_log = logging.getLogger("emberhold.staff")

# In one batch, so that catching up after an outage holds nobody up.
MOST_TIMERS = 64
TIME_FOR_TIMERS = 0.008  # seconds


class Keeper:
    def __init__(self, store: Store, atlas: Atlas, new_world: Callable[[Atlas], World]) -> None:
        self.store, self._new_world = store, new_world
        self.world = new_world(atlas)
        self.in_doubt = True  # memory may differ from the database
        self.timings: dict[str, list[float]] | None = None  # seconds, by kind, if they are wanted
        self._last_fault = ""
        self._scripts: list[Script] = []
        self._sent_for: list[Character] = []  # in memory for this batch only

    def load(self) -> None:
        """Raises StoreError, and is then still in doubt."""
        world = self._new_world(self.world.atlas)
        world.load(self.store.load_world())
        world.links = {i: link for i, link in self.world.links.items() if i in world.records}
        play(world, None, open_world)
        self.store.commit(world.changes())
        world.journal.clear()
        self.world, self.in_doubt = world, False

    def adopt(self, atlas: Atlas, reconcile: Callable[[Turn], None]) -> list[Script]:
        """Between batches, change the definitions and commit. If this raises, neither happened."""
        before = self.world.atlas
        self.world.play_by(atlas)
        try:
            self.run(None, reconcile)
            return self.commit()
        except BaseException:
            self.world.play_by(before)
            raise

    def run(self, who: Body | None, action: Callable[[Turn], None]) -> Script:
        script = play(self.world, who, action)
        self._scripts.append(script)
        if not script.errand:
            return script
        name, errand = script.errand
        found = self._send_for(name)
        return self.run(who, lambda turn: errand(turn, found))

    def _send_for(self, name: str) -> Character | None:
        if not (account := self.account(name)):
            return None
        absent = account.holder not in self.world.records
        if (found := self.fetch(account.holder)) and absent:
            self._sent_for.append(found)
        return found

    def run_timers(self) -> None:
        world, now = self.world, self.world.clock()
        for _ in range(MOST_TIMERS):
            deadline = world.next_deadline()
            if not deadline or deadline.at > now:
                return
            self.note_time("timer_lag", [deadline.at])
            self._scripts.append(deadlines.fire(world, deadline))
            if world.clock() > now + TIME_FOR_TIMERS:
                return

    def commit(self) -> list[Script]:
        """What the turns since the last commit have said. If this raises, they never happened."""
        scripts, self._scripts = self._scripts, []
        try:
            self._store_batch()
        finally:
            while self._sent_for:
                self.shelve(self._sent_for.pop())
        for script in scripts:
            if script.staff_use:
                staff_log.info("%s in %s: %r", *script.staff_use)
            for links, medium, remark in script.heard:
                for link in links:
                    link.hear(medium, remark)
        return scripts

    def _store_batch(self) -> None:
        if self.world.journal:
            began = self.world.clock()
            try:
                self.store.commit(self.world.changes())
            except Exception as error:
                if str(error) != self._last_fault:  # it is tried again every second
                    unknown = not isinstance(error, StoreError)
                    log.error("A batch could not be stored: %s", error, exc_info=unknown)
                self._last_fault = str(error)
                self.world.undo_batch()
                self.in_doubt = isinstance(error, CommitUnknown)
                raise StoreError(str(error)) from error
            self.world.journal.clear()
            self._last_fault = ""
            self.note_time("commit", [began])

    def note_time(self, kind: str, since: Iterable[float]) -> None:
        if self.timings is not None:
            now = self.world.clock()
            self.timings[kind] += [now - each for each in since]

    def account(self, name: str) -> Account | None:
        id_ = Account.id_for(name)
        found = self.world.find(Account, id_) or self.store.account(id_)
        self.in_doubt |= self.store.stale
        return found

    def fetch(self, id_: str) -> Character | None:
        """A character, loaded if need be. `shelve` them afterwards."""
        if id_ not in self.world.records:
            self.world.load(self.store.load_character(id_))
        return self.world.find(Character, id_)

    def shelve(self, character: Character) -> None:
        if character.exists and character.holder == AWAY:
            self.world.unload(character)
