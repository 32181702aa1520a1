"""A tiny game behind the gateway, over real loopback sockets."""

import socket
import ssl

import pytest
import pytest_twisted
from twisted.internet import reactor
from twisted.internet.error import CannotListenError
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread
from twisted.logger import globalLogPublisher

from emberhold.net import connection
from emberhold.net.gateway import Gateway
from emberhold.net.limits import Limits
from emberhold.net.messages import Close, Closed, Line, Opened, Prompt, Send
from emberhold.net.telnet_server import listen_telnet
from emberhold.net.tls import Certificate, listen_tls
from tests.net.certificates import certify

LIMITS = Limits(
    connections=2, connections_per_address=2, lines_per_second=100, line_burst=2, output_buffer=9999
)
PAGE = "x" * 50_000


async def until(condition):
    for _ in range(5000):
        if condition():
            return
        await deferLater(reactor, 0.002)
    pytest.fail("It never happened.")


class Player:
    def __init__(self, port):
        self.socket = socket.create_connection((port.getHost().host, port.getHost().port))
        self.screen = b""

    def _read(self):
        try:
            data = self.socket.recv(65536, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return None
        self.screen += data
        return data

    async def sees(self, text):
        await until(lambda: text in self.screen or (self._read() and text in self.screen))

    async def is_hung_up_on(self):
        await until(lambda: self._read() == b"")


class EchoGame:
    def __init__(self):
        self.gateway = Gateway(reactor, LIMITS, self.hear)
        self.heard = []
        self.ports = []
        self.players = []

    def hear(self, message):
        self.heard.append(message)
        match message:
            case Opened(connection):
                self.gateway.deliver([Prompt(connection, "> ")])
            case Line(connection, "quit"):
                self.gateway.deliver([Send([connection], "Bye."), Close(connection)])
            case Line(connection, text):
                reactor.callLater(0, self.gateway.deliver, [Send([connection], f"[{text}]")])

    def listen(self, host, number=0):
        self.ports.append(listen_telnet(reactor, self.gateway, host, number))

    async def join(self, expecting=b"> "):
        self.players.append(player := Player(self.ports[-1]))
        await player.sees(expecting)
        return player

    def count(self, kind):
        return sum(isinstance(message, kind) for message in self.heard)


@pytest_twisted.async_yield_fixture()
async def game():
    logged = []  # the reactor logs exceptions instead of raising them
    globalLogPublisher.addObserver(logged.append)
    game = EchoGame()
    game.listen("127.0.0.1")
    yield game
    for player in game.players:
        player.socket.close()
    for port in game.ports:
        await port.stopListening()
    await until(lambda: game.count(Closed) == game.count(Opened))
    globalLogPublisher.removeObserver(logged.append)
    assert not [event for event in logged if "log_failure" in event]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
@pytest_twisted.ensureDeferred
async def test_a_visit(game, host):
    try:
        game.listen(host)
    except CannotListenError:
        if host != "::1":
            raise
        pytest.skip("This machine has no IPv6.")
    ada = await game.join()
    ada.socket.sendall("héllo\r\n".encode())
    await ada.sees("[héllo]\r\n> ".encode())
    ada.socket.sendall(b"quit\r\nlook\r\n")
    await ada.is_hung_up_on()
    assert ada.screen.endswith(b"Bye.\r\n")
    assert game.heard[1:] == [Line(1, "héllo"), Line(1, "quit"), Closed(1)]


def test_a_port_in_use_is_reported(game):
    with pytest.raises(CannotListenError):
        game.listen("127.0.0.1", game.ports[0].getHost().port)


@pytest.mark.parametrize("count", [2, 10])
@pytest_twisted.ensureDeferred
async def test_lines_sent_before_a_half_close_are_answered(game, count):
    ada = await game.join()
    ada.socket.sendall(b"".join(b"%d\n" % number for number in range(count)))
    ada.socket.shutdown(socket.SHUT_WR)
    await ada.is_hung_up_on()
    assert game.heard[1:] == [*(Line(1, str(number)) for number in range(count)), Closed(1)]
    assert b"[%d]" % (count - 1) in ada.screen


@pytest_twisted.ensureDeferred
async def test_lines_sent_before_a_full_close_arrive(game):
    ada = await game.join()
    ada.socket.sendall(b"a\n" * 10)
    ada.socket.close()
    await until(lambda: game.count(Closed))
    assert game.heard[1:] == [Line(1, "a")] * 10 + [Closed(1)]


@pytest_twisted.ensureDeferred
async def test_a_client_that_stops_reading_is_dropped(game):
    await game.join()
    await until(lambda: game.gateway.deliver([Send([1], PAGE)]) or game.count(Closed))


@pytest_twisted.ensureDeferred
async def test_close_does_not_hang_on_a_client_that_stops_reading(game, monkeypatch):
    monkeypatch.setattr(connection, "TIME_TO_CLOSE", 0.05)
    await game.join()
    game.gateway.deliver([*[Send([1], PAGE)] * 400, Close(1)])
    await until(lambda: game.count(Closed))


@pytest_twisted.ensureDeferred
async def test_a_long_farewell_arrives_whole(game):
    ada = await game.join()
    game.gateway.deliver([*[Send([1], PAGE)] * 4, Close(1)])
    await ada.is_hung_up_on()
    assert ada.screen.count(b"x") == len(PAGE) * 4


@pytest_twisted.ensureDeferred
async def test_a_full_server_says_so(game):
    await game.join()
    await game.join()
    late = await game.join(expecting=b"full")
    await late.is_hung_up_on()
    assert game.count(Opened) == 2


@pytest_twisted.ensureDeferred
async def test_a_tls_client_that_stops_reading_is_dropped(game, tmp_path):
    chain, key = certify(tmp_path)
    game.ports.append(listen_tls(reactor, game.gateway, "127.0.0.1", 0, Certificate(chain, key)))
    game.players.append(ada := Player(game.ports[-1]))
    trust = ssl.create_default_context(cafile=chain)
    ada.socket = await deferToThread(trust.wrap_socket, ada.socket, server_hostname="localhost")
    await until(lambda: game.gateway.deliver([Send([1], PAGE)]) or game.count(Closed))
