"""Faults that only show once every file has been read."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter

from emberhold.content.atlas import Atlas
from emberhold.content.fields import Definition, did_you_mean
from emberhold.content.reader import Steps
from emberhold.content.story import JourneySpec, RankedSpec, Scope, StepSpec
from emberhold.content.vocabulary import NAMED_EFFECTS, Call, Effects, Mark, Start
from emberhold.text.words import nearest

Complain = Callable[[Definition, Steps, str], None]

MOST_NESTED_ITEMS = 10_000


def run(atlas: Atlas, complain: Complain) -> None:
    _containers(atlas, complain)
    _tracks(atlas, complain)
    _posts(atlas, complain)
    for owner, path, effects in _effect_lists(atlas):
        for index, effect in enumerate(effects):
            if isinstance(effect, Call) and effect.call not in NAMED_EFFECTS:
                hint = did_you_mean(nearest(effect.call, NAMED_EFFECTS))
                complain(owner, (*path, index), f"there is no Python effect '{effect.call}'{hint}")
            elif isinstance(effect, Start) and isinstance(atlas.tracks[effect.start], JourneySpec):
                complain(owner, (*path, index), "only a player can set out on a journey")
            elif isinstance(effect, Mark) and isinstance(atlas.tracks[effect.mark], RankedSpec):
                timed = getattr(owner, "every", None) if isinstance(owner, StepSpec) else None
                if timed or getattr(getattr(owner, "when", None), "every", None):
                    complain(owner, (*path, index), "a ranked track never moves with time")


def _containers(atlas: Atlas, complain: Complain) -> None:
    inside = {spec.id: [p.item for p in spec.items] for spec in atlas.items.values() if spec.items}
    sizes: dict[str, int] = {}
    try:
        for id_ in TopologicalSorter(inside).static_order():
            spec = atlas.items[id_]
            sizes[id_] = 1 + sum(place.count * sizes[place.item] for place in spec.items)
            if sizes[id_] > MOST_NESTED_ITEMS:
                message = f"this holds more than {MOST_NESTED_ITEMS:,} things in all"
                return complain(spec, ["items"], message)
    except CycleError as cycle:
        complain(atlas.items[cycle.args[1][0]], ["items"], "this ends up inside itself")


def _tracks(atlas: Atlas, complain: Complain) -> None:
    for track in atlas.tracks.values():
        if track.opposed_by and not isinstance(atlas.tracks[track.opposed_by], StepSpec):
            complain(track, ["opposed_by"], "only a step track can oppose another")
        if isinstance(track, RankedSpec) and track.hidden:
            complain(track, ["hidden"], "players must see a ranked track to fulfill it")


def _posts(atlas: Atlas, complain: Complain) -> None:
    """Everyone sees the same NPCs, so who stands where cannot hang on one character."""
    for post in atlas.posts.values():
        for condition in post.spec.conditions:
            named = filter(None, (condition.track, condition.on, condition.done))
            tracks = [atlas.tracks[id_] for id_ in named]
            if (
                condition.model_fields_set - {"flag", "track", "on", "done", "at_least", "at_most"}
                or (condition.flag and atlas.flags[condition.flag] is not Scope.WORLD)
                or any(not isinstance(t, StepSpec) or t.owner.personal for t in tracks)
            ):
                message = "an NPC's place can depend only on the world's flags and shared tracks"
                complain(atlas.rooms[post.room].spec, ["npcs"], message)


def _effect_lists(atlas: Atlas) -> Iterator[tuple[Definition, Steps, Effects]]:
    owners = (*atlas.triggers.values(), *atlas.attempts.values(), *atlas.tracks.values())
    fields = (
        "do",
        "success",
        "mixed",
        "failure",
        "strong",
        "weak",
        "miss",
        "accepted",
        "afterwards",
    )
    for owner in owners:
        yield from ((owner, [name], getattr(owner, name, ())) for name in fields)
        for step, effects in getattr(owner, "steps", {}).items():
            yield owner, ["steps", step], effects
        for index, effects in enumerate(getattr(owner, "perils", ())):
            yield owner, ["perils", index], effects
    for npc in atlas.npcs.values():
        yield from ((npc, ["greeting", i, "do"], a.do) for i, a in enumerate(npc.greeting))
        for topic, answers in npc.topics.items():
            yield from ((npc, ["topics", topic, i, "do"], a.do) for i, a in enumerate(answers))
