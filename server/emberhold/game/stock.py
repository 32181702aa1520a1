"""Making and moving items, and putting back what the world files place."""

from collections import Counter
from collections.abc import Sequence

from emberhold.content.atlas import Room
from emberhold.content.places import ItemSpec
from emberhold.game.items import Item, unpacked
from emberhold.game.ledger import Record, record
from emberhold.game.locks import fit, lock_of
from emberhold.game.trade import coins
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Tier


@record("stocks")
class Stock(Record):
    """How many of a kind a holder was ever furnished with, so that no start places them twice."""

    count: int = 0

    @property
    def kind(self) -> str:
        return self.id.rpartition("/")[2]


def make(world: World, kind: str, holder: str, quality: Tier | None = None) -> Item:
    """A new item, with whatever it comes with. Unique things come only by being placed."""
    item = bare(world, kind, holder, quality)
    for inside, count in item.spec.wanted.items():
        tally(world, item.id, inside).count = count
        for _ in range(0 if world.atlas.items[inside].unique else count):
            make(world, inside, item.id)
    if item.coins:
        coins.settle(item)
    return item


def move(item: Item, holder: str) -> None:
    move_all([item], holder)


def move_all(items: Sequence[Item], holder: str) -> None:
    if not items:
        return
    world = items[0].world
    _renew_later(items)
    for item in items:
        _displace(item)
        item.holder, item.arrived, item.readied_by = holder, world.now, ""
        item.handled = True
        if item.coins:
            coins.settle(item)
    sweep_later(world, holder)


def destroy(item: Item) -> None:
    _renew_later([item])
    if item.coins or item.id in item.world.holders(Item):
        coins.write_off(item)
    item.world.destroy(item)


def lying_time(world: World, room: Room) -> float:
    return room.spec.litter or world.rules.litter.lies


def sweep_later(world: World, holder: str) -> None:
    """If the holder is out in the world, see that litter.py will come for what is in it."""
    while around := world.find(Item, holder):
        holder = around.holder
    if room := world.atlas.rooms.get(holder):
        world.schedule_once(holder, "sweep", lying_time(world, room))


def conform(item: Item) -> None:
    """Bring an item in line with its definition, so that nothing is shut inside it for good."""
    fit(item.world, item)
    holder = item.id
    while (around := item.world.find(Item, holder)) and not around.spec.container:
        holder = around.holder
    if holder != item.id:
        move_all(item.contents, holder)


def tally(world: World, holder: str, kind: str) -> Stock:
    id_ = f"stock@{holder}/{kind}"
    return world.find(Stock, id_) or world.add(Stock(id=id_, holder=holder))


def bare(
    world: World, kind: str, holder: str, quality: Tier | None = None, placed: bool = False
) -> Item:
    spec = world.atlas.items[kind]
    item = Item(
        id=world.new_id("item"),
        holder=holder,
        kind=kind,
        quality=quality,
        arrived=world.now,
        placed=placed,
        die=spec.sides,
    )
    world.add(item)
    coins.mint(item, spec.coins, coins.Cause.HEAP)
    if spec.lid:
        fit(world, item)
    return item


def wanted_in(world: World, holder: str) -> Counter[str]:
    """What the files place in a room, or in a container that is still where they put it."""
    if room := world.atlas.rooms.get(holder):
        return room.spec.wanted
    container = world.find(Item, holder)
    return container.spec.wanted if container and container.placed else Counter()


def _displace(item: Item) -> None:
    if item.placed:
        for each in unpacked([item]):
            each.placed = False


def _renew_later(leaving: Sequence[Item]) -> None:
    world = leaving[0].world
    wanted = {holder: wanted_in(world, holder) for holder in {item.holder for item in leaving}}
    for item in leaving:
        if item.kind in wanted[item.holder] and not item.spec.unique:
            await_renewal(world, item.holder, item.spec)


def await_renewal(world: World, holder: str, spec: ItemSpec) -> None:
    world.schedule_once(holder, "renew", spec.renew or world.rules.world.renew, spec.id)


@timer("renew")
def renew(turn: Turn, deadline: Deadline) -> None:
    top_up(turn.world, deadline.holder, deadline.subject)


def top_up(world: World, holder: str, *kinds: str) -> None:
    """Things of these kinds that were left here count, so nothing piles up."""
    wanted = wanted_in(world, holder)
    lying: dict[str, list[Item]] = {
        kind: [] for kind in kinds if wanted[kind] and not world.atlas.items[kind].unique
    }
    for item in world.held(Item, holder):
        if item.kind in lying and not ((lock := lock_of(world, item)) and lock.fitted):
            lying[item.kind].append(item)
    for kind, here in lying.items():
        here.sort(key=lambda item: not item.placed)
        here += [make(world, kind, holder) for _ in range(wanted[kind] - len(here))]
        for item in here[: wanted[kind]]:
            if not item.placed:
                item.placed, item.issued = True, False
                fit(world, item)
                if item.spec.items:
                    top_up(world, item.id, *item.spec.wanted)
