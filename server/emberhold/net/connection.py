"""One client of any kind, from its arrival until the game hears that it has gone."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Protocol, connectionDone
from twisted.python.failure import Failure
from zope.interface import implementer  # type: ignore[import-untyped, unused-ignore]

from emberhold.net.abilities import Abilities
from emberhold.net.gateway import Gateway
from emberhold.net.gmcp import Gmcp
from emberhold.net.inflow import Inflow
from emberhold.net.line_editor import LONGEST_LINE, TooLong
from emberhold.net.listening import address_of
from emberhold.net.messages import EVENTS, Credentials, Feed, Line, Traits
from emberhold.net.outflow import Outflow
from emberhold.net.screen import Screen
from emberhold.net.telnet_parser import Event, Negotiation, Subnegotiation, TelnetParser
from emberhold.net.twisted_types import Timer, Transport

# In seconds
TIME_TO_CLOSE = 5.0  # for a client to read its last text
TIME_TO_ANSWER = 0.25  # for the game to answer the last delayed line of a half-closed client
TIME_TO_DRAIN = 30.0  # for delayed lines to run once their sender has vanished

_TOO_LONG = f"That line was ignored: please keep each one within {LONGEST_LINE:,} bytes."


@implementer(IHalfCloseableProtocol)
class Connection(Protocol, ABC):
    """A subclass sets `screen`, and says how GMCP and whatever else is not a line travel."""

    transport: Transport  # type: ignore[assignment]
    screen: Screen

    def __init__(self, gateway: Gateway, address: str) -> None:
        self.address = address
        self.character = ""
        self.abilities = Abilities()
        self.latest: dict[Feed, bytes] = {}
        self._gateway = gateway
        self._gmcp = Gmcp(self)
        self._parser = TelnetParser()
        self._deadline: Timer | None = None
        self._lost = False

    def connectionMade(self) -> None:
        gateway, transport = self._gateway, self.transport
        transport.setTcpNoDelay(True)
        transport.setTcpKeepAlive(True)
        self._inflow = Inflow(gateway.clock, gateway.limits, transport, self._parser, self._handle)
        self._outflow = Outflow(transport, gateway.limits.output_buffer)
        self._open()
        self.traits = Traits(gateway.next_number())
        gateway.admit(self)

    def dataReceived(self, data: bytes) -> None:
        self._inflow.receive(data)

    def readConnectionLost(self) -> None:
        if self._inflow.behind:
            self._inflow.when_drained(lambda: self._set_deadline(TIME_TO_ANSWER, self._hang_up))
        else:
            self._hang_up()

    def writeConnectionLost(self) -> None:
        """Never happens: we close both directions at once."""

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._lost = True
        if self._inflow.behind:
            self._inflow.when_drained(self._release)
            self._set_deadline(TIME_TO_DRAIN, self._release)
        else:
            self._release()

    @property
    def web_url(self) -> str:
        if self._lost:  # delayed input is still heard, but a closed socket has no address
            return ""
        return self._gateway.site.url(address_of(self.transport.getHost()))

    def write(self, data: bytes) -> None:
        self._write(self.transport.write, data)

    @abstractmethod
    def send_gmcp(self, payload: bytes) -> None:
        """It goes out no later than the next write."""

    def pass_on(self, feed: Feed, body: bytes) -> None:
        if feed in self.traits.feeds and feed not in EVENTS:
            self.latest[feed] = body
        self._gmcp.pass_on(feed, body)

    def log_in(self, name: str, password: str) -> None:
        self._gateway.tell_game(Credentials(self.traits.connection, name, password))

    def close(self, outage: bool) -> None:
        self._gmcp.say_goodbye(outage)
        self._hang_up()

    def _open(self) -> None:
        """Whatever comes before the game's first words."""

    def _finish(self) -> None:
        """Whatever comes after its last."""

    @abstractmethod
    def _negotiate(self, event: Negotiation | Subnegotiation) -> None:
        """Whatever the client sends that is not a line."""

    def _feeds(self) -> frozenset[Feed]:
        return self._gmcp.feeds

    def _write(self, send: Callable[[bytes], None], data: bytes) -> None:
        if data and not self._lost and not self._outflow.write(send, data):
            self._inflow.stop()
            self.transport.abortConnection()

    def _hang_up(self) -> None:
        self._inflow.stop()
        if self._lost:
            self._set_deadline(0, self._release)
        else:
            self._finish()
            self._set_deadline(TIME_TO_CLOSE, self.transport.abortConnection)
            self._outflow.close()

    def _handle(self, event: Event) -> None:
        match event:
            case str():
                self.screen.note_enter()
                self._gateway.tell_game(Line(self.traits.connection, event))
            case TooLong():
                self.screen.note_enter()
                self.screen.unseen.append(_TOO_LONG)
                self.write(self.screen.draw())
            case _:
                self._negotiate(event)
                self._report_traits()

    def _report_traits(self) -> None:
        known, number = self.abilities, self.traits.connection
        traits = Traits(number, known.width, known.height, known.reader, self._feeds())
        if traits != self.traits:
            for feed in self.latest.keys() - traits.feeds:
                del self.latest[feed]
            self.traits = traits
            self._gateway.tell_game(traits)

    def _release(self) -> None:
        self._inflow.stop()
        self._cancel_deadline()
        self._gateway.release(self.traits.connection)
        del self._gmcp, self._inflow, self.screen  # they point back, and collections are rare

    def _set_deadline(self, seconds: float, action: Callable[[], None]) -> None:
        self._cancel_deadline()
        self._deadline = self._gateway.clock.callLater(seconds, action)

    def _cancel_deadline(self) -> None:
        if self._deadline is not None and self._deadline.active():
            self._deadline.cancel()
