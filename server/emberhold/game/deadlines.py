"""Firing a deadline that has fallen due."""

import logging

from emberhold.game.attempts import stages
from emberhold.game.bodies import Body
from emberhold.game.ledger import AWAY
from emberhold.game.turn import TIMERS, Script, Turn, play
from emberhold.game.world import Deadline, World

log = logging.getLogger(__name__)


def fire(world: World, deadline: Deadline) -> Script:
    """`deadline` is the world's next. Its actor is the body, if any, that holds it."""
    who = _body_holding(world, deadline)
    if who and who.holder == AWAY:
        world.pass_over_deadline()
        return Script()
    world.destroy(deadline)  # outside the turn, so that a timer which fails is not fired for ever
    try:
        return play(world, who, lambda turn: TIMERS[deadline.action](turn, deadline))
    except Exception:
        log.exception("The timer %r failed and was set aside", deadline.id)
    return play(world, who, _apologise) if who and deadline.action == "stage" else Script()


def _apologise(turn: Turn) -> None:
    turn.tell("Something went wrong in the game.")
    stages.release(turn)


def _body_holding(world: World, deadline: Deadline) -> Body | None:
    holder = world.records.get(deadline.holder)
    while holder is not None and not isinstance(holder, Body):
        holder = world.records.get(holder.holder)
    return holder
