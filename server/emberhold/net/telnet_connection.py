"""One telnet client, from its arrival until the game hears that it has gone."""

from collections.abc import Callable

from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Protocol, connectionDone
from twisted.python.failure import Failure
from zope.interface import implementer  # type: ignore[import-untyped, unused-ignore]

from emberhold.net.gateway import Gateway
from emberhold.net.inflow import Inflow
from emberhold.net.line_editor import LONGEST_LINE, TooLong
from emberhold.net.messages import Line
from emberhold.net.outflow import Outflow
from emberhold.net.screen import Screen
from emberhold.net.telnet_options import OPENING, TelnetOptions
from emberhold.net.telnet_parser import Event, Negotiation, Subnegotiation
from emberhold.net.twisted_types import Timer, Transport

# In seconds
TIME_TO_CLOSE = 5.0  # for a client to read its last text
TIME_TO_ANSWER = 0.25  # for the game to answer the last delayed line of a half-closed client
TIME_TO_DRAIN = 30.0  # for delayed lines to run once their sender has vanished

_TOO_LONG = f"That line was ignored: please keep each one within {LONGEST_LINE:,} bytes."


@implementer(IHalfCloseableProtocol)
class TelnetConnection(Protocol):
    transport: Transport  # type: ignore[assignment]

    def __init__(self, gateway: Gateway, address: str) -> None:
        self.address = address
        self._gateway = gateway
        self._options = TelnetOptions()
        self.screen = Screen(self._options)
        self._deadline: Timer | None = None
        self._lost = False

    def connectionMade(self) -> None:
        gateway = self._gateway
        self.transport.setTcpNoDelay(True)
        self.transport.setTcpKeepAlive(True)
        self._inflow = Inflow(gateway.clock, gateway.limits, self.transport, self._handle)
        self._outflow = Outflow(self.transport, gateway.limits.output_buffer)
        self.write(OPENING)
        self._number = gateway.admit(self)

    def dataReceived(self, data: bytes) -> None:
        self._inflow.receive(data)

    def readConnectionLost(self) -> None:
        if self._inflow.behind:
            self._inflow.when_drained(lambda: self._set_deadline(TIME_TO_ANSWER, self.close))
        else:
            self.close()

    def writeConnectionLost(self) -> None:
        """Never happens: we close both directions at once."""

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._lost = True
        if self._inflow.behind:
            self._inflow.when_drained(self._release)
            self._set_deadline(TIME_TO_DRAIN, self._release)
        else:
            self._release()

    def write(self, data: bytes) -> None:
        if not self._outflow.write(data):
            self._inflow.stop()
            self.transport.abortConnection()

    def close(self) -> None:
        self._inflow.stop()
        if self._lost:
            self._set_deadline(0, self._release)
        else:
            self._set_deadline(TIME_TO_CLOSE, self.transport.abortConnection)
            self._outflow.close()

    def _handle(self, event: Event) -> None:
        match event:
            case str():
                self.screen.note_enter()
                self._gateway.tell_game(Line(self._number, event))
            case TooLong():
                self.screen.note_enter()
                self.screen.add(_TOO_LONG)
                self.write(self.screen.draw())
            case Negotiation(verb, option):
                self.write(self._options.negotiate(verb, option))
            case Subnegotiation(option, payload):
                self.write(self._options.subnegotiate(option, payload))

    def _release(self) -> None:
        self._inflow.stop()
        self._cancel_deadline()
        self._gateway.release(self._number)

    def _set_deadline(self, seconds: float, action: Callable[[], None]) -> None:
        self._cancel_deadline()
        self._deadline = self._gateway.clock.callLater(seconds, action)

    def _cancel_deadline(self) -> None:
        if self._deadline is not None and self._deadline.active():
            self._deadline.cancel()
