"""The game's one door to every connection, whatever protocol it speaks."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import Protocol

from emberhold.net.abilities import Abilities
from emberhold.net.limits import Limits
from emberhold.net.messages import (
    Close,
    Closed,
    Data,
    Display,
    Entered,
    Feed,
    Opened,
    Prompt,
    Seat,
    Send,
    ToGame,
    ToGateway,
    Traits,
)
from emberhold.net.screen import Screen
from emberhold.net.site import Site
from emberhold.net.twisted_types import Clock, Timer

WRITES_AT_ONCE = 40  # to bystanders
# With more than this many yet to hear, a rest between writes lets each gather several lines.
BACKLOG = 250
REST = 0.004  # seconds


class Client(Protocol):
    """Its address, traits and character are all that a new game needs to be told of it."""

    address: str
    traits: Traits
    character: str
    abilities: Abilities
    screen: Screen

    def write(self, data: bytes) -> None: ...

    def pass_on(self, feed: Feed, body: bytes) -> None:
        """It goes out no later than the next write."""

    def close(self, outage: bool) -> None:
        """Pass on no more lines, hang up, and call `Gateway.release` later, not from here."""


class Gateway:
    def __init__(self, clock: Clock, limits: Limits, tell_game: Callable[[ToGame], None]) -> None:
        self.clock = clock
        self.limits = limits
        self.tell_game = tell_game
        self.site = Site()
        self.started = clock.seconds()
        self.departures = 0
        self.next_number = count(1).__next__
        self._playing: set[int] = set()
        self._listening: dict[int, Client] = {}
        # A client that is being closed hears no more, but holds its place until it has gone.
        self._addresses: dict[int, str] = {}
        self._per_address: Counter[str] = Counter()
        self._unwritten: dict[int, Client] = {}
        self._writing: Timer | None = None

    @property
    def players(self) -> int:
        return len(self._playing)

    @property
    def connections(self) -> int:
        return len(self._addresses)

    def seats(self) -> list[Seat]:
        """As much as can be known without the game that had them."""
        return [
            Seat(each.address, each.traits, each.character, each.screen.prompt, each.screen.secret)
            for each in self._listening.values()
        ]

    def tell_all(self, text: str) -> None:
        self.deliver([Send(list(self._listening), text)])

    def close_all(self, farewell: str) -> None:
        everyone = list(self._listening)
        self.deliver([Send(everyone, farewell), *(Close(each, outage=True) for each in everyone)])

    def deliver(self, messages: Sequence[ToGateway]) -> None:
        """Carry out one batch from the game, with at most one write to each connection."""
        listening = self._listening
        changed: dict[int, Client] = {}
        fed: dict[int, Client] = {}
        closing: list[tuple[Client, bool]] = []
        for message in messages:
            if isinstance(message, Send):
                for connection in message.connections:
                    if client := listening.get(connection):
                        client.screen.add(message.text)
                        changed[connection] = client
            elif isinstance(message, Data):
                for connection in message.connections:
                    if client := listening.get(connection):
                        client.pass_on(message.feed, message.body)
                        fed[connection] = client
            elif client := listening.get(message.connection):
                match message:
                    case Prompt():
                        client.screen.set_prompt(message.text, message.secret)
                        changed[message.connection] = client
                    case Display():
                        client.abilities.prefer(message)
                    case Entered():
                        client.character = message.character
                        self._playing.add(message.connection)
                    case Close():
                        client.screen.set_prompt("")
                        changed[message.connection] = listening.pop(message.connection)
                        self._playing.discard(message.connection)
                        closing.append((client, message.outage))
        if len(changed) > WRITES_AT_ONCE or self._unwritten:
            self._put_off(changed, _addressed(messages))
        for client in changed.values():
            client.write(client.screen.draw())
        for client in fed.values():
            client.write(b"")
        for client, outage in closing:
            client.close(outage)

    def _put_off(self, changed: dict[int, Client], addressed: set[int]) -> None:
        """Bystanders hear by degrees, so that no line or answer waits behind a crowd of them."""
        unwritten, room = self._unwritten, 0 if self._unwritten else WRITES_AT_ONCE
        for connection, client in list(changed.items()):
            if connection in addressed or not client.screen.on_prompt:
                unwritten.pop(connection, None)
            elif (room := room - 1) < 0:
                unwritten[connection] = changed.pop(connection)
        if self._unwritten and not (self._writing and self._writing.active()):
            rest = REST if len(unwritten) > BACKLOG else 0
            self._writing = self.clock.callLater(rest, self._write_more)

    def _write_more(self) -> None:
        for connection in list(islice(self._unwritten, WRITES_AT_ONCE)):
            client = self._unwritten.pop(connection)
            client.write(client.screen.draw())
        self._put_off({}, set())

    def refusal(self, address: str) -> str | None:
        """Why there is no room for another connection from this address, if there is none."""
        if len(self._addresses) >= self.limits.connections:
            return "The server is full; please try again later."
        if self._per_address[address] >= self.limits.connections_per_address:
            return "There are too many connections from your address; close one and try again."
        return None

    def admit(self, client: Client) -> None:
        connection = client.traits.connection
        self._listening[connection] = client
        self._addresses[connection] = client.address
        self._per_address[client.address] += 1
        self.tell_game(Opened(connection, client.address))

    def release(self, connection: int) -> None:
        self._listening.pop(connection, None)
        self._unwritten.pop(connection, None)
        self._playing.discard(connection)
        self.departures += 1
        address = self._addresses.pop(connection)
        self._per_address[address] -= 1
        if not self._per_address[address]:
            del self._per_address[address]
        self.tell_game(Closed(connection))


def _addressed(messages: Sequence[ToGateway]) -> set[int]:
    """Those who are sent something of their own, and so are no mere bystanders."""
    found = set()
    for message in messages:
        if not isinstance(message, Send | Data):
            found.add(message.connection)
        elif len(message.connections) == 1:
            found.add(message.connections[0])
    return found
