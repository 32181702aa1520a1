"""The rooms that a character has been to."""

import zlib

from emberhold.game.bodies import Character
from emberhold.game.ledger import Record, record

SHARES = 16  # so that a first visit rewrites little, and a character has few records


@record("visits")
class Visits(Record):
    """One share of its holder's known rooms."""

    rooms: tuple[str, ...]


def _share_id(who: Character, room: str) -> str:
    return f"visits@{who.id}/{zlib.crc32(room.encode()) % SHARES}"


def has_visited(who: Character, room: str) -> bool:
    share = who.world.find(Visits, _share_id(who, room))
    return share is not None and room in share.rooms


def note_visit(who: Character) -> None:
    """Nothing is written for a room that is already known."""
    id_, room = _share_id(who, who.holder), who.holder
    if not (share := who.world.find(Visits, id_)):
        who.world.add(Visits(id=id_, holder=who.id, rooms=(room,)))
    elif room not in share.rooms:
        share.rooms += (room,)


def known_rooms(who: Character) -> set[str]:
    """A room may have left the world since it was visited."""
    visited = (room for share in who.world.held(Visits, who.id) for room in share.rooms)
    return {who.holder, *filter(who.world.atlas.rooms.__contains__, visited)}
