"""A search too long for one turn goes on in later ones, so that it holds up nobody else."""

from collections.abc import Generator

from emberhold.game import paging
from emberhold.game.choosing import Ambiguous
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, Question

# It yields the effort of each step, in about microseconds, and returns the answer.
Thought = Generator[int, None, str]

EFFORT_A_TURN = 3500
SMALL_WORLD = 400  # rooms; in one no larger, any search is over in a single turn
BREATHER = 0.005  # seconds


def ponder(turn: Turn, thought: Thought, line: str) -> None:
    """Show the answer, now or soon. `line` is the command, in case it proves ambiguous."""
    world, me = turn.world, turn.player
    link, effort = world.links[me.id], 0
    link.pondering = None
    try:
        while effort < EFFORT_A_TURN or len(world.atlas.rooms) <= SMALL_WORLD:
            effort += next(thought)
    except StopIteration as done:
        return paging.show(turn, done.value)
    except Ambiguous as doubt:
        link.question = Question(line, doubt.phrase, doubt.answers)
        raise
    room, atlas = me.holder, world.atlas

    def go_on(turn: Turn) -> None:
        if turn.player is not me or me.holder != room or world.atlas is not atlas:
            raise Refused("You lose your thread. Ask again from here.")
        ponder(turn, thought, line)

    link.pondering = go_on
    return world.schedule(me.id, "ponder", BREATHER)


@timer("ponder")
def take_up(turn: Turn, deadline: Deadline) -> None:
    if (link := turn.world.links.get(turn.actor.id)) and (go_on := link.pondering):
        link.pondering = None
        go_on(turn)
