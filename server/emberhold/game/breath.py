"""Telling a player when their stamina has run out, and when it is back."""

from emberhold.game.bodies import Body, Character
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style


def spend(turn: Turn, stamina: float, needed: int = 1) -> None:
    """Tire the actor, who is told if that leaves less than is needed to go on."""
    body = turn.actor
    had = body.stamina
    body.tire(stamina)
    if isinstance(body, Character) and body.stamina < needed <= had:
        turn.at_last(lambda: _warn(turn))


def _warn(turn: Turn) -> None:
    me, rules = turn.player, turn.world.rules.stamina
    state = f"You are {'nearly ' * bool(me.stamina)}out of stamina"
    cure = f"`rest` brings it back in {words.duration(rules.refill / rules.rest_factor)}"
    turn.show(commands_marked(f"{Style.NOTICE(state)}: {cure}."))
    watch(me)


def watch(body: Body) -> None:
    """Say so when the body's stamina is next full."""
    if body.until_fresh:
        body.world.schedule(body.id, "breath", body.until_fresh)


@timer("breath")
def recovered(turn: Turn, deadline: Deadline) -> None:
    body = turn.actor
    if body.until_fresh:
        watch(body)
    elif not body.fighting:
        turn.tell("Your stamina is full again.")
