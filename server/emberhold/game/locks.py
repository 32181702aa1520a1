"""Doors and lids, and the locks on them."""

import math
from functools import cache

from emberhold.content.atlas import Door
from emberhold.content.places import Lockable
from emberhold.game.bodies import Body
from emberhold.game.events import emit
from emberhold.game.items import Item, items_in, unpacked
from emberhold.game.ledger import Record, record
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Tier
from emberhold.text import words
from emberhold.text.sentence import Noun
from emberhold.text.style import Style

FOR_GOOD = 1e10  # seconds; a jam that never works loose still needs a time


@record("locks")
class Lock(Record, Noun):
    """How a door or a lid stands. Its holder is the door's id, or the container."""

    closed: bool = True
    locked: bool = False
    scratched: bool = False
    jammed_until: float = 0

    @property
    def door(self) -> Door | None:
        return self.world.atlas.doors.get(self.holder)

    @property
    def container(self) -> Item | None:
        return self.world.find(Item, self.holder)

    @property
    def fitted(self) -> Item | None:
        """A lock that a player has put on."""
        return next(iter(self.world.held(Item, self.id)), None)

    @property
    def spec(self) -> Lockable:
        if fitted := self.fitted:
            return _fitted_spec(fitted.grade)
        fitted_to = self.door or self.container
        return fitted_to.spec if fitted_to else Lockable.model_construct()

    @property
    def subject(self) -> str:
        """What world files call it."""
        return self.container.kind if self.container else self.holder

    @property
    def jammed(self) -> bool:
        return self.jammed_until > self.world.now

    @property
    def rating(self) -> int:
        grade = self.spec.lock
        return self.world.rules.lockpicking.ratings[grade] if grade else 0

    @property
    def state(self) -> str:
        if not self.closed:
            return "open"
        return "jammed" if self.jammed else "locked" if self.locked else "closed"

    def is_(self, state: str) -> bool:
        return {
            "open": not self.closed,
            "closed": self.closed,
            "locked": self.locked,
            "unlocked": bool(self.spec.lock) and not self.locked,
            "jammed": self.jammed,
        }[state]

    def called(self, definite: bool = False) -> str:
        if container := self.container:
            return container.called(definite)
        name = self.door.name if self.door else "door"
        return Style.THING(words.definite(name) if definite else words.indefinite(name))

    def within_reach(self, body: Body) -> bool:
        if door := self.door:
            return body.holder in door.sides
        holder = self.container
        while holder and holder.holder not in (body.id, body.holder):
            holder = self.world.find(Item, holder.holder)
            if holder and is_shut(holder):
                return False
        return holder is not None

    def shuts_in(self, body: Body) -> bool:
        return self.door is not None and self.door.inside == body.holder

    def key_on(self, body: Body) -> Item | None:
        return next((item for item in to_hand(body) if self.takes(item)), None)

    def takes(self, key: Item) -> bool:
        if fitted := self.fitted:
            return key.stamp == fitted.stamp
        return key.kind == self.spec.key and not key.stamp


@cache
def _fitted_spec(grade: Tier) -> Lockable:
    return Lockable.model_construct(lock=grade, relock=math.inf)


def lock_of(world: World, fitted_to: Door | Item) -> Lock | None:
    return world.find(Lock, f"lock@{fitted_to.id}")


def fit(world: World, fitted_to: Door | Item) -> None:
    """Give a door or container its Lock, or bring the one it has in line with its definition."""
    spec, lock = fitted_to.spec, lock_of(world, fitted_to)
    if lock and (own := lock.fitted) and isinstance(fitted_to, Item):
        if fitted_to.spec.lid and not spec.lock:
            return
        own.holder = fitted_to.id  # there is no place for it any more
    if isinstance(fitted_to, Item) and fitted_to.kind not in world.atlas.items:
        if lock and not fitted_to.placed:  # no key fits it now, and what is inside is a player's
            lock.locked, lock.jammed_until = False, 0
    elif isinstance(fitted_to, Item) and not fitted_to.spec.lid:
        world.destroy(lock)
    elif not lock:
        world.add(Lock(id=f"lock@{fitted_to.id}", holder=fitted_to.id, locked=bool(spec.lock)))
    elif not spec.lock:
        lock.locked, lock.jammed_until = False, 0
    elif not lock.locked:
        _relock_later(lock)


def is_shut(container: Item) -> bool:
    lock = lock_of(container.world, container)
    return lock is not None and lock.closed


def in_reach(items: list[Item]) -> list[Item]:
    """The items, and what is in those of them that are open."""
    found = list(items)
    filled = found[0].world.holders(Item) if found else ()
    for item in found:
        if item.id in filled and item.spec.container and not is_shut(item):
            found += item.contents
    return found


def to_hand(body: Body) -> list[Item]:
    return in_reach(body.carried)


def locks_named(world: World, subject: str) -> list[Lock]:
    """The lock on a door, or on each placed container of a kind."""
    if door := world.atlas.doors.get(subject):
        return list(filter(None, [lock_of(world, door)]))
    rooms = world.atlas.rooms_with.get(subject, ())
    near = unpacked(item for room in rooms for item in world.held(Item, room))
    return list(filter(None, (lock_of(world, item) for item in near if item.kind == subject)))


def locks_near(body: Body) -> list[Lock]:
    world = body.world
    seen = [way.door for way in body.room.exits.values() if way.door and not way.spec.hidden]
    near: list[Door | Item] = [*seen, *in_reach(items_in(world, body.holder)), *to_hand(body)]
    return list(filter(None, (lock_of(world, each) for each in near)))


def tell_far_side(turn: Turn, lock: Lock, happening: str) -> None:
    if door := lock.door:
        for side in door.sides:
            if turn.who is None or side != turn.who.holder:
                turn.tell_room(side, f"{words.capital(lock.called(True))} {happening}.")


def check_unjammed(turn: Turn, lock: Lock) -> None:
    if lock.jammed and lock.shuts_in(turn.actor):
        lock.jammed_until = 0
        turn.narrate(
            "{Actor} {push/pushes} a broken pick out of {the lock} from this side.", lock=lock
        )
    elif lock.jammed:
        left = lock.jammed_until - turn.world.now
        wait = f", or wait {words.duration(left)}" if left < FOR_GOOD / 2 else ""
        template = "The lock of {the lock} is jammed by a broken pick. Try to `clear` it{wait}."
        raise Refused(template, lock=lock, wait=wait)


def unlock(lock: Lock) -> None:
    lock.locked, lock.jammed_until = False, 0
    if lock.fitted and (chest := lock.container):
        chest.arrived = lock.world.now  # it is in use, so no litter
    lock.world.cancel(lock.id, "relock")  # each opening has its full time
    _relock_later(lock)


def scratch(lock: Lock) -> None:
    lock.scratched = True
    _relock_later(lock)


def unlock_by_hand(turn: Turn, lock: Lock) -> None:
    """With the key, or by the bolt on the inside."""
    check_unjammed(turn, lock)
    if key := lock.key_on(turn.actor):
        turn.narrate("{Actor} {unlock/unlocks} {the lock} with {the key}.", lock=lock, key=key)
    elif lock.door and lock.door.spec.bolt and lock.shuts_in(turn.actor):
        turn.narrate("{Actor} {draw/draws} back the bolt of {the lock}.", lock=lock)
    else:
        advice = "You need its key, or you could `pick` it." if lock.spec.pickable else ""
        raise Refused(f"{{The lock}} is locked. {advice}".strip(), lock=lock)
    unlock(lock)


def swing_open(turn: Turn, lock: Lock) -> None:
    lock.closed = False
    tell_far_side(turn, lock, "swings open")
    if turn.who:
        emit(turn, "open", lock.subject)


def swing_shut(turn: Turn, lock: Lock) -> None:
    if not lock.closed:
        lock.closed = True
        tell_far_side(turn, lock, "swings shut")


def open_by_hand(turn: Turn, lock: Lock) -> None:
    if lock.locked:
        unlock_by_hand(turn, lock)
    turn.narrate("{Actor} {open/opens} {the lock}.", lock=lock)
    swing_open(turn, lock)


def _relock_later(lock: Lock) -> None:
    if lock.spec.lock:
        world = lock.world
        world.schedule_once(lock.id, "relock", lock.spec.relock or world.rules.world.renew)


@timer("relock")
def relock(turn: Turn, deadline: Deadline) -> None:
    lock = turn.world.find(Lock, deadline.holder)
    if not lock:
        return
    lock.scratched, container = False, lock.container
    if not lock.spec.lock or lock.locked or (container and not container.placed):
        return
    lock.closed = lock.locked = True
    tell_far_side(turn, lock, "falls shut, and its lock catches")
    if container:
        turn.tell_room(container.holder, f"The lock of {container.called(True)} snaps shut.")
