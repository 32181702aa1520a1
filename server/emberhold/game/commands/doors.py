"""Opening, closing, locking and unlocking doors and lids."""

from emberhold.game import locks
from emberhold.game.crafts.fitting import check_lockable
from emberhold.game.items import Item
from emberhold.game.locks import Lock
from emberhold.game.parser import command
from emberhold.game.scopes import the_lock
from emberhold.game.sights import contents_view
from emberhold.game.skills import lockpicking
from emberhold.game.turn import Refused, Turn


@command("open <thing:lock>", "open <thing:lock> with <key:carried>", "open", hands=True)
def open_(turn: Turn, thing: Lock | None = None, key: Item | None = None) -> None:
    """Open a door or a container, unlocking it first if you have its key.

    > open chest
    > open north
    """
    thing = thing or the_lock(turn, "closed")
    if not thing.closed:
        raise Refused("{The thing} is already open.", thing=thing)
    _check_fits(thing, key)
    locks.open_by_hand(turn, thing)
    if container := thing.container:
        turn.show(contents_view(container))


@command("open <container:container>")
def open_lidless(turn: Turn, container: Item) -> None:
    turn.show(contents_view(container))


@command("close|shut <thing:lock>", "close|shut", hands=True)
def close(turn: Turn, thing: Lock | None = None) -> None:
    """Close a door or a container.

    > close door
    """
    thing = thing or the_lock(turn, "open")
    if thing.closed:
        raise Refused("{The thing} is already closed.", thing=thing)
    turn.narrate("{Actor} {close/closes} {the thing}.", thing=thing)
    locks.swing_shut(turn, thing)


@command("lock <thing:lock>", "lock <thing:lock> with <key:carried>", "lock", hands=True)
def lock(turn: Turn, thing: Lock | None = None, key: Item | None = None) -> None:
    """Close and lock a door or a container. You need its key.

    > lock door
    """
    thing = thing or the_lock(turn, "unlocked")
    if not thing.spec.lock:
        raise Refused("{The thing} has no lock.", thing=thing)
    if thing.locked:
        raise Refused("{The thing} is already locked.", thing=thing)
    _check_fits(thing, key)
    if not (key := thing.key_on(turn.actor)):
        raise Refused("You have no key to {the thing}.", thing=thing)
    check_lockable(thing, key)
    if not thing.closed:
        close(turn, thing)
    thing.locked = True
    turn.narrate("{Actor} {lock/locks} {the thing} with {the key}.", thing=thing, key=key)


@command("unlock <thing:lock>", "unlock <thing:lock> with <key:carried>", "unlock", hands=True)
def unlock(turn: Turn, thing: Lock | None = None, key: Item | None = None) -> None:
    """Unlock a door or a container with its key. A door that shuts you in needs none.

    > unlock door
    > unlock chest with iron key
    """
    thing = thing or the_lock(turn, "locked")
    if not thing.locked:
        raise Refused("{The thing} is not locked.", thing=thing)
    _check_fits(thing, key)
    locks.unlock_by_hand(turn, thing)


@command("unlock|use <key:carried> on|in <thing:lock>", hands=True)
def use_on_lock(turn: Turn, key: Item, thing: Lock) -> None:
    if key.spec.tool == lockpicking.SKILL:
        lockpicking.pick(turn, "", thing, key)
    else:
        (unlock if thing.locked else lock)(turn, thing, key)


def _check_fits(thing: Lock, key: Item | None) -> None:
    if key and not thing.takes(key):
        advice = " To use it on the lock, `pick` it." if key.spec.tool == lockpicking.SKILL else ""
        raise Refused("{The key} is not the key to {the thing}." + advice, key=key, thing=thing)
