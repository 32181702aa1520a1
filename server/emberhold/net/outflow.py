"""Caps what is queued for one client. Twisted alone would queue without end."""

from collections.abc import Callable

from emberhold.net.twisted_types import Transport


class Outflow:
    """Twisted pauses a producer above 64 KiB of backlog, and resumes it once all has gone out."""

    def __init__(self, transport: Transport, limit: int) -> None:
        self._transport = transport
        self._limit = limit
        self._stalled = False
        self._backlog = 0
        transport.registerProducer(self, True)

    def write(self, send: Callable[[bytes], None], data: bytes) -> bool:
        """False if the client is too far behind to be sent any more."""
        if self._stalled and self._backlog + len(data) > self._limit:
            return False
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
