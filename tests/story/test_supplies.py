import pytest

from tests.story.play import count, person

CAVE = """
start: cave
rooms:
  cave: {name: Cave, description: Painted deer., dark: true, exits: {out: hill}}
  hill: {name: Hill, description: Wind.}
items:
  brand: {name: brand, supply: light, die: d12}
  bread: {name: loaf, supply: rations, die: d4}
attempts:
  read: {verb: decipher, in: cave, skill: lore}
triggers:
  gust: {when: {say: gust}, do: {call: douse-lights}}
  toil: {when: {say: toil}, do: {tire: 20}}
"""


@pytest.fixture
def ada(game):
    return person(game.world(CAVE), carrying=["brand", "bread"])


def test_a_torch_burns_down_through_every_die_and_leaves_darkness(game, ada):
    assert "too dark" in ada.types("look")
    assert "darkness -20" in ada.types("assess decipher")
    game.dice.will_roll(3)
    assert "Painted deer." in ada.types("light brand")
    assert "darkness" not in ada.types("assess decipher")
    for die, roll in (("d10", 1), ("d10", 10), ("d8", 2), ("d6", 1), ("d4", 2)):
        game.dice.will_roll(roll)
        game.wait(120)
        assert f"(lit, {die})" in ada.types("inventory")
        game.restart()
    game.dice.will_roll(1)
    game.wait(120)
    assert "gutters and goes out" in ada.news()
    assert "too dark" in ada.types("look")


def test_one_light_serves_the_room_and_burns_only_while_lit(game, ada):
    bram = person(game, "Bram")
    game.dice.will_roll(3)
    ada.types("light", "drop brand", "out")
    assert "Painted deer." in bram.types("look")
    assert "A brand goes out." in bram.types("say gust")
    game.wait(3600)
    assert "too dark" in bram.types("look")


def test_a_light_is_not_burnt_while_its_owner_is_away(game, ada):
    game.dice.will_roll(3)
    ada.types("light brand", "quit")
    game.wait(3600)
    ada.logs_in()
    assert "(d12)" in ada.types("inventory")


def test_rations_run_out_on_their_die(game, ada):
    assert "not hungry" in ada.types("eat")
    game.dice.will_roll(3, 2)
    ada.types("say toil", "eat")
    assert count(ada, "bread") == 1
    assert "the last of the loaf" in ada.types("eat")
    assert "nothing to eat" in ada.types("eat")
