"""Going from room to room."""

from collections.abc import Callable

from emberhold.content.atlas import OPPOSITE, Exit
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Character
from emberhold.game.conditions import holds
from emberhold.game.events import emit
from emberhold.game.locks import lock_of, open_by_hand
from emberhold.game.parties import companions, leader_of
from emberhold.game.sights import room_view
from emberhold.game.stealth import hiding
from emberhold.game.tracks.marking import enter_scenes, leave_scenes
from emberhold.game.turn import Refused, Turn
from emberhold.game.visits import note_secret
from emberhold.game.wounds import rouse

# What sleeps in an empty room, and wakes when a player comes.
WAKERS: list[Callable[[Turn], None]] = []
# Each may raise Refused to keep the actor from walking, or from following. They change nothing.
HINDERS: list[Callable[[Turn], None]] = []
# Each ends something that holds the actor to a place, before they are carried off.
UPROOTERS: list[Callable[[Turn], None]] = []

_FROM = {"up": "from above", "down": "from below", "in": "from inside", "out": "from outside"}


def walk(turn: Turn, way: Exit) -> None:
    origin = turn.actor.holder
    check_way(turn, way)
    stop_creeping(turn)
    attempt = attempt_of(turn.actor)
    lock = lock_of(turn.world, way.door) if way.door else None
    if attempt and lock and attempt.target == lock.id and attempt.points < lock.rating:
        stages.check_free(turn.actor)  # to hold would not open it
    stages.hold(turn)
    if attempt and turn.script.waiting:  # what the attempt earned happens where it was made
        return turn.at_last(lambda: _walk_on(turn, way, origin) if is_free(turn) else None)
    return _walk_on(turn, way, origin)


def _walk_on(turn: Turn, way: Exit, origin: str) -> None:
    if turn.actor.holder != origin:
        return  # holding a climb has left them on a ledge
    hiding.reveal(turn)
    rouse(turn)
    open_way(turn, way)
    following = followers(turn)
    step(turn, way)
    for follower in following:
        behind = turn.by(follower)
        if holds(turn.world, way.spec, follower) and is_free(behind):
            behind.tell("You follow {leader}.", leader=turn.actor)
            step(behind, way)
        else:
            behind.tell("You cannot follow {leader}.", leader=turn.actor)


def stop_creeping(turn: Turn) -> None:
    """Drop an attempt to hide or sneak. To hold it would hide them, or take them another way."""
    if (attempt := attempt_of(turn.actor)) and attempt.kind in (hiding.HIDE, hiding.SNEAK):
        stages.release(turn)


def check_way(turn: Turn, way: Exit) -> None:
    for hinder in HINDERS:
        hinder(turn)
    if not holds(turn.world, way.spec, turn.actor):
        raise Refused("{why}", why=way.spec.refusal)


def open_way(turn: Turn, way: Exit) -> None:
    lock = lock_of(turn.world, way.door) if way.door else None
    if lock and lock.closed:
        open_by_hand(turn, lock)


def is_shut(turn: Turn, way: Exit) -> bool:
    lock = lock_of(turn.world, way.door) if way.door else None
    return lock is not None and lock.closed


def is_free(turn: Turn) -> bool:
    """Whether nothing hinders the actor from walking."""
    try:
        for hinder in HINDERS:
            hinder(turn)
    except Refused:
        return False
    return True


def followers(turn: Turn) -> list[Character]:
    """Those of the actor's party who are here and free to follow their leader."""
    actor = turn.actor
    if not isinstance(actor, Character) or not actor.party or leader_of(actor) is not actor:
        return []
    return [
        each
        for each in companions(actor)[1:]
        if each.holder == actor.holder
        and each.linked
        and each.cover is None
        and not (each.resting or attempt_of(each))
    ]


def going(way: Exit) -> str:
    if way.spec.hidden:
        return "out of sight"
    return way.name if way.name in OPPOSITE else f"by the {way.name}"


def coming(way: Exit) -> str:
    """Where one who takes this way is seen to come from."""
    back = way.back
    if way.spec.hidden or not back:
        return "from nowhere obvious"
    return _FROM.get(back) or f"{'from' if back in OPPOSITE else 'by'} the {back}"


def step(turn: Turn, way: Exit) -> None:
    note_secret(turn.actor, way)
    turn.tell_others("{Actor} {go/goes} {way}.", way=going(way))
    template = "{Actor} {arrive/arrives} {way}." if way.back else "{Actor} {arrive/arrives}."
    relocate(turn, way.to, template, way=coming(way))


def relocate(turn: Turn, room: str, arrival: str, **roles: object) -> None:
    """Put the actor in another room, by whatever means, and tell those who are there."""
    depart(turn)
    hiding.drop_cover(turn.actor)
    turn.actor.holder = room
    turn.tell_others(arrival, **roles)
    arrive(turn)


def depart(turn: Turn) -> None:
    if isinstance(turn.who, Character):
        room = turn.room
        emit(turn, "leave", room.id)
        leave_scenes(turn, room.scenes)


def arrive(turn: Turn) -> None:
    hiding.meet(turn)
    if isinstance(turn.who, Character):
        room = turn.room
        enter_scenes(turn)
        turn.show(room_view(turn.who))
        wake_room(turn)
        emit(turn, "enter", room.id)


def wake_room(turn: Turn) -> None:
    for waker in WAKERS:
        waker(turn)


def carry_off(turn: Turn, room: str) -> None:
    """Move the actor whatever they were doing."""
    stages.cut_short(turn)
    for uprooter in UPROOTERS:
        uprooter(turn)
    rouse(turn)
    if room != turn.actor.holder:
        turn.tell_others("{Actor} {are/is} gone.")
        relocate(turn, room, "{Actor} {arrive/arrives}.")
