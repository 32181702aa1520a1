"""The real game and database on a simulated clock, with players who type and read."""

import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from ipaddress import IPv4Address
from pathlib import Path
from typing import cast

from twisted.internet import task
from twisted.internet.defer import Deferred, succeed

import emberhold.game.everything  # noqa: F401 - declares every command and effect
from emberhold.app.host import Host
from emberhold.app.passwords import Passwords
from emberhold.app.settings import Settings
from emberhold.content.atlas import Atlas
from emberhold.game.bodies import Account, Character
from emberhold.game.turn import Script, Turn
from emberhold.net.messages import Close, Closed, Data, Line, Opened, Prompt, Send, ToGateway
from emberhold.net.twisted_types import Clock
from emberhold.rules.dice import Dice
from emberhold.store.store import Store
from emberhold.text.style import plain

PASSWORD = "quiet lantern"
EPOCH = 1_800_000_000
FIRST_ADDRESS = IPv4Address("127.0.0.1")


class InstantPasswords(Passwords):
    """For characters who last no longer than their simulation."""

    def __init__(self) -> None:
        pass

    def hash(self, password: str) -> Deferred[str]:
        return succeed(password[::-1])

    def verify(self, stored_hash: str, password: str) -> Deferred[bool]:
        return succeed(stored_hash == password[::-1])


class WatchedHost(Host):
    refusals = 0

    def guarded(self, character: Character, action: Callable[[Turn], None]) -> Script:
        script = super().guarded(character, action)
        self.refusals += script.refused
        return script


class Player:
    def __init__(self, game: Simulation, name: str = "") -> None:
        self.game, self.name = game, name
        self.lines: list[str] = []
        self.messages: list[ToGateway] = []  # everything sent to them, as it was sent
        self.prompt, self.secret, self.connected = "", False, False
        self.connection = self._read = 0
        self.address = str(FIRST_ADDRESS + len(game.connections))  # so that they share no limits

    @property
    def screen(self) -> str:
        """All that has ever been shown."""
        return "\n".join(self.lines)

    def news(self) -> str:
        """What has been shown since the player last typed or read."""
        text, self._read = "\n".join(self.lines[self._read :]), len(self.lines)
        return text

    def types(self, *lines: str) -> str:
        """Returns the answer."""
        self.news()
        for line in lines:
            self.sends(line)
            self.game.wait(0)
        return self.news()

    def sends(self, line: str) -> None:
        """Type without letting the game run, so that several lines share a batch."""
        self.game.host.receive(Line(self.connection, line))

    def dials(self) -> Player:
        self.connection, self.connected = len(self.game.connections) + 1, True
        self.game.connections[self.connection] = self
        self.game.host.receive(Opened(self.connection, self.address))
        return self

    def logs_in(self) -> str:
        return self.dials().types(f"connect {self.name} {PASSWORD}")

    def hangs_up(self) -> None:
        self.connected = False
        self.game.host.receive(Closed(self.connection))
        self.game.wait(0)

    @property
    def character(self) -> Character:
        world = self.game.host.world
        account = world.find(Account, Account.id_for(self.name))
        character = account and world.find(Character, account.holder)
        if not character:
            raise LookupError(f"{self.name} is not in the game")
        return character

    def receives(self, message: ToGateway) -> None:
        self.messages.append(message)
        if isinstance(message, Send):
            self.lines.append(plain(message.text))
        elif isinstance(message, Prompt):
            self.prompt, self.secret = plain(message.text), message.secret
        elif isinstance(message, Close):
            self.connected = False


class Simulation:
    """Give it an atlas and settings, then `start` it."""

    atlas: Atlas
    settings: Settings
    store: Store
    host: WatchedHost

    def __init__(self, folder: Path, dice: Dice) -> None:
        self.folder, self.dice = folder, dice
        (folder / "game.db").write_bytes(_empty_database())
        self.clock = task.Clock()
        self.clock.advance(EPOCH)
        self.connections: dict[int, Player] = {}
        self.running = False

    def assemble(self) -> None:
        self.store = Store(self.folder / "game.db")
        parts = self.atlas, self.settings, self.store, self.dice, cast(Clock, self.clock)
        self.host = WatchedHost(*parts, InstantPasswords(), self._deliver)
        self.running = True

    def start(self) -> None:
        self.assemble()
        self.host.start()
        self.wait(0)

    def stop(self) -> None:
        """As by a crash: nobody is told, and nothing more is written."""
        for call in list(self.clock.calls):
            call.cancel()
        for player in self.connections.values():
            player.connected = False
        self.store.close()
        self.running = False

    def restart(self, down_for: float = 0) -> None:
        """Those who were playing log in again; what they are shown is their `news`."""
        playing = [p for p in dict.fromkeys(self.connections.values()) if p.connected and p.name]
        self.stop()
        self.clock.advance(down_for)
        self.start()
        for player in playing:
            start = len(player.lines)
            player.logs_in()
            player._read = start

    def wait(self, seconds: float) -> None:
        """Each timer fires at its own time."""
        end = self.clock.seconds() + seconds
        while (calls := self.clock.calls) and calls[0].getTime() <= end:
            self.clock.advance(max(0, calls[0].getTime() - self.clock.seconds()))
        self.clock.advance(max(0, end - self.clock.seconds()))

    def caller(self) -> Player:
        """Someone at the first prompt."""
        return Player(self).dials()

    def _deliver(self, messages: Sequence[ToGateway]) -> None:
        for message in messages:
            to = message.connections if isinstance(message, Send | Data) else [message.connection]
            for connection in to:
                player = self.connections[connection]
                if player.connected and player.connection == connection:
                    player.receives(message)


@cache
def _empty_database() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Store(path := Path(folder, "game.db")).close()
        return path.read_bytes()
