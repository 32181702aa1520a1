"""What is carried, what is in sight, and the verbs that can be used."""

import heapq
from operator import attrgetter

from emberhold.game.bodies import Character, Npc
from emberhold.game.items import Item
from emberhold.game.parser import verbs_for
from emberhold.game.perception import Sight, sight
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.game.world import World
from emberhold.text.style import plain

MOST_LISTED = 60  # things in one list; the rest are only counted

_ARRIVAL = attrgetter("arrived", "id")


def carried(me: Character, now: Reading) -> Readout:
    return _listing("inv", *_entries(me.world, me.id))


def nearby(me: Character, now: Reading) -> Readout:
    if now.dark(me.room):
        return _listing("room", [], 0)
    things, more = now.once(_entries, me.holder)
    npcs = [n for n in me.world.held(Npc, me.holder) if sight(me, n, dark=False) is Sight.CLEAR]
    people = sorted((plain(npc.called()), "m") for npc in npcs[:MOST_LISTED])
    return _listing("room", things + people, more + len(npcs) - len(people))


def _listing(location: str, entries: list[tuple[str, str]], more: int) -> Readout:
    """An id is a place in the list. The game's own would tell how much others had made."""
    items = [
        {"id": str(number), "name": name, "attrib": attrib}
        for number, (name, attrib) in enumerate(entries, 1)
    ]
    return {"location": location, "items": items, "more": more}


def _entries(world: World, holder: str) -> tuple[list[tuple[str, str]], int]:
    held = world.held(Item, holder)
    first = heapq.nsmallest(MOST_LISTED, held, key=_ARRIVAL)
    return [(plain(item.called()), _attrib(item)) for item in first], len(held) - len(first)


def _attrib(item: Item) -> str:
    use = ("l" if item.spec.weapon else "w") * item.in_use
    return use + "c" * item.spec.container + "t" * (not item.spec.fixed)


def commands(me: Character, now: Reading) -> Readout:
    return {"verbs": sorted(verbs_for(me.account.role))}
