"""What is carried, what is in sight, and the verbs that can be used."""

from emberhold.game.bodies import Character, Npc
from emberhold.game.items import Item, in_order, likeness
from emberhold.game.parser import verbs_for
from emberhold.game.perception import Sight, sight
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.text.style import plain

MOST_LISTED = 60  # things in one list; the rest are only counted


def carried(me: Character, now: Reading) -> Readout:
    return _listing("inv", *me.world.about(Item, me.id, _entries))


def nearby(me: Character, now: Reading) -> Readout:
    if now.dark(me.room):
        return _listing("room", [], 0)
    things, more = me.world.about(Item, me.holder, _entries)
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


def _entries(held: list[Item]) -> tuple[list[tuple[str, str]], int]:
    first = in_order(held)[:MOST_LISTED]
    sorts = list(map(likeness, first))
    one_of_each = dict(zip(sorts, first, strict=True))
    entry = {sort: (plain(item.called()), _attrib(item)) for sort, item in one_of_each.items()}
    return [entry[sort] for sort in sorts], len(held) - len(first)


def _attrib(item: Item) -> str:
    use = ("l" if item.spec.weapon else "w") * item.in_use
    return use + "c" * item.spec.container + "t" * (not item.spec.fixed)


def commands(me: Character, now: Reading) -> Readout:
    return {"verbs": sorted(verbs_for(me.account.role))}
