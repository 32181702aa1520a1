"""The choice between stages, and seeing the odds beforehand."""

from emberhold.game.attempts import orders, stages
from emberhold.game.attempts.attempt import attempt_of, skill_of
from emberhold.game.choosing import Ambiguous
from emberhold.game.interpreter import divide, forms_for, interpret
from emberhold.game.parser import command, scope
from emberhold.game.turn import Refused, Turn
from emberhold.text import words


@command("press|p|continue", "press on|again")
def press(turn: Turn) -> None:
    """Roll the next stage of your attempt. See `help attempts`.

    > press
    """
    _check_open(turn)
    stages.press(turn)


@command("hold|h|stop|abort", "hold|stop|abort now|here|on")
def hold(turn: Turn) -> None:
    """Stop your attempt, and take what its total has earned. See `help attempts`.

    > hold
    """
    _check_open(turn)
    stages.hold(turn)


@scope("doing")
def doing(turn: Turn, phrase: str) -> str:
    """A word for the attempt that is open: `picking`, `crafting`."""
    me, skill = turn.actor, skill_of(turn)
    if skill and not me.fighting and words.keywords(phrase) & {skill.kind, skill.doing.split()[0]}:
        return phrase
    if me.fighting:
        raise Refused("To get out of a fight, `flee` or `yield`.")
    stages.check_free(me)  # which says what they are doing
    if me.cover is not None:
        raise Refused("To stop hiding, `reveal` yourself.")
    raise Refused("To get up, `stand`." if me.resting else "You have no attempt to stop.")


@command("stop|abort <what:doing>", part_of="hold")
def stop_doing(turn: Turn, what: str) -> None:
    stages.hold(turn)


@command("press|p <order:text>", "hold at <order:text>")
def press_until(turn: Turn, order: str) -> None:
    _check_open(turn)
    stages.give_order(turn, orders.parse("press" if order.lower() == "all" else order))


def _check_open(turn: Turn) -> None:
    if attempt_of(turn.actor):
        return
    if turn.actor.fighting:
        raise Refused("No roll is waiting. `attack` fights on; `flee` or `yield` ends the fight.")
    raise Refused("You are not in the middle of anything.")


@command("orders|order", "orders|order <order:text>")
def standing_orders(turn: Turn, order: str = "") -> None:
    """Choose when you are asked to press or hold.

    `ask` asks between all stages. `wise` asks only when both choices have merit. `press` never
    asks. `hold at fine` presses until that tier. For one attempt only, put the order after a comma.

    > orders wise
    > orders hold at fine
    > pick chest, press
    """
    if order:
        turn.player.orders = orders.parse(order)
    turn.tell("Your standing order: {order}.", order=orders.described(turn.player.orders))


@command("assess|consider|con <attempt:text>")
def assess(turn: Turn, attempt: str) -> None:
    """See your exact odds before you try something. It costs nothing.

    > assess pick chest
    > assess climb wall
    """
    if attempt.lower() in ("climb down", "down", "descend") and turn.room.descents:
        raise Refused("Climbing down takes no roll.")
    refusals = []
    # "assess chest" is taken to mean whatever can be tried on a chest.
    for verb in ("", "pick", "climb", "attack", "craft"):
        try:
            action = interpret(turn, f"{verb} {attempt}".lstrip(), orders.ASSESS)
        except Ambiguous:
            raise
        except Refused as refusal:
            refusals.append(refusal)
        else:
            return action()
    if forms_for(turn.player, divide(attempt)[0]):
        raise refusals[0]
    raise Refused("You see no {thing} here to try anything on.", thing=words.excerpt(attempt))
