"""The rooms that a character has been to, and the hidden exits that they have used."""

import zlib
from collections.abc import Collection, Iterator

from emberhold.content.atlas import OPPOSITE, Exit
from emberhold.game.bodies import Body, Character
from emberhold.game.ledger import Record, record

SHARES = 16  # so that a first visit rewrites little, and a character has few records


@record("visits")
class Visits(Record):
    """One share of its holder's known rooms. A hidden exit is kept as `room/name`."""

    rooms: tuple[str, ...]


def _share_id(who: Character, room: str) -> str:
    return f"visits@{who.id}/{zlib.crc32(room.encode()) % SHARES}"


def has_visited(who: Character, room: str) -> bool:
    share = who.world.find(Visits, _share_id(who, room))
    return share is not None and room in share.rooms


def note_visit(who: Character) -> None:
    note(who, who.holder)


def note_secret(who: Body, way: Exit) -> None:
    """The way back is learnt too, unless it goes by a name that could not be guessed."""
    if isinstance(who, Character) and way.spec.hidden:
        note(who, f"{who.holder}/{way.name}")
        if way.back == OPPOSITE.get(way.name, way.name):
            note(who, f"{way.to}/{way.back}")


def knows_secret(who: Character, room: str, way: Exit) -> bool:
    return has_visited(who, f"{room}/{way.name}")


def note(who: Character, room: str) -> None:
    """Nothing is written for what is already known."""
    id_ = _share_id(who, room)
    if not (share := who.world.find(Visits, id_)):
        who.world.add(Visits(id=id_, holder=who.id, rooms=(room,)))
    elif room not in share.rooms:
        share.rooms += (room,)


class KnownRooms(Collection[str]):
    """As of now. Asking after a few rooms costs little, however many are known."""

    def __init__(self, who: Character) -> None:
        self._who, self._here, self._rooms = who, who.holder, who.world.atlas.rooms
        self._shares: dict[str, frozenset[str]] = {}

    def __contains__(self, room: object) -> bool:
        if not isinstance(room, str) or room not in self._rooms:
            return False  # it may have left the world since it was visited
        if (id_ := _share_id(self._who, room)) not in self._shares:
            share = self._who.world.find(Visits, id_)
            self._shares[id_] = frozenset(share.rooms if share else ())
        return room in self._shares[id_] or room == self._here

    def __iter__(self) -> Iterator[str]:
        yield self._here
        for share in self._who.world.held(Visits, self._who.id):
            yield from (room for room in share.rooms if room != self._here and room in self._rooms)

    def __len__(self) -> int:
        return sum(1 for _ in self)
