"""The room, and the map around it."""

import zlib

from emberhold.content.atlas import SHORT_DIRECTIONS, Atlas, Room
from emberhold.content.names import area_of
from emberhold.game.bodies import Character
from emberhold.game.chart import Chart, Reach
from emberhold.game.locks import lock_of
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.game.sights import open_ways
from emberhold.game.wayfinding import Memory
from emberhold.text import words

AROUND = Reach(across=2, down=1, rooms=9)
GREATEST_NUMBER = 2**31 - 1  # mappers keep a room's number in a signed 32-bit integer

_SHORT = {full: short for short, full in SHORT_DIRECTIONS.items()}
_WIDE_ENOUGH = 100


class _Numbers:
    """A room's number comes from its id, so a player's map outlasts restarts and new areas."""

    atlas: Atlas | None = None
    _by_id: dict[str, int]

    def of(self, atlas: Atlas) -> dict[str, int]:
        if atlas is not self.atlas:
            ids: dict[int, str] = {}
            for id_ in sorted(atlas.rooms):
                number = zlib.crc32(id_.encode()) % GREATEST_NUMBER + 1
                while number in ids:
                    number = number % GREATEST_NUMBER + 1
                ids[number] = id_
            self.atlas, self._by_id = atlas, {id_: number for number, id_ in ids.items()}
        return self._by_id


_numbers = _Numbers().of


def room(me: Character, now: Reading) -> Readout:
    world, here, ways = me.world, me.room, open_ways(me)
    numbers, area = _numbers(world.atlas), area_of(here.id)
    locks = ((way, lock_of(world, way.door)) for way in ways if way.door)
    details = {"dark": now.dark(here), "safe": here.spec.safe, "storage": here.spec.storage}
    return {
        "num": numbers[here.id],
        "name": here.name,
        "area": world.atlas.areas.get(area) or area,
        "environment": "outdoors" if here.spec.outdoors else "indoors",
        "details": [name for name, true in details.items() if true],
        "exits": {_SHORT.get(way.name, way.name): numbers[way.to] for way in ways},
        "doors": {_SHORT.get(way.name, way.name): lock.state for way, lock in locks if lock},
        "ways": [{"name": name, "command": command} for name, command in _other_ways(here)],
    }


def is_fickle(here: Room) -> bool:
    """Whether its readout may change with the time, or with whatever a condition asks."""
    ways = here.exits.values()
    return here.spec.dark or any(way.door or way.spec.conditions for way in ways)


def _other_ways(here: Room) -> list[tuple[str, str]]:
    ways = [(route.name, f"climb {words.bare(route.name)}") for route in here.routes]
    ways += [("down", "climb down")] * bool(here.descents)
    several = len(here.roads) > 1
    return ways + [(r.name, f"journey {r.name}" if several else "journey") for r in here.roads]


def surroundings(me: Character, now: Reading) -> Readout:
    """What `map` would draw. The first room is this one, and `y` grows to the south."""
    memory, numbers = Memory(me, secrets=False), _numbers(me.world.atlas)
    rooms = []
    for id_, (x, y) in Chart(memory, AROUND, _WIDE_ENOUGH).spots.items():
        there = memory.rooms[id_]
        exits = [
            {
                "name": way.name,
                "to": numbers[way.to] if way.to in memory.known else None,
                "door": way.door is not None,
            }
            for way in memory.ways_from(there)
            if not way.stop
        ]
        rooms.append(
            {"num": numbers[id_], "name": there.name, "x": x // 2, "y": y // 2, "exits": exits}
        )
    return {"rooms": rooms}
