"""A port behind load balancers. From them a PROXY header is required; from others it is text."""

from collections.abc import Sequence
from typing import Any

from twisted.internet.address import IPv4Address, IPv6Address
from twisted.internet.interfaces import IAddress
from twisted.internet.protocol import Factory, Protocol, connectionDone
from twisted.python.failure import Failure

from emberhold.net.listening import Warner, address_of
from emberhold.net.proxies import Proxies, address_in
from emberhold.net.proxy_header import Header, read_header
from emberhold.net.twisted_types import Clock

TIME_FOR_HEADER = 5.0  # seconds

_NO_HEADER = b"This address is listed in telnet_proxies, so it must send a PROXY header first.\r\n"


class ProxiedFactory(Factory):
    noisy = False

    def __init__(self, inner: Any, clock: Clock, proxies: Sequence[str]) -> None:
        self.inner, self.clock, self._proxies = inner, clock, Proxies(proxies)
        self._warner = Warner()

    def buildProtocol(self, addr: IAddress | None) -> Any:
        if address_of(addr) in self._proxies:
            return _Preamble(self, addr)
        return self.inner.buildProtocol(addr)

    def warn(self, proxy: IAddress | None, why: str) -> None:
        message = "The proxy at %s was hung up on: %s"
        self._warner.warn(self.clock.seconds(), message, address_of(proxy), why)


class _Preamble(Protocol):
    """It reads the header, and then gives up its transport to the real protocol."""

    transport: Any

    def __init__(self, port: ProxiedFactory, proxy: IAddress | None) -> None:
        self._port, self._proxy, self._data = port, proxy, b""

    def connectionMade(self) -> None:
        self._deadline = self._port.clock.callLater(
            TIME_FOR_HEADER, lambda: self._refuse("it sent no PROXY header in time")
        )

    def dataReceived(self, data: bytes) -> None:
        self._data += data
        try:
            header = read_header(self._data)
        except ValueError as fault:
            return self._refuse(str(fault))
        return self._hand_over(header) if header else None

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._deadline.active():
            self._deadline.cancel()

    def _refuse(self, why: str) -> None:
        self._stop_waiting()
        self._port.warn(self._proxy, why)
        self.transport.write(_NO_HEADER)
        self.transport.loseConnection()

    def _hand_over(self, header: Header) -> None:
        self._stop_waiting()
        peer: Any = self._proxy
        if source := header.source and address_in(str(header.source)):
            kind: Any = IPv4Address if source.version == 4 else IPv6Address
            peer = kind("TCP", str(source), 0)
        self.transport.protocol = protocol = self._port.inner.buildProtocol(peer)
        protocol.makeConnection(self.transport)
        if rest := self._data[header.length :]:
            protocol.dataReceived(rest)
