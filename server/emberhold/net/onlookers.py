"""Writes what others have done to those who only look on, so that no answer waits behind them."""

from collections.abc import Mapping
from itertools import islice
from typing import Protocol

from emberhold.net.alarms import Alarms
from emberhold.net.screen import Screen
from emberhold.net.twisted_types import Clock

WRITES_AT_ONCE = 40
# With more than this many yet to hear, a rest between writes lets each gather several lines.
BACKLOG = 250
REST = 0.004  # seconds
TIME_FOR_ANSWER = 0.05  # seconds that news may wait, to go with the answer to a line just typed


class Onlooker(Protocol):
    screen: Screen

    def write(self, data: bytes) -> None: ...


class Onlookers:
    def __init__(self, clock: Clock) -> None:
        self._alarms = Alarms(clock)
        self._queue: dict[int, Onlooker] = {}
        self._awaiting: dict[int, Onlooker] = {}

    def tell(self, onlookers: Mapping[int, Onlooker]) -> None:
        """Each has unseen text on their screen."""
        idle = not self._queue
        for connection, each in onlookers.items():
            (self._awaiting if each.screen.awaiting else self._queue)[connection] = each
        if self._awaiting:
            self._alarms.set(TIME_FOR_ANSWER, self._stop_waiting)
        if idle:
            self._write_some()

    def forget(self, connection: int) -> None:
        self._queue.pop(connection, None)
        self._awaiting.pop(connection, None)

    def _stop_waiting(self) -> None:
        self._queue |= self._awaiting
        self._awaiting.clear()
        self._alarms.set(0, self._write_some)

    def _write_some(self) -> None:
        try:
            for connection, each in list(islice(self._queue.items(), WRITES_AT_ONCE)):
                self.forget(connection)
                if each.screen.unseen:  # it may have gone out with the gateway's own words
                    each.write(each.screen.draw())
        finally:  # nothing else would start a queue that is not empty
            if self._queue:
                self._alarms.set(REST if len(self._queue) > BACKLOG else 0, self._write_some)
