"""Players type what they like, with restarts in between. EXAMPLES=500 makes it a long run."""

import os
import random
import sqlite3
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, Phase, currently_in_test_context, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from emberhold.game.bodies import Role, bodies_in
from emberhold.game.items import items_in, unpacked
from emberhold.game.parser import VERBS, Slot
from emberhold.game.wayfinding import Memory
from tests.scenario import Scenario
from tests.trade.census import Census
from tests.trade.market import MARKET

KEEP = """
rooms:
  gate:
    name: Gate
    description: A brazier.
    exits:
      up: test:square
      north: {to: vault, door: oak door, lock: crude}
    items: [lockpick, salve, arrows, torch]
    npcs: [{npc: guard, patrol: [vault]}, master]
  vault: {name: Vault, description: Shelves., dark: true, items: [test:hoard], npcs: [hound]}
npcs:
  guard: {name: guard, temper: drilled, prowess: 40, watch: {raises: alarm, forbids: vault}}
  hound: {name: hound, temper: savage, prowess: 45, natural: fangs, hostile: true, renew: 1m}
  master: {name: master, teaches: {smithing: {up_to: 70, price: 3}}}
tracks:
  alarm: {name: Alarm, kind: danger, rooms: [gate, vault]}
"""

NAMES = ("Ada", "Bram", "Cora")
KIT = "satchel coffer padlock iron iron sword bow arrows torch salve lockpick comfrey"
SKILLS = dict.fromkeys(("smithing", "blades", "stealth", "lockpicking", "herbalism"), 55)
AMOUNTS = ["1", "2", "7", "all", "0", "-3", "99999999999"]

# The rules that a command brings into play. Any other may make and destroy nothing.
RULES = {
    "buy": ["buying"],
    "sell": ["selling"],
    "train": ["learning"],
    "fit": ["fitting"],
    "apply": ["dosing"],
    "light": ["kindling"],
    "craft": ["beginning work", "crafting"],
    "gather": ["herbalism"],
    "pick": ["lockpicking"],
    "attack": ["fighting"],
    "shoot": ["fighting"],
}

# Where each errand is run, if that matters, and what is typed. Each blank is filled at random.
ERRANDS = [
    (None, "drop {mine}; get {here}; put {mine} in {bag}; get {mine} from {bag}; get all"),
    (None, "open {bag}; put {sum} in {bag}; put {bag} in {bag}; give {mine} to {other}"),
    (None, "drop {sum}; get {sum}; give {sum} to {other}; drop all"),
    (None, "open coffer; fit lock to coffer; close coffer; lock coffer; drop coffer; pick coffer"),
    (None, "hide; press; get {here}; sneak {way}; press; hold; attack"),
    (None, "light torch; wield {mine}; apply salve; treat me; rest"),
    ("Chandlery", "buy {amount} torches; sell {mine}; buy satchel; sell all; buy comfrey"),
    ("Smithy", "buy iron; get all; craft blade; press; {way}"),
    ("Smithy", "get iron; craft iron lock; give {mine} to {other}; press; sell all blades"),
    ("Counting House", "deposit {mine}; deposit {sum}; withdraw {sum}; withdraw {mine}"),
    ("Square", "gather comfrey; press; put {mine} in trough; get relic; climb wall"),
    ("Cellar", "attack rat; ~; attack; ~; attack; get all"),
    ("Cellar", "attack thug; ~; reckless burn; ~; shoot; ~; attack, ask; hold; ~; flee; ~; yield"),
    ("Gate", "get all; learn smithing; hide; hold; pick door; press; sneak north; press; hold"),
]

# Staff make things at will, and these two would take the player out of the test.
FORMS = [
    (verb, form)
    for verb, forms in VERBS.items()
    for form in forms
    if verb == form.verbs[0]
    and form.command.role is Role.PLAYER
    and form.command.name not in ("password", "delete", "alias")
]

players, luck = st.sampled_from(NAMES), st.integers(0, 2**32).map(random.Random)


class Town(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999))
    def open(self, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.game = Scenario(Path(self.folder.name)).world(MARKET, keep=KEEP)
        self.players = {
            name: self.game.player(name, carrying=KIT.split(), **SKILLS) for name in NAMES
        }
        self.game.dice.seed(seed)
        self.seen = set()
        self.database = sqlite3.connect(self.game.folder / "game.db")
        self.census = Census(self.database, self.game.atlas.rooms)

    def teardown(self):
        if hasattr(self, "database"):
            self.database.close()
            self.game.stop()
            self.folder.cleanup()

    def step(self, action, *rules):
        """Do one thing, and hold what changed against the rules."""
        read = {player: len(player.lines) for player in self.players.values()}
        action()
        said = "\n".join(line for player, at in read.items() for line in player.lines[at:])
        self.note(said)
        assert "Something went wrong" not in said
        before, self.census = self.census, Census(self.database, self.game.atlas.rooms)
        self.census.check()
        self.census.check_since(before, rules, said)
        self.seen.update(sign for sign in SIGNS if sign in said)

    def note(self, text):
        if currently_in_test_context():
            note(text)

    def present(self, name):
        if not (player := self.players[name]).connected:
            self.step(player.logs_in)
        return player

    def type(self, name, line, chance):
        if line == "~":
            return self.pass_time(3)
        player = self.present(name)
        line = line.format_map(Blanks(player.character, chance))
        commands = {form.command.name for form in VERBS.get(line.split()[0].rstrip(","), ())}
        rules = (rule for command in commands for rule in RULES.get(command, ()))
        self.note(f"{name}> {line}")
        return self.step(lambda: player.types(line), *rules)

    def walk(self, name, place, chance):
        memory = Memory(self.present(name).character, secrets=False)
        memory.known = set(self.game.atlas.rooms)
        goal = next((room for room in memory.outwards() if room.name == place), None)
        for way in memory.path_to(goal) if goal else ():
            self.type(name, way.name if way.name != "wall" else "climb down", chance)

    @rule(name=players, errand=st.sampled_from(ERRANDS), chance=luck)
    def run_errand(self, name, errand, chance):
        place, lines = errand
        self.walk(name, place, chance)
        lines = lines.split("; ")
        for line in lines[: chance.randint(1, 2 * len(lines))]:
            self.type(name, line, chance)

    @rule(pair=st.permutations(NAMES), chance=luck)
    def deal(self, pair, chance):
        one, other, _ = pair
        self.walk(other, self.present(one).character.room.name, chance)
        self.type(one, f"trade {other}", chance)
        self.type(other, f"trade {one}", chance)
        haggling = ["offer {mine}", "offer {sum}"] * 3 + ["retract {mine}", "drop {mine}", "agree"]
        for line in chance.choices(haggling, k=4):
            self.type(chance.choice((one, other)), line, chance)
        for name in (one, other)[: chance.randint(1, 4)]:
            self.type(name, "agree", chance)

    @rule(pair=st.permutations(NAMES), chance=luck)
    def duel(self, pair, chance):
        one, other, _ = pair
        self.type(one, f"duel {other}", chance)
        self.type(other, "consent", chance)
        for line in chance.choices(["attack", "attack", "bold", "~", "flee"], k=4):
            self.type(chance.choice((one, other)), line, chance)
        self.type(one, "yield", chance)

    @rule(name=players, chance=luck)
    def try_anything(self, name, chance):
        for verb, form in chance.choices(FORMS, k=6):
            blanks = ["{mine}", "{here}", "{other}", "{sum}", "{way}", "{amount}", "all", "it"]
            parts = (chance.choice(blanks if isinstance(p, Slot) else p) for p in form.parts)
            self.type(name, " ".join((verb, *parts)), chance)

    @rule(seconds=st.sampled_from([3, 3, 20, 70, 400, 8000]))
    def pass_time(self, seconds):
        self.step(lambda: self.game.wait(seconds), "time", "fighting")

    @rule(name=players, how=st.sampled_from(["quit", "link", "crash", "outage"]))
    def interrupt(self, name, how):
        player = self.present(name)
        if how == "quit":
            self.step(lambda: player.types("quit"))
        elif how == "link":
            self.step(player.hangs_up)
        elif how == "crash":
            self.step(self.game.restart)
        else:
            self.step(lambda: self.game.restart(down_for=9000), "time")


def names(items):
    return [item.name.split()[-1] for item in items] or ["nothing"]


class Blanks:
    def __init__(self, me, chance):
        world = me.world
        mine, here = list(unpacked(me.carried)), list(unpacked(items_in(world, me.holder)))
        self.chance = chance
        self.choices = {
            "mine": [*names(mine), "all"],
            "here": [*names(here), "all", "coins"],
            "bag": names(item for item in mine + here if item.spec.container),
            "other": [min(body.words) for body in bodies_in(world, me.holder)],
            "way": list(me.room.exits) or ["north"],
            "amount": AMOUNTS,
            "sum": [f"{amount} coins" for amount in AMOUNTS],
        }

    def __getitem__(self, blank):
        return self.chance.choice(self.choices[blank])


# Steps that never got as far as these would prove little.
SIGNS = (
    "Done. You give",
    "You buy",
    "You sell",
    "You use",
    "in storage.",
    "Exchange 2",
    "You are hiding",
)


def test_things_and_coins_come_and_go_only_by_rule(caplog):
    examples = int(os.environ.get("EXAMPLES", 0))
    run_state_machine_as_test(
        Town,
        settings=settings(
            max_examples=examples or 6,
            stateful_step_count=60,
            derandomize=not examples,
            suppress_health_check=list(HealthCheck),
            phases=[Phase.generate],
        ),
    )
    assert not [each for each in caplog.records if each.levelname == "ERROR"]


def test_the_random_steps_reach_trades_shops_crafts_storage_fights_and_hiding():
    town, chance = Town(), random.Random(1)
    town.open(seed=1)
    for name in NAMES:
        for pair in (NAMES, NAMES[::-1]):
            town.deal(pair=pair, chance=chance)
        for errand in reversed(ERRANDS):
            town.run_errand(name=name, errand=errand, chance=chance)
            town.pass_time(seconds=400)
    town.teardown()
    assert town.seen == set(SIGNS)
