"""Paces one client's input, so that a flood of any kind delays nobody else."""

from collections.abc import Callable

from emberhold.net.allowance import Allowance
from emberhold.net.limits import Limits
from emberhold.net.line_editor import TooLong
from emberhold.net.telnet_codes import GMCP, MSDP
from emberhold.net.telnet_parser import Event, Subnegotiation, TelnetParser
from emberhold.net.twisted_types import Clock, Timer, Transport

# Bytes that make no line are paid for in effort. One unit is a control byte or a run of plain
# ones, and takes a microsecond or two, so a flood gets about a hundredth of the processor.
EFFORT_PER_SECOND = 5000
EFFORT_BURST = 1000
_PLAIN_BYTES_PER_EFFORT = 256
_EFFORT_PER_MESSAGE = 10  # a subnegotiation is also read, and may be answered
_READ_BYTES_PER_EFFORT = 16
_PLAIN = bytes(range(0x20, 0x7F)) + bytes(range(0x80, 0xFF)) + b"\r\n"

_REQUESTS = (GMCP, MSDP)  # these ask things of the game, so each is paced as a line
_PARSED_AT_ONCE = 512  # bytes
# Reading goes on a little past the rate: lines left in the kernel are lost if the client resets.
READ_AHEAD = 4096  # bytes


class Inflow:
    def __init__(
        self,
        clock: Clock,
        limits: Limits,
        transport: Transport,
        parser: TelnetParser,
        handle: Callable[[Event], None],
    ) -> None:
        self._clock = clock
        self._transport = transport
        self._handle = handle
        self._parser = parser
        self._lines = Allowance(limits.lines_per_second, limits.line_burst)
        self._effort = Allowance(EFFORT_PER_SECOND, EFFORT_BURST)
        self._unparsed = b""
        self._events: list[Event] = []  # the next one is last
        self._timer: Timer | None = None
        self._paused = False
        self._stopped = False
        self._when_drained: Callable[[], None] | None = None

    @property
    def behind(self) -> bool:
        return self._timer is not None

    def receive(self, data: bytes) -> None:
        if self._stopped:
            return
        self._unparsed += data
        if not self.behind:
            self._drain()
        if len(self._unparsed) > READ_AHEAD:
            self._paused = True
            self._transport.pauseProducing()

    def when_drained(self, callback: Callable[[], None]) -> None:
        """For a client that is behind and will send no more."""
        self._paused = False  # so that reading is never resumed
        self._when_drained = callback

    def stop(self) -> None:
        """Drop whatever is waiting, and handle nothing more."""
        self._stopped = True
        self._unparsed = b""
        self._events.clear()
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _drain(self) -> None:
        now = self._clock.seconds()
        wait = 0.0
        while not wait and (self._events or self._unparsed):
            wait = self._handle_next(now) if self._events else self._parse_more(now)
        if wait:
            self._timer = self._clock.callLater(wait, self._wake)
        elif self._paused:
            self._paused = False
            self._transport.resumeProducing()

    def _wake(self) -> None:
        self._timer = None
        self._drain()
        if self._when_drained and not self.behind and not self._stopped:
            self._when_drained()

    def _parse_more(self, now: float) -> float:
        if wait := self._effort.wait(now):
            return wait
        data = self._unparsed[:_PARSED_AT_ONCE]
        self._unparsed = self._unparsed[_PARSED_AT_ONCE:]
        self._effort.spend(len(data) / _PLAIN_BYTES_PER_EFFORT + len(data.translate(None, _PLAIN)))
        self._events = self._parser.feed(data)[::-1]
        return 0.0

    def _handle_next(self, now: float) -> float:
        event = self._events[-1]
        if isinstance(event, (str, TooLong)) or (
            isinstance(event, Subnegotiation) and event.option in _REQUESTS
        ):
            if wait := self._lines.wait(now):
                return wait
            self._lines.spend(1)
        if isinstance(event, Subnegotiation):
            self._effort.spend(_EFFORT_PER_MESSAGE + len(event.payload) / _READ_BYTES_PER_EFFORT)
        self._handle(self._events.pop())
        return 0.0
