"""The real game on a scripted clock and dice, with players who type and read."""

import random
import shutil
import textwrap
from collections import deque
from dataclasses import asdict
from functools import cache
from pathlib import Path

from emberhold.app.building.simulation import PASSWORD, Player, Simulation
from emberhold.app.settings import load_settings
from emberhold.content.loader import load
from emberhold.game import movement, stock
from emberhold.game.bodies import Role
from emberhold.rules.dice import Dice
from emberhold.rules.terms import Characteristic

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


class Scenario(Simulation):
    def __init__(self, folder):
        super().__init__(folder, ScriptedDice())

    def world(self, text="", settings="", **other_areas):
        """Start on a world whose area `test` is this YAML, or on a folder of world files."""
        if self.running:
            self.stop()
        folder = text if isinstance(text, Path) else self.folder / "world"
        if folder is not text:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            for area, source in {"test": text, **other_areas}.items():
                (folder / f"{area}.yaml").write_text(textwrap.dedent(source))
        config = self.folder / "settings.toml"
        config.write_text(textwrap.dedent(settings))
        self.settings = load_settings(config) if settings else usual_settings()
        self.atlas = _load_once(folder) if folder is text else load(folder)
        self.start()
        return self

    def stop(self):
        self.check_stored()
        super().stop()

    def player(self, name, at=None, carrying=(), role=None, kit=False, **scores):
        """A new character with no kit, and with the skills and characteristics that are given."""
        player = Player(self, name).dials()
        player.types(f"create {name} {PASSWORD}")

        def set_up(turn):
            me = turn.player
            turn.world.flag(me.id, "litter")  # they have had the newcomer's word about it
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

    def carry_off(self, player, room):
        """Gives what they see on arriving."""
        player.news()
        room = self._id(room, self.atlas.rooms)
        self.host.at_once(player.character, lambda turn: movement.carry_off(turn, room))
        self.wait(0)
        return player.news()

    def fail_commits(self, error, times=1, stored=False):
        """The next commits raise this: with `stored`, only after they have been made."""
        commit, left = self.store.commit, [error] * times

        def failing(changes):
            if stored or not left:
                commit(changes)
            if left:
                raise left.pop()("on purpose")

        self.store.commit = failing

    def watch_commits(self):
        """Gives a list to which the changes of each later commit are added."""
        commit, seen = self.store.commit, []
        self.store.commit = lambda changes: (seen.append(changes), commit(changes))
        return seen

    def snapshot(self):
        return _contents(self.host.world.records.values())

    def check_stored(self):
        stored = _contents(self.store.load_world())
        assert stored == self.snapshot(), "the database differs from the live world"

    def _id(self, name, table):
        return next(id_ for id_ in (name, f"test:{name}", f"basics:{name}") if id_ in table)


def _contents(records):
    return {each.id: (type(each), asdict(each)) for each in records}


usual_settings = cache(load_settings)
_load_once = cache(load)
