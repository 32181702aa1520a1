"""Nothing about an unnoticed character reaches an observer's connection, as text or as data."""

import random

import pytest

from emberhold.game.stealth.regard import Regard
from emberhold.net.messages import Feed
from emberhold.rules.terms import Detection
from tests.clients.data import asks, every
from tests.scenario import CRITICAL
from tests.stealth.worlds import KEEP, hides

HOUSE = """
start: road
rooms:
  road: {name: Road, description: Ruts., exits: {east: {to: yard, oneway: true}}}
  yard:
    name: Yard
    description: Cobbles.
    exits: {east: hall, down: cellar}
    items: [chest, coin]
    climbs: {wall: {to: roof, height: 3}}
  hall:
    name: Hall
    description: Rushes.
    exits: {north: {to: pantry, door: plank door}}
    npcs: [{npc: guard, patrol: [yard, cellar]}]
  pantry: {name: Pantry, description: Shelves.}
  cellar: {name: Cellar, description: Barrels., dark: true}
  roof: {name: Roof, description: Slates.}
items:
  coin: {name: gold coin}
  chest: {name: oak chest, fixed: true, lock: crude}
npcs:
  guard: {name: guard, every: 10s, says: All quiet., skills: {awareness: 30}, watch: true}
tracks:
  unease:
    name: Unease
    kind: danger
    rooms: [yard, hall]
    moves: [{take: coin, by: 1, repeat: true}, {drop: coin, by: -1, repeat: true}]
triggers:
  rushes: {when: {enter: hall}, do: {narrate: "{Actor} {stir/stirs} the rushes."}}
  echo: {when: {enter: cellar}, do: {narrate: "{Actor} {go/goes} below.", in: [yard, pantry]}}
  drip: {when: {every: 7s, in: yard}, do: {narrate: "A drip lands on {actor}."}}
"""

# Each leaves floors and doors as it found them, since those an honest observer may look at.
LURKS = [
    *([f"sneak {way}, press", "close plank door"] for way in ("east", "west", "up", "down")),
    ["sneak north, press", "close plank door"],
    ["sneak south, press", "close plank door"],
    ["open plank door", "close plank door"],
    ["get coin", "drop coin"],
    ["drop rations", "get rations"],
    ["reposition, press"],
    ["pick chest, press"],
    ["rest", "stand"],
    ["search, press"],
    ["listen, press"],
    ["look", "look bram", "still", "inventory", "eat", "no such thing"],
    ["emote grins.", "smile"],
    ["climb wall", "hold"],
    ["hang up"],
]
WATCHES = [
    *("look", "exits", "who", "tracks", "east", "west", "up", "down", "assess hide", "talk"),
    *("look ada", "look a", "look 2.a", "look him", "give rations to ada", "give rations to a"),
    *("whisper ada hello", "talk to ada", "attack ada", "smile ada", "say Who is there?"),
    *("search, press", "listen, press", "hide, press", "reveal", "sneak east, press", "rest"),
    *("sneak west, press", "still", "light torch", "douse torch", "party", "map", "treat ada"),
]
# The lurker rolls only criticals and makes no noise that counts, so she is never noticed.
RULES = """
[rules.stealth]
retry_penalty = 0
tiers = {{ ghost = {ghost} }}
noise = {{ faint = 0 }}
"""


class Twin:
    """One of the twin games. Within a step every die shows one face, so the twins roll alike."""

    def __init__(self, game, settings):
        self.game, self.face = game, 11
        game.dice.roll = lambda sides: min(self.face, sides)
        game.world(HOUSE, settings=settings)
        self.ada = game.player("Ada", stealth=150, lockpicking=90, carrying=["lockpick", "rations"])
        self.bram = game.player("Bram", at="yard", awareness=60, carrying=["rations", "torch"])
        adair = game.player("Adair", at="pantry", awareness=30)
        # She keeps the yard's clocks running, which otherwise start when anyone at all comes in.
        cara = game.player("Cara", at="yard", awareness=30)
        self.observers = self.bram, adair, cara
        self.ask_for_data()

    def ask_for_data(self):
        for player in (self.ada, *self.observers):
            asks(player)

    def lurk(self, lines):
        self.face = CRITICAL
        for line in lines:
            if line == "hang up":
                self.ada.hangs_up()
                self.ada.logs_in()
            else:
                self.ada.types(line)

    def tiers(self):
        ada = self.ada.character
        return {regard.tier for regard in ada.world.held(Regard, ada.id)}

    def sent(self):
        """Each message since the last call, whole but for the numbers of the connections."""
        sent = [[_contents(message) for message in p.messages] for p in self.observers]
        for observer in self.observers:
            observer.messages.clear()
        return sent


def _contents(message):
    names = (name for name in message.__struct_fields__ if not name.startswith("connection"))
    return type(message).__name__, [getattr(message, name) for name in names]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("tier", "ghost"), [(Detection.GHOST, 3), (Detection.HIDDEN, 99)])
def test_observers_are_sent_just_what_they_would_be_with_nobody_there(
    game, twin, tier, ghost, seed
):
    real = Twin(game, RULES.format(ghost=ghost))
    empty = Twin(twin, RULES.format(ghost=ghost))
    chance = random.Random(seed + ghost)
    real.lurk(["sneak east, press"])

    for step in range(200):
        kind = chance.choices(("lurk", "watch", "wait", "restart"), (30, 30, 10, 1))[0]
        lines, line = chance.choice(LURKS), chance.choice(WATCHES)
        wait, face = chance.choice((3, 9)), chance.choice((11, 41, 97))
        if kind == "lurk":
            real.lurk(lines)
        for each in (real, empty):
            each.face = face
            if kind == "watch":
                each.bram.types(line)
            elif kind == "wait":
                each.game.wait(wait)
            elif kind == "restart":
                each.game.restart()
                each.ask_for_data()
        assert real.ada.prompt == "[hiding] > "
        assert real.tiers() <= {tier}
        assert real.sent() == empty.sent(), (step, kind, lines, line)

    real.ada.types("quit")
    assert real.sent() == empty.sent()
    assert "Bram (+" in real.ada.screen, "they never met"


def test_a_theft_shows_only_at_the_next_look(game):
    game.world(KEEP)
    ada = game.player("Ada", at="yard", stealth=85)
    hides(game, ada, stages=4)
    game.dice.will_roll(97, 97)
    bram = game.player("Bram", at="yard", awareness=40)
    before = len(asks(bram).messages)

    ada.types("get coin")
    game.wait(1)

    assert len(bram.messages) == before
    assert "coin" not in bram.types("look")
    assert ["coin" in str(each) for each in every(bram, Feed.NEARBY)] == [True, False]
