"""How much more someone can take on."""

from typing import NamedTuple

from emberhold.game.bodies import Body, Character
from emberhold.game.items import MOST_CARRIED, Item, unpacked
from emberhold.game.trade import coins

SLACK = 1e-9  # of weight, for rounding


class Burden(NamedTuple):
    weight: float
    things: int


_NONE = Burden(0, 0)


def count_of(items: list[Item]) -> int:
    """With all that is inside them."""
    return sum(1 for _ in unpacked(items))


def burden(body: Body) -> Burden:
    return Burden(body.load, count_of(body.carried))


def is_overloaded(body: Body, before: Burden = _NONE) -> bool:
    """Over a limit, and further over it than before."""
    now = burden(body)
    too_heavy = now.weight > max(before.weight, body.greatest_load) + SLACK
    return too_heavy or now.things > max(before.things, MOST_CARRIED)


def bearable(body: Body, items: list[Item]) -> list[Item]:
    """As many of the items as the body can take on."""
    own = set(unpacked(body.carried))
    room, places = body.greatest_load - body.load, MOST_CARRIED - len(own)
    purse = coins.room_in(body) if isinstance(body, Character) else 0
    taken = []
    for item in items:
        if item.coins > purse:
            continue
        purse -= item.coins
        if item not in own:
            weight, count = item.weight, count_of([item]) if item.spec.container else 1
            if weight > room + SLACK or count > places:
                continue
            room, places = room - weight, places - count
        taken.append(item)
    return taken
