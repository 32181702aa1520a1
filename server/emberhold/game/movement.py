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
from emberhold.game.tracks.marking import enter_scenes, leave_scenes
from emberhold.game.turn import Refused, Turn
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
    if not holds(turn.world, way.spec, turn.actor):
        raise Refused("{why}", why=way.spec.refusal)
    for hinder in HINDERS:
        hinder(turn)
    stages.hold(turn)
    if turn.actor.holder != origin:
        return  # holding a climb has left them on a ledge
    rouse(turn)
    lock = lock_of(turn.world, way.door) if way.door else None
    if lock and lock.closed:
        open_by_hand(turn, lock)
    following = followers(turn)
    step(turn, way)
    for follower in following:
        if holds(turn.world, way.spec, follower) and is_free(turn.by(follower)):
            turn.by(follower).tell("You follow {leader}.", leader=turn.actor)
            step(turn.by(follower), way)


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
        if each.holder == actor.holder and each.linked and not (each.resting or attempt_of(each))
    ]


def step(turn: Turn, way: Exit) -> None:
    if way.spec.hidden:
        going, coming = "out of sight", "from nowhere obvious"
    else:
        going = way.name if way.name in OPPOSITE else f"by the {way.name}"
        back = way.back or ""
        coming = _FROM.get(back) or f"{'from' if back in OPPOSITE else 'by'} the {back}"
    turn.tell_others("{Actor} {go/goes} {way}.", way=going)
    template = "{Actor} {arrive/arrives} {way}." if way.back else "{Actor} {arrive/arrives}."
    relocate(turn, way.to, template, way=coming)


def relocate(turn: Turn, room: str, arrival: str, **roles: object) -> None:
    """Put the actor in another room, by whatever means, and tell those who are there."""
    depart(turn)
    turn.actor.holder = room
    turn.tell_others(arrival, **roles)
    arrive(turn)


def depart(turn: Turn) -> None:
    if isinstance(turn.who, Character):
        room = turn.room
        emit(turn, "leave", room.id)
        leave_scenes(turn, room.scenes)


def arrive(turn: Turn) -> None:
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
    stages.release(turn)
    for uprooter in UPROOTERS:
        uprooter(turn)
    rouse(turn)
    if room != turn.actor.holder:
        turn.tell_others("{Actor} {are/is} gone.")
        relocate(turn, room, "{Actor} {arrive/arrives}.")
