"""Coins lie in purses and piles. `mint` and `melt` alone change how many there are."""

from collections.abc import Mapping
from dataclasses import field
from enum import auto

from emberhold.game.bodies import Character
from emberhold.game.items import COINS, Item, money, unpacked
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.turn import Refused
from emberhold.game.world import World
from emberhold.rules.terms import Term

Coined = Character | Item


class Cause(Term):
    """The rules by which coins come into the world, then those by which they leave it."""

    START = auto()
    HEAP = auto()
    LOOT = auto()
    REWARD = auto()
    SALE = auto()

    PURCHASE = auto()
    LESSON = auto()
    CHARGE = auto()
    DEFEAT = auto()
    LOST = auto()  # along with whatever held them


@record("tallies")
class Tally(Record):
    """Coins ever made (above 0) or destroyed, by cause. The sum is all the coins there are."""

    totals: Mapping[str, int] = field(default_factory=dict)


def mint(into: Coined, count: int, cause: Cause) -> int:
    """As many as there is room for. Returns how many that was."""
    count = min(count, room_in(into))
    _note(into, count, cause)
    return count


def melt(source: Coined, count: int, cause: Cause) -> int:
    """As many as there are. Returns how many that was."""
    count = min(count, source.coins)
    _note(source, -count, cause)
    return count


def _note(where: Coined, change: int, cause: Cause) -> None:
    if change:
        world = where.world
        tally = world.find(Tally, "tally") or world.add(Tally(id="tally", holder=WORLD))
        tally.totals = {**tally.totals, cause.value: tally.totals.get(cause, 0) + change}
        where.coins += change


def pour(source: Coined, into: Coined, count: int) -> None:
    assert 0 <= count <= source.coins
    source.coins -= count
    into.coins += count


def room_in(where: Coined) -> int:
    return max(0, where.world.rules.coins.most - where.coins)


def check_purse(me: Character, price: int) -> None:
    if price > me.coins:
        raise Refused("That is {price}, and you have {n}.", price=money(price), n=money(me.coins))


def new_pile(world: World, holder: str) -> Item:
    """Empty, so it must be filled in the same turn."""
    id_ = world.new_id("item")
    return world.add(Item(id=id_, holder=holder, kind=COINS, arrived=world.now, handled=True))


def settle(pile: Item) -> None:
    """Coins that have been moved join the purse, or the pile, that is there."""
    world = pile.world
    into: Coined | None = world.find(Character, pile.holder)
    if not into and pile.kind == COINS:
        others = (each for each in world.held(Item, pile.holder) if each is not pile)
        into = next((each for each in others if each.kind == COINS and room_in(each)), None)
    if into:
        pour(pile, into, min(pile.coins, room_in(into)))
        if isinstance(into, Item):
            into.arrived = world.now
        if not pile.coins:
            world.destroy(pile)


def write_off(doomed: Record) -> None:
    """Account for the coins in something that is about to be destroyed."""
    for each in doomed.world.within(doomed):
        if isinstance(each, Coined):
            melt(each, each.coins, Cause.LOST)


def forfeit(me: Character) -> int:
    """The share that a defeat costs. Coins packed in a bag are no safer than the purse."""
    places: list[Coined] = [me, *(item for item in unpacked(me.carried) if item.coins)]
    owed = lost = sum(each.coins for each in places) * me.world.rules.coins.defeat // 100
    for each in places:
        owed -= melt(each, owed, Cause.DEFEAT)
        if each is not me and not each.coins:
            me.world.destroy(each)
    return lost


def purse_line(me: Character) -> str:
    return f"Your purse holds {money(me.coins)}." if me.coins else "Your purse is empty."
