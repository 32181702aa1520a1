"""One game process, as the gateway deals with it."""

import json
import logging
import signal
from collections.abc import Callable
from typing import Any

from twisted.internet.defer import Deferred, DeferredLock

from emberhold.app.daemon.child import Child
from emberhold.app.daemon.wire import Done, FromGame, Logged, Order, Refused, Wire, Yielded
from emberhold.app.failure import Failure
from emberhold.app.reactor import reactor, until
from emberhold.net.messages import ToGame

TIME_TO_END = 5.0  # seconds
TIME_TO_CONFESS = 0.2  # for a stuck game to write where it is stuck


class RemoteGame:
    def __init__(
        self, child: Child, hear: Callable[[Any], None], lost: Callable[[RemoteGame], None]
    ) -> None:
        self.pid = child.process.pid
        self.fate = ""  # how it ended, once it has
        self._child, self._report, self._lost = child, hear, lost
        self._answer: Deferred[Any] | None = None
        self._asking = DeferredLock()  # an answer does not say which order it is for
        self._wire = Wire(FromGame, self._hear, lambda: Deferred.fromCoroutine(self._bury()))
        self._wire.attach(child.socket)
        self._traffic: list[ToGame] = []

    def pass_on(self, message: ToGame) -> None:
        """All that is read in one round of the reactor goes as one message."""
        if not self._traffic:
            reactor.callLater(0, self._flush)
        self._traffic.append(message)

    def send(self, order: Order) -> None:
        self._flush()
        self._wire.send(order)

    def _flush(self) -> None:
        traffic, self._traffic = self._traffic, []
        if traffic:
            self._wire.send(traffic)

    async def order(self, order: Order, patience: float) -> Any:
        """Its answer. Raises Failure if it refuses, ends or takes too long."""
        timer = reactor.callLater(patience, self.kill)
        try:
            async with self._asking:
                if self.fate:
                    raise Failure(self.fate)
                self._answer = answer = Deferred[Any]()
                self.send(order)
                return await answer
        except Failure as failure:
            late = "" if timer.active() else f"The game gave no answer in {patience:g} seconds. "
            raise Failure(f"{late}{failure}") from None
        finally:
            if timer.active():
                timer.cancel()

    def dismiss(self) -> None:
        """A game ends when its wire is cut, whatever becomes of the gateway."""
        self._wire.close()
        reactor.callLater(TIME_TO_END, self._child.process.kill)

    def kill(self) -> None:
        self._child.process.send_signal(signal.SIGUSR1)
        reactor.callLater(TIME_TO_CONFESS, self._child.process.kill)

    def _hear(self, report: FromGame) -> None:
        match report:
            case Logged():
                record = logging.makeLogRecord(json.loads(report.record))
                logging.getLogger(record.name).handle(record)
            case Refused() if self._answer:
                self._settle(Failure(report.why))
            case Done() | Yielded() if self._answer:
                self._settle(report)
            case _:
                self._report(report)

    def _settle(self, outcome: object) -> None:
        answer, self._answer = self._answer, None
        if answer and isinstance(outcome, Failure):
            answer.errback(outcome)
        elif answer:
            answer.callback(outcome)

    async def _bury(self) -> None:
        self._lost(self)  # at once, so that no more lines are sent after it
        await until(lambda: self._child.process.poll() is not None, TIME_TO_END)
        self.fate = self._child.bury()
        self._settle(Failure(self.fate))
