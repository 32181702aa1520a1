"""Telnet negotiation, and what it reveals about a client. No I/O: methods return what to send.

Nothing waits for an answer, since many clients give none. Nothing can loop, since each option is
offered at most once and turned down at most once. Only ECHO and timing marks are repeated.
"""

import re

from emberhold.net.telnet_codes import (
    CHARSET,
    DO,
    DONT,
    ECHO,
    END_OF_RECORD,
    EOR,
    GA,
    NAWS,
    TIMING_MARK,
    TTYPE,
    WILL,
    WONT,
    command,
    subnegotiation,
)
from emberhold.text.render import Terminal

DEFAULT_WIDTH = 80
NARROWEST = 20
WIDEST = 500

_ASK_TERMINAL_TYPE = subnegotiation(TTYPE, b"\x01")
# What we offer, and what we send once the client agrees. Everything else is refused, even SGA,
# which would put some clients into character mode.
_OFFERS = {
    (DO, TTYPE): _ASK_TERMINAL_TYPE,
    (DO, NAWS): b"",
    (WILL, END_OF_RECORD): b"",
    (WILL, CHARSET): subnegotiation(CHARSET, b"\x01;UTF-8"),
}
OPENING = b"".join(command(*offer) for offer in _OFFERS)

# For each verb that we hear: our yes and our no on the same matter.
_OUR_VERBS = {DO: (WILL, WONT), DONT: (WILL, WONT), WILL: (DO, DONT), WONT: (DO, DONT)}

_MOST_TERMINAL_TYPES = 3
_COLOURLESS = (b"", b"DUMB", b"UNKNOWN")
_MTTS = re.compile(rb"MTTS (\d{1,9})")
_MTTS_ANSI = 1
_MTTS_UTF8 = 4
_MTTS_SCREEN_READER = 64


class TelnetOptions:
    def __init__(self) -> None:
        self.terminal = Terminal(colour=False, box_glyphs=False, width=DEFAULT_WIDTH)
        self.prompt_mark = command(GA)
        self._unanswered = set(_OFFERS)
        self._agreed: set[tuple[int, int]] = set()
        self._refused = {WONT: 0, DONT: 0}  # one bit per option, so a flood takes no memory
        self._secret = False
        self._echo_accepted = False
        self._terminal_types: list[bytes] = []
        self._screen_reader = False

    @property
    def input_hidden(self) -> bool:
        return self._secret and self._echo_accepted

    def hide_input(self, secret: bool) -> bytes:
        """Offer to echo, and then do not: that is how telnet hides a password."""
        if secret == self._secret:
            return b""
        self._secret = secret
        return command(WILL if secret else WONT, ECHO)

    def negotiate(self, verb: int, option: int) -> bytes:
        if (verb, option) == (DO, TIMING_MARK):
            # After each Ctrl-C, telnet shows nothing more until it hears this.
            return command(WONT, TIMING_MARK)
        if option == ECHO and verb in (DO, DONT):
            self._echo_accepted = verb == DO
            # A DONT may be a late answer to our last WONT. Confirming it would show a password.
            if self._secret or verb == DONT:
                return b""
        yes, no = _OUR_VERBS[verb]
        offer = (yes, option)
        if verb in (DONT, WONT):
            reply = self._refuse(no, option) if offer in self._agreed else b""
            self._agreed.discard(offer)
        elif offer in self._unanswered:
            reply = _OFFERS[offer]
            self._agreed.add(offer)
        else:
            reply = b"" if offer in self._agreed else self._refuse(no, option)
        self._unanswered.discard(offer)
        self.prompt_mark = command(EOR if (WILL, END_OF_RECORD) in self._agreed else GA)
        return reply

    def subnegotiate(self, option: int, payload: bytes) -> bytes:
        if option == TTYPE and payload.startswith(b"\x00"):
            return self._note_terminal_type(payload[1:].strip().upper())
        if option == NAWS and len(payload) == 4 and not self._screen_reader:
            width = int.from_bytes(payload[:2]) or DEFAULT_WIDTH
            self.terminal = self.terminal._replace(width=min(max(width, NARROWEST), WIDEST))
        elif option == CHARSET and payload.upper() == b"\x02UTF-8":
            self.terminal = self.terminal._replace(box_glyphs=True)
        return b""

    def _refuse(self, no: int, option: int) -> bytes:
        if self._refused[no] >> option & 1:
            return b""
        self._refused[no] |= 1 << option
        return command(no, option)

    def _note_terminal_type(self, name: bytes) -> bytes:
        if name in self._terminal_types or len(self._terminal_types) == _MOST_TERMINAL_TYPES:
            return b""
        self._terminal_types.append(name)
        if mtts := _MTTS.fullmatch(name):
            abilities = int(mtts[1])
            self._screen_reader = bool(abilities & _MTTS_SCREEN_READER)
            self.terminal = Terminal(
                colour=bool(abilities & _MTTS_ANSI),
                box_glyphs=self.terminal.box_glyphs or bool(abilities & _MTTS_UTF8),
                # Speech pauses at every line break.
                width=0 if self._screen_reader else self.terminal.width,
            )
        elif name not in _COLOURLESS:
            self.terminal = self.terminal._replace(colour=True)
        return _ASK_TERMINAL_TYPE if len(self._terminal_types) < _MOST_TERMINAL_TYPES else b""
