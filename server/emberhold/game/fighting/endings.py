"""The ways out of a fight: falling, yielding and running."""

import math
from functools import partial

from emberhold.content.atlas import Exit
from emberhold.game import movement, npcs, stock
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.conditions import holds
from emberhold.game.events import emit
from emberhold.game.fighting import goals, muster
from emberhold.game.fighting.fighters import Fighter
from emberhold.game.items import money, named, unpacked
from emberhold.game.ledger import WORLD
from emberhold.game.locks import lock_of, open_by_hand
from emberhold.game.trade import coins
from emberhold.game.turn import Turn
from emberhold.rules.tracks import smaller_die
from emberhold.text import words
from emberhold.text.style import Style

UNTOLD = "beaten-in-absence"


def spared_in(room: str) -> str:
    """The flag of one whom NPCs leave alone. It holds in one room, or it would be a passport."""
    return f"spared/{room}"


def fall(turn: Turn, me: Fighter) -> None:
    body = turn.actor
    turn.narrate("{The actor} {go/goes} down.")
    if isinstance(body, Npc):
        _lose_npc(turn, me, body, fell=True)
    else:
        _lose(turn, me)


def give_in(turn: Turn, me: Fighter) -> None:
    turn.narrate("{Actor} {give/gives} up the fight.")
    _lose(turn, me)


def _lose(turn: Turn, me: Fighter) -> None:
    """All that a defeat costs falls in the turn of the defeat."""
    world, player, foe, duel = turn.world, turn.player, me.foe, me.fight.duel
    victors = dict.fromkeys(b.kind for each in me.foes if isinstance(b := each.body, Npc))
    muster.discharge(player)
    if not player.linked:
        world.flag(player.id, UNTOLD)
    if duel and foe:
        return turn.by(foe.body).narrate("{Actor} {win/wins} the duel.")
    heard = [emit(turn, "beaten", kind, again=at > 0) for at, kind in enumerate(victors)]
    player.tire(player.full_stamina)
    spilt, forfeit = _spill(player), coins.forfeit(player)
    losses = [money(forfeit)] * bool(forfeit) + ["some of your supplies"] * spilt
    turn.show(Style.BAD("You are beaten."))
    come_to = partial(_come_to, turn, player.holder, losses)
    return turn.then(come_to) if any(heard) else come_to()


def _come_to(turn: Turn, field: str, losses: list[str]) -> None:
    """In shelter, unless a trigger has had them carried somewhere else."""
    world, player = turn.world, turn.player
    refuge = player.refuge if player.refuge in world.atlas.rooms else world.atlas.start
    left_lying = player.holder == field
    world.flag(
        player.id, spared_in(refuge if left_lying else player.holder), world.rules.combat.spared
    )
    if left_lying:
        turn.show(Style.BAD("Somehow, you drag yourself to shelter."))
        movement.carry_off(turn, refuge)
    if losses:
        turn.tell("You have lost {things} on the way.", things=words.listed(losses))
    turn.tell("You are spent and sore, but alive. A few minutes' `rest` will mend that.")


def _spill(player: Character) -> bool:
    """Each supply drops a die, but never to nothing."""
    spilt = False
    for item in unpacked(player.carried):
        if smaller := smaller_die(player.world.rules.tracks, item.die):
            item.die, spilt = smaller, True
    return spilt


def _lose_npc(turn: Turn, me: Fighter, npc: Npc, fell: bool) -> None:
    world, fight, foe = turn.world, me.fight, me.foe
    for player in fight.players:
        emit(turn.by(player), "defeat", npc.kind)
    replaced = goals.is_last_stand(fight, npc)
    if fell and not replaced:
        _drop_loot(turn, npc)
    muster.discharge(npc)
    world.destroy(npc)
    if replaced and foe:
        turn.tell_room(fight.holder, "There are more where that one came from.")
        fresh = npcs.appear(turn, npc.id, npc.kind, fight.holder)
        muster.enlist(turn.by(fresh), fight, foe.body)
    elif fell or not (post := world.atlas.posts.get(npc.id)):
        npcs.return_later(world, npc)
    else:
        away = min(world.rules.combat.rally, npc.spec.renew or world.rules.combat.rally)
        world.schedule(post.room, "return", away, post.id)


def _drop_loot(turn: Turn, npc: Npc) -> None:
    """It is litter, so that it cannot pile up, unless there will never be any more."""
    world, spec = turn.world, npc.spec
    dropped = [
        stock.make(world, kind, npc.id)
        for kind in spec.loot
        if not world.atlas.items[kind].unique or world.first_time(WORLD, f"looted/{kind}")
    ]
    if spec.coins:
        dropped.append(coins.new_pile(world, npc.id))
        coins.mint(dropped[-1], spec.coins, coins.Cause.LOOT)
    if dropped:
        turn.tell_others("{The actor} {leave/leaves} {things} behind.", things=named(dropped))
    for item in dropped:
        stock.move(item, npc.holder)
        if item.exists and spec.renew == math.inf:
            item.handled = False


def is_open(body: Body, way: Exit) -> bool:
    """Whether it can be taken at a run. There is no time for keys."""
    lock = lock_of(body.world, way.door) if way.door else None
    return holds(body.world, way.spec, body) and not (lock and lock.locked)


def run_off(turn: Turn, me: Fighter) -> None:
    body = turn.actor
    if isinstance(body, Npc):
        turn.narrate("{The actor} {break/breaks} away, and {are/is} gone.")
        return _lose_npc(turn, me, body, fell=False)
    if not (way := turn.room.exits.get(me.way)):  # a builder has just taken it away
        return turn.tell("That way is gone.")
    turn.narrate("{Actor} {break/breaks} away!")
    muster.discharge(body)
    return dash(turn, way)


def dash(turn: Turn, way: Exit) -> None:
    """Go alone, by a way that is open."""
    if way.door and (lock := lock_of(turn.world, way.door)) and lock.closed:
        open_by_hand(turn, lock)
    movement.step(turn, way)
