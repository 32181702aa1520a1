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

    def check_stored(self):
        live = {id_: (type(r), asdict(r)) for id_, r in self.host.world.records.items()}
        stored = {r.id: (type(r), asdict(r)) for r in self.store.load_world()}
        assert stored == live, "the database differs from the live world"

    def _id(self, name, table):
        return next(id_ for id_ in (name, f"test:{name}", f"basics:{name}") if id_ in table)


usual_settings = cache(load_settings)
_load_once = cache(load)
