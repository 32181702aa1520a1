"""Putting things back as the world files have them. What players own or have left is spared."""

from collections import Counter
from collections.abc import Sequence

from emberhold.content.atlas import Exit, Room
from emberhold.content.names import area_of
from emberhold.game import locks, movement, npcs, stock, wounds
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.building.setting import check_may_change
from emberhold.game.building.subjects import Defined, Subject
from emberhold.game.conditions import flag_holder
from emberhold.game.cues import world_changed
from emberhold.game.items import Item, unpacked
from emberhold.game.ledger import WORLD
from emberhold.game.locks import Lock, lock_of
from emberhold.game.patches import Patch, patches_in
from emberhold.game.pondering import BREATHER
from emberhold.game.reloading.placing import left_in
from emberhold.game.tracks import marking, road
from emberhold.game.tracks.track import SCENES, Track, holder_for, track_id
from emberhold.game.triggers import wind_clocks
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, Flag

EFFORT_A_TURN = 300  # rooms, NPCs and things
KINDS_A_TURN = 150  # that are put back in one place

_MEMORIES = ("paid", "taught", "fired", "tried")


def reset(turn: Turn, subject: Subject) -> None:
    world = turn.world
    if isinstance(subject, Defined):
        _definition(turn, subject)
    elif isinstance(subject, Patch):
        subject.picked = subject.damaged = 0
    elif isinstance(subject, Body):
        check_may_change(turn, subject)
        _refresh(turn, subject)
    elif isinstance(subject, Exit):
        if not subject.door:
            raise Refused("There is no door that way to reset.")
        _relock(turn, lock_of(world, subject.door))
    elif subject.placed:
        _restock(turn, subject.id)
        _relock(turn, lock_of(world, subject))
    else:
        raise Refused("{The item} has been moved, or was made in play.", item=subject)


def _definition(turn: Turn, subject: Defined) -> None:
    world, id_ = turn.world, subject.id
    if subject.kind == "room":
        return _room(turn, world.atlas.rooms[id_])
    if subject.kind == "track":
        holder = holder_for(world.atlas.tracks[id_], turn.who)
        if track := world.find(Track, track_id(holder, id_)):
            road.call_off(turn, track)
        world_changed(turn, id_)
    elif subject.kind == "flag":
        world.unflag(flag_holder(world, id_, turn.who) or "", id_)
        world_changed(turn, id_)
    elif subject.kind == "trigger":
        world.unflag(WORLD, f"fired/{id_}")
        wind_clocks(world)
        movement.wake_room(turn)
    elif subject.kind not in ("attempt", "npc"):
        raise Refused("Play changes nothing of the {subject} itself.", subject=subject)
    return _forget(turn.player, id_)


def _forget(who: Character, id_: str) -> None:
    """So that the builder can earn its rewards, or set it off, once more."""
    for flag in who.world.held(Flag, who.id):
        sort, source, *_ = *flag.id.removeprefix(f"flag@{who.id}/").split("/"), ""
        if sort in _MEMORIES and source == id_:
            who.world.destroy(flag)


def reset_rooms(turn: Turn, rooms: Sequence[str]) -> bool:
    """These are the last rooms of an area. False if some are left for a later turn."""
    world, effort = turn.world, 0
    for id_ in rooms:
        if effort >= EFFORT_A_TURN:
            world.schedule(WORLD, "reset area", BREATHER, id_)
            return False
        _room(turn, room := world.atlas.rooms[id_])
        effort += 1 + len(room.beats) + len(list(unpacked(world.held(Item, id_))))
    return True


@timer("reset area")
def _go_on(turn: Turn, deadline: Deadline) -> None:
    rooms = turn.world.atlas.rooms_in.get(area_of(deadline.subject), [])
    if deadline.subject in rooms:
        reset_rooms(turn, rooms[rooms.index(deadline.subject) :])


def _room(turn: Turn, room: Room) -> None:
    world = turn.world
    for item in world.held(Item, room.id):
        if item.spec.fixed and not item.placed:
            purge(turn, item)
    _restock(turn, room.id)
    for way in room.exits.values():
        _relock(turn, lock_of(world, way.door) if way.door else None)
    for patch in patches_in(world, room):
        patch.picked = patch.damaged = 0
    for spec in room.scenes:
        track = world.find(Track, track_id(SCENES, spec.id))
        if track and (track.value != track.first or track.reached):
            marking.reset(turn, track)
    for npc in world.held(Npc, room.id):
        if npc.id.startswith(npcs.SPAWNED):
            npcs.dismiss(turn, npc)
    for post in room.posts:
        world.cancel(room.id, "return", post.id)
        if (posted := world.find(Npc, post.id)) and not posted.fighting:
            _refresh(turn, posted)
    npcs.man_posts(turn, room.posts)


def _restock(turn: Turn, holder: str) -> None:
    world = turn.world
    placed = Counter(item.kind for item in world.held(Item, holder) if item.placed)
    lacking = stock.wanted_in(world, holder) - placed
    kinds = [kind for kind in lacking if not world.atlas.items[kind].unique]
    if len(kinds) > KINDS_A_TURN:
        world.schedule(holder, "reset things", BREATHER)
        del kinds[KINDS_A_TURN:]
    for kind in kinds:
        world.cancel(holder, "renew", kind)
    stock.top_up(world, holder, *kinds)
    for item in world.held(Item, holder):
        if item.placed and item.spec.container:
            _restock(turn, item.id)
            _relock(turn, lock_of(world, item))


@timer("reset things")
def _restock_more(turn: Turn, deadline: Deadline) -> None:
    _restock(turn, deadline.holder)


def _relock(turn: Turn, lock: Lock | None) -> None:
    if lock and not lock.fitted:
        locks.swing_shut(turn.by(None), lock)
        lock.locked, lock.scratched, lock.jammed_until = bool(lock.spec.lock), False, 0
        turn.world.cancel(lock.id, "relock")


def _refresh(turn: Turn, body: Body) -> None:
    body.tire(-body.full_stamina)
    for track in wounds.recoveries(body):
        turn.world.destroy(track)
    post = turn.world.atlas.posts.get(body.id)
    if post and body.holder != post.room:
        movement.carry_off(turn.by(body), post.room)


def purge(turn: Turn, doomed: Item | Npc) -> None:
    """One that the files place comes back in its own time."""
    if isinstance(doomed, Npc):
        npcs.return_later(turn.world, doomed)
        return npcs.dismiss(turn, doomed)
    if doomed.placed and any(each.spec.unique for each in unpacked([doomed])):
        raise Refused(
            "{The item} is or holds something unique, which would never come back.", item=doomed
        )
    for theirs in [each for each in left_in(doomed) if each.handled]:
        stock.move(theirs, doomed.holder)
    return stock.destroy(doomed)
