"""Where things come from, and what brings things about."""

from collections import defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from emberhold.content.atlas import Atlas
from emberhold.content.crafts import RecipeSpec
from emberhold.content.places import Answer, NpcSpec
from emberhold.content.story import AttemptSpec, StepSpec, TriggerSpec
from emberhold.content.vocabulary import Effects, Mark, Open, Reward, Set, Start, Unlock
from emberhold.game.world import World


class Asking(NamedTuple):
    npc: NpcSpec
    topic: str  # none for a greeting
    answer: Answer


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
        for post in atlas.posts.values():
            self.posts[post.spec.npc].append(post.id)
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

    def _note(self, cause: Cause, effects: Effects) -> None:
        for effect in effects:
            deed = _DEEDS.get(type(effect))
            if deed and not (isinstance(effect, Mark) and effect.by < 0):
                self.causes[deed, getattr(effect, deed)].append(cause)


_KEPT: WeakKeyDictionary[World, Gazetteer] = WeakKeyDictionary()


def gazetteer_of(world: World) -> Gazetteer:
    if world not in _KEPT or _KEPT[world].atlas() is not world.atlas:
        _KEPT[world] = Gazetteer(world.atlas)
    return _KEPT[world]
