"""The bundled world's hard work can be done, and its dangers are announced."""

import pytest

import emberhold.game.everything  # noqa: F401 - the world names some of its effects
from emberhold import paths
from emberhold.content.loader import load
from emberhold.game.wounds import recoveries
from tests.world.trials import (
    APPRENTICE,
    FIGHTS,
    SAGAS,
    finishes_quest,
    in_new_game,
    wins_fight,
)

ATLAS = load(paths.WORLD)
NEAR_THE_TOWN = ("gate", "town", "tithe", "undertown")
# The manor's dog is loosed by the alarm, which says so itself.
LAIRS = {
    post.room
    for post in ATLAS.posts.values()
    if ATLAS.npcs[post.spec.npc].hostile and post.spec.npc != "manor:mastiff"
}


@pytest.mark.parametrize("foe", FIGHTS)
def test_a_hard_fight_can_be_won_at_the_fitting_rank(foe):
    assert any(in_new_game(wins_fight, foe, seed) for seed in range(8))


def test_the_great_boar_is_too_much_for_an_apprentice(game):
    assert not wins_fight(game, "wood:harrow", 0, APPRENTICE)


@pytest.mark.parametrize("quest", SAGAS)
def test_hints_take_a_master_through_each_extreme_and_epic_quest(game, quest):
    assert any(line.startswith("fulfill") for line in finishes_quest(game, quest, seed=0))


def test_no_extreme_or_epic_quest_is_left_out():
    ranked = (each for each in ATLAS.tracks.values() if hasattr(each, "rank"))

    assert {each.id for each in ranked if each.rank in ("extreme", "epic")} == set(SAGAS)


def test_the_last_room_before_a_hostile_creature_warns_of_it(game):
    game.world(paths.WORLD).dice.seed(1)
    doorsteps = [
        room.id
        for room in ATLAS.rooms.values()
        if room.id not in LAIRS and any(way.to in LAIRS for way in room.exits.values())
    ]
    ada = game.player("Ada")

    assert doorsteps
    assert [room for room in doorsteps if "attack" not in game.carry_off(ada, room)] == []


def test_nothing_else_near_the_town_hurts_a_newcomer_who_stands_about(game):
    game.world(paths.WORLD).dice.seed(1)
    rooms = [id_ for id_ in ATLAS.rooms if id_.startswith(NEAR_THE_TOWN) and id_ not in LAIRS]
    ada = game.player("Ada", kit=True)
    ada.types("light torch")

    for room in rooms:
        game.carry_off(ada, room)
        game.wait(20)
        assert not ada.character.fighting, room
        assert not list(recoveries(ada.character)), room
