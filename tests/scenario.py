"""The real game on a scripted clock and dice, with players who type and read."""

import random
import shutil
import tempfile
import textwrap
from collections import deque
from dataclasses import asdict
from functools import cache
from pathlib import Path

from twisted.internet.defer import succeed
from twisted.internet.task import Clock

from emberhold.app.host import Host
from emberhold.app.settings import load_settings
from emberhold.content.loader import load
from emberhold.game import movement, stock
from emberhold.game.bodies import Account, Character, Role
from emberhold.net.messages import Close, Closed, Line, Opened, Prompt, Send
from emberhold.rules.dice import Dice
from emberhold.rules.terms import Characteristic
from emberhold.store.store import Store
from emberhold.text.style import plain

PASSWORD = "quiet lantern"

# Against any skill from 20 to 90.
CRITICAL, SUCCESS, FAILURE, FUMBLE = 5, 11, 97, 100


class ScriptedDice(Dice):
    """Rolls what it is told to. With `seeded`, it rolls by itself once the script runs out."""

    def __init__(self):
        super().__init__(0)
        self.script = deque()
        self.seeded = False

    def will_roll(self, *rolls):
        self.script.extend(rolls)

    def seed(self, seed):
        self._random, self.seeded = random.Random(seed), True

    def roll(self, sides):
        if not self.script:
            assert self.seeded, f"a d{sides} was rolled that the test had not scripted"
            return super().roll(sides)
        roll = self.script.popleft()
        assert roll <= sides, f"{roll} was scripted, but the die is a d{sides}"
        return roll

    def choose(self, options):
        return super().choose(options) if self.seeded else options[0]

    def characteristic(self):
        return super().characteristic() if self.seeded else 12


class InstantPasswords:
    def hash(self, password):
        return succeed(password[::-1])

    def verify(self, stored, password):
        return succeed(stored == password[::-1])


class Player:
    def __init__(self, game, name=""):
        self.game, self.name = game, name
        self.lines, self.prompt, self.secret, self.connected = [], "", False, False
        self.messages = []  # everything sent to this connection, as it was sent
        self._read = 0

    @property
    def screen(self):
        """All that has ever been shown."""
        return "\n".join(self.lines)

    def news(self):
        """What has been shown since the player last typed or read."""
        text, self._read = "\n".join(self.lines[self._read :]), len(self.lines)
        return text

    def types(self, *lines):
        """Returns the answer."""
        self.news()
        for line in lines:
            self.sends(line)
            self.game.wait(0)
        return self.news()

    def sends(self, line):
        """Type without letting the game run, so that several lines share a batch."""
        self.game.host.receive(Line(self.connection, line))

    def dials(self):
        self.connection, self.connected = len(self.game.connections) + 1, True
        self.game.connections[self.connection] = self
        self.game.host.receive(Opened(self.connection, "127.0.0.1"))
        return self

    def logs_in(self):
        return self.dials().types(f"connect {self.name} {PASSWORD}")

    def hangs_up(self):
        self.connected = False
        self.game.host.receive(Closed(self.connection))
        self.game.wait(0)

    @property
    def character(self):
        world = self.game.host.world
        return world.find(Character, world.find(Account, Account.id_for(self.name)).holder)


class Scenario:
    def __init__(self, folder):
        self.folder = folder
        (folder / "game.db").write_bytes(_empty_database())
        self.dice = ScriptedDice()
        self.clock = Clock()
        self.clock.advance(1_800_000_000)
        self.connections = {}
        self.host = self.store = self.atlas = None

    def world(self, text="", settings="", **other_areas):
        """Start on a world whose area `test` is this YAML, or on a folder of world files."""
        if self.host:
            self.stop()
        folder = text if isinstance(text, Path) else self.folder / "world"
        if folder is not text:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            for area, source in {"test": text, **other_areas}.items():
                (folder / f"{area}.yaml").write_text(textwrap.dedent(source))
        config = self.folder / "settings.toml"
        config.write_text(textwrap.dedent(settings))
        self.settings = load_settings(config) if settings else _usual_settings()
        self.atlas = _load_once(folder) if folder is text else load(folder)
        self.start()
        return self

    def start(self):
        self.store = Store(self.folder / "game.db")
        parts = self.atlas, self.settings, self.store, self.dice, self.clock, InstantPasswords()
        self.host = Host(*parts, self._deliver)
        self.host.start()
        self.wait(0)

    def stop(self):
        """As by a crash: nobody is told, and nothing more is written."""
        self.check_stored()
        for call in self.clock.getDelayedCalls()[:]:
            call.cancel()
        for player in self.connections.values():
            player.connected = False
        self.store.close()
        self.host = None

    def restart(self, down_for=0):
        """Those who were playing log in again; what they are shown is their `news`."""
        playing = [p for p in dict.fromkeys(self.connections.values()) if p.connected and p.name]
        self.stop()
        self.clock.advance(down_for)
        self.start()
        for player in playing:
            start = len(player.lines)
            player.logs_in()
            player._read = start

    def wait(self, seconds):
        """Each timer fires at its own time."""
        end = self.clock.seconds() + seconds
        while (calls := self.clock.getDelayedCalls()) and calls[0].getTime() <= end:
            self.clock.advance(max(0, calls[0].getTime() - self.clock.seconds()))
        self.clock.advance(max(0, end - self.clock.seconds()))

    def caller(self):
        """Someone at the first prompt."""
        return Player(self).dials()

    def player(self, name, at=None, carrying=(), role=None, kit=False, **scores):
        """A new character with no kit, and with the skills and characteristics that are given."""
        player = Player(self, name).dials()
        player.types(f"create {name} {PASSWORD}")

        def set_up(turn):
            me = turn.player
            for item in [] if kit else me.carried:
                stock.destroy(item)
            for item in carrying:
                kind, quality = item if isinstance(item, tuple) else (item, None)
                stock.make(turn.world, self._id(kind, self.atlas.items), me.id, quality)
            for key, value in scores.items():
                if key in list(Characteristic):
                    setattr(me, key, value)
                else:
                    assert key in self.atlas.skills, key
                    me.skills = {**me.skills, key: value}
            if at:
                movement.carry_off(turn, self._id(at, self.atlas.rooms))

        self.host.at_once(player.character, set_up)
        if role:
            self.host.set_role(name, Role(role))
        self.wait(0)
        for each in self.connections.values():
            each.news()
        return player

    def check_stored(self):
        live = {id_: (type(r), asdict(r)) for id_, r in self.host.world.records.items()}
        stored = {r.id: (type(r), asdict(r)) for r in self.store.load_world()}
        assert stored == live, "the database differs from the live world"

    def _id(self, name, table):
        return next(id_ for id_ in (name, f"test:{name}", f"basics:{name}") if id_ in table)

    def _deliver(self, messages):
        for message in messages:
            heard = message.connections if isinstance(message, Send) else [message.connection]
            for connection in heard:
                player = self.connections[connection]
                if not player.connected or player.connection != connection:
                    continue
                player.messages.append(message)
                if isinstance(message, Send):
                    player.lines.append(plain(message.text))
                elif isinstance(message, Prompt):
                    player.prompt, player.secret = plain(message.text), message.secret
                elif isinstance(message, Close):
                    player.connected = False


@cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        Store(path := Path(folder, "game.db")).close()
        return path.read_bytes()


_usual_settings = cache(load_settings)
_load_once = cache(load)
