"""An open WebSocket, made to look like a transport to the connection that plays over it."""

from collections.abc import Callable
from typing import Any

from wsproto.connection import Connection, ConnectionState
from wsproto.events import BytesMessage, CloseConnection, Event, Message, Ping, TextMessage
from wsproto.frame_protocol import CloseReason

from emberhold.net.allowance import Allowance
from emberhold.net.twisted_types import Clock, Timer
from emberhold.net.web_dialects import Dialect

LONGEST_MESSAGE = 65536  # bytes, in however many frames
# Empty frames and pings make no line, so the pace of lines would never slow a flood of them.
FRAMES_PER_SECOND = 500
FRAME_BURST = 500
_BYTES_PER_FRAME = 1024  # a long frame counts as several

# In seconds
HEARTBEAT = 25.0  # reverse proxies commonly drop a link after a silent minute
TIME_TO_LEAVE = 5.0  # for a client to hang up after our Close


class WebSocket:
    def __init__(self, clock: Clock, tcp: Any, frames: Connection, dialect: Dialect) -> None:
        self._clock, self._tcp, self._frames, self._dialect = clock, tcp, frames, dialect
        self._allowance = Allowance(FRAMES_PER_SECOND, FRAME_BURST)
        self._message = bytearray()
        self._open = True
        self._paused = False  # by the connection, which has enough lines waiting
        self._stalled = False  # by the client, which is not reading
        self._flow = _Flow(self._stall)
        self._producer: Any = None
        self._wake: Timer | None = None
        self._timer: Timer = clock.callLater(HEARTBEAT, self._beat)

    def start(self, connection: Any) -> None:
        self._connection = connection
        self._tcp.registerProducer(self._flow, True)
        connection.makeConnection(self)

    def receive(self, data: bytes) -> None:
        if self._open:
            self._frames.receive_data(data)
            self._read()

    def lost(self) -> None:
        self._stop()
        self._connection.connectionLost()
        del self._connection, self._flow, self._producer  # they point back

    def write(self, data: bytes) -> None:
        if data:
            self._send(BytesMessage(data))

    def write_gmcp(self, payload: bytes) -> None:
        self._send(TextMessage(self._dialect.wrap(payload)))

    def loseConnection(self) -> None:
        self._close(CloseReason.NORMAL_CLOSURE)

    def abortConnection(self) -> None:
        self._stop()
        self._tcp.abortConnection()

    def pauseProducing(self) -> None:
        self._paused = True

    def resumeProducing(self) -> None:
        self._paused = False
        self._read_after(0)

    def registerProducer(self, producer: object, streaming: bool) -> None:
        self._producer = producer

    def unregisterProducer(self) -> None:
        self._producer = None

    def setTcpNoDelay(self, enabled: bool) -> None:
        self._tcp.setTcpNoDelay(enabled)

    def setTcpKeepAlive(self, enabled: bool) -> None:
        self._tcp.setTcpKeepAlive(enabled)

    def getHost(self) -> Any:
        return self._tcp.getHost()

    def _read(self) -> None:
        now = self._clock.seconds()
        while self._open:
            wait = self._allowance.wait(now)
            if self._paused or wait:
                self._tcp.pauseProducing()
                return None if self._paused else self._read_after(wait)
            if (event := next(self._frames.events(), None)) is None:
                self._tcp.resumeProducing()
                return None
            self._allowance.spend(1)
            self._handle(event)
        return None

    def _read_after(self, seconds: float) -> None:
        if self._open and not (self._wake and self._wake.active()):
            self._wake = self._clock.callLater(seconds, self._read)

    def _handle(self, event: Event) -> None:
        if isinstance(event, Message):
            self._gather(event)
        elif isinstance(event, Ping) and not self._stalled:
            self._send(event.response())
        elif isinstance(event, CloseConnection):  # also how a malformed frame is reported
            self._close(event.code)

    def _gather(self, part: Message[Any]) -> None:
        is_text = isinstance(part, TextMessage)
        data = part.data.encode() if is_text else part.data
        self._allowance.spend(len(data) / _BYTES_PER_FRAME)
        self._message += data
        if len(self._message) > LONGEST_MESSAGE:
            reason = f"A message may be {LONGEST_MESSAGE:,} bytes at most."
            self._close(CloseReason.MESSAGE_TOO_BIG, reason)
        elif part.message_finished:
            message, self._message = bytes(self._message), bytearray()
            if is_text:
                self._dialect.unwrap(self._connection, message)
            else:
                self._connection.dataReceived(message)

    def _send(self, event: Event) -> None:
        if self._open and self._frames.state is not ConnectionState.CLOSED:
            self._tcp.write(self._frames.send(event))

    def _stall(self, stalled: bool) -> None:
        self._stalled = stalled
        if self._producer:
            (self._producer.pauseProducing if stalled else self._producer.resumeProducing)()

    def _beat(self) -> None:
        self._timer = self._clock.callLater(HEARTBEAT, self._beat)
        if not self._stalled:
            self._send(Ping())

    def _close(self, code: int, reason: str = "") -> None:
        if not self._open:
            return
        self._send(CloseConnection(code, reason))
        self._stop()
        self._timer = self._clock.callLater(TIME_TO_LEAVE, self._tcp.abortConnection)
        # Closing with input unread would reset the link, and lose the client its last text.
        self._tcp.unregisterProducer()
        self._tcp.resumeProducing()
        self._tcp.loseWriteConnection()

    def _stop(self) -> None:
        self._open = False
        for timer in (self._timer, self._wake):
            if timer and timer.active():
                timer.cancel()


class _Flow:
    """Hears from Twisted when the client stops reading, and when it has caught up."""

    def __init__(self, stall: Callable[[bool], None]) -> None:
        self._stall = stall

    def pauseProducing(self) -> None:
        self._stall(True)

    def resumeProducing(self) -> None:
        self._stall(False)

    def stopProducing(self) -> None:
        self._stall(False)
