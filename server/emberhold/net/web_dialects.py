"""The WebSocket subprotocols: who plays over each, and what its text frames mean. No I/O."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import msgspec

from emberhold.net.framed_connection import FramedConnection, Framing
from emberhold.net.gateway import Gateway
from emberhold.net.telnet_connection import TelnetConnection


class _Envelope(msgspec.Struct):
    proto: str
    id: str = ""
    data: str = ""


def _line(connection: Any, text: bytes) -> None:
    connection.dataReceived(text if text.endswith((b"\r", b"\n")) else text + b"\n")


def _gmcp(connection: Any, text: bytes) -> None:
    connection.gmcpReceived(text)


def _open_envelope(connection: Any, text: bytes) -> None:
    with suppress(msgspec.DecodeError, RecursionError):
        envelope = msgspec.json.decode(text, type=_Envelope)
        if envelope.proto == "gmcp":
            _gmcp(connection, f"{envelope.id} {envelope.data}".strip().encode())
        elif envelope.proto == "text":
            _line(connection, envelope.data.encode())


def _seal_envelope(gmcp: bytes) -> str:
    name, _, body = gmcp.decode().partition(" ")
    return msgspec.json.encode(_Envelope("gmcp", name, body)).decode()


class Dialect(NamedTuple):
    connect: Callable[[Gateway, str], Any]
    unwrap: Callable[[Any, bytes], None]  # gives a text frame to the connection
    wrap: Callable[[bytes], str] = bytes.decode  # makes a text frame of a GMCP message


def _framed(framing: Framing, gateway: Gateway, address: str) -> FramedConnection:
    return FramedConnection(gateway, address, framing)


_TELNET = Dialect(TelnetConnection, _line)
_DIALECTS = {
    "telnet.mudstandards.org": _TELNET,
    "telnet": _TELNET,
    "binary": _TELNET,
    "terminal.mudstandards.org": Dialect(partial(_framed, Framing.TEXT), _line),
    "gmcp.mudstandards.org": Dialect(partial(_framed, Framing.GMCP), _gmcp),
    "json.mudstandards.org": Dialect(
        partial(_framed, Framing.GMCP), _open_envelope, _seal_envelope
    ),
    "page.emberhold": Dialect(partial(_framed, Framing.MARKED), _gmcp),
}


def choose(offered: Sequence[str]) -> tuple[str | None, Dialect]:
    """The client's first choice among ours; failing that, telnet under no name."""
    name = next((each for each in offered if each in _DIALECTS), None)
    return name, _DIALECTS[name] if name else _TELNET
