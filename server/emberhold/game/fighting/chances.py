"""The exact odds of the coming exchange."""

from emberhold.game.attempts import forecast
from emberhold.game.fighting import accounts, arming, sides
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Act, Fighter, toughness
from emberhold.game.turn import Turn
from emberhold.game.wounds import boxes_in
from emberhold.rules import odds
from emberhold.rules.terms import Stance
from emberhold.text import words

_VERDICTS = (  # by how many times faster the player would win than lose
    (4, "This should be easy."),
    (1.5, "You have the better of it."),
    (0.67, "It looks an even match."),
    (0.25, "The odds are against you."),
    (0, "You would very likely be beaten."),
)


def of_exchange(turn: Turn, me: Fighter, foe: Fighter) -> str:
    """This sets contests up and rolls none of them, so the turn must be refused afterwards."""
    name = accounts.name_for(me.body, foe.body)
    # The odds tell no more of a foe's secrets than the player has been able to read.
    foe.body.stance = accounts.reading(me.body, foe) or Stance.STEADY
    foe.body.defence = None
    if me.fight.duel:
        foe.burning = 0
    lines = [
        f"If you are {me.stance.label}, {name} is {foe.stance.label}, and both roll every stage:"
    ]
    if me.act is Act.FLEE:
        lines += _odds("Your flight", sides.chase(turn, me, foe))
    else:
        lines.insert(0, _verdict(turn, me, foe))
        lines += _odds("Your blow", sides.blow(turn, me, foe))
    if me.fight.duel or (foe.act is Act.STRIKE and (not me.aloof or arming.shoots(foe.body))):
        lines += _odds("Your defence", sides.blow(turn, foe, me).rival)
    return "\n".join(lines)


def _verdict(turn: Turn, me: Fighter, foe: Fighter) -> str:
    """By how fast each would wear the other down, with the foe's companions counted in."""

    def wear(attacker: Fighter, defender: Fighter) -> float:
        side = sides.blow(turn, attacker, defender)
        leads = odds.shares(side.leads(side.attempt.stages)).items()
        harm = sum(float(share) * max(0, side.lead + lead) for lead, share in leads)
        side.dissolve()
        return harm / max(1, toughness(defender.body) - boxes_in(defender.body))

    theirs, ours = len(me.foes), len(foe.foes)
    edge = wear(me, foe) * ours / max(1e-6, wear(foe, me) * theirs)
    verdict = next(text for least, text in _VERDICTS if edge >= least)
    return verdict + (f" There are {words.number(theirs)} against you." if theirs > 1 else "")


def _odds(title: str, side: Side) -> list[str]:
    lines = [
        f"{title}: {forecast.spread(forecast.endings(side))}.",
        f"  You: {forecast.skill_line(side)}",
        f"  Against: {forecast.skill_line(side.rival)}",
    ]
    side.dissolve()
    return lines
