"""What a room, a thing or a person looks like."""

from collections.abc import Iterator
from typing import NamedTuple

from emberhold.content.atlas import Exit, Room, Route
from emberhold.content.places import RoomSpec
from emberhold.content.story import AttemptSpec, QuestSpec
from emberhold.game import sky
from emberhold.game.attempts.attempt import SKILLS, Attempt, attempt_of
from emberhold.game.bodies import Body, Character, Npc, by_kind
from emberhold.game.conditions import holds
from emberhold.game.crafts import recipes
from emberhold.game.fighting import appraisal
from emberhold.game.fighting.fighters import Fighter
from emberhold.game.items import Item, in_order, inventory_of, named
from emberhold.game.locks import Lock, is_shut, lock_of
from emberhold.game.patches import Patch, patches_in
from emberhold.game.perception import Sight, company, is_dark
from emberhold.game.tracks.moves import is_spent
from emberhold.game.tracks.track import track_for, tracks_here
from emberhold.game.visits import has_visited
from emberhold.game.world import World
from emberhold.game.wounds import recoveries
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

_CLEAR = Sight.CLEAR

TOO_DARK = "It is too dark to see much. You need a light."

LONGEST_LIST = 40  # names in one line of a room
MOST_USES = 6  # recipes named for a material


def room_view(viewer: Character, in_full: bool = False) -> str:
    """On arrival, one who likes rooms brief gets a known room's first sentence."""
    world, room = viewer.world, viewer.room
    spec, dark = room.spec, is_dark(world, room)
    brief = viewer.brief and not in_full and has_visited(viewer, room.id)
    link = world.links.get(viewer.id)
    people, npcs = _people(viewer)
    lines = [Style.TITLE(spec.name)]
    if link and link.passing and (brief or (viewer.reader and has_visited(viewer, room.id))):
        return "\n".join(lines + people)
    lines.append(TOO_DARK if dark else _description(viewer, spec, brief))
    if spec.outdoors and (overhead := _overhead(viewer, brief, in_full)):
        lines.append(Style.FAINT(overhead))
    lines.append(f"Exits: {', '.join([_exit(world, way) for way in open_ways(viewer)]) or 'none'}.")
    lines += ways_up_and_down(world, room)
    if spec.patches and not dark:
        lines += (f"{words.capital(p.called())} {growth(p)}." for p in patches_in(world, room))
    floor = _BARE if dark else world.about(Item, room.id, _floor)
    lines += floor.seen
    lines += people
    if npcs and any(npc.spec.shop for npc in npcs):
        lines.append(f"There is a shop here: {_typed('list')}.")
    if spec.storage or floor.storage:
        lines.append(f"You can keep things here: {_typed('storage')}.")
    if world.atlas.offers or world.atlas.attempts_at:
        lines += _openings(viewer, floor.kinds, npcs)
    for track in tracks_here(viewer):
        if not track.secret:
            lines.append(f"{track.called()} {track.drawn(viewer.reader)}")
    return "\n".join(lines)


class _Floor(NamedTuple):
    seen: list[str]  # one line, or none
    kinds: dict[str, Item]
    storage: bool


_BARE = _Floor([], {}, False)


def _floor(things: list[Item]) -> _Floor:
    if not things:
        return _BARE
    things = in_order(things)
    kinds = {item.kind: item for item in things}
    storage = any(item.spec.storage for item in kinds.values())
    return _Floor([f"You see {_some(inventory_of(things))}."], kinds, storage)


def _overhead(viewer: Character, brief: bool, in_full: bool) -> str:
    """A listener is told of the sky when it has changed, or on looking."""
    line, link = sky.outlook(viewer.world).line, viewer.world.links.get(viewer.id)
    if not (link and viewer.reader):
        return "" if brief else line
    known, link.sky = link.sky, line
    return line if in_full or line != known else ""


def open_ways(viewer: Body) -> list[Exit]:
    ways = viewer.room.exits.values()
    return [way for way in ways if not way.spec.hidden and holds(viewer.world, way.spec, viewer)]


def _description(viewer: Character, spec: RoomSpec, brief: bool) -> str:
    if not (spec.variants or brief):
        return spec.description
    shown = [variant for variant in spec.variants if holds(viewer.world, variant, viewer)]
    base = next((variant.description for variant in shown if variant.description), None)
    base = words.first_sentence(base or spec.description) if brief else base or spec.description
    return " ".join([base, *(variant.add for variant in shown if variant.add)])


def _exit(world: World, way: Exit) -> str:
    lock = lock_of(world, way.door) if way.door else None
    if way.door and lock:
        return f"{Style.EXIT(way.name)} ({lock.state} {words.bare(way.door.name)})"
    return Style.EXIT(way.name)


def ways_up_and_down(world: World, room: Room) -> Iterator[str]:
    if room.routes:
        routes = (f"{Style.EXIT(words.definite(r.name))} ({r.height} SP)" for r in room.routes)
        yield f"You could climb {words.listed(routes, 'or')}."
    if room.descents:
        below = dict.fromkeys(world.atlas.rooms[to].name for _, to in room.descents)
        yield f"You can climb {Style.EXIT('down')} to {words.listed(below, 'or')}."
    for road in room.roads:
        to = world.atlas.rooms[road.far_end(room.id)]
        yield f"{Style.EXIT(road.name)} leads to {to.name}: {_typed('journey')}."


def _some(names: list[str]) -> str:
    more = len(names) - LONGEST_LIST
    return words.listed(
        [*names[:LONGEST_LIST], f"{more} more ({_typed('look all')})"] if more > 0 else names
    )


def _typed(command: str) -> str:
    return commands_marked(f"`{command}`")


def _people(viewer: Character) -> tuple[list[str], list[Npc]]:
    """The lines about who else is here, and the NPCs whom the viewer can make out."""
    others = company(viewer)
    clear = [body for body, seen in others if seen is _CLEAR]
    names, lines = [], []
    npcs: list[Npc] = []
    idle: list[Npc] = []
    for body, doing in _doings(viewer.world, clear):
        if type(body) is Npc:
            npcs.append(body)
            if not doing:
                idle.append(body)
                continue
        names.append(body.called() + doing)
    for alike in by_kind(idle) if idle else ():
        lines.append(_standing(alike[0], len(alike)))
    if names:
        lines.append(f"{words.capital(_some(names))} {'is' if len(names) == 1 else 'are'} here.")
    if shapes := len(others) - len(clear):
        many = "Others are here whom you cannot make out."
        lines.append("Someone is here." if shapes == 1 else many)
    return lines, npcs


def _standing(npc: Npc, count: int) -> str:
    if not npc.spec.stands:
        return f"{words.capital(npc.several(count))} {'is' if count == 1 else 'are'} here."
    more = "Another is" if count == 2 else f"{words.capital(words.number(count - 1))} more are"
    return npc.spec.stands + f" {more} close by." * (count > 1)


def _doings(world: World, bodies: list[Body]) -> Iterator[tuple[Body, str]]:
    links, fighting, attempting = world.links, world.holders(Fighter), world.holders(Attempt)
    for body in bodies:
        if (id_ := body.id) not in links and isinstance(body, Character):
            yield body, " (lost in thought)"
        elif id_ in fighting:
            yield body, " (fighting)"
        elif id_ in attempting and (attempt := attempt_of(body)):
            yield body, f" ({SKILLS[attempt.kind].doing})"
        elif body.cover is not None:
            yield body, " (hiding)"
        else:
            yield body, " (resting)" if body.resting else ""


def offers(viewer: Character, source: str) -> list[QuestSpec]:
    """The quests that a room, an NPC or an item has for this character."""
    world = viewer.world
    specs = (world.atlas.tracks[id_] for id_ in world.atlas.offers.get(source, ()))
    return [
        spec
        for spec in specs
        if isinstance(spec, QuestSpec)
        and not track_for(world, spec.id, viewer)
        and holds(world, spec, viewer)
    ]


def pitch(quest: QuestSpec) -> str:
    terms = f"{Style.TITLE(quest.name)} ({quest.rank.label}): {_typed('accept')} to take it on."
    return f"{quest.offer or quest.description}\n{terms}".lstrip()


def _openings(viewer: Character, kinds: dict[str, Item], others: list[Npc]) -> Iterator[str]:
    """Work on offer here, and what the builder has made it possible to try."""
    atlas = viewer.world.atlas
    npcs = {body.kind: body for body in others}
    yield from map(pitch, offers(viewer, viewer.holder))
    for verb, givers in (("talk to", npcs), ("look at", kinds)):
        for kind, giver in givers.items():
            if offers(viewer, kind):
                how = _typed(f"{verb} {words.bare(giver.spec.name).lower()}")
                yield f"There is work to be had: {how}."
    places = (viewer.holder, *npcs, *kinds)
    tries = [
        _typed(command_for(viewer.world, spec))
        for place in places
        for spec in atlas.attempts_at.get(place, ())
        if not spec.hidden
        and (spec.npc or spec.item or viewer.holder) in places
        and holds(viewer.world, spec, viewer)
        and not is_spent(viewer, spec)
    ]
    if tries:
        yield f"You could {words.listed(tries, 'or')}."


def command_for(world: World, spec: AttemptSpec) -> str:
    thing = world.atlas.npcs.get(spec.npc or "") or world.atlas.items.get(spec.item or "")
    target = spec.target[0] if spec.target else words.bare(thing.name).lower() if thing else ""
    return f"{spec.verb[0]} {target}".strip()


def growth(patch: Patch) -> str:
    stock = patch.stock
    state = f"grows here, with {stock} ready to gather" if stock else "has been picked bare"
    return state + ("; some of it is torn up" if patch.damage else "")


def patch_view(patch: Patch) -> str:
    lines = [f"{words.capital(patch.called(True))} {growth(patch)}."]
    lines.append(patch.world.atlas.items[patch.herb].description)
    if 0 < patch.next_growth < float("inf"):
        lines.append(f"More will be ready in {words.duration(patch.next_growth)}.")
    return "\n".join(filter(None, lines))


def route_view(route: Route) -> str:
    ledges = [str(height) for height, _ in route.rests[1:-1]]
    rests = f"a ledge at {words.listed(ledges)}" if ledges else "no ledge on the way"
    wet = " It is wet." if route.spec.wet else ""
    facts = f"{words.capital(words.definite(route.name))} rises {route.height} SP, with {rests}."
    return f"{route.spec.description}\n{facts}{wet}".lstrip()


def lock_view(lock: Lock) -> str:
    text = f"{words.capital(lock.called(True))} is {lock.state}."
    if lock.spec.lock:
        picked = f"rated {lock.rating} SP" if lock.spec.pickable else "and no pick will turn it"
        text += f" It has a {lock.spec.lock} lock, {picked}."
    if (fitted := lock.fitted) and fitted.maker:
        text += f" {words.capital(fitted.called(True))} was made by {fitted.maker}."
    elif fitted:
        text += f" The lock is stamped {fitted.stamp}."
    if lock.jammed:
        text += " A broken pick is stuck in the keyhole."
    if lock.scratched:
        text += " There are fresh scratches round the keyhole."
    return text


def contents_view(container: Item) -> str:
    if is_shut(container):
        return f"{words.capital(container.called(True))} is closed."
    return f"In {container.called(True)} you see {named(container.contents)}."


def _uses(viewer: Character, kind: str) -> str:
    atlas = viewer.world.atlas
    using = (r for r in atlas.recipes.values() if any(kind in need.item for need in r.materials))
    names = list(dict.fromkeys(recipes.name_of(atlas, r) for r in recipes.known(viewer, using)))
    more = [f"{len(names) - MOST_USES} more"] * (len(names) > MOST_USES)
    return f"It goes into: {words.listed([*names[:MOST_USES], *more])}." if names else ""


def item_view(viewer: Character, item: Item) -> str:
    spec, world = item.spec, item.world
    lines = [words.capital(item.called()) + ".", spec.description]
    if spec.keys:
        rating = world.rules.lockpicking.ratings[item.grade]
        lines.append(f"It is rated {rating} SP, and you can {_typed('fit')} it to a chest.")
    if item.maker:
        lines.append(f"It bears the mark of its maker, {Style.PERSON(item.maker)}.")
    if tool := world.atlas.skills.get(spec.tool or ""):
        bonus = world.rules.tools.bonus[item.grade]
        lines.append(f"It is a {item.grade} tool for {tool.name} ({bonus:+}).")
    lines += (appraisal.facts(item), _uses(viewer, item.kind))
    if item.die:
        lines.append(f"Its countdown die is a d{item.die}{', and it is lit' if item.lit else ''}.")
    if lock := lock_of(world, item):
        lines.append(lock_view(lock))
    if spec.container and not is_shut(item):
        lines.append(contents_view(item))
    lines += map(pitch, offers(viewer, item.kind))
    return "\n".join(filter(None, lines))


def body_view(body: Body) -> str:
    lines = [f"{words.capital(body.called())}{doing}." for _, doing in _doings(body.world, [body])]
    if isinstance(body, Npc):
        lines.append(body.spec.description)
    elif isinstance(body, Character):
        lines.append(words.capital(upbringing(body)) + ".")
    lines.append(appraisal.armament(body))
    if hurts := [track.name.lower() for track in recoveries(body) if track.part]:
        lines.append(f"Hurts: {words.listed(hurts)}.")
    return "\n".join(filter(None, lines))


def upbringing(character: Character) -> str:
    atlas = character.world.atlas
    born = atlas.backgrounds.get(character.background)
    trained = atlas.apprenticeships.get(character.apprenticeship)
    trade = words.indefinite((trained.name if trained else character.apprenticeship).lower())
    return f"{born.name if born else character.background}, trained as {trade}"
