"""NPCs take up their posts, wander, patrol and speak. With no player near, they do nothing."""

from collections.abc import Callable, Iterable

from emberhold.content.atlas import Exit, Post
from emberhold.content.places import Answer
from emberhold.game import movement
from emberhold.game.bodies import Character, Npc
from emberhold.game.conditions import holds
from emberhold.game.cues import WATCHERS, Cue, cue, world_changed
from emberhold.game.ledger import Record, record
from emberhold.game.locks import lock_of, swing_shut
from emberhold.game.readouts.talk import on_channel
from emberhold.game.stealth import hiding
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.text.style import Style

SPAWNED = "npc#spawned/"  # how the id of one with no post begins

# An NPC of whom any of these is true neither wanders nor chats.
OCCUPIED: list[Callable[[Npc], bool]] = []


@record("rounds")
class Round(Record):
    """How far along its patrol an NPC has got."""

    leg: int = 0


def man_posts(turn: Turn, posts: Iterable[Post]) -> None:
    """Fill each post whose conditions hold, and empty each whose conditions do not."""
    world = turn.world
    for post in posts:
        npc = world.find(Npc, post.id)
        wanted = holds(world, post.spec, None, post.room)
        if wanted and not npc and not world.deadline(post.room, "return", post.id):
            appear(turn, post.id, post.spec.npc, post.room)
        elif npc and not wanted:
            dismiss(turn, npc)


def appear(turn: Turn, id_: str, kind: str, room: str) -> Npc:
    npc = turn.world.add(Npc(id=id_, holder=room, kind=kind))
    turn.by(npc).tell_others("{Actor} {arrive/arrives}.")
    hiding.meet(turn.by(npc))
    _wake(npc)
    return npc


def dismiss(turn: Turn, npc: Npc) -> None:
    turn.by(npc).tell_others("{The actor} {leave/leaves}.")
    for uprooter in movement.UPROOTERS:
        uprooter(turn.by(npc))
    turn.world.destroy(npc)


def return_later(world: World, npc: Npc) -> None:
    """Have one who is taken from a post come back to it in time."""
    if post := world.atlas.posts.get(npc.id):
        world.schedule(post.room, "return", npc.spec.renew or world.rules.world.renew, post.id)


@timer("return")
def come_back(turn: Turn, deadline: Deadline) -> None:
    if post := turn.world.atlas.posts.get(deadline.subject):
        npc = turn.world.find(Npc, post.id)
        if npc and npc.holder not in _beat(npc):
            movement.carry_off(turn.by(npc), post.room)
        man_posts(turn, [post])


@timer("lapse")
def flag_lapses(turn: Turn, deadline: Deadline) -> None:
    world_changed(turn, deadline.subject)


def speak(turn: Turn, words: str) -> None:
    with on_channel(turn, "say"):
        turn.sound('{The actor} {say/says}, "{words}"', words=Style.SPEECH(words))


def answer(turn: Turn, npc: Npc, topic: str, answers: Iterable[Answer]) -> bool:
    """Give the first answer whose conditions hold for the player who asked."""
    for each in answers:
        if holds(turn.world, each, turn.actor):
            if each.say:
                turn.tell('{The npc} says, "{words}"', npc=npc, words=Style.SPEECH(each.say))
            cue(turn, each.do, Cue.for_actor(turn, f"{npc.kind}/{topic}", npc.spec.origin))
            return True
    return False


def _beat(npc: Npc) -> set[str]:
    post = npc.world.atlas.posts.get(npc.id)
    return {post.room, *post.spec.wanders, *post.spec.patrol} if post else {npc.holder}


def _wake(npc: Npc) -> None:
    world, beat = npc.world, _beat(npc)
    if (npc.spec.says or len(beat) > 1) and any(world.held(Character, room) for room in beat):
        # A patrol keeps time, so that it can be learnt.
        unevenly = 1 if _rounds(npc) else world.dice.choose((0.7, 0.85, 1, 1.15, 1.3))
        world.schedule_once(npc.id, "stir", npc.spec.every * unevenly)


def _wake_those_near(turn: Turn) -> None:
    posted = (turn.world.find(Npc, post.id) for post in turn.room.beats)
    for npc in (*filter(None, posted), *turn.world.held(Npc, turn.room.id)):
        if not turn.world.deadline(npc.id, "stir"):
            _wake(npc)


def _rounds(npc: Npc) -> list[str]:
    """The rooms of its patrol in order, ending where they begin."""
    post = npc.world.atlas.posts.get(npc.id)
    return npc.world.atlas.rounds(post.spec.stops(post.room)) if post and post.spec.patrol else []


def can_take(npc: Npc, way: Exit) -> bool:
    lock = lock_of(npc.world, way.door) if way.door else None
    keyed = npc.spec.watch is not None and npc.spec.watch.keys
    barred = lock is not None and lock.locked and (lock.jammed or not keyed)
    return not barred and holds(npc.world, way.spec, npc)


def way_to(npc: Npc, room: str) -> Exit | None:
    ways = npc.room.exits.values()
    return next((way for way in ways if way.to == room and can_take(npc, way)), None)


def go(turn: Turn, way: Exit) -> None:
    """Take a way that `can_take` allows, and leave its door as it was."""
    lock = lock_of(turn.world, way.door) if way.door else None
    if not (lock and lock.closed):
        return movement.step(turn, way)
    locked, lock.locked = lock.locked, False
    movement.open_way(turn, way)
    movement.step(turn, way)
    verb = "{lock/locks}" if locked else "{close/closes}"
    turn.tell_others(f"{{The actor}} {verb} {{the door}} again.", door=lock)
    swing_shut(turn, lock)
    lock.locked = locked
    return None


def _patrol(turn: Turn, npc: Npc, rounds: list[str]) -> None:
    world, id_ = turn.world, f"round@{npc.id}"
    progress = world.find(Round, id_) or world.add(Round(id=id_, holder=npc.id))
    # One who was called away, or finds the way barred, takes the next leg that starts from here.
    for skipped in range(legs := len(rounds) - 1):
        leg = (progress.leg + skipped) % legs
        if rounds[leg] == npc.holder and (way := way_to(npc, rounds[leg + 1])):
            progress.leg = leg + 1
            go(turn, way)
            return


@timer("stir")
def stir(turn: Turn, deadline: Deadline) -> None:
    npc, world = turn.actor, turn.world
    assert isinstance(npc, Npc)
    if not any(occupied(npc) for occupied in OCCUPIED) and movement.is_free(turn):
        beat = _beat(npc)
        ways = [way for way in npc.room.exits.values() if way.to in beat and can_take(npc, way)]
        talkative = bool(npc.spec.says) and (not ways or world.dice.choose((True, False)))
        if talkative:
            speak(turn, world.dice.choose(npc.spec.says))
        if rounds := _rounds(npc):
            _patrol(turn, npc, rounds)
        elif ways and not talkative:
            go(turn, world.dice.choose(ways))
    _wake(npc)


movement.WAKERS.append(_wake_those_near)
WATCHERS.append(lambda turn, changed: man_posts(turn, turn.world.atlas.posts_watching[changed]))
