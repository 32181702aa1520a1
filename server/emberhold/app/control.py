"""The control socket, by which its owner reaches a running server."""

import logging
import os
from collections.abc import Awaitable, Callable
from pathlib import Path

import msgspec
from twisted.internet.defer import Deferred
from twisted.internet.interfaces import IListeningPort
from twisted.internet.protocol import Protocol, connectionDone
from twisted.python.failure import Failure as Reason

from emberhold.app.failure import Failure
from emberhold.app.reactor import Making, reactor
from emberhold.app.requests import LONGEST_REQUEST, PATIENCE, Reply
from emberhold.net.twisted_types import Timer, Transport

Obey = Callable[[bytes], Awaitable[str]]  # raises Failure to refuse

_BACKLOG = 50

log = logging.getLogger(__name__)


class _Exchange(Protocol):
    transport: Transport  # type: ignore[assignment]

    def __init__(self, obey: Obey) -> None:
        self._obey = obey
        self._received = b""

    def connectionMade(self) -> None:
        self._deadline: Timer = reactor.callLater(PATIENCE, self.transport.abortConnection)

    def dataReceived(self, data: bytes) -> None:
        if not self._deadline.active():
            return  # it has been asked already
        self._received += data
        line, ended, _ = self._received.partition(b"\n")
        if ended or len(line) > LONGEST_REQUEST:
            self._deadline.cancel()
            Deferred.fromCoroutine(self._reply(line))

    async def _reply(self, line: bytes) -> None:
        self.transport.write(msgspec.json.encode(await self._answer(line)) + b"\n")
        self.transport.loseConnection()

    def connectionLost(self, reason: Reason = connectionDone) -> None:
        if self._deadline.active():
            self._deadline.cancel()

    async def _answer(self, line: bytes) -> Reply:
        if len(line) > LONGEST_REQUEST:
            return Reply(False, f"A request may be {LONGEST_REQUEST:,} bytes at most.")
        try:
            return Reply(True, await self._obey(line))
        except Failure as refusal:
            return Reply(False, str(refusal))
        except Exception:
            log.exception("A control request failed")
            return Reply(False, "The server could not do that; its log says why.")


def listen_control(address: Path, obey: Obey) -> IListeningPort:
    """Moves the process into the socket's folder for good. Raises `CannotListenError`.

    Call this under the data folder's lock: its umask makes the socket private from the first, and
    holding it shows that any socket already there was left by a server that died.
    """
    # A whole path may be longer than a socket's address can be.
    os.chdir(address.parent)
    address.unlink(missing_ok=True)
    return reactor.listenUNIX(address.name, Making(lambda: _Exchange(obey)), _BACKLOG, 0o600)
