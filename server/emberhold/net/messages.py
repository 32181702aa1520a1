"""Everything that the gateway and the game say to each other."""

from collections.abc import Sequence

from msgspec import Struct


class Message(Struct, frozen=True, tag=True, array_like=True, gc=False):
    pass


class Opened(Message, frozen=True):
    connection: int
    address: str


class Line(Message, frozen=True):
    """One line as the player typed it, free of control characters."""

    connection: int
    text: str


class Closed(Message, frozen=True):
    """Sent once for every connection that opened, whichever side closed it."""

    connection: int


class Send(Message, frozen=True):
    """Styled lines, with no final newline. The connection's prompt is drawn again after them."""

    connections: Sequence[int]
    text: str


class Prompt(Message, frozen=True):
    """Set the standing prompt and draw it. What is typed at a secret one is hidden."""

    connection: int
    text: str
    secret: bool = False


class Display(Message, frozen=True):
    """A player's own choices. None means whatever their client reports; width 0 never wraps."""

    connection: int
    colour: bool | None = None
    width: int | None = None


class Close(Message, frozen=True):
    """Hang up once the text before this has gone out."""

    connection: int


ToGame = Opened | Line | Closed
ToGateway = Send | Prompt | Display | Close
