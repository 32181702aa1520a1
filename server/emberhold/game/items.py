"""Items: what they are, and how they are made and moved."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from operator import attrgetter

from emberhold.content.places import ItemSpec
from emberhold.game.ledger import Record, record
from emberhold.game.world import World
from emberhold.rules.terms import Tier
from emberhold.text import words
from emberhold.text.sentence import Noun
from emberhold.text.style import Style

COINS = "coins"  # the kind of a pile that was made in play
MOST_CARRIED = 1000  # things, counting what is inside others

_ARRIVAL = attrgetter("arrived", "id")
_PILE = ItemSpec.model_construct(id=COINS, name="pile of coins", weight=0)
_MONEY = words.keywords("coin coins money")


@cache
def _forgotten(kind: str) -> ItemSpec:
    """Stands in for a definition that the world files have lost, so that nothing is destroyed."""
    name = kind.partition(":")[2].replace("-", " ")
    return ItemSpec.model_construct(id=kind, name=name, container=True, capacity=0, weight=0)


@record("items")
class Item(Record, Noun):
    kind: str
    quality: Tier | None = None  # None for things that are just what their definition says
    arrived: float = 0
    placed: bool = False  # still where the world files put it
    die: int = 0  # the sides of its countdown die
    handled: bool = False  # moved since it was made, so it is litter if it is left lying
    issued: bool = False  # part of a new character's kit, which no shop buys
    coins: int = 0  # in a pile or a heap; changed only by trade/coins.py
    lit: bool = False
    readied_by: str = ""
    maker: str = ""  # of a Legendary piece: the name that it bears,
    maker_id: str = ""  # and the character who may give it
    title: str = ""  # a name of its own
    stamp: str = ""  # the number that a fitted lock shares with its keys

    @property
    def in_use(self) -> bool:
        """Wielded or worn, which only one who has it in hand can do."""
        return self.readied_by == self.holder

    @property
    def spec(self) -> ItemSpec:
        spec = self.world.atlas.items.get(self.kind)
        return spec or (_PILE if self.kind == COINS else _forgotten(self.kind))

    @property
    def grade(self) -> Tier:
        return self.quality or self.spec.grade

    @property
    def name(self) -> str:
        name = self._graded(self.spec.name)
        return f'{name} "{self.title}"' if self.title else name

    @property
    def words(self) -> frozenset[str]:
        if self.coins:
            return self.spec.words | _MONEY
        known = self.spec.words | {self.quality} if self.quality else self.spec.words
        return known | words.keywords(self.name) if self.title or self.stamp else known

    @property
    def contents(self) -> list[Item]:
        return items_in(self.world, self.id)

    @property
    def weight(self) -> float:
        spec = self.spec
        return spec.weight + load_of(self.world, self.id) if spec.container else spec.weight

    def called(self, definite: bool = False) -> str:
        if self.kind == COINS and not definite:
            return money(self.coins)
        return Style.THING(
            (words.definite if definite or self.title else words.indefinite)(self.name)
        )

    def several(self, count: int) -> str:
        if count == 1:
            return self.called()
        if self.title:
            return f"{self.called()} and {words.number(count - 1)} more of that name"
        many = self._graded(self.spec.plural or words.plural(self.spec.name))
        return Style.THING(f"{words.number(count)} {many}")

    def _graded(self, name: str) -> str:
        if self.stamp:
            name += f" stamped {self.stamp}"
        if self.quality in (None, Tier.NORMAL) or self.quality in self.spec.words:
            return name
        if words.bare(name)[:1].isupper():  # a name of its own takes no adjective
            return f"{name} ({self.quality})"
        return f"{self.quality} {words.bare(name)}"


def money(coins: int) -> str:
    return Style.THING("1 coin" if coins == 1 else f"{coins or 'no':{',' if coins else ''}} coins")


def items_in(world: World, holder: str) -> list[Item]:
    return [*world.about(Item, holder, in_order)]


def in_order(items: list[Item]) -> list[Item]:
    return sorted(items, key=_ARRIVAL)


def load_of(world: World, holder: str) -> float:
    weight, containers = world.about(Item, holder, _weighed)
    for container in containers:
        weight += load_of(world, container)
    return round(weight, 9)  # or a sum of tenths might tip a limit, by the order of its terms


def _weighed(items: list[Item]) -> tuple[float, list[str]]:
    """Their own weight, and those that may hold more."""
    weight, containers = 0.0, []
    for item in items:
        weight += (spec := item.spec).weight
        if spec.container:
            containers.append(item.id)
    return weight, containers


def holds_light(world: World, holder: str) -> bool:
    return world.about(Item, holder, _any_lit)


def _any_lit(items: list[Item]) -> bool:
    return any(item.lit for item in items)


def unpacked(items: Iterable[Item]) -> Iterator[Item]:
    """The items and all that is inside them."""
    for item in items:
        yield item
        if item.spec.container:
            yield from unpacked(item.contents)


def outermost(items: list[Item]) -> list[Item]:
    """What is inside one of the others goes along with it."""
    inside = {each for item in items if item.spec.container for each in unpacked(item.contents)}
    return [item for item in items if item not in inside]


def weight_of(items: Iterable[Item]) -> float:
    return sum(item.weight for item in items)


def likeness(item: Item) -> Hashable:
    """The same for things that read the same."""
    state = item.die, item.lit, item.in_use
    return item.kind, item.quality, item.title, item.stamp, item.coins and item.id, state


def inventory_of(items: Iterable[Item]) -> list[str]:
    """Names, with like things counted together."""
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(likeness(item), []).append(item)
    return [alike[0].several(len(alike)) + _state(alike[0]) for alike in groups.values()]


def _state(item: Item) -> str:
    if item.in_use:
        return " (wielded)" if item.spec.weapon else " (worn)"
    return f" ({'lit, ' if item.lit else ''}d{item.die})" if item.die else ""


def named(items: Iterable[Item]) -> str:
    return words.listed(inventory_of(items))
