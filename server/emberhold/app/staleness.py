"""Whose feeds a batch may have outdated, read from its journal."""

from collections import defaultdict
from collections.abc import Iterator

from emberhold.content.story import StepSpec
from emberhold.game.attempts.attempt import Attempt
from emberhold.game.bodies import Account, Body, Character, Npc
from emberhold.game.fighting.fighters import Fight, Fighter
from emberhold.game.items import Item
from emberhold.game.ledger import WORLD, Record
from emberhold.game.locks import Lock
from emberhold.game.stealth.regard import Regard
from emberhold.game.tracks.news import Headlines
from emberhold.game.tracks.track import SCENES, Track
from emberhold.game.world import World
from emberhold.net.messages import Feed

Marks = Iterator[tuple[str, frozenset[Feed]]]  # a character, a room or the world, and its feeds

_SIGHTS = frozenset({Feed.NEARBY})
_LIGHT = _SIGHTS | {Feed.ROOM}
_PLACE = _LIGHT | {Feed.MAP, Feed.TRACKS}
_PACK = frozenset({Feed.CARRIED, Feed.VITALS})
_STAKES = frozenset({Feed.ATTEMPT, Feed.FIGHT})
_TRACKS = frozenset({Feed.TRACKS})
_HURTS = _TRACKS | {Feed.WOUNDS, Feed.VITALS}
_ACCOUNT = frozenset({Feed.COMMANDS, Feed.NAME})
_SEEN = frozenset({"holder", "cover", "name", "+", "-"})  # of a body; the signs add and destroy


def outdated(world: World) -> dict[str, set[Feed]]:
    found: dict[str, set[Feed]] = defaultdict(set)
    for record, name, old in world.journal:
        holders = (record.holder, str(old)) if name == "holder" else (record.holder,)
        for subject, feeds in _marks(world, record, name, holders):
            found[subject] |= feeds
    return found


def _marks(world: World, record: Record, name: str, holders: tuple[str, ...]) -> Marks:
    match record:
        case Body() if name in _SEEN:
            yield record.id, _ACCOUNT if name == "name" else _PLACE
            for holder in holders:
                room = world.atlas.rooms.get(holder)
                if room and room.spec.dark:  # this body may hold the light
                    yield holder, _LIGHT
                elif isinstance(record, Npc):
                    yield holder, _SIGHTS
        case Item():
            for holder in holders:
                body = world.find(Body, holder)
                yield holder, _PACK if body else _SIGHTS
                if record.lit or name == "lit":
                    yield body.holder if body else holder, _LIGHT
        case Lock(door=door) if door:
            yield from ((side, _LIGHT) for side in door.sides)
        case Track(spec=StepSpec(rooms=rooms)) if record.holder == SCENES:
            yield from ((room, _TRACKS) for room in rooms)
        case Track():
            yield record.holder, _HURTS if world.find(Character, record.holder) else _TRACKS
        case Headlines():
            yield WORLD, _TRACKS
        case Regard():
            yield record.observer, _SIGHTS
        case Attempt() | Fighter():
            yield record.holder, _STAKES
        case Fight():
            yield from ((member, _STAKES) for member in record.members)
        case Account():
            yield record.holder, _ACCOUNT
