"""The web port's limits, by a clock that the test winds."""

import pytest
from twisted.internet.address import IPv4Address
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport
from wsproto import ConnectionType, WSConnection
from wsproto.events import BytesMessage, CloseConnection, Ping, Pong, RejectConnection, Request

from emberhold.net import web_server, web_socket
from emberhold.net.gateway import Gateway
from emberhold.net.limits import Limits
from emberhold.net.messages import Closed, Line, Opened, Send
from emberhold.net.web_pages import Page

PROXY = "192.0.2.200"
LIMITS = Limits(
    connections=3, connections_per_address=2, lines_per_second=10, line_burst=5, output_buffer=1000
)


class Wire(StringTransport):
    half_closed = False

    def setTcpNoDelay(self, enabled):
        pass

    setTcpKeepAlive = setTcpNoDelay

    def loseWriteConnection(self):
        self.half_closed = True


class Port:
    def __init__(self):
        self.clock, self.heard = Clock(), []
        self.gateway = Gateway(self.clock, LIMITS, self.heard.append)
        routes = {"/extra": lambda: Page(b"more")}
        self.factory = web_server.WebFactory(self.gateway, [], [PROXY], routes)

    def visit(self, address="192.0.2.1"):
        if visit := self.factory.buildProtocol(IPv4Address("TCP", address, 1)):
            visit.makeConnection(Wire())
        return visit

    def of_kind(self, kind):
        return [each for each in self.heard if isinstance(each, kind)]

    def wait(self, seconds):
        self.clock.pump([0.05] * int(seconds * 20))


class Player:
    def __init__(self, port, address="192.0.2.1", headers=()):
        self.visit = port.visit(address)
        self.wire = self.visit.transport
        self.frames = WSConnection(ConnectionType.CLIENT)
        self.send(Request("localhost", "/", extra_headers=list(headers)))
        self.answer = self.events()[0]

    def send(self, *events):
        self.visit.dataReceived(b"".join(map(self.frames.send, events)))

    def events(self):
        self.frames.receive_data(self.wire.value())
        self.wire.clear()
        return list(self.frames.events())


@pytest.fixture
def port():
    return Port()


def test_a_slow_request_is_cut_off_but_a_quiet_player_is_kept(port):
    slow, player = port.visit(), Player(port)
    for letter in b"GET / HTTP/1.1\r\nHost: localhost":
        slow.dataReceived(bytes([letter]))
        port.clock.advance(1)
    assert slow.transport.disconnected
    assert not player.wire.disconnected
    assert player.events() == [Ping(b"")]


def test_idle_visits_cannot_keep_others_out(port):
    crowd = [port.visit() for _ in range(web_server.VISITS_PER_ADDRESS)]
    assert port.visit() is None
    crowd += [port.visit(PROXY) for _ in range(web_server.MOST_VISITS - len(crowd))]
    newcomer = port.visit("192.0.2.2")
    newcomer.dataReceived(b"GET /extra HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert newcomer.transport.value().endswith(b"more")
    assert [each.transport.disconnected for each in crowd[:2]] == [True, False]


def test_players_are_counted_as_on_telnet_and_by_their_own_address_behind_a_proxy(port):
    first, _, third = Player(port), Player(port), Player(port)
    assert isinstance(third.answer, RejectConnection)
    assert third.answer.status_code == 503
    assert Player(port, PROXY, [(b"x-forwarded-for", b"192.0.2.1")]).answer.status_code == 503
    Player(port, PROXY, [(b"x-forwarded-for", b"192.0.2.9")])
    assert Player(port, "192.0.2.3").answer.status_code == 503
    first.visit.connectionLost()
    Player(port, "192.0.2.3")
    assert [each.address[-1] for each in port.of_kind(Opened)] == ["1", "1", "9", "3"]


def test_a_flood_of_lines_waits_its_turn_and_loses_none(port):
    player = Player(port)
    lines = [f"{number} {'a' * 100}" for number in range(200)]
    player.send(*(BytesMessage(f"{line}\n".encode()) for line in lines), CloseConnection(1000))
    assert len(port.of_kind(Line)) == LIMITS.line_burst
    assert player.wire.producerState == "paused"
    port.wait(21)
    assert [each.text for each in port.of_kind(Line)] == lines
    assert player.wire.half_closed


def test_a_flood_of_frames_that_make_no_line_is_paced_too(port):
    player = Player(port)
    player.send(*[Ping(b"")] * 2 * web_socket.FRAME_BURST)
    assert player.events() == [Pong(b"")] * web_socket.FRAME_BURST
    assert player.wire.producerState == "paused"
    port.wait(2)
    assert player.events() == [Pong(b"")] * web_socket.FRAME_BURST
    assert player.wire.producerState == "producing"


def test_a_client_that_stops_reading_is_cut_off(port):
    player = Player(port)
    [opened] = port.of_kind(Opened)
    player.wire.producer.pauseProducing()
    player.send(Ping(b"would only add to the queue"))
    assert player.events() == []
    for _ in range(3):
        assert not player.wire.disconnected
        port.gateway.deliver([Send([opened.connection], "word " * 80)])
    assert player.wire.disconnected


def test_a_malformed_frame_closes_the_link_and_leaves_nothing_behind(port):
    player = Player(port)
    player.visit.dataReceived(b"\x82\x04look")  # a client must mask its frames
    assert player.events()[0].code == 1002
    port.clock.advance(web_socket.TIME_TO_LEAVE)
    assert player.wire.disconnected
    player.visit.connectionLost()
    assert len(port.of_kind(Closed)) == 1
    assert port.clock.getDelayedCalls() == []
