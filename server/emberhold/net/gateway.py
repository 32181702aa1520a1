"""The game's one door to every connection, whatever protocol it speaks."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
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
from emberhold.net.onlookers import Onlookers
from emberhold.net.screen import Screen
from emberhold.net.site import Site
from emberhold.net.twisted_types import Clock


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
        self._onlookers = Onlookers(clock)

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
        addressed: dict[int, Client] = {}  # they are sent something of their own
        bystanders: dict[int, Client] = {}
        fed: dict[int, Client] = {}
        closing: list[tuple[Client, bool]] = []
        for message in messages:
            if isinstance(message, Send):
                told = addressed if len(message.connections) == 1 else bystanders
                for connection in message.connections:
                    if client := listening.get(connection):
                        client.screen.unseen.append(message.text)
                        told[connection] = client
            elif isinstance(message, Data):
                for connection in message.connections:
                    if client := listening.get(connection):
                        client.pass_on(message.feed, message.body)
                        fed[connection] = client
            elif client := listening.get(message.connection):
                match message:
                    case Prompt():
                        client.screen.set_prompt(message.text, message.secret)
                        addressed[message.connection] = client
                    case Display():
                        client.abilities.prefer(message)
                    case Entered():
                        client.character = message.character
                        self._playing.add(message.connection)
                    case Close():
                        client.screen.set_prompt("")
                        addressed[message.connection] = listening.pop(message.connection)
                        self._playing.discard(message.connection)
                        closing.append((client, message.outage))
        for connection, client in addressed.items():
            bystanders.pop(connection, None)
            self._onlookers.forget(connection)
            client.write(client.screen.draw())
        if bystanders:
            self._onlookers.tell(bystanders)
        for client in fed.values():
            if not client.screen.unseen:  # or else it goes with their text
                client.write(b"")
        for client, outage in closing:
            client.close(outage)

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
        self._onlookers.forget(connection)
        self._playing.discard(connection)
        self.departures += 1
        address = self._addresses.pop(connection)
        self._per_address[address] -= 1
        if not self._per_address[address]:
            del self._per_address[address]
        self.tell_game(Closed(connection))
