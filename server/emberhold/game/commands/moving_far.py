"""Walking to a known place that is further off than next door."""

from itertools import islice, takewhile

from emberhold.game.choosing import Option, choose
from emberhold.game.shorthand import MOST_COMMANDS
from emberhold.game.turn import Refused, Turn
from emberhold.game.wayfinding import Means, Memory, directions
from emberhold.game.world import Typed
from emberhold.text.style import Style

MOST_ROOMS = 300  # that are looked through, nearest first


def set_off(turn: Turn, place: str, unknown: str) -> None:
    """Each step is a command of its own, so whatever would stop a walker stops this."""
    me = turn.player
    memory = Memory(me, secrets=True)
    near = {room.name: room for room in list(islice(memory.outwards(), MOST_ROOMS))[::-1]}
    goal = choose(turn, place, [Option(name, room) for name, room in near.items()], unknown).value
    name, path = Style.TITLE(goal.name), memory.path_to(goal)
    if not path:
        raise Refused("You are at {name} now.", name=name)
    on_foot = list(takewhile(lambda way: way.means is Means.WALK, path))[:MOST_COMMANDS]
    if not on_foot:
        raise Refused("To {name}: {way}.", name=name, way=directions(path))
    turn.tell("You set off for {name}: {way}.", name=name, way=directions(path[:MOST_COMMANDS]))
    steps = [Typed(way.name, follows=True) for way in on_foot]
    rest = [Typed(f"route {goal.name}", follows=True)] * (len(on_foot) < len(path))
    turn.world.links[me.id].onward = [*steps, *rest]
