"""The listening telnet port."""

from collections.abc import Sequence

from twisted.internet.interfaces import IAddress, IListeningPort
from twisted.internet.protocol import Factory, Protocol, connectionDone
from twisted.python.failure import Failure

from emberhold.net.connection import TIME_TO_CLOSE
from emberhold.net.gateway import Gateway
from emberhold.net.listening import address_of, listen
from emberhold.net.proxied import ProxiedFactory
from emberhold.net.telnet_connection import TelnetConnection
from emberhold.net.twisted_types import Clock, Listener, Transport


class _TurnedAway(Protocol):
    transport: Transport  # type: ignore[assignment]

    def __init__(self, clock: Clock, sentence: str) -> None:
        self._clock, self._sentence = clock, sentence

    def connectionMade(self) -> None:
        # Closing waits on a TLS handshake, which may never come.
        self._deadline = self._clock.callLater(TIME_TO_CLOSE, self.transport.abortConnection)
        self.transport.write(f"{self._sentence}\r\n".encode())
        self.transport.loseConnection()

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        if self._deadline.active():
            self._deadline.cancel()


class TelnetFactory(Factory):
    noisy = False

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    def buildProtocol(self, addr: IAddress | None) -> Protocol:
        address = address_of(addr)
        if refusal := self._gateway.refusal(address):
            return _TurnedAway(self._gateway.clock, refusal)
        return TelnetConnection(self._gateway, address)


def listen_telnet(
    reactor: Listener, gateway: Gateway, host: str, port: int, proxies: Sequence[str] = ()
) -> IListeningPort:
    """Raises `CannotListenError`."""
    factory = ProxiedFactory(TelnetFactory(gateway), gateway.clock, proxies)
    return listen(reactor, factory, host, port)
