"""The map, known places, and the way to them."""

from collections.abc import Generator
from itertools import islice

from emberhold.content.atlas import Room
from emberhold.content.names import area_of
from emberhold.game import movement, paging
from emberhold.game.bodies import Character
from emberhold.game.chart import FAR, NEAR, Chart, Reach
from emberhold.game.choosing import Option, choose, meant_by
from emberhold.game.help.layout import table_shown
from emberhold.game.help.pages import table
from emberhold.game.parser import command
from emberhold.game.pondering import Thought, ponder
from emberhold.game.tracks.road import journey_of
from emberhold.game.turn import Refused, Turn
from emberhold.game.visits import note_visit
from emberhold.game.wayfinding import Means, Memory, Way, directions, speedwalk
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

MOST_PLACES = 200  # in one list
MOST_STEPS = 200  # told at once
NAMING, SEARCHING = 8, 20  # the effort of reading a room's name, and of following its ways


def _arrived(turn: Turn) -> None:
    if isinstance(turn.who, Character):
        note_visit(turn.who)


movement.WAKERS.append(_arrived)


@command("map", "map <size:text>")
def map_(turn: Turn, size: str = "") -> None:
    """Draw the places around you that you have been to.

    Compass exits are drawn. Doors are named beside the map, with the ways up and down, climbs and
    other exits. With `set reader on` it is all told in words.

    > map
    > map far
    """
    if size.lower() not in ("", "far", "wide", "big"):
        return route(turn, size)
    me, reach = turn.player, FAR if size else NEAR
    memory = Memory(me, secrets=False)
    if me.reader:
        return paging.show(turn, _map_in_words(memory, reach))
    return paging.show(turn, Chart(memory, reach, paging.width_for(me)).drawn())


def _map_in_words(memory: Memory, reach: Reach) -> str:
    here = memory.who.room
    lines = [f"You are at {Style.TITLE(here.name)}."]
    ways = [way for way in memory.ways_from(here) if not way.stop]
    for way in ways:
        there = memory.rooms[way.to].name if way.to in memory.known else "not explored"
        lines.append(f"{words.capital(way.told())}: {there}.")
    told = {here.id, *(way.to for way in ways)}
    further = [room for room in islice(memory.outwards(), reach.rooms) if room.id not in told]
    lines += ["Further off:"] * bool(further)
    for room in further:
        lines.append(f"{room.name}: {directions(memory.path_to(room))}.{_unexplored(memory, room)}")
    return "\n".join(lines)


def _unexplored(memory: Memory, room: Room) -> str:
    names = [way.name for way in memory.ways_from(room) if way.to not in memory.known]
    return f" Not explored from there: {words.listed(names)}." if names else ""


@command("places", "places <name:text>")
def places(turn: Turn, name: str = "") -> None:
    """List the places you have been to, nearest first.

    Add part of the name of a place, or of an area, to list only those.

    > places
    > places mine
    """
    ponder(turn, _places(turn.player, name), f"places {name}")


def _places(me: Character, name: str) -> Thought:
    memory, typed = Memory(me, secrets=True), words.split(name)
    wanted = set()
    for id_ in memory.known:
        area = me.world.atlas.areas.get(area_of(id_), "")
        if not typed or words.matches(
            typed, frozenset(words.split(f"{memory.rooms[id_].name} {area}"))
        ):
            wanted.add(id_)
        yield NAMING if typed else 2
    if not wanted:
        raise Refused("You have been to no place like {name}.", name=words.excerpt(name))
    count, rows = min(len(wanted), MOST_PLACES), {}
    for room in memory.outwards():
        if room.id in wanted:
            rows[room.id] = room.name, _distance(path := memory.path_to(room))
            yield len(path)
        if len(rows) == count:
            break
        yield SEARCHING
    cut_off = list(islice((id_ for id_ in wanted if id_ not in rows), count - len(rows)))
    stops: dict[str, str] = {}
    for id_ in memory.known if cut_off else ():
        for road in memory.rooms[id_].roads:
            stops |= dict.fromkeys(road.waypoints, f"on {words.definite(road.name)}")
        yield 2
    rest = sorted((memory.rooms[i].name, stops.get(i, "no way that you know")) for i in cut_off)
    heading = f"You know {words.counted(len(wanted), 'such place' if name else 'place')}"
    heading += f"; these are the nearest {count}." if count < len(wanted) else "."
    heading += commands_marked(" For the way to one, `route` and its name.")
    yield 20 * count
    listing = table_shown(table("|", [*rows.values(), *rest]), paging.width_for(me), me.reader)
    return f"{heading}\n{listing}"


def _distance(path: list[Way]) -> str:
    means = [way.means for way in path]
    counts = (
        (means.count(Means.WALK), "step"),
        (means.count(Means.CLIMB) + means.count(Means.DESCENT), "climb"),
        (means.count(Means.JOURNEY), "journey"),
    )
    return ", ".join(words.counted(*each) for each in counts if each[0]) or "here"


@command("route|directions|path to <place:text>", "route|directions|path <place:text>")
def route(turn: Turn, place: str) -> None:
    """Tell the way to a place that you have been to.

    > route to market
    > route gate
    """
    ponder(turn, _route(turn, place), f"route {place}")


def _names_like(turn: Turn, memory: Memory, place: str) -> Generator[int, None, list[str]]:
    """The known names that are just this or, failing that, a few that may be meant."""
    typed, known = words.bare(place).casefold(), iter(memory.known)
    whole: set[str] = set()
    likely: list[Option[str]] = []
    while some := list(islice(known, MOST_PLACES)):
        names = {memory.rooms[id_].name for id_ in some}
        whole.update(name for name in names if words.bare(name).casefold() == typed)
        if not whole:
            names.update(each.name for each in likely)
            options = [Option(name, name) for name in sorted(names)]
            likely = meant_by(turn, place, options)[: MOST_PLACES // 4]
        yield len(some) * (2 if whole else 3 * NAMING)
    return sorted(whole) or [each.name for each in likely]


def _route(turn: Turn, place: str) -> Thought:
    me = turn.player
    memory = Memory(me, secrets=True)
    names = yield from _names_like(turn, memory, place)
    unknown = "You have been to no place called {phrase}. `places` lists those you know."
    name = choose(turn, place, [Option(each, each) for each in names], unknown).value
    goal = None
    for room in memory.outwards():
        if room.name == name:
            goal = room
            break
        yield SEARCHING
    if not goal and journey_of(me):
        raise Refused("You are on the road: `journey` on, or `abandon` it to turn back.")
    if not goal:
        raise Refused("You know no open way from here to {name}.", name=Style.TITLE(name))
    if not (path := memory.path_to(goal)):
        raise Refused("You are at {name} now.", name=Style.TITLE(name))
    yield NAMING * len(path)
    path, beyond = path[:MOST_STEPS], path[MOST_STEPS:]
    lines = [f"To {Style.TITLE(name)}: {directions(path)}."]
    if beyond:
        halt = Style.TITLE(memory.rooms[path[-1].to].name)
        lines.append(f"That brings you to {halt}, {_distance(beyond)} short. Ask again there.")
    if locks := [words.definite(w.door.name) for w in path if w.door and w.door.spec.lock]:
        lines.append(f"{words.capital(words.listed(dict.fromkeys(locks)))} may be locked.")
    if line := speedwalk(path):
        lines.append(commands_marked(f"To walk it, `{line}`."))
    elif len(path) > 1 and all(way.means is Means.WALK for way in path):
        lines.append(commands_marked(f"To walk it, `go to {' '.join(words.split(name))}`."))
    return "\n".join(lines)
