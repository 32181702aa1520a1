"""What every listening port has in common."""

import errno
import logging
import os
import resource
import socket
from typing import Any

from twisted.internet import tcp
from twisted.internet.address import IPv4Address, IPv6Address
from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IAddress, IListeningPort

from emberhold.net.twisted_types import Listener

log = logging.getLogger(__name__)

BACKLOG = 4096  # everyone reconnects at once after a restart
REST = 0.05  # seconds for which a port with no descriptor to spare accepts nobody
TURNED_AWAY_AT_ONCE = 100
KEPT_BACK = 16  # descriptors that no caller gets: for the admin, the log and starting a game
QUIET = 60.0  # seconds between warnings of one kind


class Warner:
    """For a fault that would otherwise be logged at every connection."""

    _quiet_until = float("-inf")

    def warn(self, now: float, message: str, *arguments: object) -> None:
        if now >= self._quiet_until:
            self._quiet_until = now + QUIET
            log.warning(message, *arguments)


class _Sparing(socket.socket):
    def accept(self) -> tuple[socket.socket, Any]:
        caller, address = super().accept()
        if _is_kept_back(caller.fileno()):
            caller.close()
            raise OSError(errno.EPERM, "turned away")  # at which Twisted goes on to the next
        return caller, address


def _is_kept_back(descriptor: int) -> bool:
    """The system always gives out the lowest that is free."""
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return 0 <= allowed <= descriptor + KEPT_BACK


class _Port(tcp.Port):
    """Twisted keeps one descriptor with which to turn callers away. But it tells nobody, and it
    spins if that one is lost, or if the whole machine has run out."""

    _warner = Warner()

    def createInternetSocket(self) -> socket.socket:
        made = super().createInternetSocket()  # type: ignore[no-untyped-call]
        sparing = _Sparing(fileno=made.detach())
        sparing.setblocking(False)
        return sparing

    def doRead(self) -> None:
        port: Any = self
        before = port.sessionno
        super().doRead()  # type: ignore[no-untyped-call]
        if port.sessionno == before and (why := _want_of_descriptors()):
            message = "Callers are being turned away: %s. See ulimit -n."
            self._warner.warn(port.reactor.seconds(), message, why)
            port.numberAccepts = TURNED_AWAY_AT_ONCE
            port.stopReading()
            port.reactor.callLater(REST, self._go_on)

    def _go_on(self) -> None:
        port: Any = self
        if port.connected and not port.disconnecting:
            port.startReading()


def _want_of_descriptors() -> str | None:
    try:
        os.close(lowest := os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        return error.strerror
    return os.strerror(errno.EMFILE) if _is_kept_back(lowest) else None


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
    kind: Any = _Port
    listening: IListeningPort = kind(port, factory, BACKLOG, interface, reactor)
    listening.startListening()  # type: ignore[misc]
    return listening
