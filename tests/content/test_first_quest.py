from emberhold import paths
from tests.scenario import SUCCESS


def test_a_miss_on_the_first_quest_opens_another_way(game):
    ada = game.world(paths.WORLD).player("Ada", kit=True)
    assert "You take on The Gate Lamp" in ada.types("accept")
    game.dice.will_roll(SUCCESS, SUCCESS)
    ada.types("east", "pick locker", "hold", "west", "west", "gather mullein", "hold", "east")
    game.dice.will_roll(20)
    assert "kicks the straw off a hatch" in ada.types("fulfill", "fulfill now")
    assert "wick shears" in ada.types("down")
    assert "You receive a horn lantern" in ada.types("up")
