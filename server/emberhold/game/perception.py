"""The one rule for who perceives whom."""

from enum import IntEnum

from emberhold.content.atlas import Room
from emberhold.game.bodies import Body, Character, Npc, bodies_in
from emberhold.game.items import holds_light
from emberhold.game.stealth.regard import regard_of
from emberhold.game.world import World
from emberhold.rules.terms import Detection

SOMEONE = "someone"


class Sight(IntEnum):
    NONE = 0
    SHAPE = 1  # that somebody is there, but not who
    CLEAR = 2


_SHAPE, _CLEAR = Sight.SHAPE, Sight.CLEAR  # an enum's members are slow to look up
_SEEN = {Detection.DETECTED: Sight.CLEAR, Detection.GLIMPSED: Sight.SHAPE}


def is_dark(world: World, room: Room) -> bool:
    if not room.spec.dark:
        return False
    return not (holds_light(world, room.id) or any(map(carries_flame, bodies_in(world, room.id))))


def carries_flame(body: Body) -> bool:
    return holds_light(body.world, body.id)


def sight(viewer: Body, body: Body, dark: bool) -> Sight:
    if viewer is body:
        return _CLEAR
    best = _SHAPE if dark else _CLEAR
    if body.cover is None or allied(viewer, body):
        return best
    regard = regard_of(viewer, body)
    return min(best, _SEEN.get(regard.tier, Sight.NONE)) if regard else Sight.NONE


def allied(one: Body, other: Body) -> bool:
    """Nobody hides from their own party."""
    if isinstance(one, Character) and isinstance(other, Character):
        return bool(one.party) and one.party == other.party
    return False


def is_hidden(body: Body) -> bool:
    """Hiding, with no NPC here the wiser as to who it is."""
    npcs = body.world.held(Npc, body.holder)
    return body.cover is not None and all(
        sight(npc, body, dark=False) is not Sight.CLEAR for npc in npcs
    )


def in_plain_view(body: Body, dark: bool) -> bool:
    """Whether `sight` is CLEAR for every viewer, so that one sentence serves them all."""
    return not dark and body.cover is None


def company(viewer: Body) -> list[tuple[Body, Sight]]:
    """The others here of whom the viewer is aware."""
    dark = is_dark(viewer.world, viewer.room)
    best = _SHAPE if dark else _CLEAR
    return [
        (body, seen)
        for body in bodies_in(viewer.world, viewer.holder)
        if body is not viewer
        and (seen := best if body.cover is None else sight(viewer, body, dark))
    ]
