"""The listening telnet port."""

import socket

from twisted.internet.address import IPv4Address, IPv6Address
from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IAddress, IListeningPort
from twisted.internet.protocol import Factory, Protocol

from emberhold.net.gateway import Gateway
from emberhold.net.telnet_connection import TelnetConnection
from emberhold.net.twisted_types import Listener, Transport

BACKLOG = 4096  # everyone reconnects at once after a restart


class _TurnedAway(Protocol):
    transport: Transport  # type: ignore[assignment]

    def __init__(self, sentence: str) -> None:
        self._sentence = sentence

    def connectionMade(self) -> None:
        self.transport.write(f"{self._sentence}\r\n".encode())
        self.transport.loseConnection()


class TelnetFactory(Factory):
    noisy = False

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    def buildProtocol(self, addr: IAddress | None) -> Protocol:
        assert isinstance(addr, IPv4Address | IPv6Address)
        # An IPv6 port also accepts IPv4 clients, under a prefix.
        address = addr.host.removeprefix("::ffff:") if "." in addr.host else addr.host
        if refusal := self._gateway.refusal(address):
            return _TurnedAway(refusal)
        return TelnetConnection(self._gateway, address)


def listen_telnet(reactor: Listener, gateway: Gateway, host: str, port: int) -> IListeningPort:
    """Listen on an address or a host name. Raises `CannotListenError`."""
    try:
        found = socket.getaddrinfo(
            host or None, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
    except (OSError, UnicodeError) as error:
        raise CannotListenError(host, port, error) from error  # type: ignore[no-untyped-call]
    # Of a name's addresses, prefer IPv4: some MUD clients speak nothing else.
    *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    interface, _ = socket.getnameinfo(address, socket.NI_NUMERICHOST)
    return reactor.listenTCP(port, TelnetFactory(gateway), BACKLOG, interface)
