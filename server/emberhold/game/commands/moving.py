"""Walking, resting and leaving the game."""

from emberhold.content.atlas import OPPOSITE, SHORT_DIRECTIONS, Exit
from emberhold.game import movement, presence, wounds
from emberhold.game.attempts import stages
from emberhold.game.choosing import Ambiguous, Option, choose
from emberhold.game.commands.moving_far import set_off
from emberhold.game.fighting import fights
from emberhold.game.interpreter import exit_named, interpret
from emberhold.game.parser import command, scope
from emberhold.game.sights import open_ways
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

NO_WAY = "No way called {phrase} leads from here."


@command("go|walk|enter <way:text>", "go|walk to|through|into <way:text>")
def go(turn: Turn, way: str) -> None:
    """Leave by an exit. Its name alone will do, and a direction's first letters.

    Closed doors are opened on the way, and locked ones too if you have the key. Several steps can
    be given at once: `3n2e`, or `run n n e`. Name a place that you have been to and you walk all
    the way there. `go back` undoes your last step.

    > go north
    > go to market
    > n
    """
    direction = SHORT_DIRECTIONS.get(way.lower(), way.lower())
    if direction in OPPOSITE and not exit_named(turn, way):
        return _no_exit(direction, turn)
    if way.lower() == "back" and not exit_named(turn, way):
        return movement.walk(turn, _way_back(turn))
    try:
        near = way_meant(turn, way)
    except Ambiguous:
        raise
    except Refused:
        return set_off(turn, way, NO_WAY + " `places` lists those further off.")
    return movement.walk(turn, near)


def _way_back(turn: Turn) -> Exit:
    before = turn.world.links[turn.actor.id].trail[0]
    if way := next((each for each in open_ways(turn.actor) if each.to == before), None):
        return way
    raise Refused("No way leads straight back. `exits` lists those there are.")


def _note_trail(turn: Turn) -> None:
    link = turn.world.links.get(turn.actor.id)
    if link and link.trail[1] != turn.room.id:
        link.trail = link.trail[1], turn.room.id


movement.WAKERS.append(_note_trail)


@scope("way")
def way_meant(turn: Turn, phrase: str) -> Exit:
    """An exit, by its name, its door or the room that it leads to."""
    if named := exit_named(turn, phrase):
        return named
    if (direction := SHORT_DIRECTIONS.get(phrase.lower(), phrase.lower())) in OPPOSITE:
        raise Refused("No way leads {direction} from here.", direction=direction)
    rooms = turn.world.atlas.rooms
    ways = [
        Option(each.name, each, f"{rooms[each.to].name} {each.door.name if each.door else ''}")
        for each in open_ways(turn.actor)
    ]
    return choose(turn, phrase, ways, NO_WAY).value


def _no_exit(direction: str, turn: Turn) -> None:
    if direction == "down" and (turn.room.descents or stages.is_paced(turn)):
        return interpret(turn, "climb down")()
    if direction == "up" and turn.room.routes:
        raise Refused("To go up from here you must `climb`.")
    ways = [way.name for way in open_ways(turn.actor)]
    others = f" The ways out are {words.listed(ways)}." if len(ways) > 1 else ""
    others = f" The way out is {ways[0]}." if len(ways) == 1 else others
    raise Refused("You cannot go {way} from here.{others}", way=direction, others=others)


# An exit is matched before any verb, so these are reached only where there is no such exit.
for _direction in OPPOSITE:
    _short = [short for short, full in SHORT_DIRECTIONS.items() if full == _direction]
    command("|".join([_direction, *_short]))(lambda turn, way=_direction: _no_exit(way, turn))


@command("leave|exit", part_of="go")
def leave(turn: Turn) -> None:
    ways = open_ways(turn.actor)
    way = turn.room.exits.get("out") or (ways[0] if len(ways) == 1 else None)
    if not way:
        raise Refused("Name the way to go; `exits` lists them. To leave the game, `quit`.")
    movement.walk(turn, way)


@command("rest|sit|sleep", hands=True)
def rest(turn: Turn) -> None:
    """Sit down. Stamina comes back faster, and wounds heal. Time out of the game counts as rest.

    > rest
    """
    if turn.actor.resting:
        raise Refused("You are already resting.")
    stages.check_free(turn.actor)
    wounds.set_resting(turn.actor, True)
    turn.narrate("{Actor} {sit/sits} down to rest.")
    if wait := turn.actor.until_fresh:
        turn.tell("Your stamina will be full in {time}.", time=words.duration(wait))


@command("stand|wake|rise", "stand|wake|get up")
def stand(turn: Turn) -> None:
    """Stop resting. Walking or trying anything does this too.

    > stand
    """
    if not turn.actor.resting:
        raise Refused("You are already on your feet.")
    wounds.rouse(turn)


@command("quit|logout", spelt_out=True)
def quit_(turn: Turn) -> None:
    """Leave the game. Everything is already saved. An attempt under way is held first.

    > quit
    """
    if fights.current(turn):
        raise Refused("You cannot leave in the middle of a fight: `flee` or `yield` first.")
    turn.player.account.key_expires = 0
    presence.leave(turn)
    turn.at_last(lambda: turn.tell("Farewell. The fire will be kept for you."))
