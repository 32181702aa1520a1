"""Where things come from, and what brings things about."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from emberhold.content.atlas import Atlas
from emberhold.content.crafts import RecipeSpec
from emberhold.content.places import Answer, Named, NpcSpec
from emberhold.content.story import AttemptSpec, StepSpec, TriggerSpec
from emberhold.content.vocabulary import Effects, Mark, Move, Open, Reward, Set, Start, Unlock
from emberhold.game.world import World
from emberhold.text import words


def spoken(spec: Named) -> str:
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
        self.sellers: dict[str, list[str]] = defaultdict(list)  # the rest by kind of item
        self.bearers: dict[str, list[str]] = defaultdict(list)
        self.recipes: dict[str, list[RecipeSpec]] = defaultdict(list)
        self.causes: dict[tuple[str, str], list[Cause]] = defaultdict(list)
        # What carries one to another room, by the room where it is done.
        self.passages: dict[str, list[tuple[AttemptSpec | Asking, str]]] = defaultdict(list)
        self._stands: dict[str, list[str]] = defaultdict(list)
        for post in atlas.posts.values():
            self.posts[post.spec.npc].append(post.id)
            self._stands[post.spec.npc].append(post.room)
        for recipe in atlas.recipes.values():
            self.recipes[recipe.makes].append(recipe)
        for npc in atlas.npcs.values():
            self._note_npc(npc)
        for attempt in atlas.attempts.values():
            self._note(attempt, attempt.success)
        for trigger in atlas.triggers.values():
            self._note(trigger, trigger.do)
        for track in atlas.tracks.values():
            if isinstance(track, StepSpec) and track.kind.welcome:
                for effects in track.steps.values():
                    self._note(track, effects)

    def _note_npc(self, npc: NpcSpec) -> None:
        for ware in npc.shop.sells if npc.shop else ():
            self.sellers[ware.item].append(npc.id)
        for kind in set(npc.loot) if npc.temper else ():
            self.bearers[kind].append(npc.id)
        for topic, answers in (("", npc.greeting), *npc.topics.items()):
            for answer in answers:
                if answer.do:
                    self._note(Asking(npc, topic, answer), answer.do)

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
            if deed and not (isinstance(effect, Mark) and effect.by < 0):
                self.causes[deed, getattr(effect, deed)].append(cause)


_KEPT: WeakKeyDictionary[World, Gazetteer] = WeakKeyDictionary()


def gazetteer_of(world: World) -> Gazetteer:
    if world not in _KEPT or _KEPT[world].atlas() is not world.atlas:
        _KEPT[world] = Gazetteer(world.atlas)
    return _KEPT[world]
