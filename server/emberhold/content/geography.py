"""Joins rooms up: each exit and climb is written once and works both ways."""

from collections import defaultdict, deque
from collections.abc import Callable

from emberhold.content.atlas import (
    SHORT_DIRECTIONS,
    Atlas,
    Door,
    Exit,
    Post,
    Room,
    Route,
    name_back,
)
from emberhold.content.reader import Steps

Place = tuple[str, Steps]  # a room, and a path within it
Complain = Callable[[str, Steps, str, Place | None], None]  # with what it clashes with, if anything


def join(atlas: Atlas, complain: Complain) -> None:
    written = [pair for room in atlas.rooms.values() for pair in _exits(atlas, room, complain)]
    for room, key, way in written:
        if not way.spec.oneway and (fault := _way_back(atlas, room, way)):
            back = atlas.rooms[way.to].exits[way.back or ""]
            complain(room.id, ("exits", key), fault, written_at(atlas, way.to, back))
    for room in atlas.rooms.values():
        _routes(atlas, room, complain)
        _posts(atlas, room)
        herbs = set()
        for index, patch in enumerate(room.spec.patches):
            patch.id = f"{room.id}/{patch.herb}"
            if patch.herb in herbs:
                message = "this room already has a patch of that herb"
                complain(room.id, ("patches", index), message, None)
            herbs.add(patch.herb)
    _find_insides(atlas)


def written_at(atlas: Atlas, room: str, way: Exit) -> Place:
    """An exit may have been written from its other end."""
    for end in (room, way.to):
        for key, spec in atlas.rooms[end].spec.exits.items():
            if spec is way.spec:
                return end, ("exits", key)
    raise LookupError(way.name)


def _exits(atlas: Atlas, room: Room, complain: Complain) -> list[tuple[Room, str, Exit]]:
    made = []
    for key, spec in room.spec.exits.items():
        way = Exit(SHORT_DIRECTIONS.get(key, key), spec.to, spec)
        if way.name in room.exits:
            first = written_at(atlas, room.id, room.exits[way.name])
            complain(room.id, ("exits", key), f"this room already has an exit '{way.name}'", first)
        if spec.door or spec.lock:
            way.door = Door(f"{room.id}/{way.name}", spec, (room.id, spec.to))
            atlas.doors[way.door.id] = way.door
        room.exits[way.name] = way
        made.append((room, key, way))
    return made


def _way_back(atlas: Atlas, room: Room, way: Exit) -> str | None:
    far = atlas.rooms[way.to]
    name = way.back = name_back(way.name, way.spec.back)
    back = far.exits.setdefault(name, Exit(name, room.id, way.spec, way.name, way.door))
    if back.to != room.id:
        return (
            f"the way back would be '{name}' from {far.id}, but that leads to {back.to}; "
            "name another with 'back', or add 'oneway: true'"
        )
    if way.door and back.door and back.door is not way.door:
        return f"the door is also written on '{name}' in {far.id}; write it once"
    if way.door:
        back.door = way.door
    return None


def _routes(atlas: Atlas, foot: Room, complain: Complain) -> None:
    for key, spec in foot.spec.climbs.items():
        rests = spec.rests(foot.id)
        if len({room for _, room in rests}) < len(rests):
            message = "its foot, ledges and top must be different rooms"
            complain(foot.id, ("climbs", key), message, None)
            continue
        for index, (level, here) in enumerate(rests[:-1]):
            above = tuple((height - level, room) for height, room in rests[index:])
            route = Route(f"{foot.id}/{key}", key, spec, above)
            atlas.rooms[here].routes.append(route)
            if len(above) > 2 or not spec.oneway:
                atlas.rooms[above[1][1]].descents.append((route, here))


def _posts(atlas: Atlas, room: Room) -> None:
    count: dict[str, int] = defaultdict(int)
    for spec in room.spec.npcs:
        for _ in range(spec.count):
            count[spec.npc] += 1
            post = Post(f"npc#{room.id}/{spec.npc}/{count[spec.npc]}", room.id, spec)
            atlas.posts[post.id] = post
            for visited in {room.id, *spec.wanders, *spec.patrol}:
                atlas.rooms[visited].beats.append(post)


def _find_insides(atlas: Atlas) -> None:
    """A door's inside is the side with more locks between it and the start room."""
    leading_to: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for room in atlas.rooms.values():
        for way in room.exits.values():
            lock = way.door and way.door.spec.lock
            doubtful = way.spec.hidden or way.spec.conditions
            leading_to[way.to].append((room.id, bool(lock or doubtful)))
        for _, below in room.descents:
            leading_to[below].append((room.id, False))
    for room in atlas.rooms.values():
        for road in room.roads:
            leading_to[road.far_end(room.id)].append((room.id, False))
    locks: dict[str, int] = {}
    for origin in (atlas.start, *atlas.rooms):  # later origins cover what cannot reach the start
        queue = deque([(origin, 0)])
        while queue:
            here, passed = queue.popleft()
            if here not in locks:
                locks[here] = passed
                for there, locked in leading_to[here]:
                    (queue.append if locked else queue.appendleft)((there, passed + locked))
    for door in atlas.doors.values():
        near, far = door.sides
        if door.spec.lock and not door.spec.oneway and locks[near] != locks[far]:
            door.inside = max(door.sides, key=locks.__getitem__)
