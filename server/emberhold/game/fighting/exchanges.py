"""The course of a fight. All of it is in the records, so `advance` can always take it up."""

import math
from functools import partial
from itertools import count

from emberhold.content.places import Supply
from emberhold.game import supplies
from emberhold.game.attempts import stages
from emberhold.game.bodies import Body, Character, Npc, npcs_in
from emberhold.game.fighting import accounts, arming, blows, contests, endings, minds, muster, sides
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Act, Fight, Fighter, beaten, fighter_of, is_asked
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.terms import Characteristic
from emberhold.text.style import Style

# A great fight is settled a few blows to a turn, so that it holds up nobody else.
BLOWS_A_TURN = 6
BREATHER = 0.01  # seconds


def advance(turn: Turn, fight: Fight, overdue: bool = False) -> None:
    """Go as far as can be gone without a player's word. `overdue` goes on without it."""
    if not muster.goes_on(turn, fight) or fight.suspended:
        return None
    if not fight.under_way:
        if not (overdue or _orders_are_in(fight)) or turn.world.now < fight.earliest:
            return wind(fight)
        _begin(turn, fight)
    for acted in count():
        if not fight.queue:
            break
        if acted == BLOWS_A_TURN or not _act(turn, fight):
            return wind(fight)
        if not muster.goes_on(turn, fight):
            return None
    _end(turn, fight)
    return wind(fight)


def _orders_are_in(fight: Fight) -> bool:
    players = [each for each in fight.fighters if isinstance(each.body, Character)]
    awaited = players if fight.duel else [each for each in players if not each.absent] or players
    return all(each.ready for each in awaited)


def patience(fight: Fight) -> float:
    """How long the fight waits for a player's word."""
    rules, players = fight.world.rules.combat, fight.players
    present = [each for each in players if each.linked]
    if not present or (fight.duel and len(present) < len(players)):
        return rules.absent_pace

    def wait(player: Character) -> float:
        if player.pace == 0:
            return math.inf
        return (
            player.patience if fight.under_way else player.pace or rules.pace * player.time_factor
        )

    if len(players) == 1:
        return wait(players[0])
    return max(min(wait(each), rules.shared_pace * each.time_factor) for each in present)


def time_left(fight: Fight) -> float:
    if fight.under_way and not any(map(is_asked, fight.players)):
        return BREATHER
    ready = not fight.under_way and _orders_are_in(fight)
    due = fight.earliest if ready else max(fight.earliest, fight.since + patience(fight))
    return max(0, due - fight.world.now)


def wind(fight: Fight) -> None:
    fight.world.schedule(fight.id, "exchange", time_left(fight))


@timer("exchange")
def exchange_due(turn: Turn, deadline: Deadline) -> None:
    if not (fight := turn.world.find(Fight, deadline.holder)):
        return
    for player in fight.players:
        if is_asked(player) and (side := contests.side_of(turn.by(player))):
            side.turn.show(Style.NOTICE("You have waited long enough, and hold."))
            side.attempt.pressing = False
    if not fight.under_way:
        fight.earliest = min(fight.earliest, turn.world.now)  # a clock may wake a hair early
    advance(turn, fight, overdue=True)


def _answered(turn: Turn) -> None:
    if me := fighter_of(turn.actor):
        advance(turn, me.fight)


stages.ANSWERED.append(_answered)


def _begin(turn: Turn, fight: Fight) -> None:
    fight.under_way = True
    fight.earliest = turn.world.now + turn.world.rules.combat.least
    fighters = fight.fighters
    for me in fighters:
        if me.absent and not me.ready:
            me.act = Act.NOTHING if me.act is Act.STRIKE else me.act
        else:
            me.ready = True
    fight.queue = tuple(me.holder for me in sorted(fighters, key=_initiative))
    for me in fighters:
        if isinstance(me.body, Character):
            accounts.heading(turn.by(me.body), me)


def _initiative(me: Fighter) -> tuple[bool, bool, int, int, bool]:
    """The bolder strike first, and then the quicker. Whoever runs must weather them all."""
    speed = me.body.score(Characteristic.SPEED)
    return me.act is Act.FLEE, not me.ambush, -me.stance.step, -speed, isinstance(me.body, Npc)


def _act(turn: Turn, fight: Fight) -> bool:
    """The part of the first in the queue. False if it has stopped to ask a player."""
    body = turn.world.find(Body, fight.queue[0])
    me = body and fighter_of(body)
    turn = turn.by(body)
    side = (contests.side_of(turn) or _open(turn, me)) if me else None
    if side:
        before = side.attempt.rolls, side.rival.attempt.rolls
        if not contests.run(side):
            if before != (side.attempt.rolls, side.rival.attempt.rolls):  # else they were asked
                _ask(side, fight)
            return False
    if body is None or body.id in fight.queue[:1]:
        fight.queue = fight.queue[1:]
    if side:
        side.dissolve()
        (_settle_blow if isinstance(side, sides.Strike) else _settle_chase)(side)
    return True


def _ask(side: Side, fight: Fight) -> None:
    fight.since = side.world.now
    for each in (side, side.rival):
        if is_asked(each.turn.actor):
            accounts.question(each)


def _open(turn: Turn, me: Fighter) -> Side | None:
    if me.act is Act.FLEE:
        return _bolt(turn, me)
    foe, crowd = me.foe, turn.world.rules.combat.crowd
    if me.act is Act.NOTHING or not foe:
        return None
    if foe.met >= crowd:
        turn.tell("There is no room to get at {the foe}.", foe=foe.body)
        return None
    if foe.aloof and not arming.shoots(turn.actor):
        turn.narrate("{The actor} {close/closes} in on {the foe}.", foe=foe.body)
        return None
    if arming.shoots(turn.actor) and not arming.has_arrows(turn.actor):
        arming.arm(turn)
    return sides.blow(turn, me, foe)


def _bolt(turn: Turn, me: Fighter) -> Side | None:
    body, way = turn.actor, turn.room.exits.get(me.way)
    if isinstance(body, Character) and not (way and endings.is_open(body, way)):
        me.act = Act.NOTHING
        turn.tell("That way out is closed to you.")
    elif able := [each for each in me.foes if each.act is not Act.FLEE and not each.absent]:
        return sides.chase(turn, me, max(able, key=lambda each: each.body.skill(sides.ATHLETICS)))
    else:
        endings.run_off(turn, me)
    return None


def _settle_chase(side: Side) -> None:
    turn, pursuer = side.turn, side.rival.turn.actor
    if side.lead < 0:
        side.me.tries += 1
        turn.narrate(
            "{The actor} {bolt/bolts}, but {the foe} {foe: bar/bars} the way.", foe=pursuer
        )
        accounts.rolls(side)
    else:
        turn.narrate("{The actor} {bolt/bolts}, a step ahead of {the foe}.", foe=pursuer)
        accounts.rolls(side)
        endings.run_off(turn, side.me)


def _settle_blow(side: Side) -> None:
    turn, foe = side.turn, side.rival.me
    body, other = turn.actor, foe.body
    fallen = blows.settle(side)
    foe.met += 1
    if arming.shoots(body) and (arrows := supplies.supply_on(body, Supply.AMMUNITION)):
        supplies.draw_on(turn, arrows)
    if isinstance(other, Npc):
        side.conclude(side.rival.attempt.points, exchange=other.kind)
    if fallen:
        endings.fall(turn.by(fallen.body), fallen)


def _end(turn: Turn, fight: Fight) -> None:
    world = turn.world
    fight.under_way, fight.since = False, world.now
    fight.fought, fight.sized_up = fight.fought + 1, True
    for me in fight.fighters:
        stance = me.stance
        me.body.tire(-world.rules.combat.stances[stance].breath)
        me.kept, me.shown = stance is me.shown and fight.fought > 1, stance
        me.momentum, me.burning = me.momentum - me.burning, 0
        me.staggered, me.met = max(0, me.staggered - 1), 0
        me.ready = me.ambush = me.aloof = False
        me.act = Act.STRIKE if me.act is Act.NOTHING else me.act
    for me in fight.fighters:
        if isinstance(npc := me.body, Npc):
            _call_for_help(turn.by(npc), me, npc)
    for me in fight.fighters:
        if isinstance(me.body, Npc):
            minds.plan(me)
        else:
            brief_at_last(turn.by(me.body))


def brief_at_last(turn: Turn) -> None:
    """Tracks and triggers have their say first, and may yet end the fight."""
    turn.at_last(partial(brief, turn))


def brief(turn: Turn) -> None:
    """Tell the actor how their fight stands."""
    me = fighter_of(turn.actor)
    if not me or not me.foes:
        return
    if not me.fight.under_way:
        accounts.briefing(turn, me, time_left(me.fight))
    elif is_asked(me.body) and (side := contests.side_of(turn)):
        accounts.question(side)
    else:
        turn.tell("The exchange is under way, and waits for another's word.")


def _call_for_help(turn: Turn, me: Fighter, npc: Npc) -> None:
    """Once hurt, it calls, and its allies in the next rooms come."""
    world, foe = turn.world, me.foe
    if me.called or not npc.spec.allies or not beaten(npc) or not foe:
        return
    me.called = True
    cry = "{call/calls} to its kind" if arming.is_beast(npc) else "{cry/cries} out for help"
    turn.narrate(f"{{The actor}} {cry}!")
    for room in dict.fromkeys(way.to for way in npc.room.exits.values()):
        for ally in npcs_in(world, room):
            if ally.kind not in npc.spec.allies or ally.fighting:
                continue
            ways = (way for way in ally.room.exits.values() if way.to == npc.holder)
            if way := next((way for way in ways if endings.is_open(ally, way)), None):
                endings.dash(turn.by(ally), way)
                muster.enlist(turn.by(ally), me.fight, foe.body).called = True
