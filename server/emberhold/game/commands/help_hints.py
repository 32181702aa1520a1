"""Asking what to do next."""

from emberhold.game.hints import advice
from emberhold.game.parser import command
from emberhold.game.pondering import ponder
from emberhold.game.turn import Turn


@command("hint|hints|stuck", "hint|hints <quest:text>")
def hint(turn: Turn, quest: str = "") -> None:
    """Be told a sensible next step, the way there, and the words to type.

    Danger comes first, then wounds and stamina, then the easiest step in any of your quests, then
    the nearest work that suits you. It costs nothing, and it never gives away a hidden exit.
    Name one of your quests to be told about that one.

    > hint
    > hint lamp
    """
    if pressing := advice.urgent(turn):
        turn.show(pressing.shown())
    else:
        ponder(turn, advice.considered(turn.player, quest), "hint")
