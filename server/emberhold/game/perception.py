"""The one rule for who perceives whom."""

from enum import IntEnum

from emberhold.content.atlas import Room
from emberhold.game.bodies import Body, bodies_in
from emberhold.game.items import Item
from emberhold.game.world import World

SOMEONE = "someone"


class Sight(IntEnum):
    NONE = 0
    SHAPE = 1  # that somebody is there, but not who
    CLEAR = 2


def is_dark(world: World, room: Room) -> bool:
    if not room.spec.dark:
        return False
    holders = [room.id, *(body.id for body in bodies_in(world, room.id))]
    return not any(item.lit for holder in holders for item in world.held(Item, holder))


def sight(viewer: Body, body: Body, dark: bool) -> Sight:
    return Sight.SHAPE if dark and viewer is not body else Sight.CLEAR


def in_plain_view(body: Body, dark: bool) -> bool:
    """Whether `sight` is CLEAR for every viewer, so that one sentence serves them all."""
    return not dark


def company(viewer: Body) -> list[tuple[Body, Sight]]:
    """The others here of whom the viewer is aware."""
    dark = is_dark(viewer.world, viewer.room)
    return [
        (body, seen)
        for body in bodies_in(viewer.world, viewer.holder)
        if body is not viewer and (seen := sight(viewer, body, dark))
    ]
