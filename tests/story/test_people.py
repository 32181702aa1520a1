"""NPCs, and the general attempts that a builder puts on any verb."""

import pytest

from tests.story.play import BAD, GOOD, MIXED, count, person, tries

TOWN = """
start: yard
rooms:
  yard: {name: Yard, description: A yard., exits: {north: hall}, npcs: [warden]}
  hall: {name: Hall, description: A hall., exits: {north: loft}, npcs: {npc: cat, wanders: loft}}
  loft: {name: Loft, description: A loft.}
items: {coin: {name: gold coin}}
flags: {trusted: character}
npcs:
  warden:
    name: warden
    greeting: [{if: {flag: trusted}, say: Friend!}, Halt.]
    says: All is well.
    every: 10s
    topics:
      old mill: It burnt down.
      wages: {if: {flag: trusted}, say: Take this., do: {reward: coin}}
  cat: {name: cat, every: 10s}
attempts:
  charm:
    verb: [charm, say hello to]
    npc: warden
    skill: lore
    difficulty: 1
    modifier: 5
    retry: 1m
    unless: {flag: trusted}
    refusal: He likes you already.
    begin: "{Actor} {smile/smiles}."
    success: {set: trusted}
    mixed: {tell: He shrugs.}
    failure: {tell: He scowls.}
"""


@pytest.fixture
def ada(game):
    return person(game.world(TOWN))


def test_an_npc_answers_by_topic_and_by_what_it_knows_of_you(ada):
    greeting = ada.types("talk to warden")
    assert "Halt." in greeting
    assert "wages" not in greeting
    assert "It burnt down." in ada.types("ask warden about the mills")
    assert "nothing to say" in ada.types("ask warden about wages")
    tries(ada, "charm the warden", GOOD)
    assert "Friend!" in ada.types("talk")
    ada.types("ask about wages", "ask warden wages")
    assert count(ada, "coin") == 1


def test_npcs_speak_and_wander_only_while_a_player_is_near(game, ada):
    game.wait(10)
    assert 'The warden says, "All is well."' in ada.news()
    ada.types("north")
    game.wait(10)
    assert "cat goes north" in ada.news()
    game.restart()
    game.wait(7)
    assert "cat arrives from the north" in ada.news()
    ada.types("quit")
    game.wait(60)
    assert not [id_ for id_ in game.host.world.records if id_.startswith("stir@")]


def test_a_general_attempt_has_three_endings_and_a_wait_between_tries(game, ada):
    bram = person(game, "Bram")
    assert "'charm warden'" in ada.types("look")
    assert "the task +5" in ada.types("assess charm warden")
    assert "He scowls." in tries(ada, "charm warden", BAD)
    assert "Ada smiles." in bram.news()
    assert "You have had your try" in ada.types("charm warden")
    game.wait(60)
    assert "He shrugs." in tries(ada, "say hello to warden", MIXED)
    game.wait(60)
    tries(ada, "charm", GOOD)
    assert "He likes you already." in ada.types("charm warden")
    assert "nothing like that" in bram.types("north", "charm warden")


def test_a_builders_verb_leaves_the_games_own_alone(ada):
    assert 'You say, "well, well"' in ada.types("say well, well")
