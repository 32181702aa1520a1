"""A client whose link has frames of its own, as a WebSocket has, and so needs no telnet."""

from collections.abc import Callable
from enum import Enum, auto

from emberhold.net import gmcp
from emberhold.net.connection import Connection
from emberhold.net.gateway import Gateway
from emberhold.net.screen import Screen
from emberhold.net.telnet_codes import GMCP, subnegotiation
from emberhold.net.telnet_parser import Negotiation, Subnegotiation
from emberhold.net.twisted_types import FramedTransport


class Framing(Enum):
    TEXT = auto()  # UTF-8 with ANSI colour
    GMCP = auto()  # the same, with GMCP in frames of its own
    MARKED = auto()  # GMCP alone, with text and prompts as packages that keep their style marks


class _Unmarked:
    """Without telnet there is no way to mark a prompt, or to hide what is typed."""

    prompt_mark = b""
    input_hidden = False

    def hide_input(self, secret: bool) -> bytes:
        return b""


class _MarkedScreen(Screen):
    """The client does its own wrapping, styling and hiding."""

    __slots__ = ("send",)
    send: Callable[[bytes], None]

    def draw(self) -> bytes:
        for text in self.unseen:
            self.send(gmcp.message("Emberhold.Text", {"text": text}))
        self.unseen.clear()
        self.awaiting = False
        self.send(gmcp.message("Emberhold.Prompt", {"text": self.prompt, "secret": self.secret}))
        return b""


class FramedConnection(Connection):
    transport: FramedTransport

    def __init__(self, gateway: Gateway, address: str, framing: Framing) -> None:
        super().__init__(gateway, address)
        self._framing = framing
        self.abilities.note_terminal_type("ANSI")
        self.abilities.note_charset("UTF-8")
        if framing is Framing.MARKED:
            self.screen = marked = _MarkedScreen(self.abilities, _Unmarked())
            marked.send = self.send_gmcp
        else:
            self.screen = Screen(self.abilities, _Unmarked())

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data.replace(b"\xff", b"\xff\xff"))

    def gmcpReceived(self, payload: bytes) -> None:
        """It joins the typed lines as telnet would carry it, to keep its place and its pace."""
        self._inflow.receive(subnegotiation(GMCP, payload))

    def send_gmcp(self, payload: bytes) -> None:
        if self._framing is not Framing.TEXT:
            self._write(self.transport.write_gmcp, payload)

    def _negotiate(self, event: Negotiation | Subnegotiation) -> None:
        assert isinstance(event, Subnegotiation)
        self._gmcp.hear(event.payload)
