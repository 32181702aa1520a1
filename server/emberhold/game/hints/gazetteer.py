"""Where things come from, and what brings things about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from emberhold.content.atlas import Atlas, Post, Route
from emberhold.content.crafts import RecipeSpec
from emberhold.content.names import area_of
from emberhold.content.places import Answer, Named, NpcSpec, Supply
from emberhold.content.story import AttemptSpec, StepSpec, TrackSpec, TriggerSpec
from emberhold.content.vocabulary import (
    Effects,
    Guarded,
    Mark,
    Move,
    Open,
    Reward,
    Set,
    Start,
    Unlock,
)
from emberhold.game.world import World
from emberhold.text import words

_ENTRY = 4  # effort, as pondering counts it


def spoken(spec: Named | TrackSpec | Route) -> str:
    """Its name as a player would type it."""
    return words.bare(spec.name).lower().replace(",", "").replace(";", "")


class Asking(NamedTuple):
    npc: NpcSpec
    topic: str  # none for a greeting
    answer: Answer

    @property
    def command(self) -> str:
        name, topic = spoken(self.npc), self.topic.partition(",")[0]
        return f"ask {name} about {topic}" if topic else f"talk to {name}"


Cause = AttemptSpec | TriggerSpec | StepSpec | Asking

_DEEDS = {
    Mark: "mark",
    Set: "set",
    Start: "start",
    Reward: "reward",
    Open: "open",
    Unlock: "unlock",
}


class Gazetteer:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = ref(atlas)  # so that a reload can let go of it
        self.posts: dict[str, list[str]] = defaultdict(list)  # by kind of NPC
        self.perils: dict[str, list[str]] = defaultdict(list)  # posts, by the rooms they threaten
        self.sellers: dict[str, list[str]] = defaultdict(list)  # the rest by kind of item
        self.bearers: dict[str, list[str]] = defaultdict(list)
        self.recipes: dict[str, list[RecipeSpec]] = defaultdict(list)
        self.causes: dict[tuple[str, str], list[Cause]] = defaultdict(list)
        # What carries one to another room, by the room where it is done.
        self.passages: dict[str, list[tuple[AttemptSpec | Asking, str]]] = defaultdict(list)
        self.attempts: dict[str, list[AttemptSpec]] = defaultdict(list)  # by skill
        self.needed: set[str] = set(atlas.keys)  # kinds of item that some story calls for
        self.lights: list[str] = []
        self.lockpicks: list[str] = []
        # Of work, by area, each with its place in the files.
        self.givers: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self.started: dict[str, dict[str, None]] = defaultdict(dict)  # tracks, by area
        self._stands: dict[str, list[str]] = defaultdict(list)

    def compile(self, atlas: Atlas) -> Iterator[int]:
        """An entry at a time, yielding its effort."""
        for post in atlas.posts.values():
            self._note_post(post, atlas.npcs[post.spec.npc])
            yield _ENTRY
        for item in atlas.items.values():
            self.lights += [item.id] * (item.supply is Supply.LIGHT)
            self.lockpicks += [item.id] * (item.tool == "lockpicking")
            yield _ENTRY
        for place, giver in enumerate(atlas.offers):
            rooms = (giver, *self._stands.get(giver, ()), *atlas.rooms_with.get(giver, ()))
            for area in set(map(area_of, rooms)):
                self.givers[area].append((place, giver))
            yield _ENTRY
        for recipe in atlas.recipes.values():
            self.recipes[recipe.makes].append(recipe)
            yield _ENTRY
        for npc in atlas.npcs.values():
            self._note_npc(npc)
            yield _ENTRY
        for attempt in atlas.attempts.values():
            self.attempts[attempt.skill].append(attempt)
            self._note(attempt, attempt.success)
            self._note_needs(attempt, attempt.item)
            yield _ENTRY
        for trigger in atlas.triggers.values():
            self._note(trigger, trigger.do)
            self._note_needs(trigger, trigger.when.give, trigger.when.drop)
            yield _ENTRY
        for track in atlas.tracks.values():
            for move in track.moves:
                self._note_needs(move, move.take, move.give, move.drop)
            if isinstance(track, StepSpec) and track.kind.welcome:
                for effects in track.steps.values():
                    self._note(track, effects)
            yield _ENTRY

    def _note_post(self, post: Post, npc: NpcSpec) -> None:
        self.posts[npc.id].append(post.id)
        self._stands[npc.id].append(post.room)
        for room in {post.room, *post.spec.wanders, *post.spec.patrol}:
            if npc.hostile or (npc.watch and room in npc.watch.forbids):
                self.perils[room].append(post.id)

    def _note_npc(self, npc: NpcSpec) -> None:
        for ware in npc.shop.sells if npc.shop else ():
            self.sellers[ware.item].append(npc.id)
        for kind in set(npc.loot) if npc.temper else ():
            self.bearers[kind].append(npc.id)
        for topic, answers in (("", npc.greeting), *npc.topics.items()):
            for answer in answers:
                if answer.do:
                    self._note(Asking(npc, topic, answer), answer.do)
                    self._note_needs(answer)

    def _note_needs(self, guarded: Guarded, *kinds: str | None) -> None:
        self.needed.update(filter(None, (*kinds, *(each.carrying for each in guarded.if_))))

    def _scene_of(self, cause: AttemptSpec | Asking) -> Sequence[str]:
        if isinstance(cause, Asking):
            return self._stands[cause.npc.id]
        return cause.in_ or self._stands[cause.npc or ""]

    def _note(self, cause: Cause, effects: Effects) -> None:
        for effect in effects:
            deed = _DEEDS.get(type(effect))
            if isinstance(effect, Move) and isinstance(cause, AttemptSpec | Asking):
                for room in () if effect.npc or effect.conditions else self._scene_of(cause):
                    self.passages[room].append((cause, effect.move))
            if isinstance(effect, Start):
                source = cause.npc if isinstance(cause, Asking) else cause
                self.started[area_of(source.id)][effect.start] = None
            if deed and not (isinstance(effect, Mark) and effect.by < 0):
                self.causes[deed, getattr(effect, deed)].append(cause)


_KEPT: WeakKeyDictionary[World, Gazetteer] = WeakKeyDictionary()


def prepare(world: World) -> Iterator[int]:
    """Once for each reading of the world files."""
    if world not in _KEPT or _KEPT[world].atlas() is not world.atlas:
        fresh = Gazetteer(world.atlas)
        yield from fresh.compile(world.atlas)
        _KEPT[world] = fresh


def gazetteer_of(world: World) -> Gazetteer:
    """After `prepare`."""
    return _KEPT[world]
