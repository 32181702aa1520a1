"""Faults that only show once every file has been read."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Protocol

from emberhold.content.atlas import Atlas
from emberhold.content.reader import Steps
from emberhold.content.spelling import did_you_mean, nearest
from emberhold.content.story import RANKED_SIZE, RankedSpec, StepSpec
from emberhold.content.vocabulary import Effect, Mark, When


class Complain(Protocol):
    def __call__(self, kind: str, id_: str, path: Steps, message: str, *others: str) -> None:
        """`others` are the ids, besides those in the message, that the fault depends on."""


MOST_NESTED_ITEMS = 10_000


def run(atlas: Atlas, complain: Complain) -> None:
    _containers(atlas, complain)
    _steps_listened_for(atlas, complain)
    _timed_marks(atlas, complain)
    _posts(atlas, complain)
    for recipe in atlas.recipes.values():
        for path, message in recipe.faults(atlas.items):
            complain("recipe", recipe.id, path, message)
    for npc in atlas.npcs.values():
        for path, message in npc.shop.faults(atlas.items) if npc.shop else ():
            complain("npc", npc.id, path, message)
    for item in atlas.items.values():
        for path, message in item.key_faults(atlas.items):
            complain("item", item.id, path, message)


def _containers(atlas: Atlas, complain: Complain) -> None:
    inside = {spec.id: [p.item for p in spec.items] for spec in atlas.items.values() if spec.items}
    sizes: dict[str, int] = {}
    try:
        for id_ in TopologicalSorter(inside).static_order():
            spec = atlas.items[id_]
            sizes[id_] = 1 + sum(place.count * sizes[place.item] for place in spec.items)
            if sizes[id_] > MOST_NESTED_ITEMS:
                message = f"this holds more than {MOST_NESTED_ITEMS:,} things in all"
                return complain("item", id_, ["items"], message)
    except CycleError as cycle:
        complain("item", cycle.args[1][0], ["items"], "this ends up inside itself")


def _steps_listened_for(atlas: Atlas, complain: Complain) -> None:
    def check(kind: str, id_: str, path: Steps, when: When) -> None:
        if when.step and when.at is not None:
            track = atlas.tracks[when.step]
            steps = track.reachable if isinstance(track, StepSpec) else range(1, RANKED_SIZE + 1)
            if when.at not in steps:
                message = f"step {when.at} is outside {steps[0]} to {steps[-1]}"
                complain(kind, id_, (*path, "at"), message, when.step)

    for trigger in atlas.triggers.values():
        check("trigger", trigger.id, ["when"], trigger.when)
    for track in atlas.tracks.values():
        for index, move in enumerate(track.moves):
            check("track", track.id, ("moves", index), move)


def _timed_marks(atlas: Atlas, complain: Complain) -> None:
    def check(kind: str, id_: str, path: Steps, effects: Iterable[Effect]) -> None:
        for index, effect in enumerate(effects):
            if isinstance(effect, Mark) and isinstance(atlas.tracks[effect.mark], RankedSpec):
                complain(kind, id_, (*path, index), "a ranked track never moves with time")

    for trigger in atlas.triggers.values():
        if trigger.when.every:
            check("trigger", trigger.id, ["do"], trigger.do)
    for track in atlas.tracks.values():
        if isinstance(track, StepSpec) and track.every:
            check("track", track.id, ["afterwards"], track.afterwards)
            for step, effects in track.steps.items():
                check("track", track.id, ("steps", step), effects)


def _posts(atlas: Atlas, complain: Complain) -> None:
    """Everyone sees the same NPCs, so who stands where cannot hang on one character."""
    for post in atlas.posts.values():
        for condition in post.spec.conditions:
            tracks = [atlas.tracks[id_] for id_ in condition.tracks]
            if (
                condition.model_fields_set - {"flag", "track", "on", "done", "at_least", "at_most"}
                or (condition.flag and not atlas.is_shared(condition.flag))
                or any(not isinstance(t, StepSpec) or t.owner.personal for t in tracks)
            ):
                message = "an NPC's place can depend only on the world's flags and shared tracks"
                complain("room", post.room, ["npcs"], message, *condition.tracks)


def patrols(atlas: Atlas, complain: Complain) -> None:
    for room in atlas.rooms.values():
        for index, post in enumerate(room.spec.npcs):
            stops = post.stops(room.id)
            for here, there in pairwise(atlas.rounds(stops)):
                if not any(way.to == there for way in atlas.rooms[here].exits.values()):
                    message = f"no exit leads from {here} to {there}; name every room on the way"
                    complain("room", room.id, ("npcs", index, "patrol"), message)
                    break


def sorts_of_goods(atlas: Atlas, complain: Complain) -> None:
    sorts = {sort for item in atlas.items.values() for sort in item.goods}
    for npc in atlas.npcs.values():
        for sort in npc.shop.deals_in if npc.shop else ():
            if sort not in sorts:
                message = f"no item has 'goods: {sort}'{did_you_mean(nearest(sort, sorts))}"
                complain("npc", npc.id, ["shop", "deals_in"], message)
