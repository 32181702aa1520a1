"""Keeps one game playing behind the gateway, and holds the players' lines while none is."""

import logging
import math
from collections.abc import Callable
from itertools import count

from twisted.internet.defer import Deferred, DeferredLock

from emberhold.app.daemon import wire
from emberhold.app.daemon.child import Child
from emberhold.app.daemon.remote import TIME_TO_END, RemoteGame
from emberhold.app.daemon.steady_clock import SteadyClock
from emberhold.app.daemon.waiting_room import WaitingRoom
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.reactor import reactor, until
from emberhold.app.settings import SQLITE, Settings
from emberhold.net.gateway import Gateway
from emberhold.net.messages import Closed, Opened, Seat, Send, ToGame

log = logging.getLogger(__name__)

LONGEST_WAIT = 30.0  # seconds between tries to start a game that keeps failing
SETTLED = 1.0  # a game that has played this long was not failing from the start

DOWN = "The game has stopped on a fault, and is being started again. Please stay connected."
WAIT = "The game is starting. One moment, please."
DROPPED = "Too much has been typed while the game is starting; that line was dropped."


class Supervisor:
    def __init__(self, settings: Settings, options: str, clock: SteadyClock) -> None:
        self.gateway = Gateway(reactor, settings.limits, self._tell_game)
        self.playing: RemoteGame | None = None
        self.paused = self.stopping = False
        self.restarts = self.crashes = 0
        self.facts: dict[str, int] = {}
        self.note_timings: Callable[[dict[str, list[float]]], None] = lambda _: None
        self._limits, self._options, self._clock = settings.daemon, options, clock
        self._games: list[RemoteGame] = []
        self._changing = DeferredLock()
        self._seats: list[Seat] = []  # what the last game left for the next
        self._waiting = WaitingRoom()
        self._file = DataFolder(settings.data).database if settings.database == SQLITE else None
        self._crashed = self._trying = False
        self._silence = self._failures = 0
        self._since = 0.0
        self._asking: dict[int, Deferred[str]] = {}
        self._numbers = count()

    @property
    def state(self) -> str:
        if self.stopping:
            return "stopping"
        if not self.playing:
            return "down" if self._crashed else "restarting" if self._since else "starting"
        return "paused" if self.paused else "playing"

    async def prepare(self, child: Child) -> RemoteGame:
        """Raises Failure, with the game's own reason."""
        game = RemoteGame(child, self._hear, self._lose)
        self._games = [*(each for each in self._games if not each.fate), game]
        await self._start(game, wire.Prepare(wire.VERSION, self._options))
        return game

    async def begin(self, game: RemoteGame) -> None:
        timed = bool(self._limits.metrics_port)
        await self._start(game, wire.Begin(self._seats, self._clock.offset, timed))
        # From here on they may have run, so no other game is ever given these lines.
        go = wire.Go(self._waiting.take_all(), self._crashed)
        self._seats, self._crashed = [], False
        self.playing, self.paused, self._silence, self._since = game, False, 0, reactor.seconds()
        try:
            await game.order(go, self._limits.start)
        except Failure:
            self._lose(game)
            raise

    async def restart(self) -> str:
        """Raises Failure if the new game does not start; the old one then plays on."""
        await until(lambda: self.state != "starting", self._limits.start)
        async with self._changing:
            try:
                pause = await self._replace()
            except (Failure, OSError) as failure:
                log.error("A new game did not start: %s", failure)
                after = "The old game plays on." if self.playing else "No game is playing."
                raise Failure(f"{failure}\nNot restarted. {after}") from None
        self.restarts += 1
        log.info("Restarted, with a pause of %.2f s", pause)
        return f"Restarted. Play was paused for {pause:.2f} seconds."

    async def ask(self, request: bytes) -> str:
        await until(lambda: self.state not in ("starting", "restarting"), self._limits.start)
        if not self.playing:
            raise Failure(f"The game is {self.state}, so it cannot do that; see the log.")
        self._asking[number := next(self._numbers)] = answer = Deferred[str]()
        self.playing.send(wire.Asked(number, request))
        return await answer

    def tick(self) -> None:
        """Silence is counted in our own ticks, so a frozen machine is not a hung game."""
        self._silence += 1
        if self.playing and self._silence == math.ceil(self._limits.hang / wire.BEAT) + 1:
            log.error("The game has been silent for %g seconds", self._limits.hang)
            self.playing.kill()

    def abandon_starts(self) -> None:
        self.stopping = True
        for game in self._games:
            if game is not self.playing:
                game.dismiss()

    async def stop(self) -> None:
        await self._yield(TIME_TO_END)
        self.abandon_starts()
        await until(lambda: all(game.fate for game in self._games), 2 * TIME_TO_END)

    async def _start(self, game: RemoteGame, order: wire.Order) -> None:
        try:
            self.facts.update((await game.order(order, self._limits.start)).facts)
            if self.stopping:
                raise Failure("The server is stopping.")
        except Failure:
            game.dismiss()
            raise

    async def _replace(self) -> float:
        if self.stopping:
            raise Failure("The server is stopping.")
        if self._file and not self._file.exists():  # a new game would make an empty one
            raise Failure(f"The database {self._file} is gone; put it back, or restore a backup.")
        fresh = await self.prepare(Child())
        paused_at, old = reactor.seconds(), self.playing
        await self._yield(self._limits.hang)
        try:
            await self.begin(fresh)
        except Failure:
            await until(lambda: bool(fresh.fate), TIME_TO_END)  # it may hold the database
            await self._take_back(old)
            raise
        if old:
            old.dismiss()
        return reactor.seconds() - paused_at

    async def _take_back(self, old: RemoteGame | None) -> None:
        if old and not self.stopping:
            try:
                await self.begin(old)
            except Failure as failure:
                self._recover(str(failure))

    async def _yield(self, patience: float) -> None:
        game, self.playing = self.playing, None
        if game:
            try:
                self._seats = (await game.order(wire.Yield(), patience)).seats
            except Failure as failure:
                log.error("%s", failure)
                self._note_crash()
            self._abandon_requests()

    def _tell_game(self, message: ToGame) -> None:
        if self.playing:
            return self.playing.pass_on(message)
        connection = message.connection
        if not self._waiting.hold(message):
            self.gateway.deliver([Send((connection,), DROPPED)])
        elif type(message) is Opened and self._crashed:
            self.gateway.deliver([Send((connection,), WAIT)])
        elif (
            type(message) is Closed
            and self._crashed
            and self._failures
            and self._waiting.is_new(connection)
        ):
            self._waiting.forget(connection)  # or a long outage would pile callers up
        return None

    def _hear(self, report: wire.FromGame) -> None:
        match report:
            case list():
                self.gateway.deliver(report)
            case wire.Beat():
                self._silence, self.paused = 0, report.paused
                self.note_timings(report.timings)
            case wire.Answered() if answer := self._asking.pop(report.number, None):
                if report.ok:
                    answer.callback(report.text)
                else:
                    answer.errback(Failure(report.text))

    def _lose(self, game: RemoteGame) -> None:
        if game is self.playing:
            self.playing = None
            self._note_crash()
            self._abandon_requests()
            self._failures = self._failures + 1 if reactor.seconds() < self._since + SETTLED else 0
            Deferred.fromCoroutine(self._report(game))

    async def _report(self, game: RemoteGame) -> None:
        await until(lambda: bool(game.fate), 2 * TIME_TO_END)
        self._recover(game.fate)

    def _note_crash(self) -> None:
        """What the game was sent and had not answered may have run, so it is not sent again."""
        self._seats = [s for s in self.gateway.seats() if not self._waiting.is_new(s.connection)]
        self._crashed = True
        self.crashes += 1

    def _abandon_requests(self) -> None:
        asking, self._asking = self._asking, {}
        for answer in asking.values():
            answer.errback(Failure("The game ended before it answered; see the log."))

    def _recover(self, why: str) -> None:
        if not self.stopping:
            log.error("%s", why)
        if not (self.stopping or self.playing or self._trying):
            self._crashed = self._trying = True
            self.gateway.tell_all(DOWN)
            Deferred.fromCoroutine(self._keep_trying())

    async def _keep_trying(self) -> None:
        def settled() -> bool:
            return bool(self.playing or self.stopping)

        while True:
            await until(settled, min(LONGEST_WAIT, max(0, self._failures - 3) ** 2))
            async with self._changing:
                if settled():
                    break
                try:
                    await self._replace()
                except (Failure, OSError) as failure:
                    self._failures += 1
                    log.error("The game did not start again: %s", failure)
                else:
                    log.info("The game is playing again")
                    break
        self._trying = False
