"""Keeps what is placed in line with what the files place, and never places a thing twice.

A thing that the files no longer place is put by, held by its Stock, in case they place it again.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from emberhold.game import stock
from emberhold.game.items import Item, items_in
from emberhold.game.locks import lock_of
from emberhold.game.stock import Stock
from emberhold.game.world import World


class Placing:
    """One pass over some rooms."""

    def __init__(self, world: World) -> None:
        self.world = world

    def furnish(self, holder: str) -> None:
        """A room, or a container that is placed in one, and all that is placed inside it."""
        world = self.world
        wanted = stock.wanted_in(world, holder)
        if not (wanted or holder in world.holders(Stock)):
            return
        for kind in wanted:
            stock.tally(world, holder, kind)
        lying = _placed_in(world, holder)
        for tally in world.held(Stock, holder):
            self._match(tally, wanted[tally.kind], lying[tally.kind])
        for item in world.held(Item, holder):
            if item.placed and (item.spec.items or world.held(Stock, item.id)):
                self.furnish(item.id)

    def _match(self, tally: Stock, wanted: int, lying: list[Item]) -> None:
        world, holder = self.world, tally.holder
        spec, put_by = world.atlas.items.get(tally.kind), items_in(world, tally.id)
        out = tally.count - len(put_by)
        if out > wanted:
            # One of a kind that a player has taken is one of those that the files place.
            spare = (out if spec and spec.unique else len(lying)) - wanted
            for item in lying[::-1][: max(0, spare)]:
                for theirs in list(left_in(item)):
                    stock.move(theirs, holder)
                item.holder = tally.id
        if not (spec and wanted):
            return
        for _ in range(wanted - out):
            if put_by:
                put_by.pop(0).holder = holder
                continue
            tally.count += 1
            if not (spec.unique and self._bring(tally)):
                stock.bare(world, spec.id, holder, placed=True)
        if not spec.unique and len(lying) < min(out, wanted):
            stock.await_renewal(world, holder, spec)

    def _bring(self, tally: Stock) -> bool:
        """A unique thing that was placed elsewhere moves here, or stays with whoever took it."""
        for other in self._tallies[tally.kind]:
            wanted = self._wanted_by(other)
            if other is not tally and wanted is not None and other.count > wanted:
                other.count -= 1
                lying = _placed_in(self.world, other.holder)[other.kind]
                for item in [*items_in(self.world, other.id), *lying][:1]:
                    item.holder = tally.holder
                return True
        return False

    def _wanted_by(self, tally: Stock) -> int | None:
        """None if it is only the tally of a container that has been carried off."""
        world, holder = self.world, tally.holder
        while container := world.find(Item, holder):
            if not container.placed:
                return None
            holder = container.holder
        in_play = holder in world.atlas.rooms
        return stock.wanted_in(world, tally.holder)[tally.kind] if in_play else 0

    @cached_property
    def _tallies(self) -> dict[str, list[Stock]]:
        found = defaultdict(list)
        unique = {id_ for id_, spec in self.world.atlas.items.items() if spec.unique}
        for tally in self.world.every(Stock):
            if tally.kind in unique:
                found[tally.kind].append(tally)
        return found


def _placed_in(world: World, holder: str) -> dict[str, list[Item]]:
    """By kind."""
    found = defaultdict(list)
    for item in items_in(world, holder):
        if item.placed:
            found[item.kind].append(item)
    return found


def left_in(container: Item) -> Iterator[Item]:
    """What players have left in, or fitted to, something that the files placed."""
    lock = lock_of(container.world, container)
    if lock and lock.fitted:
        yield lock.fitted
    for item in container.contents:
        yield from left_in(item) if item.placed else [item]
