"""Clearing away what players leave lying. A room has one deadline, however much is dropped."""

import math
from collections.abc import Iterator

from emberhold.game import stock
from emberhold.game.items import COINS, Item, items_in, named, unpacked
from emberhold.game.locks import lock_of
from emberhold.game.perception import is_dark
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.text import words

LEAST_GAP = 60  # seconds between sweeps of one room
MOST_AT_ONCE = 200  # things cleared in one turn; the rest go a second later


def note_left(turn: Turn) -> None:
    """The actor has just left things in this room, on the floor or in something that is here."""
    world, room = turn.world, turn.room
    floor, most = world.held(Item, room.id), world.rules.litter.most
    if len(floor) > most and sum(map(_is_litter, floor)) > most:
        raise Refused("There is no room here for any more: {most} things is the most.", most=most)
    lies = stock.lying_time(world, room)
    if lies < math.inf and world.first_time(turn.actor.id, "litter"):
        template = "(What you leave lying is cleared away after {time}: see `help litter`.)"
        turn.tell(template, time=words.duration(lies))


def _is_litter(item: Item) -> bool:
    return item.handled and not item.placed


def _litter_in(world: World, holder: str) -> Iterator[Item]:
    for item in items_in(world, holder):
        if _is_litter(item):
            yield item
        elif item.spec.container:
            yield from _litter_in(world, item.id)


def _due(item: Item, lies: float) -> float:
    """Putting something in a container, or locking it, keeps the whole of it longer."""
    if not item.spec.container:
        return item.arrived + lies
    within = list(unpacked([item]))
    locks = filter(None, (lock_of(item.world, each) for each in within))
    if any(lock.locked and lock.fitted for lock in locks):
        lies = max(lies, item.world.rules.litter.locked_away)
    return max(each.arrived for each in within) + lies


@timer("sweep")
def sweep(turn: Turn, deadline: Deadline) -> None:
    world = turn.world
    if not (room := world.atlas.rooms.get(deadline.holder)):
        return
    lies = stock.lying_time(world, room)
    due = {item: _due(item, lies) for item in _litter_in(world, room.id)}
    old = [item for item, at in due.items() if at <= world.now + 1e-3][:MOST_AT_ONCE]
    lying = {item: item.holder for item in old}
    for item in old:
        _clear(item, item.holder)
    gone = [i for i in old if lying[i] == room.id and not (i.exists and i.holder == room.id)]
    if gone and not is_dark(world, room):
        turn.tell_room(room.id, f"Left too long, and cleared away: {_brief(gone)}.")
    if waits := [at - world.now for item, at in due.items() if item not in lying]:
        # No later than `lies`, since whatever is dropped next relies on this deadline.
        gap = 1 if len(old) == MOST_AT_ONCE else LEAST_GAP
        world.schedule(room.id, "sweep", max(gap, min(*waits, lies)))


def _brief(items: list[Item]) -> str:
    kinds = {item.kind for item in items}
    return named(items) if len(kinds) <= 5 and COINS not in kinds else "some odds and ends"


def _clear(item: Item, floor: str) -> None:
    """What the world will never make again goes home, or failing that stays."""
    spec = item.spec
    home = _home(item) if spec.unique or spec.renew == math.inf else None
    kept = bool(home) or spec.unique
    for inside in item.contents:
        if inside.handled or not kept:
            _clear(inside, floor)
    if home:
        stock.move(item, home)
        for each in unpacked([item]):
            each.placed = True
    elif not kept:
        stock.destroy(item)
    elif item.holder != floor:
        stock.move(item, floor)


def _home(item: Item) -> str | None:
    """A room, or a container that the world files placed, which lacks one of these."""
    world, rooms = item.world, sorted(item.world.atlas.rooms_with.get(item.kind, ()))
    for room in rooms:
        for holder in (room, *(each.id for each in unpacked(world.held(Item, room)))):
            wanted = stock.wanted_in(world, holder)[item.kind]
            if wanted > sum(e.kind == item.kind and e.placed for e in world.held(Item, holder)):
                return holder
    return rooms[0] if rooms and item.spec.unique else None
