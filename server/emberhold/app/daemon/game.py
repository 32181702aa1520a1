"""The game's process. Its standard input is the wire to the gateway, and it ends with that."""

import faulthandler
import json
import logging
import math
import os
import signal
import socket
import sys
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

from twisted.internet.defer import Deferred
from twisted.internet.threads import deferToThread
from twisted.python.threadable import isInIOThread

from emberhold.app import handover, watching
from emberhold.app.daemon import wire
from emberhold.app.daemon.obeying import obey
from emberhold.app.daemon.steady_clock import SteadyClock
from emberhold.app.daemon.sweeping import Sweeper
from emberhold.app.data_folder import DataFolder
from emberhold.app.failure import Failure
from emberhold.app.host import Host
from emberhold.app.passwords import Passwords
from emberhold.app.reactor import reactor, run, until
from emberhold.app.settings import load_settings
from emberhold.app.storage import open_store
from emberhold.app.worlds import load_world
from emberhold.game.help.library import libraries
from emberhold.net.messages import Seat
from emberhold.rules.dice import Dice
from emberhold.store.errors import StoreError

TIME_TO_SETTLE = 0.5  # seconds that a restart waits for passwords that are being checked

MISMATCH = (
    "This version of the game cannot work with the gateway that is running. "
    "To bring it in, stop the server and start it again."
)

log = logging.getLogger(__name__)


class Game:
    def __init__(self) -> None:
        self._ended = Deferred[None]()
        self.wire = wire.Wire(wire.FromGateway, self._hear, lambda: self._ended.callback(None))
        self._clock = SteadyClock()
        self._clock.drive_reactor()
        self._host: Host | None = None
        self._seats: list[Seat] = []
        self._open = ExitStack()

    async def run(self) -> None:
        # A service manager may signal both processes. The gateway must hear our last words.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: reactor.callFromThread(self._hang_up))
        self.wire.attach(socket.socket(fileno=os.dup(sys.stdin.fileno())))
        with self._open:
            await self._ended

    def _hang_up(self) -> None:
        self._open.close()
        self.wire.close()

    def _hear(self, order: wire.FromGateway) -> None:
        if not isinstance(order, list):
            Deferred.fromCoroutine(self._answer(order))
        elif self._host:
            for message in order:
                self._host.receive(message)

    async def _answer(self, order: wire.Order) -> None:
        try:
            match order, self._host:
                case wire.Prepare() as prepare, _:
                    self.wire.send(self._prepare(prepare))
                case wire.Begin() as begin, _:
                    self.wire.send(self._begin(begin))
                case wire.Go() as go, Host() as host:
                    self._go(host, go)
                    self.wire.send(wire.Done())
                case wire.Yield(), Host() as host:
                    self.wire.send(await self._yield(host))
                case wire.Asked() as asked, Host() as host:
                    self.wire.send(await _obey(host, asked))
        except (Failure, StoreError) as refusal:
            self.wire.send(wire.Refused(wire.sendable(str(refusal))))
            self._hang_up()
        except Exception as error:
            log.exception("The game stopped on a fault")
            self.wire.send(wire.Refused(f"The game stopped on a fault of its own: {error!r}."))
            self._hang_up()

    def _prepare(self, order: wire.Prepare) -> wire.Done:
        if order.version != wire.VERSION:
            raise Failure(MISMATCH)
        options = json.loads(order.options)
        config = options["config"] and Path(options["config"])
        self._settings = settings = load_settings(config, **options["fixed"])
        self._stamps = watching.stamps(settings.world) if options["watch"] else None
        self._atlas = load_world(settings.world, settings.rules)
        libraries(settings.rules, self._atlas)
        return wire.Done({"AREAS": len(self._atlas.areas), "ROOMS": len(self._atlas.rooms)})

    def _begin(self, order: wire.Begin) -> wire.Done:
        settings, folder = self._settings, DataFolder(self._settings.data)
        self._clock.offset, self._seats = order.clock_offset, order.seats
        self._open.enter_context(folder.playing())
        store = self._open.enter_context(closing(open_store(settings)))
        passwords = self._open.enter_context(closing(Passwords(settings.accounts)))
        host = Host(self._atlas, settings, store, Dice(), reactor, passwords, self.wire.send)
        self._open.callback(self._halt, host)
        if order.timed:
            host.keeper.timings = defaultdict(list)
        host.reloader.aside = deferToThread
        handover.load(host, order.seats)
        self._host = host
        return wire.Done()

    def _go(self, host: Host, order: wire.Go) -> None:
        handover.take_over(host, self._seats, order.held, order.crashed)
        self._seats = []
        if self._stamps is not None:
            Deferred.fromCoroutine(watching.watch(host.reloader, self._stamps))
        self._sweeper = Sweeper(turnover=20)  # a player who leaves is not known to leave any cycle
        self._beat(host)

    async def _yield(self, host: Host) -> wire.Yielded:
        await until(lambda: handover.is_settled(host), TIME_TO_SETTLE)
        seats, self._atlas = handover.hand_over(host), host.world.atlas
        self._open.close()
        return wire.Yielded(seats)

    def _halt(self, host: Host) -> None:
        host.stop()
        self._host = None
        signal.alarm(0)

    def _beat(self, host: Host) -> None:
        if host is self._host:
            reactor.callLater(wire.BEAT, lambda: self._beat(host))
            # Should it hang with no gateway left to kill it, the system does.
            signal.alarm(math.ceil(2 * (self._settings.daemon.hang + wire.BEAT)))
            self._clock.drift()
            self._sweeper.tend(len(host.sessions), host.departures)
            timings = host.keeper.timings or {}
            self.wire.send(wire.Beat(host.batches.paused, timings))
            timings.clear()


async def _obey(host: Host, asked: wire.Asked) -> wire.Answered:
    try:
        return wire.Answered(asked.number, True, wire.sendable(await obey(host, asked.request)))
    except Failure as refusal:
        return wire.Answered(asked.number, False, wire.sendable(str(refusal)))
    except Exception:
        log.exception("A control request failed")
        return wire.Answered(asked.number, False, "The game could not do that; the log says why.")


class _ToGateway(logging.Handler):
    """The gateway alone writes the log."""

    def __init__(self, link: wire.Wire) -> None:
        super().__init__()
        self._link = link

    def emit(self, record: logging.LogRecord) -> None:
        self.format(record)  # which spells out its message and traceback
        fields = vars(record) | {"msg": record.message, "args": None, "exc_info": None}
        logged = wire.Logged(json.dumps(fields, default=str))
        if isInIOThread():  # type: ignore[no-untyped-call]
            self._link.send(logged)
        else:
            reactor.callFromThread(self._link.send, logged)


def main() -> None:
    faulthandler.enable()
    faulthandler.register(signal.SIGUSR1)
    game = Game()
    logging.getLogger().addHandler(_ToGateway(game.wire))
    logging.getLogger("emberhold").setLevel(logging.INFO)
    run(game.run())
    os._exit(0)  # all is stored, and freeing a world takes time
