"""The ways to places that a character may not have seen. It gives away no hidden exit."""

from itertools import islice

from emberhold.content.atlas import Room
from emberhold.game.bodies import Character
from emberhold.game.locks import Lock, lock_of
from emberhold.game.wayfinding import Means, Memory, Way
from emberhold.rules import prs
from emberhold.rules.terms import Result
from emberhold.text import words

MOST_ROOMS = 400  # that are looked through, nearest first
HOPELESS = 150  # steps that are worth walking to keep clear of what cannot be done


def strain(who: Character, skill: str, points: int) -> int:
    """How many steps are worth walking to avoid having to roll so many points."""
    rules, level = who.world.rules.prs, who.skill(skill)
    within_hope = prs.stages_for(rules, level) * rules.points[Result.SUCCESS]
    return max(0, 100 - level) // 6 + HOPELESS * (points > within_hope)


def barred(who: Character, lock: Lock | None) -> bool:
    """Whether `open` would be refused."""
    if not lock or not lock.locked:
        return False
    bolted = lock.door and lock.door.spec.bolt and lock.shuts_in(who)
    return not bolted and (lock.jammed or not lock.key_on(who))


class Guide(Memory):
    def __init__(self, who: Character) -> None:
        super().__init__(who, secrets=True)
        self.visited, self.known = self.known, self.rooms
        self.near = {room.id: room for room in islice(self.outwards(), MOST_ROOMS)}

    def lock_on(self, way: Way) -> Lock | None:
        return lock_of(self.who.world, way.door) if way.door else None

    def cost(self, room: Room, way: Way) -> int:
        if way.means is Means.CLIMB:
            pitch = next(route.rests[1][0] for route in room.routes if route.name == way.name)
            return way.cost + strain(self.who, "climbing", pitch)
        lock = self.lock_on(way)
        if not lock or not barred(self.who, lock) or (way.door and way.door.inside == room.id):
            return int(way.means.value)
        picking = strain(self.who, "lockpicking", lock.rating) if lock.spec.pickable else HOPELESS
        return way.cost + picking

    def command_for(self, way: Way) -> str:
        name = words.bare(way.name).lower()
        if way.means is Means.DESCENT:
            return "climb down" if len(self.who.room.descents) == 1 else f"climb down {name}"
        if way.means is not Means.WALK:
            return f"{'climb' if way.means is Means.CLIMB else 'journey'} {name}"
        lock = self.lock_on(way)
        if lock and barred(self.who, lock):
            return f"{'clear' if lock.jammed else 'pick'} {way.name}"
        return way.name
