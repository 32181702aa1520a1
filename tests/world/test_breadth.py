"""The bundled world has enough of everything, and its playtests reach every ending."""

import re
from collections import Counter

import pytest

import emberhold.game.everything  # noqa: F401 - the world names some of its effects
from emberhold import paths
from emberhold.app.building.playtest import SUFFIX, parse
from emberhold.content.loader import load
from emberhold.content.story import JourneySpec, QuestSpec, StepSpec
from emberhold.content.vocabulary import Charge
from emberhold.rules.terms import Hit, TrackKind, TrackRank

ATLAS = load(paths.WORLD)
TRACKS = ATLAS.tracks.values()
QUESTS = [each for each in TRACKS if isinstance(each, QuestSpec)]
PLAYTESTS = [test for script in paths.WORLD.rglob(f"*{SUFFIX}") for test in parse(script)]
RARE = {p.herb for room in ATLAS.rooms.values() for p in room.spec.patches if p.rare}

COUNTS = {
    "rooms": (ATLAS.rooms, 200),
    "areas": ({room.partition(":")[0] for room in ATLAS.rooms}, 6),
    "kinds of NPC": (ATLAS.npcs, 40),
    "items": (ATLAS.items, 120),
    "recipes": (ATLAS.recipes, 30),
    "herbs with rare varieties": (RARE, 15),
    "backgrounds": (ATLAS.backgrounds, 8),
    "apprenticeships": (ATLAS.apprenticeships, 10),
    "quests": (QUESTS, 15),
    "journeys": ([each for each in TRACKS if isinstance(each, JourneySpec)], 3),
    "combat goals": ([each for each in QUESTS if each.against], 2),
    "factions": ([each for each in TRACKS if getattr(each, "faction", None)], 2),
}


@pytest.mark.parametrize("what", COUNTS)
def test_there_are_enough(what):
    things, least = COUNTS[what]

    assert len(things) >= least


def test_there_are_quests_of_every_rank():
    assert {quest.rank for quest in QUESTS} == set(TrackRank)


def test_every_kind_of_step_track_is_used():
    used = {each.kind for each in TRACKS if isinstance(each, StepSpec)}

    assert used == {kind for kind in TrackKind if not kind.ranked}


def test_every_skill_is_rolled_somewhere_and_has_a_teacher():
    rolled = {each.skill for each in (*ATLAS.attempts.values(), *ATLAS.recipes.values())}
    taught = {skill for npc in ATLAS.npcs.values() for skill in npc.teaches}

    assert rolled == taught == set(ATLAS.skills)


def test_recipes_run_from_a_novices_to_a_masters():
    least = [recipe.least for recipe in ATLAS.recipes.values()]

    assert min(least) < 25 and max(least) >= 80


def test_every_room_has_details_and_no_two_people_share_a_name():
    names = Counter(npc.name for npc in ATLAS.npcs.values())

    assert [room.id for room in ATLAS.rooms.values() if not room.spec.details] == []
    assert [name for name, count in names.items() if count > 1] == []


def test_no_question_costs_money():
    """A topic that charges is called `payment`, so that nobody comes on it by asking."""
    charging = {
        topic.partition(",")[0]
        for npc in ATLAS.npcs.values()
        for topic, answers in npc.topics.items()
        if any(isinstance(effect, Charge) for answer in answers for effect in answer.do)
    }

    assert charging == {"payment"}


@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.id)
def test_a_quest_has_three_endings_and_a_sure_way_on_after_a_miss(quest):
    sure = [move for move in quest.moves if move.settles and move.hint]

    assert quest.strong and quest.weak and quest.miss
    assert any(condition.missed == quest.id for move in sure for condition in move.if_)


def endings_played(quest):
    """The last roll that each playtest rigs before it expects the quest to be done."""
    for test in PLAYTESTS:
        rigged = Hit.STRONG  # as a script has it, until it says otherwise
        for step in test.steps:
            if step.verb == "fulfillment":
                rigged = step.text
            elif step.verb == "expect" and step.text == f"done: {quest.id}":
                yield rigged


@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.id)
def test_playtests_finish_a_quest_by_each_ending(quest):
    assert set(endings_played(quest)) >= set(Hit)


def test_playtests_finish_the_opening_with_every_apprenticeship():
    openings = [t for t in PLAYTESTS if any(s.text == "done: gate:lamp" for s in t.steps)]
    cast = " ".join(step.text for test in openings for step in test.steps if step.verb == "player")

    assert set(re.findall(r"[\w-]+", cast)) >= set(ATLAS.apprenticeships)
