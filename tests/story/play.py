"""What the story's tests have in common."""

from tests.scenario import CRITICAL, FAILURE, FUMBLE, SUCCESS

# With an untrained skill of 24 an attempt is one stage. Against difficulty 1 these are a Strong
# Success, a Success, a Mixed result and a Failure.
STRONG, GOOD, MIXED, BAD = CRITICAL, SUCCESS, FAILURE, FUMBLE

# On the fulfillment die, at progress 6 to 10.
STRONG_HIT, WEAK_HIT, MISS = 1, 6, 20

ROOMS = """
start: yard
rooms:
  yard: {name: Yard, description: A yard., exits: {north: hall}}
  hall: {name: Hall, description: A hall.}
items:
  coin: {name: gold coin}
  gem: {name: red gem}
"""


def person(game, name="Ada", **more):
    return game.player(name, **{"lore": 24, "athletics": 24, "wayfinding": 24, **more})


def tries(player, line, *rolls):
    player.game.dice.will_roll(*rolls)
    return player.types(line)


def fulfills(player, roll):
    assert "fulfill now" in player.types("fulfill")
    return tries(player, "fulfill now", roll)


def band(leader, *others):
    for other in others:
        leader.types(f"invite {other.name}")
        assert "You join" in other.types("join")
    for each in (leader, *others):
        each.news()


def count(player, kind):
    return sum(item.kind.endswith(f":{kind}") for item in player.character.carried)
