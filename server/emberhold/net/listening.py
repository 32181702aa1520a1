"""What every listening port has in common."""

import socket

from twisted.internet.address import IPv4Address, IPv6Address
from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IAddress, IListeningPort

from emberhold.net.twisted_types import Listener

BACKLOG = 4096  # everyone reconnects at once after a restart


def address_of(addr: IAddress | None) -> str:
    assert isinstance(addr, IPv4Address | IPv6Address)
    host: str = addr.host
    # An IPv6 port also accepts IPv4 clients, under a prefix.
    return host.removeprefix("::ffff:") if "." in host else host


def listen(reactor: Listener, factory: object, host: str, port: int) -> IListeningPort:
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
    return reactor.listenTCP(port, factory, BACKLOG, interface)
