"""A lead, and what is to be found within reach of a character."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from emberhold.content.fields import ANY
from emberhold.content.names import area_of
from emberhold.game.attempts.attempt import best_tool
from emberhold.game.bodies import Npc
from emberhold.game.hints.gazetteer import gazetteer_of, spoken
from emberhold.game.hints.guide import HOPELESS, Guide, strain
from emberhold.game.items import Item, unpacked
from emberhold.game.locks import Lock, lock_of, locks_named, to_hand
from emberhold.game.patches import Patch, patches_in

MOST_LEADS = 12  # to any one thing
MOST_SEARCHES = 150  # for what something else needs, in one hint
MOST_PATHS = 100  # that are weighed, likewise
DEEPEST = 4  # needs of needs
DETOUR = 4  # steps that are worth walking to avoid having to fetch something first


class Lead(NamedTuple):
    room: str
    command: str  # none, if it is enough to get there
    reluctance: int = 0  # in steps
    why: tuple[str, ...] = ()
    subject: str = ""  # of the event, since a move on `any` is made once for each
    wait: float = 0  # seconds before the command will be taken

    def because(self, why: str, reluctance: int = 0) -> Lead:
        return self._replace(reluctance=self.reluctance + reluctance, why=(why, *self.why))

    def easier_by(self, steps: int) -> Lead:
        return self._replace(reluctance=self.reluctance - steps)


Leads = Iterable[Lead]


class Bearings:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.who, self.world = guide, guide.who, guide.who.world
        self.atlas, self.index = self.world.atlas, gazetteer_of(self.world)
        self.at_hand = to_hand(self.who)
        self._sought: list[str] = []
        self._searches = 0
        self._locks: dict[str, list[tuple[str, Lock]]] = {}
        self.paths_left = MOST_PATHS
        self.areas = sorted(set(map(area_of, guide.near)))

    def seek(self, want: str, why: str, find: Callable[[], Leads]) -> list[Lead]:
        """Needs may go round in a circle, or branch without end."""
        self._searches += 1
        if want in self._sought or len(self._sought) >= DEEPEST or self._searches > MOST_SEARCHES:
            return []
        self._sought.append(want)
        found = [each.because(why, DETOUR) for each in islice(find(), MOST_LEADS)]
        self._sought.pop()
        return found

    def within_reach(self, rooms: Iterable[str]) -> list[str]:
        near = self.guide.near
        return sorted(near.keys() & set(rooms), key=self.guide.distance)[:MOST_LEADS]

    def givers(self) -> list[str]:
        """Of work: those of the areas within reach, and whatever has been brought here."""
        placed = sorted(each for area in self.areas for each in self.index.givers.get(area, ()))
        here = [item.kind for item in self.at_hand]
        here += (npc.kind for npc in self.world.held(Npc, self.who.holder))
        known = dict.fromkeys((*(giver for _, giver in placed), *here))
        return [giver for giver in known if giver in self.atlas.offers]

    def npcs(self, kind: str) -> list[Npc]:
        if kind == ANY:
            around = (npc for room in self.guide.near for npc in self.world.held(Npc, room))
            return list(islice(around, MOST_LEADS))
        posted = (self.world.find(Npc, id_) for id_ in self.index.posts.get(kind, ()))
        here = (npc for npc in self.world.held(Npc, self.who.holder) if npc.kind == kind)
        return list(dict.fromkeys((*here, *filter(None, posted))))

    def things(self, kind: str) -> Iterator[tuple[str, Item]]:
        """Those that lie where the files place them, or here, each with its room."""
        for room in self.within_reach((self.who.holder, *self.atlas.rooms_with.get(kind, ()))):
            lying = (item for item in unpacked(self.world.held(Item, room)) if item.kind == kind)
            yield from ((room, item) for item in islice(lying, 1))

    def rooms_of_lock(self, subject: str) -> Iterable[str]:
        if subject == ANY:
            return self.guide.near
        door = self.atlas.doors.get(subject)
        return self.within_reach(door.sides if door else self.atlas.rooms_with.get(subject, ()))

    def locks_in(self, room: str) -> list[tuple[str, Lock]]:
        """Each with the name to type. Several quests may ask after the same room."""
        if room not in self._locks:
            self._locks[room] = list(self._find_locks(room))
        return self._locks[room]

    def _find_locks(self, room: str) -> Iterator[tuple[str, Lock]]:
        for way in self.atlas.rooms[room].exits.values():
            if way.door and not way.spec.hidden:
                yield from ((way.name, lock) for lock in locks_named(self.world, way.door.id))
        for item in self.world.held(Item, room):
            if item.placed and (lock := lock_of(self.world, item)):
                yield spoken(item.spec), lock

    def would_yield(self, lock: Lock) -> bool:
        shunned = self.world.flagged(self.who.id, f"shun/{lock.id}") and not lock.jammed
        hopeful = strain(self.who, "lockpicking", lock.rating) < HOPELESS
        return lock.spec.pickable and hopeful and not shunned

    @cached_property
    def _has_pick(self) -> bool:
        return best_tool(self.who, "lockpicking") is not None

    def can_pick(self, lock: Lock) -> bool:
        return self.would_yield(lock) and self._has_pick

    @cached_property
    def patches(self) -> dict[str, list[Patch]]:
        """Nearest first, under `any` and under each herb that they may yield."""
        found = defaultdict(list)
        for room in self.guide.near.values():
            for patch in patches_in(self.world, room) if room.spec.patches else ():
                if not self.world.flagged(self.who.id, f"shun/{patch.id}"):
                    for herb in {patch.herb, patch.spec.rare or ANY, ANY}:
                        found[herb].append(patch)
        return found

    def effort(self, lead: Lead) -> float:
        return self.guide.distance(lead.room) + lead.reluctance
