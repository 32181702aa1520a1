"""Bytes in, events out. No I/O, no input is an error, and packet boundaries make no difference."""

from collections.abc import Callable
from dataclasses import dataclass

from emberhold.net import telnet_codes as codes
from emberhold.net.line_editor import BACKSPACE, CTRL_C, LineEditor, TooLong
from emberhold.net.telnet_codes import IAC, NAWS, SB, SE

LONGEST_SUBNEGOTIATION = 8192  # bytes, counting the option

_NAWS_LENGTH = 5  # the option, then two 16-bit numbers
_KEYSTROKES = {
    IAC: bytes([IAC]),
    codes.ERASE_CHARACTER: BACKSPACE,
    codes.ERASE_LINE: CTRL_C,
    codes.INTERRUPT: CTRL_C,
}


@dataclass(frozen=True, slots=True)
class Negotiation:
    verb: int
    option: int


@dataclass(frozen=True, slots=True)
class Subnegotiation:
    option: int
    payload: bytes


Event = str | TooLong | Negotiation | Subnegotiation


class TelnetParser:
    """A state machine. Each state reads from `data[at]` and returns where the next one starts."""

    __slots__ = ("_events", "_payload", "_state", "_verb", "editor")

    def __init__(self) -> None:
        self.editor = LineEditor()
        self._events: list[Event] = []
        self._state: Callable[[bytes, int], int] = self._in_text
        self._verb = 0
        self._payload = b""

    def feed(self, data: bytes) -> list[Event]:
        at = 0
        while at < len(data):
            at = self._state(data, at)
        events, self._events = self._events, []
        return events

    def _in_text(self, data: bytes, at: int) -> int:
        end = data.find(IAC, at)
        if end < 0:
            end = len(data)
        else:
            self._state = self._in_command
        if end > at:
            self._events += self.editor.feed(data[at:end])
        return end + 1

    def _in_command(self, data: bytes, at: int) -> int:
        code = data[at]
        self._state = self._in_text
        if code in _KEYSTROKES:
            self._events += self.editor.feed(_KEYSTROKES[code])
        elif code == SB:
            self._state = self._in_payload
        elif codes.WILL <= code <= codes.DONT:
            self._verb = code
            self._state = self._in_negotiation
        return at + 1

    def _in_negotiation(self, data: bytes, at: int) -> int:
        self._events.append(Negotiation(self._verb, data[at]))
        self._state = self._in_text
        return at + 1

    def _in_payload(self, data: bytes, at: int) -> int:
        if data[at] == IAC:
            self._state = self._in_payload_command
            return at + 1
        # The option decides how the rest is read, and a window size must not be overrun.
        end = at + 1 if not self._payload or self._is_window_size() else data.find(IAC, at)
        if end < 0:
            end = len(data)
        self._collect(data[at:end])
        return end

    def _in_payload_command(self, data: bytes, at: int) -> int:
        code = data[at]
        if code == SE:
            self._emit_payload()
            self._state = self._in_text
            return at + 1
        if code == IAC or self._is_window_size():
            self._state = self._in_payload
            self._collect(bytes([IAC]))
            return at + 1 if code == IAC else at
        # The client never finished this subnegotiation and has gone on to another command.
        self._payload = b""
        self._state = self._in_command
        return at

    def _after_window_size(self, data: bytes, at: int) -> int:
        # Some clients do not double a 255 here. As the last byte, it takes the closing IAC for
        # its double and leaves a bare SE. A proper IAC SE is ignored like any stray command.
        self._state = self._in_text
        return at + 1 if data[at] == SE else at

    def _is_window_size(self) -> bool:
        return bool(self._payload) and self._payload[0] == NAWS

    def _collect(self, data: bytes) -> None:
        # One byte over the cap is kept, to show that it was passed.
        self._payload += data[: LONGEST_SUBNEGOTIATION + 1 - len(self._payload)]
        if self._is_window_size() and len(self._payload) == _NAWS_LENGTH:
            self._emit_payload()
            self._state = self._after_window_size

    def _emit_payload(self) -> None:
        if 0 < len(self._payload) <= LONGEST_SUBNEGOTIATION:
            self._events.append(Subnegotiation(self._payload[0], self._payload[1:]))
        self._payload = b""
