"""A shop's stock: its own wares, which are only counted, and the pieces that players sold it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from emberhold.content.trade import ShopSpec, Ware
from emberhold.game import stock, supplies
from emberhold.game.bodies import Character, Npc
from emberhold.game.items import Item, items_in
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.locks import is_shut, lock_of
from emberhold.game.trade import prices
from emberhold.rules.terms import Tier
from emberhold.text import words

LARGEST_SALE = 200  # things

_USED = "used/"  # before a kind, for the level of its second-hand pieces


@record("shops")
class Shop(Record):
    """Holds the second-hand pieces. It outlives its keeper, and all of that kind share it."""

    levels: Mapping[str, tuple[int, float]] = field(default_factory=dict)  # surplus, and as of when


@dataclass(eq=False)
class Lot:
    """One line of a shop's list."""

    dealing: Dealing
    sample: Item
    pieces: list[Item]  # none for new wares

    @property
    def count(self) -> int:
        return len(self.left) if self.pieces else self.dealing.in_stock(self.sample.kind)

    @property
    def left(self) -> list[Item]:
        return [piece for piece in self.pieces if piece.holder == self.dealing.shop.id]

    @cached_property
    def name(self) -> str:
        item = self.sample
        name = words.bare(item.name) + (f" (d{item.die})" if item.die < item.spec.sides else "")
        by = f" by {item.maker}" if item.maker else ""
        beside_new = self.pieces and item.kind in self.dealing.wares
        return f"used {name}" if beside_new and not (by or item.quality) else name + by

    @cached_property
    def words(self) -> frozenset[str]:
        return self.sample.words | words.keywords(self.name)


@dataclass
class Quote:
    taken: list[Item]
    coins: int
    declined: dict[Item, str]  # with a sentence that may name {the keeper} and {the item}
    shares: dict[Item, float]  # of the coins, before rounding
    unseen: int  # things beyond the most for one sale


class Dealing:
    """One player at one shop."""

    def __init__(self, keeper: Npc, customer: Character) -> None:
        assert keeper.spec.shop
        world, id_ = keeper.world, f"shop#{keeper.kind}"
        self.keeper, self.customer = keeper, customer
        self.world, self.rules = world, world.rules.shops
        self.spec: ShopSpec = keeper.spec.shop
        self.wares = {ware.item: ware for ware in self.spec.sells}
        self.shop = world.find(Shop, id_) or world.add(Shop(id=id_, holder=WORLD))
        self.edge = prices.edge(customer)
        for piece in world.held(Item, id_):
            if piece.arrived + self.rules.keep <= world.now:
                stock.destroy(piece)

    def lots(self) -> list[Lot]:
        found = [Lot(self, self._sample(ware), []) for ware in self.spec.sells]
        alike: dict[object, list[Item]] = {}
        for piece in items_in(self.world, self.shop.id):
            if piece.spec.value:
                alike.setdefault((piece.kind, piece.name, piece.die, piece.maker), []).append(piece)
        return found + [Lot(self, pieces[0], pieces) for pieces in alike.values()]

    def price(self, lot: Lot, count: int = 1) -> int:
        """Each one taken makes the next dearer."""
        item, value = lot.sample, prices.worth(lot.sample)
        if not lot.pieces:
            value += prices.contents_worth(item.spec, self.world.atlas.items)
        surplus, usual = self._standing(item.kind)
        asked = (
            prices.asked(self.rules, value, surplus - n, usual, self.edge) for n in range(count)
        )
        return sum(asked)

    def hand_over(self, lot: Lot, count: int) -> list[Item]:
        kind, holder = lot.sample.kind, self.customer.id
        if not lot.pieces:
            self._shift({kind: -count})
            return [stock.make(self.world, kind, holder, lot.sample.quality) for _ in range(count)]
        self._shift({_USED + kind: -min(count, self._level(_USED + kind)[0])})
        stock.move_all(pieces := lot.left[:count], holder)
        return pieces

    def quote(self, items: list[Item]) -> Quote:
        """The best are counted first, as anyone would sell them."""
        declined: dict[Item, str] = {}
        offers: dict[Item, float] = {}
        sold: Counter[str] = Counter()
        for item in sorted(items, key=prices.worth, reverse=True):
            if len(offers) == LARGEST_SALE:
                break
            if why := self.objection(item):
                declined[item] = why
                continue
            surplus, usual = self._standing(item.kind)
            if share := prices.appetite(self.rules, surplus + sold[item.kind], usual):
                sold[item.kind] += 1
                offers[item] = share * prices.worth(item)
            else:
                declined[item] = "{The keeper} has enough like {the item} for now."
        shares = {item: offer * (1 + self.edge) for item, offer in offers.items()}
        paid = prices.paid(sum(offers.values()), self.edge)
        return Quote(list(offers), paid, declined, shares, len(items) - len(offers) - len(declined))

    def objection(self, item: Item) -> str:
        spec, lock = item.spec, lock_of(self.world, item)
        if not spec.value or spec.unique or not (item.kind in self.wares or self.spec.takes(spec)):
            return "{The keeper} does not deal in things like {the item}."
        if item.issued:
            return "No shop buys {the item}: it is from an apprentice's kit."
        if item.stamp:
            return "No shop buys {the item}: it is one part of a set."
        if lock and lock.fitted:
            return "Take your lock off {the item} first: `unfit` it."
        if is_shut(item):
            return "{The keeper} wants to see inside {the item}: `open` it first."
        return "Empty {the item} first." if spec.container and item.contents else ""

    def take_in(self, items: list[Item]) -> None:
        gains: Counter[str] = Counter()
        second_hand = []
        for item in items:
            ware = self.wares.get(item.kind)
            if ware and _as_new(item, ware):
                gains[item.kind] += 1
                stock.destroy(item)
            else:
                gains[_USED + item.kind] += 1
                supplies.douse(item)
                second_hand.append(item)
        stock.move_all(second_hand, self.shop.id)
        self._shift(gains)
        # The least of them make way, so that nobody can push out a fine piece with rubbish.
        pieces = sorted(items_in(self.world, self.shop.id), key=prices.worth)
        for piece in pieces[: max(0, len(pieces) - self.rules.second_hand)]:
            stock.destroy(piece)

    def _sample(self, ware: Ware) -> Item:
        """A ware as it would be, which is no part of the world."""
        die = self.world.atlas.items[ware.item].sides
        id_ = f"sample/{ware.item}"
        sample = Item(id=id_, holder="", kind=ware.item, quality=ware.quality, die=die)
        sample.world = self.world
        return sample

    def in_stock(self, kind: str) -> int:
        return max(0, self.wares[kind].stock + self._level(kind)[0])

    def _standing(self, kind: str) -> tuple[int, int]:
        """How far above its usual stock the shop is, and what that is."""
        ware = self.wares.get(kind)
        return self._level(kind)[0] + self._level(_USED + kind)[0], ware.stock if ware else 0

    def _level(self, key: str) -> tuple[int, float]:
        """The surplus now, and when it last drifted."""
        now, every = self.world.now, self.spec.restock or self.rules.restock
        surplus, since = self.shop.levels.get(key, (0, now))
        steps = int(max(0, now - since) // every)
        if steps >= abs(surplus):
            return 0, now
        drift = steps if surplus > 0 else -steps
        return surplus - drift, since + steps * every if steps else since

    def _shift(self, changes: Mapping[str, int]) -> None:
        levels = {each: self._level(each) for each in (*self.shop.levels, *changes)}
        for key, by in changes.items():
            levels[key] = levels[key][0] + by, levels[key][1]
        self.shop.levels = {each: level for each, level in levels.items() if level[0]}


def _as_new(item: Item, ware: Ware) -> bool:
    spec = item.spec
    plain = not (item.title or item.maker or spec.items or item.grade is Tier.LEGENDARY)
    return plain and item.die == spec.sides and item.grade is (ware.quality or spec.grade)
