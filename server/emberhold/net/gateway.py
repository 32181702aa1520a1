"""The game's one door to every connection, whatever protocol it speaks."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from typing import Protocol

from emberhold.net.limits import Limits
from emberhold.net.messages import Close, Closed, Display, Opened, Prompt, Send, ToGame, ToGateway
from emberhold.net.screen import Screen
from emberhold.net.twisted_types import Clock


class Client(Protocol):
    address: str
    screen: Screen

    def write(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Pass on no more lines, hang up, and call `Gateway.release` later, not from here."""


class Gateway:
    def __init__(self, clock: Clock, limits: Limits, tell_game: Callable[[ToGame], None]) -> None:
        self.clock = clock
        self.limits = limits
        self.tell_game = tell_game
        self._numbers = count(1)
        self._listening: dict[int, Client] = {}
        # A client that is being closed hears no more, but holds its place until it has gone.
        self._addresses: dict[int, str] = {}
        self._per_address: Counter[str] = Counter()

    def deliver(self, messages: Sequence[ToGateway]) -> None:
        """Carry out one batch from the game, with at most one write to each connection."""
        listening = self._listening
        changed: dict[int, Client] = {}
        closing: list[Client] = []
        for message in messages:
            if isinstance(message, Send):
                for connection in message.connections:
                    if client := listening.get(connection):
                        client.screen.add(message.text)
                        changed[connection] = client
            elif client := listening.get(message.connection):
                match message:
                    case Prompt():
                        client.screen.set_prompt(message.text, message.secret)
                        changed[message.connection] = client
                    case Display():
                        client.screen.prefer(message.colour, message.width)
                    case Close():
                        client.screen.set_prompt("")
                        changed[message.connection] = listening.pop(message.connection)
                        closing.append(client)
        for client in changed.values():
            client.write(client.screen.draw())
        for client in closing:
            client.close()

    def refusal(self, address: str) -> str | None:
        """Why there is no room for another connection from this address, if there is none."""
        if len(self._addresses) >= self.limits.connections:
            return "The server is full; please try again later."
        if self._per_address[address] >= self.limits.connections_per_address:
            return "There are too many connections from your address; close one and try again."
        return None

    def admit(self, client: Client) -> int:
        """Tell the game of a new client, and return the number that it goes by."""
        connection = next(self._numbers)
        self._listening[connection] = client
        self._addresses[connection] = client.address
        self._per_address[client.address] += 1
        self.tell_game(Opened(connection, client.address))
        return connection

    def release(self, connection: int) -> None:
        self._listening.pop(connection, None)
        address = self._addresses.pop(connection)
        self._per_address[address] -= 1
        if not self._per_address[address]:
            del self._per_address[address]
        self.tell_game(Closed(connection))
