"""What the database says there is, and the rules by which that may change."""

import json
import re
from collections import Counter

from emberhold.game.items import COINS

WARES = {"rope", "torch", "satchel", "millstone", "iron", "blade"}
PLACED = {"iron", "hoard", "coffer", "lockpick", "salve", "arrows", "torch"}
SUPPLIES = {"torch", "arrows", "rations"}

# For each rule: the kinds that it makes, the kinds that it destroys, and its causes of coins.
RULES = {
    "buying": (WARES, set(), {"purchase"}),
    "selling": (set(), WARES, {"sale"}),
    "learning": (set(), set(), {"lesson"}),
    "fitting": ({"small-key"}, set(), set()),
    "dosing": (set(), {"salve"}, set()),
    "kindling": (set(), SUPPLIES, set()),
    "beginning work": (set(), {"iron"}, set()),
    "crafting": ({"blade", "padlock"}, set(), set()),
    "herbalism": ({"comfrey"}, set(), set()),
    "lockpicking": (set(), {"lockpick"}, set()),
    "clearing": (set(), {"lockpick"}, set()),
    "fighting": ({"pelt", "sword"}, {"arrows"}, {"loot", "defeat"}),
    "time": (PLACED, SUPPLIES, {"heap", "lost"}),
}


class Census:
    """It counts characters who are away too."""

    def __init__(self, database, rooms):
        def rows(columns, table):
            return database.execute(f"SELECT {columns} FROM {table}").fetchall()

        items, purses = (
            rows("id, kind, holder, coins", "items"),
            dict(rows("id, coins", "characters")),
        )
        self.holders = {id_: holder for id_, _, holder, _ in items}
        for table in ("characters", "npcs", "locks", "lockers", "shops"):
            self.holders.update(rows("id, holder", table))
        self.tally = Counter(json.loads(rows("totals", "tallies")[0][0]))
        self.underway = {kind for (kind,) in rows("kind", "attempts")}
        self.underway |= {"fighting" for _ in rows("id", "fights")}
        self.works = len(rows("id", "works"))
        self.kinds = {id_: kind.partition(":")[2] for id_, kind, _, _ in items if kind != COINS}
        self.sums = [*purses.values(), *(coins for *_, coins in items)]
        self.empty_piles = [id_ for id_, kind, _, coins in items if kind == COINS and not coins]
        self.items, self.rooms = [id_ for id_, *_ in items], rooms

    def keeper_of(self, id_):
        """The room, body or shop in which an item is, through any containers."""
        passed = {id_}
        while (id_ := self.holders[id_]).startswith(("item#", "lock@", "locker@")):
            assert id_ not in passed, f"{id_} is inside itself"
            passed.add(id_)
        return id_

    def check(self):
        for id_ in self.items:
            keeper = self.keeper_of(id_)
            assert keeper in self.rooms or keeper in self.holders, f"{id_} is nowhere"
        assert min(self.sums) >= 0
        assert not self.empty_piles
        assert sum(self.sums) == sum(self.tally.values())

    def check_since(self, before, rules, said):
        """`rules` are those that the step brought into play, and `said` is what players saw."""
        rules = RULES.keys() & {*rules, *before.underway, *self.underway}
        may_make, may_destroy, causes = (
            set().union(*(RULES[r][n] for r in rules)) for n in range(3)
        )
        made = Counter(self.kinds[id_] for id_ in self.kinds.keys() - before.kinds.keys())
        assert made.keys() <= may_make
        for id_ in before.kinds.keys() - self.kinds.keys():
            keeper, kind = before.keeper_of(id_), before.kinds[id_]
            swept = "time" in rules and keeper in self.rooms and kind != "relic"
            gone_with_npc = keeper.startswith("npc") and kind == "sword"
            shop_cleared = keeper.startswith("shop#")
            taken_apart = kind == "hoard"  # its coins are counted
            assert kind in may_destroy or swept or gone_with_npc or shop_cleared or taken_apart, (
                kind
            )
        if "buying" not in rules:
            # Materials are never both kept and used.
            begun = len(re.findall(r"You use .* to make", said))
            assert made["blade"] + made["padlock"] <= before.works + begun - self.works
            assert (
                begun
                <= Counter(before.kinds.values())["iron"]
                + made["iron"]
                - Counter(self.kinds.values())["iron"]
            )
        change = Counter(self.tally)
        change.subtract(before.tally)
        assert {cause for cause, by in change.items() if by} <= causes
        assert -change["purchase"] == _sum_of(r"You buy .* for (\d+) coin", said)
        assert change["sale"] == _sum_of(r"You sell .* for (\d+) coin", said)
        assert change["loot"] % 30 == change["heap"] % 200 == 0


def _sum_of(pattern, said):
    return sum(map(int, re.findall(pattern, said)))
