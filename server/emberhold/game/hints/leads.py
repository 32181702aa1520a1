"""From something that is wanted to the places where a command would bring it nearer."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from emberhold.content.crafts import RecipeSpec
from emberhold.content.fields import ANY
from emberhold.content.story import AttemptSpec, StepSpec, TrackSpec, TriggerSpec
from emberhold.content.vocabulary import Condition, Guarded, When
from emberhold.game.bodies import Npc
from emberhold.game.conditions import holds, obstacle_in
from emberhold.game.crafts import recipes
from emberhold.game.fighting.gear import weapon_of
from emberhold.game.hints.bearings import DETOUR, MOST_LEADS, Bearings, Lead, Leads
from emberhold.game.hints.gazetteer import Asking, Cause, spoken
from emberhold.game.hints.guide import (
    FIGHT,
    HOPELESS,
    LONGEST_WAIT,
    UNTOLD,
    barred,
    climb_strain,
    strain,
)
from emberhold.game.items import Item
from emberhold.game.ledger import WORLD
from emberhold.game.locks import Lock, is_shut, lock_of
from emberhold.game.sights import command_for, open_ways
from emberhold.game.tracks.quests import SURE, moves_left
from emberhold.game.tracks.track import track_for
from emberhold.game.trade.shops import Dealing
from emberhold.text import words

MOST_LOCKS = 30  # that are weighed for one move, nearest first
_LOCAL = frozenset({"in_", "present", "hidden"})  # conditions that depend on where one stands
_STEP_BACK = "It counts only as you come in, so step out and back."


def _dread(foe: Npc, own_skill: int) -> int:
    """One who is outmatched is shown any other way first."""
    theirs = foe.spec.prowess or max(foe.spec.skills.values(), default=0)
    return FIGHT + 4 * max(0, theirs + 15 - own_skill)


class Sleuth(Bearings):
    """Each `to_` method gives the leads to one aim, or to what must be done before it."""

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
                if move.settles:
                    yield lead.because(f"{move.hint} {SURE}".strip(), -HOPELESS)
                else:
                    yield lead.because(move.hint, 0 if move.hint else UNTOLD)
        yield from (each.because("", UNTOLD) for each in self.to_cause("mark", spec.id))

    def guarded(self, guarded: Guarded, leads: Leads) -> Iterator[Lead]:
        """These leads, or those to what their conditions call for where they lead."""
        unmet: dict[int, tuple[Condition, str]] = {}
        for lead in leads:
            failed = obstacle_in(self.world, guarded, self.who, lead.room)
            if not failed or (lead.why and failed.model_fields_set <= _LOCAL):
                yield lead  # one with a reason is to somewhere on the way
            else:
                unmet.setdefault(id(failed), (failed, lead.room))
        for failed, room in unmet.values():
            yield from self._to_meet(failed, any(failed is c for c in guarded.if_), room)

    def _to_meet(self, c: Condition, needed: bool, room: str) -> Iterator[Lead]:
        """Or, if it is not needed, to make it fail."""
        if c.hidden is needed and self.who.cover is None:
            yield Lead(room, "hide", strain(self.who, "stealth", 1), ("You must not be seen.",))
        if c.present and not needed:
            yield from (each for each in self._to_fight(c.present) if each.room == room)
        if c.carrying and needed and not any(item.kind == c.carrying for item in self.at_hand):
            yield from self.to_fetch(c.carrying)
        elif (flag := c.flag) and needed:
            yield from self.seek(flag, "", lambda: self.to_cause("set", flag))
        elif (door := c.open) and needed:
            yield from self.seek(door, "", lambda: self._to_open(door))
        elif (track := c.done or (c.at_least and c.track)) and needed:
            yield from self._to_step(track)

    def to_cause(self, deed: str, subject: str) -> Iterator[Lead]:
        for cause in self.index.causes.get((deed, subject), ())[:MOST_LEADS]:
            yield from self._to_set_off(cause)

    def _to_set_off(self, cause: Cause) -> Leads:
        if isinstance(cause, AttemptSpec):
            return self.to_attempt(cause)
        if isinstance(cause, Asking):
            found = (Lead(npc.holder, cause.command) for npc in self.npcs(cause.npc.id))
            return self.guarded(cause.answer, found)
        if isinstance(cause, TriggerSpec):
            fired = (self.world.flagged(id_, f"fired/{cause.id}") for id_ in (self.who.id, WORLD))
            when = cause.when
            return () if any(fired) else self.guarded(cause, self.to_raise(when, when.in_))
        return self.seek(cause.id, "", lambda: self.to_move(cause))

    def to_raise(self, when: When, rooms: tuple[str, ...]) -> Iterator[Lead]:
        """Leads to an event. Nobody is led to be noticed, or beaten."""
        found = self._to_event(when, rooms)
        fitting = (each for each in found if each.why or each.room in (rooms or [each.room]))
        yield from islice(fitting, MOST_LEADS)

    def _to_event(self, when: When, rooms: tuple[str, ...]) -> Leads:
        subject = when.subject
        finders: dict[str, Callable[[], Leads]] = {
            "enter": lambda: self._to_cross(subject, rooms, _STEP_BACK),
            "leave": lambda: self._to_cross(subject, rooms, ""),
            "take": lambda: self._to_take(subject, rooms),
            "drop": lambda: self._to_drop(subject, rooms),
            "give": lambda: self._to_give(subject, when.to or ANY),
            "say": lambda: self._anywhere(rooms, f"say {'hello' if subject == ANY else subject}"),
            "talk": lambda: self._to_talk(subject),
            "exchange": lambda: self._to_fight(subject),
            "defeat": lambda: self._to_fight(subject),
            "open": lambda: self._to_open(subject, rooms),
            "pick": lambda: self._to_open(subject, rooms, picking=True),
            "gather": lambda: self._to_gather(subject),
            "craft": lambda: self._to_craft(subject),
            "climb": lambda: self._to_climb(subject),
            "journey": lambda: self._to_journey(subject),
            "attempt": lambda: self._to_try(subject),
            "skill": lambda: self._to_use(subject, rooms),
            "step": lambda: self._to_step(subject),
        }
        return finders[when.event]() if when.event in finders else ()

    def _anywhere(self, rooms: tuple[str, ...], command: str) -> Leads:
        return [Lead(room, command) for room in self.within_reach(rooms or [self.who.holder])]

    def _to_cross(self, room: str, rooms: tuple[str, ...], why_leave: str) -> Iterator[Lead]:
        """Into a room, or out of it for one who is there already."""
        here = self.who.holder
        for each in [room] if room != ANY else self.within_reach(rooms or self.guide.near):
            if each == here:
                ways_out = open_ways(self.who)[:2]
                yield from (Lead(way.to, "", DETOUR, (why_leave,), here) for way in ways_out)
            else:
                yield Lead(each, "", subject=each)

    def _to_take(self, kind: str, rooms: tuple[str, ...]) -> Iterator[Lead]:
        for room, item in self.things(kind):
            yield from self._to_lift(room, item)
        for item in self.who.carried:
            if item.kind == kind:
                why = "It counts only as you pick it up, so put it down first."
                yield from (
                    x.because(why, HOPELESS)
                    for x in self._anywhere(rooms, f"drop {spoken(item.spec)}")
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

    def _to_drop(self, kind: str, rooms: tuple[str, ...]) -> Leads:
        return self._with(kind, lambda name: self._anywhere(rooms, f"drop {name}"))

    def _to_give(self, kind: str, taker: str) -> Leads:
        takers = self.npcs(taker)
        return self._with(
            kind, lambda name: [Lead(n.holder, f"give {name} to {spoken(n.spec)}") for n in takers]
        )

    def _to_talk(self, kind: str) -> Leads:
        return [
            Lead(npc.holder, f"talk to {spoken(npc.spec)}", subject=npc.kind)
            for npc in self.npcs(kind)
        ]

    def _to_fight(self, kind: str) -> Leads:
        foes = [npc for npc in self.npcs(kind) if npc.spec.temper and not npc.room.spec.safe]
        arms = [item for item in self.at_hand if item.spec.weapon]
        if arms and not weapon_of(self.who):
            best = max(arms, key=lambda item: self.who.skill(item.spec.weapon or ""))
            why = ("Have a weapon in hand before you go looking for a fight.",)
            return [Lead(self.who.holder, f"wield {spoken(best.spec)}", FIGHT, why)][: len(foes)]
        mine = max(self.who.skill(item.spec.weapon or "") for item in arms) if arms else 0
        return [
            Lead(npc.holder, f"attack {spoken(npc.spec)}", _dread(npc, mine), subject=npc.kind)
            for npc in foes
        ]

    def _to_open(self, subject: str, rooms: tuple[str, ...] = (), picking: bool = False) -> Leads:
        wanted = (
            (room, lock, name)
            for room in (self.within_reach(rooms) if rooms else self.rooms_of_lock(subject))
            for name, lock in self.locks_in(room)
            if (lock.locked if picking else lock.closed) and subject in (lock.subject, ANY)
        )
        for room, lock, name in islice(wanted, MOST_LOCKS):
            yield from self._to_unfasten(room, lock, name, picking)

    def _to_unfasten(self, room: str, lock: Lock, name: str, picking: bool) -> Iterator[Lead]:
        if not (picking or barred(self.who, lock, room)):
            yield Lead(room, f"open {name}", subject=lock.subject)
        elif self.can_pick(lock):
            effort = strain(self.who, "lockpicking", lock.rating)
            verb = "clear" if lock.jammed else "pick"
            yield Lead(room, f"{verb} {name}", effort + FIGHT * lock.jammed, subject=lock.subject)
        else:
            yield from self.means_for(lock, picking)

    def means_for(self, lock: Lock, picking: bool = False) -> Iterator[Lead]:
        """For one who has neither its key nor a pick that would do."""
        if self.would_yield(lock):
            yield from self.to_fetch_any("a lockpick", self.index.lockpicks)
        if not picking:
            yield from self.to_fetch(lock.spec.key) if lock.spec.key else ()
            why = f"{words.capital(lock.called(True))} must be opened first."
            for deed in ("open", "unlock"):
                yield from self.seek(lock.id, why, partial(self.to_cause, deed, lock.subject))

    def _to_gather(self, herb: str) -> Iterator[Lead]:
        effort = strain(self.who, "herbalism", 1)
        for patch in self.patches.get(herb, ()):
            if patch.stock:
                name = spoken(self.atlas.items[patch.herb]).rpartition(" of ")[2]
                luck = UNTOLD * (herb == patch.spec.rare)
                yield Lead(patch.holder, f"gather {name}", effort + luck, subject=patch.herb)

    def _to_craft(self, kind: str) -> Iterator[Lead]:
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

    def _to_climb(self, id_: str) -> Iterator[Lead]:
        for room in self.guide.near.values():
            for route in room.routes:
                if id_ in (route.id, ANY):
                    effort = climb_strain(self.who, route.rests[1][0])
                    yield Lead(room.id, f"climb {spoken(route)}", effort, subject=route.id)

    def _to_journey(self, id_: str) -> Iterator[Lead]:
        for room in self.guide.near.values():
            for road in room.roads:
                if id_ in (road.id, ANY) and holds(self.world, road, self.who):
                    yield Lead(room.id, f"journey {spoken(road)}", FIGHT)

    def _to_try(self, id_: str) -> Iterator[Lead]:
        attempts = self.atlas.attempts
        for spec in islice(attempts.values(), MOST_LEADS) if id_ == ANY else [attempts[id_]]:
            yield from self.to_attempt(spec)

    def _to_use(self, id_: str, rooms: tuple[str, ...]) -> Iterator[Lead]:
        if id_ in ("herbalism", ANY):
            yield from self._to_gather(ANY)
        if id_ == "climbing":
            yield from self._to_climb(ANY)
        if id_ == "lockpicking":
            yield from self._to_open(ANY, rooms, picking=True)
        using = self.atlas.attempts.values() if id_ == ANY else self.index.attempts.get(id_, ())
        for spec in islice(using, MOST_LEADS):
            yield from self.to_attempt(spec)

    def _to_step(self, id_: str) -> Leads:
        spec, track = self.atlas.tracks[id_], track_for(self.world, id_, self.who)
        if not (isinstance(spec, StepSpec) and spec.kind.welcome) or (track and track.done):
            return ()
        return self.seek(id_, "", lambda: self.to_move(spec))

    def to_attempt(self, spec: AttemptSpec) -> Leads:
        if (wait := self.world.flagged(self.who.id, f"tried/{spec.id}")) > LONGEST_WAIT:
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
        effort = strain(self.who, spec.skill, spec.difficulty) + UNTOLD * (spec.hidden + bool(wait))
        command = command_for(self.world, spec)
        found = [
            Lead(r, command, effort, (), spec.id, wait) for r in rooms if r in (spec.in_ or [r])
        ]
        return self.guarded(spec, found)

    def to_practise(self) -> Iterator[Lead]:
        yield from islice(self._to_gather(ANY), MOST_LEADS)
        yield from self._to_craft(ANY)
        for spec in islice(self.atlas.attempts.values(), MOST_LEADS):
            yield from self.to_attempt(spec) if not spec.hidden else ()

    def to_fetch(self, kind: str, count: int = 1) -> list[Lead]:
        why = f"You will need {recipes.so_many(self.atlas, [kind], count)}."
        return self.seek(kind, why, lambda: self._sources(kind))

    def to_fetch_any(self, what: str, kinds: list[str]) -> list[Lead]:
        def find() -> Leads:
            found = [lead for kind in kinds[:MOST_LEADS] for lead in self._sources(kind)]
            return sorted(found, key=self.effort)

        return self.seek(what, f"You will need {what}.", find)

    def _sources(self, kind: str) -> list[Lead]:
        found = [lead for room, item in self.things(kind) for lead in self._to_lift(room, item)]
        found += islice(self._to_gather(kind), MOST_LEADS)
        found += self._to_buy(kind)
        found += self._to_craft(kind)
        for bearer in self.index.bearers.get(kind, ()):
            found += self._to_fight(bearer)
        if not found:
            found += self.to_cause("reward", kind)
        return sorted(found, key=self.effort)

    def _to_buy(self, kind: str) -> Iterator[Lead]:
        spec = self.atlas.items[kind]
        # No price is above twice a thing's value unless the shop has all but run out.
        sellers = self.index.sellers.get(kind, ()) if self.who.coins >= 2 * spec.value else ()
        for npc in (npc for seller in sellers for npc in self.npcs(seller)):
            willing = npc.spec.shop and holds(self.world, npc.spec.shop, self.who)
            if willing and Dealing(npc, self.who).in_stock(kind):
                yield Lead(npc.holder, f"buy {spoken(spec)}", DETOUR)
