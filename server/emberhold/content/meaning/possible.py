"""All that players could ever bring about, given luck, skill and time.

It errs towards "yes": nothing is used up, and no `unless` stands in the way. So what it rules out
is surely impossible. A fact is a kind and an id:

    room, npc, item   can be met            have      can be carried
    lock              can be got at         open      can be opened
    flag              can be set            on, moved a track can be begun; marked
    attempt, trigger, gather, craft, climb  can happen
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from emberhold.content import vocabulary as v
from emberhold.content.atlas import Exit
from emberhold.content.fields import ANY
from emberhold.content.meaning.graphs import Inference
from emberhold.content.meaning.review import Fact, Review
from emberhold.content.story import JourneySpec, QuestSpec, StepSpec, TrackSpec
from emberhold.rules.terms import TrackKind

KINDS = ("room", "npc", "item", "lock", "open", "flag", "on", "moved", "attempt", "gather", "climb")

_EVENT_NEEDS = {
    **dict.fromkeys(("enter", "leave"), "room"),
    **dict.fromkeys(("take", "drop", "give"), "have"),
    **dict.fromkeys(v.NPC_EVENTS, "npc"),
    **{name: name for name in ("open", "pick", "gather", "craft", "climb", "attempt")},
    "journey": "on",
    "step": "moved",
}


class Gate(NamedTuple):
    """An exit that has conditions."""

    room: str
    way: Exit
    needs: Sequence[Fact]


class Possible(Inference[Fact]):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.atlas = review, review.atlas
        self.sourced: set[Fact] = set()  # something gives it, whether or not that can happen
        self.gates: dict[str, list[Gate]] = {}
        self.choices: dict[Fact, list[Fact]] = {}
        self.needs: dict[Fact, list[Fact]] = {}  # of each trigger, attempt and quest
        self.move_needs: dict[str, list[list[Fact]]] = {}
        self.recipe_needs: dict[str, list[tuple[str, Fact]]] = {}
        self._rooms()
        self._things()
        self._story()
        doubts = ((kind, id_) for id_ in review.reading.doubtful for kind in KINDS)
        self.source((), ("room", self.atlas.start), *doubts)
        self.grant()

    def source(self, needs: Iterable[Fact], *gives: Fact) -> None:
        self.sourced.update(gives)
        self.rule(needs, *gives)

    def either(self, kind: str, ids: Sequence[str]) -> list[Fact]:
        facts = [(kind, id_) for id_ in ids]
        if len(facts) < 2:
            return facts
        if (choice := (f"any {kind}", " ".join(ids))) not in self.choices:
            self.choices[choice] = facts
            for fact in facts:
                self.rule([fact], choice)
        return [choice]

    def unmet(self, needs: Iterable[Fact]) -> Fact | None:
        return next((need for need in needs if need not in self.true), None)

    def guard(self, guarded: v.Guarded | None) -> list[Fact]:
        needs: list[Fact] = []
        for c in guarded.if_ if guarded else ():
            track = self.atlas.tracks[c.track] if c.track else None
            filling = track and not (isinstance(track, StepSpec) and track.kind.empties)
            marked = c.track if filling and (c.at_least or 0) > 0 else None
            asked = [("flag", c.flag), ("have", c.carrying), ("npc", c.present), ("open", c.open)]
            asked += [("on", c.on), ("moved", c.done), ("moved", c.missed), ("moved", marked)]
            needs += [(kind, id_) for kind, id_ in asked if id_]
            needs += self.either("room", c.in_)
        return needs

    def event(self, when: v.When) -> list[Fact]:
        subject, kind = when.subject, _EVENT_NEEDS.get(when.event)
        needs = [(kind, subject)] if kind and subject != ANY else []
        return [*needs, *self.either("room", when.in_), *([("npc", when.to)] if when.to else [])]

    def _rooms(self) -> None:
        for id_, room in self.atlas.rooms.items():
            here, spec = ("room", id_), room.spec
            free: list[Fact] = []
            for way in room.exits.values():
                needs = self.guard(way.spec) if way.spec.if_ else []
                if needs:
                    self.gates.setdefault(id_, []).append(Gate(id_, way, list(needs)))
                if way.door:
                    free.append(("lock", way.door.id))
                    needs.append(("open", way.door.id))
                    if way.door.inside == id_ and way.door.spec.bolt:
                        free.append(("open", way.door.id))
                if needs:
                    self.rule([here, *needs], ("room", way.to))
                else:
                    free.append(("room", way.to))
            for route in room.routes:
                free += ("climb", route.id), ("room", route.rests[1][1])
            free += [("room", below) for _, below in room.descents]
            self.rule([here], *free)
            if spec.items:
                self.source([here], *(("item", each.item) for each in spec.items))
            for patch in spec.patches:
                herbs = (("item", herb) for herb in (patch.herb, patch.rare) if herb)
                self.source([here], ("gather", patch.herb), *herbs)
            for post in spec.npcs:
                stops = self.either("room", [id_, *post.wanders, *post.patrol])
                self.source([*stops, *self.guard(post)], ("npc", post.npc))

    def _things(self) -> None:
        atlas = self.atlas
        for id_, lockable in [
            *((door.id, door.spec) for door in atlas.doors.values()),
            *((item.id, item) for item in atlas.items.values() if item.lid),
        ]:
            at_hand, opened = ("lock", id_), ("open", id_)
            if not lockable.lock:
                self.rule([at_hand], opened)
            elif lockable.pickable:
                self.rule([at_hand], opened, ("pick", id_))
            elif lockable.key:
                self.rule([at_hand, ("have", lockable.key)], opened)
        for id_, item in atlas.items.items():
            met = ("item", id_)
            if item.lid:
                self.rule([met], ("lock", id_))
            if not item.fixed:
                self.rule([met], ("have", id_))
            inside = [("item", each.item) for each in item.items]
            self.source([met, ("open", id_)] if item.lid else [met], *inside)
            self.source([met], *(("item", key) for key in item.keys))
        for id_, npc in atlas.npcs.items():
            self.source([("npc", id_)], *(("item", each) for each in (*npc.gear, *npc.loot)))
            if npc.shop:
                wares = (("item", ware.item) for ware in npc.shop.sells)
                self.source([("npc", id_), *self.guard(npc.shop)], *wares)
            if npc.watch and npc.watch.raises:
                self._marks([("npc", id_)], npc.watch.raises)
        for trade in atlas.apprenticeships.values():
            self.source((), *(("item", each.item) for each in trade.kit))
        for id_, recipe in atlas.recipes.items():
            self.recipe_needs[id_] = list(self._ingredients(id_))
            needs = [fact for _, fact in self.recipe_needs[id_]]
            self.source(needs, ("item", recipe.makes), ("craft", recipe.makes))

    def _ingredients(self, id_: str) -> Iterator[tuple[str, Fact]]:
        """With the field that asks for each. Fuel is needed only to press on."""
        recipe = self.atlas.recipes[id_]
        for name, needs in (("materials", recipe.materials), ("tools", recipe.tools)):
            yield from ((name, fact) for need in needs for fact in self.either("item", need.item))
        yield from (("station", fact) for fact in self.either("item", recipe.station))
        yield from (("if", fact) for fact in self.guard(recipe))

    def _story(self) -> None:
        atlas = self.atlas
        for id_, trigger in atlas.triggers.items():
            self.needs["trigger", id_] = [*self.event(trigger.when), *self.guard(trigger)]
        for id_, attempt in atlas.attempts.items():
            at = [(kind, it) for kind, it in (("npc", attempt.npc), ("item", attempt.item)) if it]
            rooms = self.either("room", attempt.in_)
            self.needs["attempt", id_] = [*rooms, *at, *self.guard(attempt)]
        for track in atlas.tracks.values():
            self._track(track)
        for fact, needs in self.needs.items():
            self.source(needs, fact)
        for passage in self.review.passages:
            needs = [passage.cause, *self.guard(passage.guard)]
            for effect in passage.effects:
                self._effect([*needs, *self.guard(effect)], effect)

    def _track(self, track: TrackSpec) -> None:
        id_, atlas = track.id, self.atlas
        begun, moved = ("on", id_), ("moved", id_)
        if isinstance(track, QuestSpec):
            for giver in track.offered_by:
                kind = "room" if giver in atlas.rooms else "npc" if giver in atlas.npcs else "item"
                self.rule([(kind, giver)], ("offered", id_))
            if track.offered_by:
                self.needs[begun] = [("offered", id_), *self.guard(track)]
        elif isinstance(track, JourneySpec):
            self.needs[begun] = [*self.either("room", track.trailheads), *self.guard(track)]
            rooms = (track.from_, track.to, *track.waypoints)
            self.rule([begun], moved, *(("room", room) for room in rooms))
        elif isinstance(track, StepSpec):
            hurt = track.kind is TrackKind.RECOVERY and track.owner.personal
            if not (track.dormant or hurt):
                self.source((), begun)
            if track.every or hurt:
                self.rule([begun], moved)
        self.move_needs[id_] = [[*self.event(move), *self.guard(move)] for move in track.moves]
        for needs in self.move_needs[id_]:
            self._marks(needs, id_)
        if track.opposed_by:
            self._marks([begun], track.opposed_by)

    def _marks(self, needs: Sequence[Fact], track: str) -> None:
        self.rule([*needs, ("on", track)], ("moved", track))

    def _effect(self, needs: Sequence[Fact], effect: v.Effect) -> None:
        match effect:
            case v.Mark():
                self._marks(needs, effect.mark)
            case v.Start():
                self.source(needs, ("on", effect.start))
            case v.Set():
                self.source(needs, ("flag", effect.set))
            case v.Reward():
                self.source(needs, ("item", effect.reward))
            case v.Spawn():
                kind = "npc" if effect.spawn in self.atlas.npcs else "item"
                self.source([*needs, *self.either("room", effect.in_)], (kind, effect.spawn))
            case v.Move(npc=None):
                self.rule(needs, ("room", effect.move))
            case v.Move(npc=str(npc)):
                self.rule([*needs, ("room", effect.move)], ("npc", npc))
            case v.Open():
                self.rule(needs, ("open", effect.open))
            case v.Unlock():
                self.rule(needs, ("open", effect.unlock))
