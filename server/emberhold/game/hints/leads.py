"""From something that is wanted to the places where a command would bring it nearer."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from emberhold.content.crafts import RecipeSpec
from emberhold.content.fields import ANY
from emberhold.content.places import ItemSpec, Named
from emberhold.content.story import AttemptSpec, StepSpec, TrackSpec, TriggerSpec
from emberhold.content.vocabulary import Guarded, When
from emberhold.game.attempts.attempt import best_tool
from emberhold.game.bodies import Npc
from emberhold.game.conditions import holds, obstacle
from emberhold.game.crafts import recipes
from emberhold.game.fighting.gear import weapon_of
from emberhold.game.hints.gazetteer import Asking, Cause, gazetteer_of
from emberhold.game.hints.guide import HOPELESS, Guide, barred, strain
from emberhold.game.items import Item, unpacked
from emberhold.game.ledger import WORLD
from emberhold.game.locks import Lock, is_shut, lock_of, locks_named, to_hand
from emberhold.game.patches import Patch, patches_in
from emberhold.game.sights import command_for, open_ways
from emberhold.game.tracks.quests import moves_left
from emberhold.game.tracks.track import track_for
from emberhold.text import words

MOST_LEADS = 12  # to any one thing
MOST_SEARCHES = 150  # for what something else needs, in one hint
DEEPEST = 4  # needs of needs
DETOUR = 4  # steps that are worth walking to avoid having to fetch something first
UNTOLD = 25  # and to avoid giving away what the builder wrote no hint for
FIGHT = 20


class Lead(NamedTuple):
    room: str
    command: str  # none, if it is enough to get there
    reluctance: int = 0  # in steps
    why: tuple[str, ...] = ()
    subject: str = ""  # of the event, since a move on `any` is made once for each

    def because(self, why: str, reluctance: int = 0) -> "Lead":
        return self._replace(reluctance=self.reluctance + reluctance, why=(why, *self.why))


Leads = Iterable[Lead]


def spoken(spec: Named) -> str:
    return words.bare(spec.name).lower().replace(",", "").replace(";", "")


class Sleuth:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.who, self.world = guide, guide.who, guide.who.world
        self.atlas, self.index = self.world.atlas, gazetteer_of(self.world)
        self.at_hand = to_hand(self.who)
        self._sought: list[str] = []
        self._searches = 0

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

    def to_move(self, spec: TrackSpec) -> Iterator[Lead]:
        track = track_for(self.world, spec.id, self.who)
        for move in moves_left(track) if track else spec.moves:
            if move.by is not None and move.by < 0:
                continue
            scene = spec.rooms if isinstance(spec, StepSpec) and not move.in_ else ()
            spent = track.sources if track else ()
            found = self.to_raise(move, move.in_ or scene)
            fresh = (each for each in found if f"{move.key}|{each.subject}" not in spent)
            for lead in self.guarded(move, fresh):
                yield lead.because(move.hint, 0 if move.hint else UNTOLD)
        yield from (each.because("", UNTOLD) for each in self.to_cause("mark", spec.id))

    def guarded(self, guarded: Guarded, leads: Leads) -> Leads:
        """These leads, or those to what their conditions call for."""
        failed = obstacle(self.world, guarded, self.who)
        if not failed:
            return leads
        if not any(failed is each for each in guarded.if_):
            return ()
        if failed.carrying and not any(item.kind == failed.carrying for item in self.at_hand):
            return self.to_fetch(failed.carrying)
        if flag := failed.flag:
            return self.seek(flag, "", lambda: self.to_cause("set", flag))
        # What only cannot be judged from here may hold on getting there.
        local = failed.model_fields_set <= {"in_", "present", "hidden"}
        found = (
            [each for each in leads if each.room in (failed.in_ or [each.room])] if local else []
        )
        if failed.hidden and self.who.cover is None:
            return [each._replace(command="hide") for each in found if each.command]
        return [each for each in found if each.room != self.who.holder]

    def to_cause(self, deed: str, subject: str) -> Iterator[Lead]:
        for cause in self.index.causes.get((deed, subject), ())[:MOST_LEADS]:
            yield from self._to_set_off(cause)

    def _to_set_off(self, cause: Cause) -> Leads:
        if isinstance(cause, AttemptSpec):
            return self.to_attempt(cause)
        if isinstance(cause, Asking):
            name = spoken(cause.npc)
            asking = f"ask {name} about {cause.topic}" if cause.topic else f"talk to {name}"
            found = (Lead(npc.holder, asking) for npc in self.npcs(cause.npc.id))
            return self.guarded(cause.answer, found)
        if isinstance(cause, TriggerSpec):
            fired = (self.world.flagged(id_, f"fired/{cause.id}") for id_ in (self.who.id, WORLD))
            when = cause.when
            return () if any(fired) else self.guarded(cause, self.to_raise(when, when.in_))
        return self.seek(cause.id, "", lambda: self.to_move(cause))

    def to_raise(self, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        """Leads to an event. Nobody is led to be noticed, or beaten."""
        finder = getattr(self, f"_to_{when.event}", None)
        found = finder(getattr(when, when.event), when, rooms) if finder else ()
        fitting = (each for each in found if each.why or each.room in (rooms or [each.room]))
        yield from islice(fitting, MOST_LEADS)

    def _anywhere(self, rooms: tuple[str, ...], command: str) -> Leads:
        return [Lead(room, command) for room in self.within_reach(rooms or [self.who.holder])]

    def _to_enter(self, room: str, when: When, rooms: tuple[str, ...]) -> Leads:
        if room in (self.who.holder, ANY):
            return self._step_out("It counts only as you come in, so step out and back.")
        return [Lead(room, "")]

    def _to_leave(self, room: str, when: When, rooms: tuple[str, ...]) -> Leads:
        return self._step_out("") if room in (self.who.holder, ANY) else [Lead(room, "")]

    def _step_out(self, why: str) -> Leads:
        return [Lead(way.to, "", why=(why,)) for way in open_ways(self.who)]

    def _to_take(self, kind: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        for room, item in self.things(kind):
            yield from self._to_lift(room, item)
        for item in self.who.carried:
            if item.kind == kind:
                why = "It counts only as you pick it up, so put it down first."
                yield from (
                    x.because(why) for x in self._anywhere(rooms, f"drop {spoken(item.spec)}")
                )
                return

    def _to_lift(self, room: str, item: Item) -> Leads:
        box = self.world.find(Item, item.holder)
        if box and is_shut(box) and (lock := lock_of(self.world, box)):
            return self._to_unfasten(room, lock, spoken(box.spec), picking=False)
        source = f" from {spoken(box.spec)}" if box else ""
        return [] if item.spec.fixed else [Lead(room, f"get {spoken(item.spec)}{source}")]

    def _with(self, kind: str, use: Callable[[str], Leads]) -> Leads:
        item = next((each for each in self.at_hand if kind in (each.kind, ANY)), None)
        return use(spoken(item.spec)) if item else self.to_fetch(kind) if kind != ANY else ()

    def _to_drop(self, kind: str, when: When, rooms: tuple[str, ...]) -> Leads:
        return self._with(kind, lambda name: self._anywhere(rooms, f"drop {name}"))

    def _to_give(self, kind: str, when: When, rooms: tuple[str, ...]) -> Leads:
        takers = self.npcs(when.to or ANY)
        return self._with(
            kind, lambda name: [Lead(n.holder, f"give {name} to {spoken(n.spec)}") for n in takers]
        )

    def _to_say(self, phrase: str, when: When, rooms: tuple[str, ...]) -> Leads:
        return self._anywhere(rooms, f"say {'hello' if phrase == ANY else phrase}")

    def _to_talk(self, kind: str, when: When, rooms: tuple[str, ...]) -> Leads:
        return [
            Lead(npc.holder, f"talk to {spoken(npc.spec)}", subject=npc.kind)
            for npc in self.npcs(kind)
        ]

    def _to_exchange(self, kind: str, when: When | None = None, rooms: object = ()) -> Leads:
        foes = [npc for npc in self.npcs(kind) if npc.spec.temper and not npc.room.spec.safe]
        arms = [item for item in self.at_hand if item.spec.weapon]
        if arms and not weapon_of(self.who):
            best = max(arms, key=lambda item: self.who.skill(item.spec.weapon or ""))
            why = ("Have a weapon in hand before you go looking for a fight.",)
            return [Lead(self.who.holder, f"wield {spoken(best.spec)}", FIGHT, why)][: len(foes)]
        return [
            Lead(npc.holder, f"attack {spoken(npc.spec)}", FIGHT, subject=npc.kind) for npc in foes
        ]

    _to_defeat = _to_exchange

    def _to_open(self, subject: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        for room in self.within_reach(rooms) if rooms else self._rooms_of_lock(subject):
            for name, lock in self._locks_in(room):
                wanted = lock.locked if when.pick else lock.closed
                if wanted and subject in (lock.subject, ANY):
                    yield from self._to_unfasten(room, lock, name, picking=bool(when.pick))

    _to_pick = _to_open

    def _rooms_of_lock(self, subject: str) -> Iterable[str]:
        if subject == ANY:
            return self.guide.near
        door = self.atlas.doors.get(subject)
        return self.within_reach(door.sides if door else self.atlas.rooms_with.get(subject, ()))

    def _locks_in(self, room: str) -> Iterator[tuple[str, Lock]]:
        for way in self.atlas.rooms[room].exits.values():
            if way.door and not way.spec.hidden:
                yield from ((way.name, lock) for lock in locks_named(self.world, way.door.id))
        for item in self.world.held(Item, room):
            if item.placed and (lock := lock_of(self.world, item)):
                yield spoken(item.spec), lock

    def _to_unfasten(self, room: str, lock: Lock, name: str, picking: bool) -> Iterator[Lead]:
        if not (picking or barred(self.who, lock)):
            yield Lead(room, f"open {name}", subject=lock.subject)
        elif self.can_pick(lock):
            effort = strain(self.who, "lockpicking", lock.rating)
            verb = "clear" if lock.jammed else "pick"
            yield Lead(room, f"{verb} {name}", effort + FIGHT * lock.jammed, subject=lock.subject)
        else:
            yield from self.means_for(lock, picking)

    def _would_yield(self, lock: Lock) -> bool:
        shunned = self.world.flagged(self.who.id, f"shun/{lock.id}") and not lock.jammed
        hopeful = strain(self.who, "lockpicking", lock.rating) < HOPELESS
        return lock.spec.pickable and hopeful and not shunned

    @cached_property
    def _has_pick(self) -> bool:
        return best_tool(self.who, "lockpicking") is not None

    def can_pick(self, lock: Lock) -> bool:
        return self._would_yield(lock) and self._has_pick

    def means_for(self, lock: Lock, picking: bool = False) -> Iterator[Lead]:
        """For one who has neither its key nor a pick that would do."""
        if self._would_yield(lock):
            yield from self.to_fetch_any("a lockpick", lambda spec: spec.tool == "lockpicking")
        if not picking:
            yield from self.to_fetch(lock.spec.key) if lock.spec.key else ()
            why = f"{words.capital(lock.called(True))} must be opened first."
            for deed in ("open", "unlock"):
                yield from self.seek(lock.id, why, lambda d=deed: self.to_cause(d, lock.subject))  # type: ignore[misc]

    @cached_property
    def _patches(self) -> list[Patch]:
        growing = (room for room in self.guide.near.values() if room.spec.patches)
        found = (patch for room in growing for patch in patches_in(self.world, room))
        return [each for each in found if not self.world.flagged(self.who.id, f"shun/{each.id}")]

    def _to_gather(self, herb: str, when: When | None = None, rooms: object = ()) -> Iterator[Lead]:
        effort = strain(self.who, "herbalism", 1)
        for patch in self._patches:
            spec = patch.spec
            if herb in (spec.herb, spec.rare, ANY) and patch.stock:
                name = spoken(self.atlas.items[patch.herb]).rpartition(" of ")[2]
                luck = UNTOLD * (herb == spec.rare)
                yield Lead(patch.holder, f"gather {name}", effort + luck, subject=spec.herb)

    def _to_craft(self, kind: str, when: When | None = None, rooms: object = ()) -> Iterator[Lead]:
        found = self.atlas.recipes.values() if kind == ANY else self.index.recipes.get(kind, ())
        for recipe in islice(found, MOST_LEADS):
            if self.who.skill(recipe.skill) >= recipe.least:
                yield from self.guarded(recipe, self._to_follow(recipe))

    def _to_follow(self, recipe: RecipeSpec) -> Iterator[Lead]:
        needs = [(need.item, need.count) for need in (*recipe.tools, *recipe.materials)]
        for kinds, count in (*needs, *[((recipe.fuel,), 1)] * bool(recipe.fuel)):
            if sum(item.kind in kinds for item in self.at_hand) < count:
                for kind in filter(None, kinds):
                    yield from self.to_fetch(kind, count)
                return
        command = f"craft {recipes.name_of(self.atlas, recipe).lower()}"
        stations = [room for kind in recipe.station for room, _ in self.things(kind)]
        for room in stations if recipe.station else [self.who.holder]:
            yield Lead(room, command, strain(self.who, recipe.skill, 1), subject=recipe.makes)

    def _to_climb(self, id_: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        for room in self.guide.near.values():
            for route in room.routes:
                if id_ in (route.id, ANY):
                    effort = strain(self.who, "climbing", route.rests[1][0])
                    command = f"climb {words.bare(route.name).lower()}"
                    yield Lead(room.id, command, effort, subject=route.id)

    def _to_journey(self, id_: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        for room in self.guide.near.values():
            for road in room.roads:
                if id_ in (road.id, ANY) and holds(self.world, road, self.who):
                    yield Lead(room.id, f"journey {words.bare(road.name).lower()}", FIGHT)

    def _to_attempt(self, id_: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        attempts = self.atlas.attempts
        for spec in islice(attempts.values(), MOST_LEADS) if id_ == ANY else [attempts[id_]]:
            yield from self.to_attempt(spec)

    def _to_skill(self, id_: str, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        if id_ in ("herbalism", ANY):
            yield from self._to_gather(ANY)
        if id_ == "climbing":
            yield from self._to_climb(ANY, when, rooms)
        if id_ == "lockpicking":
            yield from self._to_open(ANY, When.model_construct(pick=ANY), rooms)
        using = (spec for spec in self.atlas.attempts.values() if id_ in (spec.skill, ANY))
        for spec in islice(using, MOST_LEADS):
            yield from self.to_attempt(spec)

    def _to_step(self, id_: str, when: When, rooms: tuple[str, ...]) -> Leads:
        spec, track = self.atlas.tracks[id_], track_for(self.world, id_, self.who)
        if not (isinstance(spec, StepSpec) and spec.kind.welcome) or (track and track.done):
            return ()
        return self.seek(id_, "", lambda: self.to_move(spec))

    def to_attempt(self, spec: AttemptSpec) -> Leads:
        if self.world.flagged(self.who.id, f"tried/{spec.id}"):
            return ()
        rooms: Iterable[str] = spec.in_
        if spec.npc:
            rooms = [npc.holder for npc in self.npcs(spec.npc)]
        elif spec.item and any(item.kind == spec.item for item in self.at_hand):
            rooms = spec.in_ or [self.who.holder]
        elif spec.item:
            rooms = [room for room, _ in self.things(spec.item) if room in (spec.in_ or [room])]
            if not rooms:
                return self.to_fetch(spec.item)
        effort = strain(self.who, spec.skill, spec.difficulty) + UNTOLD * spec.hidden
        command = command_for(self.world, spec)
        found = [Lead(r, command, effort, subject=spec.id) for r in rooms if r in (spec.in_ or [r])]
        return self.guarded(spec, found)

    def to_practise(self) -> Iterator[Lead]:
        yield from islice(self._to_gather(ANY), MOST_LEADS)
        yield from self._to_craft(ANY)
        for spec in islice(self.atlas.attempts.values(), MOST_LEADS):
            yield from self.to_attempt(spec) if not spec.hidden else ()

    def to_fetch(self, kind: str, count: int = 1) -> list[Lead]:
        why = f"You will need {recipes.so_many(self.atlas, [kind], count)}."
        return self.seek(kind, why, lambda: self._sources(kind))

    def to_fetch_any(self, what: str, fits: Callable[[ItemSpec], bool]) -> list[Lead]:
        def find() -> Leads:
            kinds = [spec.id for spec in self.atlas.items.values() if fits(spec)][:MOST_LEADS]
            found = [lead for kind in kinds for lead in self._sources(kind)]
            return sorted(found, key=self.effort)

        return self.seek(what, f"You will need {what}.", find)

    def _sources(self, kind: str) -> list[Lead]:
        spec = self.atlas.items[kind]
        found = [lead for room, item in self.things(kind) for lead in self._to_lift(room, item)]
        found += islice(self._to_gather(kind), MOST_LEADS)
        # No price is above twice a thing's value unless the shop has all but run out.
        for seller in self.index.sellers.get(kind, ()) if self.who.coins >= 2 * spec.value else ():
            keepers = (npc for npc in self.npcs(seller) if npc.spec.shop)
            for npc in keepers:
                if npc.spec.shop and holds(self.world, npc.spec.shop, self.who):
                    found.append(Lead(npc.holder, f"buy {spoken(spec)}", DETOUR))
        found += self._to_craft(kind)
        for bearer in self.index.bearers.get(kind, ()):
            found += self._to_exchange(bearer)
        if not found:
            found += self.to_cause("reward", kind)
        return sorted(found, key=self.effort)

    def effort(self, lead: Lead) -> float:
        return self.guide.distance(lead.room) + lead.reluctance
