"""Sends each client the data that it has asked for, when that has changed.

A change in the world only marks a feed as stale. It is read again when its player is next told
something, so that not even the moment at which data comes can give away one who is hiding.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from msgspec import json

from emberhold.app.session import Deliver
from emberhold.app.staleness import outdated
from emberhold.content.atlas import Atlas
from emberhold.game.bodies import Character
from emberhold.game.ledger import WORLD
from emberhold.game.readouts import person, place, stakes, talk, things
from emberhold.game.readouts.reading import Reading, Readout, reading
from emberhold.game.turn import Script
from emberhold.game.world import World
from emberhold.net.alarms import Alarms
from emberhold.net.messages import Data, Feed
from emberhold.net.twisted_types import Clock

log = logging.getLogger(__name__)

MOST_AT_ONCE = 20  # players read for with one turn's text; the data of more is put off
SOME = 5  # of those put off are read for at a time, with commands let in between
MOMENT = 0.5  # seconds in which a command that changes nothing has nothing read again
BREATH = 5  # seconds between readings of stamina that is coming back

READOUTS: dict[Feed, Callable[[Character, Reading], Readout]] = {
    Feed.NAME: person.name,
    Feed.VITALS: person.vitals,
    Feed.WOUNDS: person.wounds,
    Feed.ROOM: place.room,
    Feed.MAP: place.surroundings,
    Feed.CARRIED: things.carried,
    Feed.NEARBY: things.nearby,
    Feed.TRACKS: person.tracks,
    Feed.FIGHT: stakes.fight,
    Feed.ATTEMPT: stakes.attempt,
    Feed.COMMANDS: things.commands,
}
# These hang on too much to follow, the time among it, so they are read whenever a player acts.
_FLEETING = frozenset({Feed.VITALS, Feed.FIGHT, Feed.ATTEMPT})


@dataclass(slots=True)
class Watcher:
    character: str
    feeds: frozenset[Feed] = frozenset()
    stale: set[Feed] = field(default_factory=set)
    sent: dict[Feed, bytes] = field(default_factory=dict)
    acted_at: float = 0


class Feeds:
    def __init__(self, clock: Clock, deliver: Deliver, world: Callable[[], World]) -> None:
        self._clock, self._deliver, self._world = clock, deliver, world
        self._watchers: dict[int, Watcher] = {}
        self._hearing_talk: set[int] = set()
        self._stale: set[int] = set()
        self._due: dict[int, None] = {}
        self._winded: set[int] = set()
        self._breathing: list[int] = []  # those of them yet to be read in this round
        self._alarms = Alarms(clock)
        self._read_from: tuple[World, Atlas] | None = None

    def watch(self, connection: int, character: str, feeds: frozenset[Feed]) -> None:
        """Whatever is newly asked for is sent whole."""
        if not (feeds and character):
            return self.forget(connection)
        self._notice_reload(self._world())
        watcher = self._watchers.setdefault(connection, Watcher(character))
        (self._hearing_talk.add if Feed.TALK in feeds else self._hearing_talk.discard)(connection)
        feeds = feeds.intersection(READOUTS)
        new, watcher.feeds = feeds - watcher.feeds, feeds
        watcher.sent = {feed: body for feed, body in watcher.sent.items() if feed in feeds}
        watcher.stale = (watcher.stale & feeds) | new
        return self._put_off([connection] if new else [])

    def forget(self, connection: int) -> None:
        self._watchers.pop(connection, None)
        self._due.pop(connection, None)
        for group in (self._hearing_talk, self._stale, self._winded):
            group.discard(connection)

    def stop(self) -> None:
        self._alarms.cancel()

    def note_changes(self) -> None:
        """Call it before each commit, which empties the journal."""
        if not self._watchers:
            return
        world = self._world()
        for subject, feeds in outdated(world).items():
            self._outdate(_concerned(world, subject), feeds)

    def news(self, scripts: list[Script]) -> list[Data]:
        """To go out with what these committed turns have said."""
        if not self._watchers:
            return []
        world, links = self._world(), self._world().links
        self._notice_reload(world)
        first: set[int] = set()
        for script in scripts:
            addressed = []
            for each in script.addressed:
                if link := links.get(each.id):
                    addressed.append(link.connection)
                    self._note_action(link.connection, each, script.wrote)
            (self._put_off if len(addressed) > MOST_AT_ONCE else first.update)(addressed)
        for script in scripts:
            for connections, _ in script.said:
                if told := self._stale.intersection(connections):
                    self._stale -= told
                    self._put_off(told - first)
        return [*self._read(world, first), *self._talk(scripts)]

    def _note_action(self, connection: int, me: Character, wrote: bool) -> None:
        watcher, now = self._watchers.get(connection), me.world.now
        if watcher and (wrote or not 0 < now - watcher.acted_at < MOMENT):
            watcher.acted_at = now
            self._outdate([connection], _FLEETING)
            if me.holder and place.is_fickle(me.room):
                self._outdate([connection], [Feed.ROOM])

    def _notice_reload(self, world: World) -> None:
        before, self._read_from = self._read_from, (world, world.atlas)
        if before and (before[0] is not world or before[1] is not world.atlas):
            self._outdate(self._watchers, READOUTS)
            self._put_off(self._watchers)

    def _outdate(self, connections: Iterable[int], feeds: Iterable[Feed]) -> None:
        for connection in connections:
            if (watcher := self._watchers.get(connection)) and (
                stale := watcher.feeds.intersection(feeds)
            ):
                watcher.stale |= stale
                self._stale.add(connection)

    def _put_off(self, connections: Iterable[int]) -> None:
        for connection in connections:
            if (watcher := self._watchers.get(connection)) and watcher.stale:
                self._due[connection] = None
        self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if self._due or self._breathing:
            self._alarms.set(0, self._catch_up)

    def _catch_up(self) -> None:
        if self._due:
            self._send(list(islice(self._due, SOME)))
        else:
            self._send(self._breathing[-SOME:], only=Feed.VITALS)
            del self._breathing[-SOME:]
        self._catch_up_soon()

    def _breathe(self) -> None:
        self._breathing = [*self._winded.union(self._breathing)]
        self._winded.clear()
        self._catch_up_soon()

    def _send(self, connections: list[int], only: Feed | None = None) -> None:
        world = self._world()
        world.now = world.clock()
        if data := self._read(world, connections, only):
            self._deliver(data)

    def _read(self, world: World, whose: Iterable[int], only: Feed | None = None) -> list[Data]:
        news: dict[Feed, dict[bytes, list[int]]] = defaultdict(dict)
        with reading(world) as now:
            for connection in whose:
                if not (watcher := self._watchers.get(connection)):
                    continue
                stale = {only} if only else self._take_stale(connection, watcher)
                me = world.find(Character, watcher.character)
                if me and me.holder:
                    for feed, body in _changes(watcher, me, stale & watcher.feeds, now):
                        news[feed].setdefault(body, []).append(connection)
                    if Feed.VITALS in stale and me.stamina < me.full_stamina:
                        self._winded.add(connection)
        if self._winded:  # by the clock, so that who tired first does not show
            self._alarms.set(BREATH - self._clock.seconds() % BREATH, self._breathe)
        in_order = filter(news.__contains__, READOUTS)
        return [Data(to, feed, body) for feed in in_order for body, to in news[feed].items()]

    def _take_stale(self, connection: int, watcher: Watcher) -> set[Feed]:
        self._due.pop(connection, None)
        self._stale.discard(connection)
        stale, watcher.stale = watcher.stale, set()
        return stale

    def _talk(self, scripts: list[Script]) -> Iterator[Data]:
        for script in scripts if self._hearing_talk else ():
            for connections, line in talk.lines(script):
                if hearers := self._hearing_talk.intersection(connections):
                    yield Data([*hearers], Feed.TALK, json.encode(line))


def _concerned(world: World, subject: str) -> list[int]:
    links = world.links
    if subject == WORLD:
        return [link.connection for link in links.values()]
    ids = [subject] if subject in links else [each.id for each in world.held(Character, subject)]
    return [links[id_].connection for id_ in ids if id_ in links]


def _changes(
    watcher: Watcher, me: Character, stale: set[Feed], now: Reading
) -> Iterator[tuple[Feed, bytes]]:
    waiting = [*stale]
    for feed in waiting:
        try:
            body = json.encode(READOUTS[feed](me, now))
        except Exception:  # the turn is stored, and its text must still go out
            log.exception("%s could not be read for %s", feed, me.name)
            continue
        if body != watcher.sent.get(feed):
            watcher.sent[feed] = body
            yield feed, body
            if feed is Feed.ROOM and Feed.MAP in watcher.feeds - stale:
                waiting.append(Feed.MAP)  # an exit may have appeared
