"""Telnet negotiation, and what it reveals about a client. No I/O: methods return what to send.

Nothing waits for an answer, since many clients give none. Nothing can loop, since each option is
offered at most once and turned down at most once. Only ECHO and timing marks are repeated.
"""

import re

from emberhold.net.abilities import USER_VARIABLES, VARIABLES, Abilities, encoding_named
from emberhold.net.telnet_codes import (
    CHARSET,
    DO,
    DONT,
    ECHO,
    END_OF_RECORD,
    EOR,
    GA,
    GMCP,
    MCCP2,
    MSDP,
    MSSP,
    NAWS,
    NEW_ENVIRON,
    TIMING_MARK,
    TTYPE,
    WILL,
    WONT,
    command,
    subnegotiation,
)
from emberhold.text.render import ENCODINGS

_IS, _SEND, _INFO = b"\0", b"\1", b"\2"
_REQUEST, _ACCEPTED, _REJECTED = b"\1", b"\2", b"\3"
_VAR, _USERVAR = "\0", "\3"
_VARIABLE = re.compile(r"[\x00\x03]([^\x00-\x03]+)\x01([^\x00-\x03]+)")

_ASK_TERMINAL_TYPE = subnegotiation(TTYPE, _SEND)
# By name, since some clients ignore a request for all, and others would send a user's own name.
_WANTED = [_VAR + name for name in VARIABLES] + [_USERVAR + name for name in USER_VARIABLES]
# What we offer, and what we send once the client agrees. Everything else is refused, even SGA,
# which would put some clients into character mode.
_OFFERS = {
    (DO, TTYPE): _ASK_TERMINAL_TYPE,
    (DO, NAWS): b"",
    (WILL, END_OF_RECORD): b"",
    (WILL, CHARSET): subnegotiation(CHARSET, _REQUEST + b";UTF-8"),
    (DO, NEW_ENVIRON): subnegotiation(NEW_ENVIRON, _SEND + "".join(_WANTED).encode()),
    (WILL, GMCP): b"",
    (WILL, MSDP): b"",
    (WILL, MSSP): b"",
    (WILL, MCCP2): b"",
}
OPENING = b"".join(command(*offer) for offer in _OFFERS)

# For each verb that we hear: our yes and our no on the same matter.
_OUR_VERBS = {DO: (WILL, WONT), DONT: (WILL, WONT), WILL: (DO, DONT), WONT: (DO, DONT)}

_MOST_TERMINAL_TYPES = 3


class TelnetOptions:
    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities
        self.prompt_mark = command(GA)
        self._unanswered = set(_OFFERS)
        self._agreed: set[tuple[int, int]] = set()
        self._refused = {WONT: 0, DONT: 0}  # one bit per option, so a flood takes no memory
        self._secret = False
        self._echo_accepted = False
        self._terminal_types: list[int] = []  # as hashes, since a name may be long
        self._charsets_refused = 0
        self._charset_request_answered = False

    def offered(self, option: int) -> bool:
        """Whether the client has taken up something that we said we would do."""
        return (WILL, option) in self._agreed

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
        self.prompt_mark = command(EOR if self.offered(END_OF_RECORD) else GA)
        return reply

    def subnegotiate(self, option: int, payload: bytes) -> bytes:
        verb, text = payload[:1], payload[1:].decode("latin-1")
        if option == TTYPE and verb == _IS:
            return self._note_terminal_type(text)
        if option == CHARSET:
            return self._note_charset(verb, text)
        if option == NAWS and len(payload) == 4:
            height = int.from_bytes(payload[2:]) or None
            self._abilities.note_window(int.from_bytes(payload[:2]), height)
        elif option == NEW_ENVIRON and verb in (_IS, _INFO):
            for name, value in dict(_VARIABLE.findall(text)).items():
                self._abilities.note_variable(name, value)
        return b""

    def _refuse(self, no: int, option: int) -> bytes:
        if self._refused[no] >> option & 1:
            return b""
        self._refused[no] |= 1 << option
        return command(no, option)

    def _note_terminal_type(self, name: str) -> bytes:
        told = self._terminal_types
        if hash(name) in told or len(told) == _MOST_TERMINAL_TYPES:
            return b""
        told.append(hash(name))
        self._abilities.note_terminal_type(name)
        return _ASK_TERMINAL_TYPE if len(told) < _MOST_TERMINAL_TYPES else b""

    def _note_charset(self, verb: bytes, text: str) -> bytes:
        if verb == _ACCEPTED:
            self._abilities.note_charset(text)
        elif verb == _REJECTED:
            self._abilities.note_utf8_refused()
            self._charsets_refused += 1
            if self._charsets_refused == 1:
                # Not offered at first: given a choice, some clients would take it over UTF-8.
                return subnegotiation(CHARSET, _REQUEST + b";ISO-8859-1")
        elif verb == _REQUEST and text and not self._charset_request_answered:
            self._charset_request_answered = True
            known = {encoding_named(name): name for name in text[1:].split(text[0])}
            if not (name := next((known[each] for each in ENCODINGS if each in known), "")):
                return subnegotiation(CHARSET, _REJECTED)
            self._abilities.note_charset(name)
            return subnegotiation(CHARSET, _ACCEPTED + name.encode("latin-1"))
        return b""
