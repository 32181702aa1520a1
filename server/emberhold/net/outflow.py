"""Caps what is queued for one client. Twisted alone would queue without end."""

from collections.abc import Callable
from typing import Any

from twisted.internet import tcp, unix

from emberhold.net.twisted_types import Transport


class Outflow:
    """Twisted pauses a producer above 64 KiB of backlog, and resumes it once all has gone out."""

    def __init__(self, transport: Transport, limit: float) -> None:
        self._transport = transport
        self._limit = limit
        self._stalled = False
        self._backlog = 0
        self._bare: Any = transport if type(transport) in (tcp.Server, unix.Server) else None
        transport.registerProducer(self, True)

    def write(self, send: Callable[[bytes], None], data: bytes) -> bool:
        """False if the client is too far behind to be sent any more."""
        if self._stalled:
            if self._backlog + len(data) > self._limit:
                return False
        elif (bare := self._bare) and bare.connected:
            # Twisted would first ask the system if the socket can be written.
            try:  # noqa: SIM105 - this runs for every write
                data = data[bare.socket.send(data) :]
            except OSError:
                pass  # Twisted will meet it too
            if not data:
                return True
            self._stalled = bare.producerPaused = True  # until Twisted has sent the rest
        send(data)
        if self._stalled:
            self._backlog += len(data)
        return True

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
