"""How fights begin, and how they meet the rest of the game: walking, links and outages."""

from functools import partial

from emberhold.game import movement, npcs
from emberhold.game.attempts import stages
from emberhold.game.bodies import Body, Character, Npc, npcs_in
from emberhold.game.fighting import arming, endings, exchanges, goals, minds, muster
from emberhold.game.fighting.fighters import Act, Fight, Fighter, fighter_of
from emberhold.game.perception import Sight, is_dark, sight
from emberhold.game.stealth import hiding
from emberhold.game.turn import Refused, Turn
from emberhold.text.sentence import commands_marked


def check_ground(turn: Turn) -> None:
    if turn.room.spec.safe:
        raise Refused("This is a place of peace. Nobody fights here.")


def engage(turn: Turn, attacker: Body, target: Body) -> Fighter | None:
    """Set one body on another, if that can be. Returns the attacker's part in the fight."""
    if attacker.fighting or attacker.holder != target.holder or attacker.room.spec.safe:
        return None
    if (theirs := fighter_of(target)) and theirs.fight.duel:
        return None
    if not theirs:
        movement.stop_creeping(turn.by(target))
        stages.hold(turn.by(target))
        if attacker.holder != target.holder:  # holding a climb has left them on a ledge
            return None
    world, mine = turn.world, turn.by(attacker)
    ambush = sight(target, attacker, is_dark(world, attacker.room)) is Sight.NONE
    duel = isinstance(attacker, Character) and isinstance(target, Character)
    fight = theirs.fight if theirs else None
    fight = fight or world.add(Fight(id=world.new_id("fight"), holder=attacker.holder, duel=duel))
    fight.suspended = False
    hiding.reveal(turn.by(target))
    hiding.reveal(mine, "{The actor} {burst/bursts} from hiding!")
    if not duel:
        mine.narrate("{The actor} {attack/attacks} {the foe}!", foe=target)
    me = muster.enlist(mine, fight, target)
    me.ambush, me.aloof = ambush, arming.shoots(attacker) and not (theirs or duel)
    if not theirs:
        theirs = muster.enlist(turn.by(target), fight, attacker)
        theirs.act = Act.NOTHING if ambush else Act.STRIKE
        fight.since, fight.sized_up = world.now, isinstance(target, Character)
        if isinstance(target, Character):
            exchanges.brief_at_last(turn.by(target))
    npc, player = (attacker, target) if isinstance(attacker, Npc) else (target, attacker)
    if isinstance(npc, Npc):
        goals.take_up(turn.by(player), npc)
        if npc is attacker and not fight.fought and not fight.under_way:
            minds.plan(me)
        _bring_allies(turn, fight, npc, player, late=ambush)
    exchanges.wind(fight)
    return me


def _bring_allies(turn: Turn, fight: Fight, npc: Npc, player: Body, late: bool) -> None:
    for ally in npcs_in(turn.world, npc.holder):
        if ally.kind in npc.spec.allies and not ally.fighting:
            turn.by(ally).narrate("{Actor} {join/joins} in against {the foe}.", foe=player)
            muster.enlist(turn.by(ally), fight, player).act = Act.NOTHING if late else Act.STRIKE


def set_upon(turn: Turn, npc: Npc, character: Character) -> None:
    """An NPC attacks, unless the character has just been beaten or has no player."""
    spared = turn.world.flagged(character.id, endings.spared_in(character.holder))
    if npc.exists and character.linked and not spared:
        engage(turn, npc, character)


def _notice(turn: Turn, npc: Npc, character: Character) -> None:
    if npc.spec.hostile:
        turn.then(partial(set_upon, turn, npc, character))


def current(turn: Turn) -> Fighter | None:
    """The actor's part in a fight, if there is still anyone to fight."""
    me = fighter_of(turn.actor)
    if me and not muster.goes_on(turn, me.fight):
        return None
    if me:
        me.fight.suspended = False
    return fighter_of(turn.actor)


def _hinder(turn: Turn) -> None:
    if (me := fighter_of(turn.actor)) and me.foes:
        how = commands_marked("`flee`, with the way if you like, or `yield`")
        raise Refused("You cannot just walk out of a fight: {how}.", how=how)


def withdraw(turn: Turn) -> None:
    """The actor is taken out of their fight by something outside it."""
    if me := fighter_of(turn.actor):
        fight = me.fight
        muster.discharge(turn.actor)
        turn.then(partial(exchanges.advance, turn, fight))


def _arrive(turn: Turn) -> None:
    player = turn.player
    if turn.room.spec.safe:
        player.refuge = player.holder
    if (me := fighter_of(player)) and me.fight.holder != player.holder:
        withdraw(turn)


def falter(turn: Turn) -> None:
    """The actor's link is lost."""
    if me := fighter_of(turn.actor):
        if len(me.fight.players) == 1:
            me.fight.since = turn.world.now
        exchanges.advance(turn, me.fight)


def resume(turn: Turn) -> None:
    """The actor's player is back."""
    world, player = turn.world, turn.player
    if world.flagged(player.id, endings.UNTOLD):
        world.unflag(player.id, endings.UNTOLD)
        turn.tell("While your link was lost, the fight went against you.")
    me = fighter_of(player)
    if me and muster.goes_on(turn, fight := me.fight):
        # With others waiting, logging in again is no way to stop the clock.
        if fight.suspended or len(fight.players) == 1:
            fight.suspended, fight.since = False, world.now
        exchanges.wind(fight)
        turn.tell("You are still fighting.")
        exchanges.brief_at_last(turn)


def abandon(turn: Turn) -> None:
    """The actor is leaving the game. That is yielding, unless an outage took them from it."""
    if me := fighter_of(turn.actor):
        fight = me.fight
        if fight.suspended or not me.foes:
            muster.discharge(turn.actor)
        else:
            endings.give_in(turn, me)
        exchanges.advance(turn, fight)


def suspend_all(turn: Turn) -> None:
    """At a start, no fight goes on until one of its players is back."""
    world = turn.world
    for fight in world.every(Fight):
        if muster.goes_on(turn, fight):
            fight.since = world.now
            fight.suspended = not any(each.linked for each in fight.players)
            if fight.suspended:
                world.cancel(fight.id, "exchange")
            else:
                exchanges.wind(fight)


hiding.NOTICERS.append(_notice)
movement.HINDERS.append(_hinder)
movement.UPROOTERS.append(withdraw)
movement.WAKERS.append(_arrive)
npcs.OCCUPIED.append(lambda npc: npc.fighting)
