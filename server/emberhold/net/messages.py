"""Everything that the gateway and the game say to each other."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct


class Feed(StrEnum):
    """Data that a client may ask of the game. The first word is its name in GMCP."""

    LOGIN = "Char.Login.Result"
    RESUME = "Emberhold.Resume"
    NAME = "Char.Name"
    VITALS = "Char.Vitals"
    CARRIED = "Char.Items.List inv"
    NEARBY = "Char.Items.List room"
    ROOM = "Room.Info"
    TALK = "Comm.Channel.Text"
    ATTEMPT = "Emberhold.Attempt"
    FIGHT = "Emberhold.Fight"
    TRACKS = "Emberhold.Tracks"
    WOUNDS = "Emberhold.Wounds"
    MAP = "Emberhold.Map"
    COMMANDS = "Emberhold.Commands"

    @property
    def package(self) -> str:
        return self.partition(" ")[0]


EVENTS = frozenset({Feed.LOGIN, Feed.RESUME, Feed.TALK})  # the others say how things stand


class Message(Struct, frozen=True, tag=True, array_like=True, gc=False):
    pass


class Opened(Message, frozen=True):
    connection: int
    address: str


class Line(Message, frozen=True):
    """One line as the player typed it, free of control characters."""

    connection: int
    text: str


class Traits(Message, frozen=True):
    """All that a client has told of itself, sent whenever any of it changes."""

    connection: int
    width: int | None = None
    height: int | None = None  # 0 if nothing scrolls out of its reach
    reader: bool = False
    feeds: frozenset[Feed] = frozenset()


class Credentials(Message, frozen=True):
    """A login that the client makes by itself."""

    connection: int
    name: str
    password: str

    def __repr__(self) -> str:
        return f"Credentials({self.connection})"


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
    reader: bool | None = None


class Data(Message, frozen=True):
    """The latest of a feed, as JSON. It draws no prompt."""

    connections: Sequence[int]
    feed: Feed
    body: bytes


class Entered(Message, frozen=True):
    """The connection now plays the character with this id."""

    connection: int
    character: str


class Close(Message, frozen=True):
    """Hang up once the text before this has gone out."""

    connection: int
    outage: bool = False  # the client would do well to come back by itself


class Seat(Struct):
    """A connection that one game has left for the next."""

    address: str
    traits: Traits
    character: str
    prompt: str
    aside: bool  # it was being asked something outside the game, such as a password
    lines: Sequence[str] = ()  # typed, and certainly not run
    closing: bool = False
    memory: bytes = b""  # the game's own notes

    @property
    def connection(self) -> int:
        return self.traits.connection


ToGame = Opened | Traits | Line | Credentials | Closed
ToGateway = Send | Prompt | Display | Data | Entered | Close
