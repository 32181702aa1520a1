"""The listening web port. Each visit makes one request: for a page, or to become a WebSocket."""

from collections import Counter
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import h11
from twisted.internet.interfaces import IAddress, IListeningPort
from twisted.internet.protocol import Factory, Protocol, connectionDone
from twisted.python.failure import Failure
from wsproto import ConnectionType
from wsproto.events import AcceptConnection, Request
from wsproto.handshake import H11Handshake
from wsproto.utilities import RemoteProtocolError

from emberhold.net import web_dialects
from emberhold.net.gateway import Gateway
from emberhold.net.listening import address_of, listen
from emberhold.net.proxies import Proxies
from emberhold.net.twisted_types import Listener
from emberhold.net.web_pages import (
    Page,
    Routes,
    bundled_routes,
    header,
    look_up,
    path_of,
    refusal,
    respond,
)
from emberhold.net.web_socket import WebSocket
from emberhold.net.web_trust import may_open

# Visits that are not, or not yet, players. The gateway counts those that are.
MOST_VISITS = 1024
VISITS_PER_ADDRESS = 64  # unless more players than this may share an address
LONGEST_REQUEST = 32768  # bytes; other programs' cookies for the same host come along
TIME_TO_VISIT = 20.0  # seconds, to ask and to read the answer

_FOREIGN = (
    "A page at this address may not connect to the game. If the game is yours and the address is "
    "right, give it as public_url in the server's settings."
)


class WebFactory(Factory):
    noisy = False

    def __init__(
        self, gateway: Gateway, origins: Sequence[str], proxies: Sequence[str], routes: Routes
    ) -> None:
        self.gateway, self.origins, self.proxies = gateway, frozenset(origins), Proxies(proxies)
        self.routes = {**bundled_routes(), "/time": self._time, **routes}
        self._visits: dict[Visit, None] = {}  # the oldest is first
        self._per_address: Counter[str] = Counter()

    def buildProtocol(self, addr: IAddress | None) -> Protocol | None:
        peer = address_of(addr)
        most = max(VISITS_PER_ADDRESS, self.gateway.limits.connections_per_address)
        if self._per_address[peer] >= most and peer not in self.proxies:
            return None
        if len(self._visits) >= MOST_VISITS:  # so that idlers cannot keep everyone else out
            next(iter(self._visits)).cut_short()
        visit = Visit(self, peer)
        self._visits[visit] = None
        self._per_address[peer] += 1
        return visit

    def _time(self) -> Page:
        """Deadlines are by our clock, and the page counts them down."""
        return Page(f"{self.gateway.clock.seconds():.3f}".encode())

    def forget(self, visit: Visit) -> None:
        if visit in self._visits:
            del self._visits[visit]
            self._per_address[visit.peer] -= 1
            if not self._per_address[visit.peer]:
                del self._per_address[visit.peer]


class Visit(Protocol):
    transport: Any

    def __init__(self, port: WebFactory, peer: str) -> None:
        self._port, self.peer = port, peer
        self._http: h11.Connection | None = h11.Connection(h11.SERVER, LONGEST_REQUEST)
        self._socket: WebSocket | None = None

    def connectionMade(self) -> None:
        self._deadline = self._port.gateway.clock.callLater(TIME_TO_VISIT, self.cut_short)

    def dataReceived(self, data: bytes) -> None:
        if self._socket:
            self._socket.receive(data)
        elif self._http:
            self._http.receive_data(data)
            self._read(self._http)

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._end_visit()
        if self._socket:
            self._socket.lost()

    def cut_short(self) -> None:
        self._end_visit()
        self.transport.abortConnection()

    def _end_visit(self) -> None:
        self._http = None
        self._port.forget(self)
        if self._deadline.active():
            self._deadline.cancel()

    def _read(self, http: h11.Connection) -> None:
        request = None
        try:
            event = http.next_event()
        except h11.RemoteProtocolError as error:
            page = refusal(error.error_status_hint, "That is not an HTTP request we can read.")
        else:
            if not isinstance(event, h11.Request):
                return
            request = event
            if "websocket" not in header(request, "upgrade").lower():
                page = self._page(request)
            elif refused := self._objection(request) or self._upgrade(request):
                page = refused
            else:
                self.dataReceived(http.trailing_data[0])
                return
        self._http = None
        self.transport.write(respond(http, request, page))
        self.transport.loseConnection()

    def _page(self, request: h11.Request) -> Page:
        if path_of(request) != "/socket":
            return look_up(self._port.routes, request)
        # A browser hides from its page why a socket was refused, so the page asks here.
        return self._objection(request) or refusal(
            HTTPStatus.UPGRADE_REQUIRED, "This address is a WebSocket.", ("Upgrade", "websocket")
        )

    def _address(self, request: h11.Request) -> str:
        return self._port.proxies.behind(self.peer, header(request, "x-forwarded-for"))

    def _objection(self, request: h11.Request) -> Page | None:
        origin, host = header(request, "origin"), header(request, "host")
        if not may_open(origin, host, self.transport.getHost().host, self._port.origins):
            return refusal(HTTPStatus.FORBIDDEN, _FOREIGN)
        if no_room := self._port.gateway.refusal(self._address(request)):
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, no_room)
        return None

    def _upgrade(self, request: h11.Request) -> Page | None:
        """Let the player in, or say what is wrong with the handshake."""
        handshake = H11Handshake(ConnectionType.SERVER)
        try:
            handshake.receive_data(h11.Connection(h11.CLIENT).send(request))
            asked = next(handshake.events())
            assert isinstance(asked, Request)
            name, dialect = web_dialects.choose(asked.subprotocols)
            acceptance = handshake.send(AcceptConnection(name))
        except RemoteProtocolError, h11.ProtocolError, UnicodeError:
            version = ("Sec-WebSocket-Version", "13")
            return refusal(HTTPStatus.BAD_REQUEST, "That is not a WebSocket handshake.", version)
        self._end_visit()
        self.transport.write(acceptance)
        gateway = self._port.gateway
        assert handshake.connection
        self._socket = WebSocket(gateway.clock, self.transport, handshake.connection, dialect)
        self._socket.start(dialect.connect(gateway, self._address(request)))
        return None


def listen_web(
    reactor: Listener,
    gateway: Gateway,
    host: str,
    port: int,
    origins: Sequence[str],
    proxies: Sequence[str] = (),
    routes: Routes | None = None,
) -> IListeningPort:
    """`routes` adds pages that are made for each request. Raises `CannotListenError`."""
    return listen(reactor, WebFactory(gateway, origins, proxies, routes or {}), host, port)
