"""Who is in a fight: joining it, leaving it, and its end."""

from functools import partial

from emberhold.game import wounds
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.fighting import arming
from emberhold.game.fighting.fighters import Fight, Fighter, fighter_of
from emberhold.game.stealth import hiding
from emberhold.game.tracks.track import Track
from emberhold.game.trade.offers import call_off
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.terms import Stance

RECOVERING = "recovering"  # from an exchange: a new fight cannot bring the next one sooner


def enlist(turn: Turn, fight: Fight, target: Body) -> Fighter:
    """The actor joins a fight."""
    world, body = turn.world, turn.actor
    hiding.reveal(turn)
    wounds.rouse(turn)
    call_off(turn)
    body.tire(0)  # stamina stops coming back with time
    me = Fighter(id=f"fighter@{body.id}", holder=body.id, fight_id=fight.id, target=target.id)
    world.add(me)
    fight.members = (*(each for each in fight.members if each != body.id), body.id)
    fight.earliest = max(fight.earliest, world.now + world.flagged(body.id, RECOVERING))
    if isinstance(body, Npc):
        body.stance = Stance.STEADY
        world.cancel(body.id, "rally")
        if post := world.atlas.posts.get(body.id):
            world.cancel(post.room, "return", post.id)
        arming.outfit(body)
    me.shown = body.stance
    arming.arm(turn)
    return me


def discharge(body: Body) -> None:
    """Take one out of their fight, with any contest that they are in the middle of."""
    world, me = body.world, fighter_of(body)
    if not me:
        return
    if (attempt := attempt_of(body)) and attempt.rival:
        rival = world.find(Body, attempt.rival)
        world.destroy(rival and attempt_of(rival))
        world.destroy(attempt)
    body.tire(0)
    if fight := world.find(Fight, me.fight_id):
        fight.members = tuple(each for each in fight.members if each != body.id)
        fight.queue = tuple(each for each in fight.queue if each != body.id)
    world.destroy(me)
    if isinstance(body, Npc):
        world.schedule(body.id, "rally", world.rules.combat.rally)
    elif fight and fight.earliest > world.now:
        world.flag(body.id, RECOVERING, fight.earliest - world.now)


def goes_on(turn: Turn, fight: Fight) -> bool:
    """Strike off whoever is gone, and end a fight that has only one side left."""
    world = turn.world
    if not fight.exists:
        return False
    for each in fight.fighters:
        attempt = attempt_of(body := each.body)
        if body.holder != fight.holder:
            discharge(body)
        elif attempt and attempt.rival and f"attempt@{attempt.rival}" not in world.records:
            world.destroy(attempt)
    if any(each.foe for each in fight.fighters):
        return True
    for each in fight.fighters:
        body = each.body
        discharge(body)
        if isinstance(body, Character):
            turn.at_last(partial(_all_clear, turn.by(body)))
    world.destroy(fight)
    return False


def _all_clear(turn: Turn) -> None:
    body = turn.actor
    if body.holder and not body.fighting:
        if penalty := wounds.wound_penalty(body):
            template = (
                "The fight is over. Your wounds take {n} off every skill: `rest` or `treat me`."
            )
            turn.tell(template, n=penalty)
        else:
            turn.tell("The fight is over.")


@timer("rally")
def rally(turn: Turn, deadline: Deadline) -> None:
    """An NPC that has been left alone is whole again, and goes home."""
    world, npc = turn.world, turn.actor
    for track in world.held(Track, npc.id):
        if track.part:
            world.destroy(track)
    if post := world.atlas.posts.get(npc.id):
        world.schedule_once(post.room, "return", 0, post.id)
