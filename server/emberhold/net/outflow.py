"""Caps what is queued for one client. Twisted alone would queue without end."""

from collections.abc import Callable
from typing import Any

from twisted.internet import tcp

from emberhold.net.twisted_types import Transport


class Outflow:
    """Twisted pauses a producer above 64 KiB of backlog, and resumes it once all has gone out."""

    def __init__(self, transport: Transport, limit: int) -> None:
        self._transport = transport
        self._limit = limit
        self._stalled = False
        self._backlog = 0
        self._socket: Any = transport if type(transport) is tcp.Server else None
        transport.registerProducer(self, True)

    def write(self, send: Callable[[bytes], None], data: bytes) -> bool:
        """False if the client is too far behind to be sent any more."""
        if self._stalled and self._backlog + len(data) > self._limit:
            return False
        if self._socket and not self._stalled and not (data := self._send_now(data)):
            return True
        send(data)
        if self._stalled:
            self._backlog += len(data)
        return True

    def _send_now(self, data: bytes) -> bytes:
        """Gives what is left. Twisted would first ask the system if the socket can be written."""
        sent = self._socket.writeSomeData(data)
        if sent == len(data):
            return b""
        self._stalled = self._socket.producerPaused = True  # until Twisted has sent the rest
        return data[sent:] if isinstance(sent, int) else data

    def close(self) -> None:
        # A transport never finishes closing while it has a paused producer.
        self._transport.unregisterProducer()
        self._transport.loseConnection()

    def pauseProducing(self) -> None:
        self._stalled = True

    def resumeProducing(self) -> None:
        self._stalled = False
        self._backlog = 0

    def stopProducing(self) -> None:
        self.resumeProducing()
