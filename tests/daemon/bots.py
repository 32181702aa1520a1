"""Bots who play for ever, and hold the game to everything that it has shown them.

Each command is followed by `inventory`. What is carried must differ from the last inventory by
exactly what the text in between has said. Only a command that a crash left unanswered may have had
an effect unseen, and then no more than that of running once. Stages and exchanges must follow in
order, and a stage that is shown again must have the same roll.
"""

import random
import re
import time
from collections import Counter

from tests.live import PASSWORD, Client

SETTINGS = """

[rules.attempts]
silence = 600
absence = 3600
[rules.combat]
least = 0.001
[rules.herbalism]
shun = 0.001
damage = 0
[rules.stamina]
refill = 1
"""

IDLE = "time"

_NUMBERS = "a|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_AMOUNT = re.compile(rf"(?i)\b({_NUMBERS}|[\d,]+) (?:\w+ )?(nettle|cord|fang|lockpick|coin)s?\b")
_STAGE = re.compile(r"Stage (\d+) of \d+: rolled \d+")
_PROMPT = re.compile(r"(?m)^(\[[^\]]*\] )?> ")
_CRASHED = ("The game is back", "Welcome back")


def world(bots):
    """Everyone has a place to themselves, except that traders come in pairs."""
    rooms = "".join(
        f"  yard{n}: {{name: Yard, description: Bare., items: [chest], npcs: [rat], "
        "patches: [{herb: nettle, stock: 100, regrow: 1s}]}\n"
        for n in range(bots)
    )
    exits = ", ".join(f"yard{n}: {{to: yard{n}, oneway: true}}" for n in range(bots))
    return f"""start: gate
rooms:
  gate: {{name: Gate, description: Ways lead on., exits: {{{exits}}}}}
{rooms}
items:
  chest: {{name: chest, fixed: true, lock: crude, relock: 1s, jam: 1s}}
  nettle: {{name: nettle, weight: 0}}
  cord: {{name: cord, weight: 0}}
  fang: {{name: fang, weight: 0}}
npcs:
  rat: {{name: rat, temper: savage, prowess: 5, natural: teeth, toughness: 2, renew: 1s}}
recipes:
  cord: {{skill: herbalism, makes: cord, materials: nettle}}
triggers:
  bounty: {{when: {{defeat: rat}}, do: {{reward: fang, repeat: true}}}}
  picks: {{when: {{say: picks}}, do: {{reward: lockpick, repeat: true}}}}
  nettles: {{when: {{say: nettles}}, do: {{reward: nettle, repeat: true}}}}
"""


def amounts(text):
    found = Counter()
    for number, thing in _AMOUNT.findall(text):
        number = number.lower().replace(",", "")
        found[thing] += int(number) if number.isdigit() else _NUMBERS.split("|").index(number) + 1
    return found


def effect(line):
    """What a line says has been gained or lost."""
    change = Counter()
    if re.search(r"^(\s|Press |To make|You have only|You ease)|Hold now", line):
        return change
    if line.startswith(("You use", "You have lost")):
        change.subtract(amounts(line.partition(" to make")[0]))
    elif line.startswith("Done. You give"):
        given, _, got = line.partition(", and get")
        change.update(amounts(got))
        change.subtract(amounts(given))
    elif re.search(r"our pick .*(breaks\.$|snaps off)", line):
        change["lockpick"] -= 1
    else:
        change.update(amounts(line))
    return change


class Bot:
    unseen = {}  # noqa: RUF012 - the least and most that one command can change each thing by

    def __init__(self, server, name, yard, seed):
        self.server, self.name, self.yard = server, name, yard
        self.random = random.Random(seed)
        self.tally = Counter()
        self.carried, self.told = None, Counter()
        self.prompt, self.stage, self.exchange = "", "", 0
        self.command, self.answered, self.doubt, self.again = "", True, False, False
        self.listing, self.missed, self.crashes = None, 0, 0

    def enter(self):
        self.client = self.server.create(self.name)
        for line in ("set width off", "set page off", "set pace wait", f"yard{self.yard}"):
            self.client.type(line)
        self._catch_up()

    def leave(self):
        while self.prompt == "[fighting]":
            self.attempt("attack rat")
        self.client.send("quit")
        self.client.read_to_end()
        self.client.close()

    def do(self, command):
        self.command, self.answered = command, False
        self.tally["commands"] += 1
        time.sleep(self.random.random() * 0.01)
        try:
            self.client.send(command)
        except OSError:
            self._log_in()
        self._catch_up()

    def _catch_up(self):
        """Read until the game has answered everything that it is going to."""
        while True:
            try:
                self.client.send(f"inventory;say {(word := f'w{self.random.getrandbits(40)}')}")
                crashes = self.crashes
                while self.crashes == crashes:
                    self._read(text := self.client.read_until())
                    if f'You say, "{word}' in text:
                        return
            except ConnectionError:
                self._log_in()

    def _log_in(self):
        while True:
            self._read(self.client.leftovers())
            self.client.close()
            try:
                self.client = Client(self.server.port)
                self.client.read_until("Name")
                self.client.send(f"connect {self.name} {PASSWORD}")
                text = self.client.read_until()
            except ConnectionError:
                time.sleep(0.1)
                continue
            if "Welcome back" in text:
                return self._read(text)

    def _read(self, text):
        self.prompt = [self.prompt, *_PROMPT.findall(text)][-1].strip()
        for line in _PROMPT.sub("", text).splitlines():
            if line.startswith(_CRASHED):
                self.crashes, self.listing = self.crashes + 1, None
                self.doubt |= not self.answered
            elif line.startswith("You are carrying"):
                self.listing = Counter()
            elif self.listing is not None:
                self.listing.update(amounts(line))
                if line.startswith("Your purse"):
                    self._check_inventory()
            else:
                self._note(line)
        if self.stage and self.prompt != "[press/hold]":
            self.require(self.command != IDLE, f"{self.stage} is lost")
            self.stage, self.answered = "", True

    def _note(self, line):
        if line.startswith("You are still") and "fighting" not in line:
            self.again = True
        elif found := _STAGE.match(line):
            self._check_stage(found[0], int(found[1]))
        elif found := re.match(r"Exchange (\d+)", line):
            step, self.exchange = int(found[1]) - self.exchange, int(found[1])
            self.require(1 <= step <= 1 + self.missed, f"{found[0]} came {step} after the last")
            self.answered, self.missed = True, 0
            self.tally["exchanges"] += 1
        elif line.startswith("You attack"):
            self.exchange = 0
        elif change := effect(line):
            self.told.update(change)
            self.answered |= not line.startswith("You use")
            self.tally["gains and losses"] += 1

    def _check_stage(self, shown, number):
        follows = number == (int(_STAGE.match(self.stage)[1]) if self.stage else 0) + 1
        if self.again and shown == self.stage:
            self.tally["rolls shown again"] += 1
        else:
            self.require(follows and (self.doubt or not self.again), f"{shown} after {self.stage}")
            self.answered = True
            self.tally["stages"] += 1
        self.stage, self.again = shown, False

    def _check_inventory(self):
        before, self.carried, self.listing = self.carried, self.listing, None
        for thing in {*before, *self.carried, *self.told} if before is not None else ():
            unseen = self.carried[thing] - before[thing] - self.told[thing]
            least, most = self.unseen.get(thing, (0, 0)) if self.doubt else (0, 0)
            self.require(least <= unseen <= most, f"{unseen:+} {thing} that no text accounts for")
        if self.prompt != "[fighting]":
            self.exchange, self.missed = 0, 0
        elif self.doubt:
            self.missed += 1
        self.told, self.doubt, self.answered = Counter(), False, True

    def require(self, truth, otherwise):
        assert truth, f"{self.name}: {otherwise}\n{self.client.screen[-1200:]}"

    def attempt(self, command):
        self.do(command)
        while self.prompt == "[press/hold]":
            self.do(self.random.choice(("press", "press", "hold", IDLE)))


class Picker(Bot):
    unseen = {"lockpick": (-1, 1)}  # noqa: RUF012

    def act(self):
        self.attempt("pick chest" if self.carried["lockpick"] else "say picks")


class Gatherer(Bot):
    unseen = {"nettle": (0, 3)}  # noqa: RUF012

    def act(self):
        self.attempt("gather nettle")


class Crafter(Bot):
    unseen = {"nettle": (-1, 1), "cord": (0, 1)}  # noqa: RUF012

    def act(self):
        self.attempt("craft cord" if self.carried["nettle"] else "say nettles")


class Fighter(Bot):
    unseen = {"fang": (0, 1), "coin": (-2, 0)}  # noqa: RUF012

    def act(self):
        if self.prompt != "[fighting]":
            self.do(f"yard{self.yard}")  # the beaten come to at the gate
        self.attempt("attack rat")


class Trader(Bot):
    unseen = {"coin": (-1, 1)}  # noqa: RUF012

    def enter(self):
        self.partner = Trader(self.server, f"{self.name}x", self.yard, self.random.random())
        self.partner.tally = self.tally
        Bot.enter(self.partner)
        super().enter()
        self.wealth = self.carried["coin"] + self.partner.carried["coin"]

    def act(self):
        giver, taker = self.random.sample((self, self.partner), 2)
        giver.do(f"trade {taker.name}")
        taker.do(f"trade {giver.name}")
        giver.do("offer 1 coin")
        taker.do("agree")
        taker.answered = False  # what the giver types may change the taker's purse
        giver.do("agree")
        taker.do("trade cancel")
        wealth = giver.carried["coin"] + taker.carried["coin"]
        self.require(wealth == self.wealth, f"the traders had {self.wealth} coins, now {wealth}")

    def leave(self):
        Bot.leave(self.partner)
        super().leave()


KINDS = (Picker, Gatherer, Crafter, Fighter, Trader)
