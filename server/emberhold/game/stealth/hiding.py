"""Being hidden, and being found."""

from collections.abc import Callable

from emberhold.game import movement
from emberhold.game.bodies import Character, Npc
from emberhold.game.turn import Turn

# Called when an NPC comes to see a character clearly: on the arrival of either, or on detection.
NOTICERS: list[Callable[[Turn, Npc, Character], None]] = []


def reveal(turn: Turn) -> None:
    """The actor stops hiding."""


def _meet(turn: Turn) -> None:
    for npc in turn.world.held(Npc, turn.actor.holder):
        for noticer in NOTICERS:
            noticer(turn, npc, turn.player)


movement.WAKERS.append(_meet)
