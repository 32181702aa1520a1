"""Whether a builder's `if` and `unless` hold."""

import math

from emberhold.content.story import StepSpec
from emberhold.content.vocabulary import Condition, Guarded
from emberhold.game import sky
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.items import unpacked
from emberhold.game.ledger import WORLD
from emberhold.game.locks import locks_named
from emberhold.game.perception import is_hidden
from emberhold.game.tracks.track import track_for
from emberhold.game.world import World


def holds(world: World, guarded: Guarded, who: Body | None, room: str = "") -> bool:
    return not (guarded.if_ or guarded.unless) or not obstacle(world, guarded, who, room)


def obstacle(world: World, guarded: Guarded, who: Body | None, room: str = "") -> Condition | None:
    """The first `if` that is not met, or else the first `unless` that is."""
    return obstacle_in(world, guarded, who, who.holder if who else room)


def obstacle_in(world: World, guarded: Guarded, who: Body | None, room: str) -> Condition | None:
    """As if they stood in this room."""
    for each in guarded.if_:
        if not _met(world, each, who, room):
            return each
    return next((each for each in guarded.unless if _met(world, each, who, room)), None)


def flag_holder(world: World, flag: str, who: Body | None) -> str | None:
    return WORLD if world.atlas.is_shared(flag) else who.id if who else None


def _met(world: World, c: Condition, who: Body | None, room: str) -> bool:
    def bounded(value: float) -> bool:
        low = -math.inf if c.at_least is None else c.at_least
        return low <= value <= (math.inf if c.at_most is None else c.at_most)

    if c.flag and not world.flagged(flag_holder(world, c.flag, who) or "", c.flag):
        return False
    if c.carrying and not (who and any(i.kind == c.carrying for i in unpacked(who.carried))):
        return False
    if c.coins and not (isinstance(who, Character) and who.coins >= c.coins):
        return False
    if c.time and sky.outlook(world).daytime not in c.time:
        return False
    if c.weather and sky.outlook(world).weather not in c.weather:
        return False
    if c.in_ and room not in c.in_:
        return False
    if c.present and not any(npc.kind == c.present for npc in world.held(Npc, room)):
        return False
    if c.hidden is not None and c.hidden != bool(who and is_hidden(who)):
        return False
    if c.open and all(lock.closed for lock in locks_named(world, c.open)):
        return False
    if c.on and not ((track := track_for(world, c.on, who)) and not track.done):
        return False
    if c.done and not ((track := track_for(world, c.done, who)) and track.done):
        return False
    if c.missed and not ((track := track_for(world, c.missed, who)) and track.misses):
        return False
    if c.track and not bounded(_boxes(world, c.track, who)):
        return False
    if c.skill and not (who and bounded(who.skill(c.skill))):
        return False
    return not c.chance or world.dice.chance(c.chance)


def _boxes(world: World, definition: str, who: Body | None) -> float:
    if track := track_for(world, definition, who):
        return track.value
    spec = world.atlas.tracks[definition]
    # A countdown that has not begun is full; a recovery that has not is nothing to recover from.
    unbegun_full = isinstance(spec, StepSpec) and spec.kind.empties and not spec.kind.welcome
    return spec.size if isinstance(spec, StepSpec) and unbegun_full else 0
