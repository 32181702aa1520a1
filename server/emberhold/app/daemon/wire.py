"""What the two processes say to each other, besides the players' traffic, and how it travels.

A game is prepared while another still plays. It then begins, and plays once it is told to go. One
that has yielded can begin again, which is how a failed restart is taken back.
"""

import math
import socket
from collections.abc import Callable
from hashlib import sha256
from typing import Any

from msgspec import Struct, inspect, msgpack
from twisted.internet.protocol import connectionDone
from twisted.protocols.basic import Int32StringReceiver
from twisted.python.failure import Failure

from emberhold.app.reactor import Making, reactor
from emberhold.net.messages import Seat, ToGame, ToGateway
from emberhold.net.outflow import Outflow


class Order(Struct, tag=True):
    pass


class Prepare(Order):
    """Read the settings and the world. This and its answers must never change their shape."""

    version: str
    options: str  # JSON


class Begin(Order):
    """Open the database. Nothing that a player has typed runs yet."""

    seats: list[Seat]
    clock_offset: float
    timed: bool  # someone reads the timings in a Beat


class Go(Order):
    held: list[ToGame]  # what came while no game was playing
    crashed: bool


class Yield(Order):
    pass


class Asked(Order):
    """A request from the control socket, unread: a newer game may know more of them."""

    number: int
    request: bytes


class Report(Struct, tag=True):
    pass


class Done(Report):
    """Answers Prepare, Begin and Go."""

    facts: dict[str, int] = {}


class Refused(Report):
    why: str


class Yielded(Report):
    seats: list[Seat]


class Answered(Report):
    number: int
    ok: bool
    text: str


class Beat(Report):
    """Sent every second by a game that is playing."""

    paused: bool
    timings: dict[str, list[float]]


class Logged(Report):
    record: str  # JSON


FromGateway = list[ToGame] | Prepare | Begin | Go | Yield | Asked
FromGame = list[ToGateway] | Done | Refused | Yielded | Answered | Beat | Logged

BEAT = 1.0  # seconds
VERSION = sha256(repr(inspect.multi_type_info([FromGateway, FromGame])).encode()).hexdigest()


def sendable(text: str) -> str:
    """A file's name may hold bytes that are no text."""
    return text.encode(errors="backslashreplace").decode()


class Wire(Int32StringReceiver):
    transport: Any
    MAX_LENGTH = 2**31

    def __init__(self, kind: Any, hear: Callable[[Any], None], lost: Callable[[], object]) -> None:
        self._decode, self._encode = msgpack.Decoder(kind).decode, msgpack.Encoder().encode
        self._hear, self._lost = hear, lost

    def attach(self, link: socket.socket) -> None:
        """Takes the socket over."""
        with link:
            link.setblocking(False)
            reactor.adoptStreamConnection(link.fileno(), link.family, Making(lambda: self))

    def connectionMade(self) -> None:
        self._outflow = Outflow(self.transport, limit=math.inf)

    def send(self, message: object) -> None:
        data = self._encode(message)
        self._outflow.write(self.transport.write, len(data).to_bytes(self.prefixLength) + data)

    def close(self) -> None:
        self._outflow.close()

    def stringReceived(self, string: bytes) -> None:
        self._hear(self._decode(string))

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._lost()
