"""A client that speaks telnet, over TCP, TLS or a WebSocket."""

import zlib

from emberhold.net import mssp
from emberhold.net.connection import Connection
from emberhold.net.gateway import Gateway
from emberhold.net.messages import Feed
from emberhold.net.msdp import Msdp
from emberhold.net.screen import Screen
from emberhold.net.telnet_codes import GMCP, MCCP2, MSDP, MSSP, subnegotiation
from emberhold.net.telnet_options import OPENING, TelnetOptions
from emberhold.net.telnet_parser import Negotiation, Subnegotiation

# A window of 2 KiB holds the last few replies. Zlib's defaults take 14 times the memory.
_WINDOW_BITS = 11
_MEMORY_LEVEL = 3


class TelnetConnection(Connection):
    def __init__(self, gateway: Gateway, address: str) -> None:
        super().__init__(gateway, address)
        self._options = TelnetOptions(self.abilities)
        self.screen = Screen(self.abilities, self._options)
        self._msdp: Msdp | None = None
        self._compressor: zlib._Compress | None = None
        self._unsent = b""

    def write(self, data: bytes) -> None:
        if self._unsent:
            data, self._unsent = self._unsent + data, b""
        if self._compressor and data:
            data = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        self._write(self.transport.write, data)

    def send_gmcp(self, payload: bytes) -> None:
        if self._options.offered(GMCP):
            self._unsent += subnegotiation(GMCP, payload)

    def pass_on(self, feed: Feed, body: bytes) -> None:
        super().pass_on(feed, body)
        if self._msdp and feed in self.latest:
            self._send_msdp(self._msdp.update(feed))

    def _open(self) -> None:
        self.write(OPENING)

    def _finish(self) -> None:
        self.write(b"")
        if compressor := self._compressor:
            self._compressor = None
            self.write(compressor.flush(zlib.Z_FINISH))

    def _feeds(self) -> frozenset[Feed]:
        feeds = self._gmcp.feeds if self._options.offered(GMCP) else frozenset()
        return feeds | self._msdp.feeds if self._msdp else feeds

    def _negotiate(self, event: Negotiation | Subnegotiation) -> None:
        options, option = self._options, event.option
        if isinstance(event, Negotiation):
            before = options.offered(option)
            reply = options.negotiate(event.verb, option)
            if options.offered(option) != before:
                self._switch(option, on=not before)
            self._unsent += reply
        elif option == GMCP and options.offered(GMCP):
            self._gmcp.hear(event.payload)
        elif option == MSDP and self._msdp:
            self._send_msdp(self._msdp.hear(event.payload))
        else:
            self._unsent += options.subnegotiate(option, event.payload)
            self._parser.editor.encoding = self.abilities.terminal.encoding
        self.write(b"")

    def _switch(self, option: int, on: bool) -> None:
        gateway = self._gateway
        if option == MSDP:
            self._msdp = Msdp(self.latest) if on else None
        elif option == MSSP and on:
            status = mssp.status(gateway.site, gateway.players, gateway.started)
            self._unsent += subnegotiation(MSSP, status)
        elif option == MCCP2 and on:
            self.write(subnegotiation(MCCP2, b""))
            self._compressor = zlib.compressobj(wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL)
        elif option == MCCP2:
            self._finish()

    def _send_msdp(self, variables: list[str]) -> None:
        encoding = self.abilities.terminal.encoding
        for variable in variables:
            self._unsent += subnegotiation(MSDP, variable.encode(encoding, "replace"))
