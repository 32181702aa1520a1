"""The exact odds of the coming exchange."""

from emberhold.game.attempts import forecast
from emberhold.game.fighting import accounts, arming, sides
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Act, Fighter
from emberhold.game.turn import Turn
from emberhold.rules.terms import Stance


def of_exchange(turn: Turn, me: Fighter, foe: Fighter) -> str:
    """This sets contests up and rolls none of them, so the turn must be refused afterwards."""
    name = accounts.name_for(me.body, foe.body)
    # The odds tell no more of a foe's secrets than the player has been able to read.
    foe.body.stance = accounts.reading(me.body, foe) or Stance.STEADY
    foe.burning *= not me.fight.duel
    foe.body.defence = None
    lines = [
        f"If you are {me.stance.label}, {name} is {foe.stance.label}, and both roll every stage:"
    ]
    if me.act is Act.FLEE:
        lines += _odds("Your flight", sides.chase(turn, me, foe))
    else:
        lines += _odds("Your blow", sides.blow(turn, me, foe))
    if me.fight.duel or (foe.act is Act.STRIKE and (not me.aloof or arming.shoots(foe.body))):
        lines += _odds("Your defence", sides.blow(turn, foe, me).rival)
    return "\n".join(lines)


def _odds(title: str, side: Side) -> list[str]:
    lines = [
        f"{title}: {forecast.spread(forecast.endings(side))}.",
        f"  You: {forecast.skill_line(side)}",
        f"  Against: {forecast.skill_line(side.rival)}",
    ]
    side.world.destroy(side.attempt)
    side.world.destroy(side.rival.attempt)
    return lines
