"""Duels: the only way that players fight each other."""

from emberhold.game import scopes
from emberhold.game.attempts import stages
from emberhold.game.bodies import Body, Character
from emberhold.game.choosing import only
from emberhold.game.fighting import exchanges, fights
from emberhold.game.parser import command
from emberhold.game.turn import Refused, Turn


@command("duel|challenge <other:body>")
def duel(turn: Turn, other: Body) -> None:
    """Offer another player a duel, or take up theirs.

    The wounds are real, but nobody can join in, and the loser loses nothing else.

    > duel bram
    > consent
    """
    world, me = turn.world, turn.player
    if not isinstance(other, Character):
        raise Refused("A duel is between players. You could `attack` instead.")
    fights.check_ground(turn)
    stages.check_free(me)
    if other.fighting or not other.linked:
        raise Refused("{Other} is in no state to answer.", other=other)
    if _has_challenged(other, me):
        return _fight_duel(turn, other)
    if _has_challenged(me, other):
        raise Refused("{Other} has yet to answer.", other=other)
    world.flag(me.id, f"challenge/{other.id}", world.rules.combat.challenge)
    turn.tell("You offer {other} a duel.", other=other)
    template = "{Other} offers you a duel. To fight, `consent`; otherwise let it lapse."
    return turn.aloud().by(other).tell(template, other=me)


@command("consent", "consent <other:body>", "consent to <other:body>", part_of="duel")
def consent(turn: Turn, other: Body | None = None) -> None:
    asking = [each for each in scopes.others(turn) if _has_challenged(each, turn.actor)]
    if other and other not in asking:
        raise Refused("{Other} has offered you no duel.", other=other)
    duel(turn, other or only(asking, "Nobody here has offered you a duel."))


def _has_challenged(body: Body, other: Body) -> bool:
    return bool(body.world.flagged(body.id, f"challenge/{other.id}"))


def _fight_duel(turn: Turn, challenger: Character) -> None:
    turn.world.unflag(challenger.id, f"challenge/{turn.actor.id}")
    turn.narrate("{Actor} {take/takes} up {other's} challenge.", other=challenger)
    if not fights.engage(turn, turn.actor, challenger):
        raise Refused("{Other} is out of your reach.", other=challenger)
    exchanges.brief_at_last(turn)
