"""Fights through the real commands and timers, with no database. Players go by their screens."""

import re
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import emberhold.game.everything  # noqa: F401
from emberhold.app.settings import load_settings
from emberhold.content.loader import load
from emberhold.game import deadlines, newcomers, stock
from emberhold.game.fighting.fighters import is_asked
from emberhold.game.interpreter import obey
from emberhold.game.opening import open_world
from emberhold.game.turn import play
from emberhold.game.world import Link, World
from emberhold.rules.dice import Dice
from emberhold.text.style import plain

TEMPERS = ("timid", "drilled", "cunning", "fierce", "savage")
WORLD = "\n".join(
    [
        "start: field",
        "rooms:",
        "  field: {name: Field, description: Open ground.}",
        "  tunnel: {name: Tunnel, description: Low and narrow., cramped: true}",
        *(f"  {t}: {{name: Ring, description: Sand., npcs: [{t}]}}" for t in TEMPERS),
        "npcs:",
        *(
            f"  {t}: {{name: foe, temper: {t}, prowess: 55, gear: [sword, buckler]}}"
            for t in TEMPERS
        ),
    ]
)
SKILLS = ("blades", "axes", "bows", "brawling", "block", "parry", "dodge", "athletics")
ANSWERS = {"Guarded": "bold", "Steady": "reckless", "Bold": "steady", "Reckless": "guarded"}
LONGEST = 200  # exchanges


@dataclass(frozen=True)
class Stubborn:
    """Never changes orders."""

    stance: str = "steady"
    defence: str = "auto"
    holding: str = "sparing"
    skill: int = 55
    gear: tuple[str, ...] = ("sword", "buckler")

    def order(self, screen):
        return "attack"


@dataclass(frozen=True)
class Watchful(Stubborn):
    """Answers the stance that it reads, and burns momentum when it has two points or is hurt."""

    def order(self, screen):
        seen = re.findall(r"(?:Last seen |really |\()(Guarded|Steady|Bold|Reckless)", screen)
        own = re.findall(r"^You: stamina.*", screen, re.MULTILINE)
        if not (seen and own):
            return "attack"
        ripe = re.search(r"momentum [2-9]|wounds.*momentum", own[-1])
        return f"attack {ANSWERS[seen[-1]]}{' burn' * bool(ripe)}"


@dataclass
class Bout:
    screens: dict[int, list[str]] = field(default_factory=lambda: {1: [], 2: []})

    @property
    def text(self):
        return "\n".join(self.screens[1])

    @property
    def won(self):
        return not re.search(r"^You go down", self.text, re.MULTILINE)

    @property
    def exchanges(self):
        return len(re.findall(r"^Exchange \d+", self.text, re.MULTILINE))


@cache
def _atlas():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "arena.yaml").write_text(WORLD)
        return load(Path(folder))


class Arena:
    """Ada against Bram, or against the NPC of a temper. Every bout starts from the same state."""

    def __init__(self, ada, foe, seed, room="field", rules=None):
        self.time, self.bout = 0.0, Bout()
        self.world = World(_atlas(), rules or load_settings().rules, Dice(seed), lambda: self.time)
        play(self.world, None, open_world)
        duel = isinstance(foe, Stubborn)
        room = f"arena:{room if duel else foe}"
        self.players = [self._enter("Ada", ada, 1, room)]
        self.players += [self._enter("Bram", foe, 2, room)] if duel else []
        self.world.journal.clear()
        self._fought = 0

    def _enter(self, name, style, connection, room):
        world = self.world
        raised = (
            next(iter(t.values())) for t in (world.atlas.backgrounds, world.atlas.apprenticeships)
        )
        me = newcomers.create(world, name, "", *raised)
        for item in me.carried:
            stock.destroy(item)
        for each in ("strength", "constitution", "speed", "willpower"):
            setattr(me, each, 12)
        me.holder, me.skills = room, {**dict.fromkeys(SKILLS, style.skill), "awareness": 24}
        world.links[me.id] = Link(connection)
        for kind in style.gear:
            stock.make(world, f"basics:{kind}", me.id)
        for line in (
            f"stance {style.stance}",
            f"defend {style.defence}",
            f"set fighting {style.holding}",
        ):
            self.types(me, line)
        for kind in {"jerkin", "mail"} & set(style.gear):
            self.types(me, f"wear {kind}")
        return me, style, connection

    def types(self, me, line):
        script = play(self.world, me, lambda turn: obey(turn, line))
        assert not script.refused, (line, script.said)
        self._hear(script)

    def _hear(self, script):
        for connections, text in script.said:
            for connection in connections:
                self.bout.screens[connection].append(plain(text))

    def fight(self, most=LONGEST):
        world, self.bout = self.world, Bout()
        world.undo_batch()
        ada = self.players[0][0]
        if len(self.players) == 2:
            self._fought += 1  # whoever takes up a challenge strikes first in a tie, so take turns
            first, second = (each[0] for each in self.players[:: 1 if self._fought % 2 else -1])
            self.types(first, f"duel {second.name}")
            self.types(second, "consent")
        else:
            self.types(ada, "attack foe")
        for _ in range(most):
            if not ada.fighting:
                break
            self.time += world.rules.combat.least
            said = {n: "\n".join(lines[-2:]) for n, lines in self.bout.screens.items()}
            for me, style, connection in self.players:
                self.types(me, style.order(said[connection]))
            while (due := world.next_deadline()) and due.at <= self.time:
                self._hear(deadlines.fire(world, due))
            while is_asked(ada):
                self.types(ada, "press")
        return self.bout

    def bouts(self, count):
        return [self.fight() for _ in range(count)]
