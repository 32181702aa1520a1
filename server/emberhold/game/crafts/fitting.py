"""Locks that players fit to containers of their own.

One goes only on a container that its fitter carries, so nobody locks what is the world's or in
another's keeping. It can always be picked, and whoever has the lid open can take it off.
"""

from emberhold.game import stock
from emberhold.game.items import Item, named, unpacked
from emberhold.game.locks import Lock, lock_of, to_hand
from emberhold.game.turn import Refused, Turn


def fit(turn: Turn, fitting: Item, container: Item) -> None:
    world = turn.world
    if not fitting.spec.keys:
        raise Refused("{The item} is not a lock that can be fitted.", item=fitting)
    if not (lock := lock_of(world, container)):
        raise Refused("{The container} has no lid to lock.", container=container)
    if lock.spec.lock:
        raise Refused("{The container} has a lock already.", container=container)
    if container.spec.fixed or container.spec.unique:
        raise Refused("{The container} is not yours to lock.", container=container)
    if container not in to_hand(turn.actor):
        raise Refused("You can fit a lock only to something of your own, which you are carrying.")
    _check_open(lock)
    turn.narrate("{Actor} {fit/fits} {item} to {the container}.", item=fitting, container=container)
    stock.move(fitting, lock.id)
    turn.tell("It is rated {rating} SP.", rating=lock.rating)
    if not fitting.stamp:  # or fitting it again and again would mint keys
        fitting.stamp = fitting.id.partition("#")[2]
        keys = [stock.make(world, kind, turn.actor.id) for kind in fitting.spec.keys]
        for key in keys:
            key.stamp = fitting.stamp
        turn.tell("You unwire {keys}. No other key will turn it.", keys=named(keys))


def unfit(turn: Turn, lock: Lock) -> None:
    if not (fitting := lock.fitted):
        raise Refused("{The lock} has no lock that can be taken off.", lock=lock)
    _check_open(lock)
    turn.narrate("{Actor} {take/takes} {item} off {the lock}.", item=fitting, lock=lock)
    stock.move(fitting, turn.actor.id)
    lock.scratched = False


def check_lockable(lock: Lock, key: Item) -> None:
    """No container is locked on its own key, nor a player's on what the world has only one of."""
    for item in unpacked(lock.container.contents if lock.container else ()):
        if item is key:
            raise Refused("Take {the key} out of {the lock} first.", key=key, lock=lock)
        if lock.fitted and item.spec.unique:
            raise Refused("There is only one {name}: you may not lock it away.", name=item.name)


def _check_open(lock: Lock) -> None:
    if lock.closed:
        raise Refused("The screws go on the inside: open {the lock} first.", lock=lock)
