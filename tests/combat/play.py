"""Fighters who each roll two stages, and scripted contests between them."""

from tests.scenario import CRITICAL, FAILURE, FUMBLE

HIT = 1  # a plain success, however low the skill

_STAGES = {
    -2: (FUMBLE, FUMBLE),
    0: (FAILURE, FAILURE),
    2: (HIT, FUMBLE),
    3: (HIT, FAILURE),
    5: (CRITICAL, FAILURE),
    6: (HIT, HIT),
    10: (CRITICAL, CRITICAL),
}


def contest(own, other):
    """The rolls that give these totals, in the order that they are made."""
    return [roll for stage in zip(_STAGES[own], _STAGES[other], strict=True) for roll in stage]


MISS = contest(0, 3)
BIND = contest(0, 0)
GLANCING = contest(2, 0)
SOLID = contest(3, 0)
HEAVY = contest(6, 0)
GRIEVOUS = contest(10, 0)
RUINOUS = contest(10, -2)
OPENING = contest(0, 5)


def exchange(player, line, *contests):
    """Give an order once the least time is over, with the dice for each contest in turn."""
    player.game.wait(3)
    player.game.dice.will_roll(*(roll for each in contests for roll in each))
    return player.types(line)


def fighter(game, name, at="glade", carrying=("sword",), **scores):
    skills = dict.fromkeys(
        ("blades", "bows", "block", "parry", "dodge", "athletics", "brawling"), 45
    )
    player = game.player(name, at=at, carrying=carrying, **{**skills, "awareness": 24, **scores})
    player.types("set fighting press")
    return player
