"""What is carried and what is in sight, and the words that would name them."""

import heapq
from collections.abc import Iterable
from functools import cache
from operator import attrgetter

from emberhold.content.atlas import Room
from emberhold.game.bodies import Body, Character, Npc, Role, bodies_in
from emberhold.game.items import Item
from emberhold.game.parser import VERBS
from emberhold.game.patches import patches_in
from emberhold.game.perception import Sight, in_plain_view, sight
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.game.sights import open_ways
from emberhold.game.world import World
from emberhold.text import words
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


def _first_things(world: World, holder: str) -> tuple[list[Item], int]:
    held = world.held(Item, holder)
    return heapq.nsmallest(MOST_LISTED, held, key=_ARRIVAL), max(0, len(held) - MOST_LISTED)


def _entries(world: World, holder: str) -> tuple[list[tuple[str, str]], int]:
    first, more = _first_things(world, holder)
    return [(plain(item.called()), _attrib(item)) for item in first], more


def _attrib(item: Item) -> str:
    use = ("l" if item.spec.weapon else "w") * item.in_use
    return use + "c" * item.spec.container + "t" * (not item.spec.fixed)


def names(me: Character, now: Reading) -> Readout:
    """For finishing a half-typed word."""
    found = {way.name for way in open_ways(me)}
    found |= _words_of(_first_things(me.world, me.id)[0])
    if not now.dark(me.room):
        common, hiding = now.once(_in_room, me.room)
        found |= common | _words_of(b for b in hiding if sight(me, b, dark=False) is Sight.CLEAR)
    return {"words": sorted(found - words.ARTICLES)}


def _in_room(world: World, room: Room) -> tuple[set[str], list[Body]]:
    """The words for what anyone would see, and those whom not everyone would."""
    bodies = bodies_in(world, room.id)
    seen = [body for body in bodies if in_plain_view(body, dark=False)]
    common = _words_of(seen[:MOST_LISTED]) | _words_of(_first_things(world, room.id)[0])
    fixtures = [p.name for p in patches_in(world, room)] + [r.name for r in room.routes]
    common.update(*map(words.split, fixtures))
    return common, [body for body in bodies if not in_plain_view(body, dark=False)]


def _words_of(things: Iterable[Item | Body]) -> set[str]:
    """From names as they are shown: a builder's other words for a thing may give it away."""
    return {word for each in things for word in words.split(plain(each.called()))}


def commands(me: Character, now: Reading) -> Readout:
    return {"verbs": _verbs(me.account.role)}


@cache
def _verbs(role: Role) -> list[str]:
    return sorted(verb for verb, forms in VERBS.items() if forms[0].command.role.step <= role.step)
