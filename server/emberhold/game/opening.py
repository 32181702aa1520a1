"""Bringing what the database remembers in line with what the world files now define.

A start does this for everything, and a reload for what has been edited.
"""

from collections.abc import Callable, Iterable
from functools import partial

from emberhold.content.atlas import Door, Post, Room
from emberhold.content.fields import FULL_ID
from emberhold.content.story import StepSpec
from emberhold.game import locks, movement, npcs, presence, stock, triggers
from emberhold.game.attempts.attempt import SKILLS, Attempt
from emberhold.game.bodies import Character, Npc
from emberhold.game.fighting import exchanges, fights
from emberhold.game.fighting.fighters import Fight
from emberhold.game.items import Item
from emberhold.game.ledger import AWAY, WORLD, Record
from emberhold.game.patches import plant
from emberhold.game.reloading import renaming, strays
from emberhold.game.reloading.edits import KINDS, Edits
from emberhold.game.reloading.placing import Placing
from emberhold.game.reloading.tracks import FormerTrack, refit
from emberhold.game.stealth.guards import Alert
from emberhold.game.tracks import marking
from emberhold.game.tracks.track import Track, holder_for
from emberhold.game.trade import coins
from emberhold.game.turn import Refused, Turn
from emberhold.game.world import Deadline, World
from emberhold.text import words

# The ids, by kind, whose records must be looked over. They need not be defined any more.
Extent = dict[str, set[str]]


def open_world(turn: Turn) -> None:
    world = turn.world
    renaming.follow_files(world)
    extent = {kind: set(world.atlas.table(kind)) for kind in KINDS}
    _widen(extent, (*world.every(Item), *world.every(Track)))
    _reconcile(turn, extent)
    fights.suspend_all(turn)
    for character in world.every(Character):
        if character.holder != AWAY and not character.linked:
            presence.await_player(turn.by(character))


def take_in(turn: Turn, edits: Edits) -> list[str]:
    """The world has just been given an atlas with these edits. Gives an account of them."""
    world = turn.world
    seen = renaming.count(world)
    extent = {kind: edits.touched(kind) for kind in KINDS}
    _widen(extent, renaming.follow_files(world))
    sizes = {fight: len(fight.fighters) for fight in world.every(Fight)}
    players, things = _reconcile(turn, extent)
    for fight, size in sizes.items():
        if len(fight.fighters) < size:
            turn.then(partial(exchanges.advance, turn, fight))
    turn.then(partial(_wake_new, turn))
    lines = list(edits.summary(_successor(world, seen)))
    if moved := [
        words.counted(n, noun) for n, noun in ((players, "player"), (things, "thing")) if n
    ]:
        lines.append(f"Moved {words.listed(moved)} to safety.")
    return lines


def _widen(extent: Extent, records: Iterable[Record]) -> None:
    for each in records:
        if isinstance(each, Item | stock.Stock):
            extent["item"].add(each.kind)
        if isinstance(each, Item) and FULL_ID.fullmatch(each.holder):
            extent["room"].add(each.holder)
        if isinstance(each, Track):
            extent["track"].add(each.definition)


def _successor(world: World, seen: int) -> Callable[[str, str], str]:
    steps = renaming.since(world, seen)

    def successor(kind: str, id_: str) -> str:
        for moves in steps:
            id_ = moves(kind, id_)
        return id_

    return successor


def _reconcile(turn: Turn, ids: Extent) -> tuple[int, int]:
    """Gives how many players and things were moved out of rooms that are gone."""
    world, atlas = turn.world, turn.world.atlas
    emptied = strays.retire_npcs(world)
    players = strays.rescue_players(turn)
    things = strays.rescue_things(turn, sorted(ids["room"].difference(atlas.rooms)))
    for alert in world.every(Alert):
        if any(room and room not in atlas.rooms for room in (alert.goal, *alert.trail)):
            world.destroy(alert)
    rooms = [atlas.rooms[id_] for id_ in sorted(ids["room"]) if id_ in atlas.rooms]
    _fit_items(world, ids["item"], rooms)
    _fit_rooms(world, rooms)
    _fit_tracks(turn, ids["track"])
    watching = (atlas.posts_watching.get(id_, ()) for id_ in sorted(ids["flag"] | ids["track"]))
    posts = [
        *(post for room in rooms for post in room.posts),
        *emptied,
        *(post for some in watching for post in some),
    ]
    npcs.man_posts(turn, dict.fromkeys(posts))
    _recall(world, posts)
    _wind_triggers(world, ids["trigger"])
    turn.then(partial(_end_lost_attempts, turn))
    return players, things


def _fit_items(world: World, kinds: set[str], rooms: list[Room]) -> None:
    for item in [each for each in world.every(Item) if each.kind in kinds] if kinds else ():
        _catch_new_lock(world, item)
        stock.conform(item)
        _recount(item)
    placing, stocked = Placing(world), {room.id for room in rooms}
    for id_ in sorted(stocked.union(*(world.atlas.rooms_with.get(kind, ()) for kind in kinds))):
        placing.furnish(id_)


def _fit_rooms(world: World, rooms: list[Room]) -> None:
    for room in rooms:
        plant(world, room)
    for door in dict.fromkeys(w.door for room in rooms for w in room.exits.values() if w.door):
        _catch_new_lock(world, door)
        locks.fit(world, door)


def _recount(heap: Item) -> None:
    """A heap that nobody has touched is as big as the files say."""
    if heap.placed and not heap.handled and heap.kind in heap.world.atlas.items:
        more = heap.spec.coins - heap.coins
        coins.mint(heap, max(0, more), coins.Cause.HEAP)
        coins.melt(heap, max(0, -more), coins.Cause.LOST)


def _catch_new_lock(world: World, fitted_to: Door | Item) -> None:
    """A lock that play has opened is waiting to relock. One that is not has just been written."""
    lock, spec = locks.lock_of(world, fitted_to), fitted_to.spec
    if not (lock and spec.lock) or lock.locked or lock.fitted or spec.relock == float("inf"):
        return
    if not world.deadline(lock.id, "relock") and (isinstance(fitted_to, Door) or fitted_to.placed):
        lock.closed = lock.locked = True


def _fit_tracks(turn: Turn, ids: set[str]) -> None:
    world = turn.world
    if not ids:
        return
    refit(
        world,
        [track for track in world.every(Track) if track.definition in ids],
        [former for former in world.every(FormerTrack) if former.definition in ids],
    )
    for spec in world.atlas.tracks.values():
        lively = spec.id in ids and isinstance(spec, StepSpec) and not spec.dormant
        if lively and holder_for(spec, None) == WORLD:
            marking.start(turn, spec, WORLD)


def _recall(world: World, posts: list[Post]) -> None:
    """One whose rounds no longer take in where it stands goes back to its post."""
    for post in posts:
        npc = world.find(Npc, post.id)
        if npc and post not in npc.room.beats and not any(busy(npc) for busy in npcs.OCCUPIED):
            world.schedule_once(post.room, "return", 0, post.id)


def _wind_triggers(world: World, ids: set[str]) -> None:
    """One that has been made more frequent does not first wait out its old time."""
    for spec in filter(None, map(world.atlas.triggers.get, ids)):
        for holder in (spec.when.in_ or [WORLD]) if spec.when.every else ():
            due: Deadline | None = world.deadline(holder, "trigger", spec.id)
            if due and spec.when.every and due.at > world.now + spec.when.every:
                world.schedule(holder, "trigger", spec.when.every, spec.id)
    if ids:
        triggers.wind_clocks(world)


def _end_lost_attempts(turn: Turn) -> None:
    """An attempt at something that is gone costs nothing."""
    world = turn.world
    for attempt in world.every(Attempt):
        who = world.find(Character, attempt.holder)
        if who and who.holder and not attempt.rival:
            mine = turn.by(who)
            skill = SKILLS[attempt.kind](mine, attempt)
            try:
                skill.check()
                if obstacle := skill.obstacle():
                    raise Refused("{why}", why=obstacle)
            except Refused as refusal:
                mine.tell(refusal.template, **refusal.roles)
                strays.let_off(mine)


def _wake_new(turn: Turn) -> None:
    world = turn.world
    for who in {c.holder: c for c in world.every(Character) if c.holder and c.linked}.values():
        if who.room.scenes or who.room.beats or who.room.timed:
            marking.enter_scenes(turn.by(who))
            movement.wake_room(turn.by(who))
