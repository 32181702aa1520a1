"""What each of a builder's effects does.

A personal effect falls on each of the cue's people for whom its conditions hold. Any other happens
once, however many people there are.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, get_type_hints

from emberhold.content import vocabulary as v
from emberhold.content.story import QuestSpec, StepSpec
from emberhold.game import breath, growth, locks, npcs, stock, wounds
from emberhold.game.bodies import Character, Npc
from emberhold.game.conditions import flag_holder, holds
from emberhold.game.cues import Cue, perform, world_changed
from emberhold.game.items import Item, money, named, unpacked
from emberhold.game.ledger import WORLD
from emberhold.game.movement import carry_off
from emberhold.game.perception import SOMEONE
from emberhold.game.supplies import douse
from emberhold.game.tracks import marking, news, quests, road
from emberhold.game.tracks.track import Track, holder_for, track_for
from emberhold.game.trade import coins
from emberhold.game.turn import Turn
from emberhold.text import sentence, words

type Performer[E: v.Effect] = Callable[[Turn, E, Cue], None]


def _everyone(turn: Turn, effect: v.Effect, cue: Cue) -> list[Turn]:
    people = (each for each in cue.people if each.holder)
    return [turn.by(each) for each in people if holds(turn.world, effect, each)]


def _anyone(turn: Turn, effect: v.Effect, cue: Cue) -> list[Turn]:
    who = turn.who if turn.who in cue.people else next(iter(cue.people), None)
    who = who if who and who.holder else None
    return [turn.by(who)] if holds(turn.world, effect, who, next(iter(cue.rooms), "")) else []


def _falls_on[E: v.Effect](
    personal: Callable[[Turn, Any], bool],
) -> Callable[[Performer[E]], Performer[E]]:
    def register(performer: Performer[E]) -> Performer[E]:
        def run(effect: E, turn: Turn, cue: Cue) -> None:
            for each in (_everyone if personal(turn, effect) else _anyone)(turn, effect, cue):
                performer(each, effect, cue)

        perform.register(get_type_hints(performer)["effect"], run)
        return performer

    return register


def personal[E: v.Effect](performer: Performer[E]) -> Performer[E]:
    return _falls_on(lambda turn, effect: True)(performer)


def once[E: v.Effect](performer: Performer[E]) -> Performer[E]:
    return _falls_on(lambda turn, effect: False)(performer)


def named_effect(function: Callable[[Turn, Cue], None]) -> Callable[[Turn, Cue], None]:
    """Let world files say `call: name-of-this-function`."""
    v.NAMED_EFFECTS[function.__name__.replace("_", "-")] = function
    return function


def _rooms(effect: v.Placed, cue: Cue) -> Sequence[str]:
    return effect.in_ or cue.rooms


def _own_track(turn: Turn, id_: str) -> bool:
    spec = turn.world.atlas.tracks[id_]
    return not isinstance(spec, StepSpec) or spec.owner.personal


@personal
def tell(turn: Turn, effect: v.Tell, cue: Cue) -> None:
    turn.tell(effect.tell)


@once
def narrate(turn: Turn, effect: v.Narrate, cue: Cue) -> None:
    names_actor = sentence.names_anyone(effect.narrate)
    for room in _rooms(effect, cue):
        if names_actor and turn.who and turn.who.holder == room:
            turn.narrate(effect.narrate)
        else:
            # What names nobody is the world's own doing, which all notice whoever set it off.
            teller = turn if names_actor else turn.by(None)
            teller.tell_room(room, sentence.tell(effect.narrate, {"actor": SOMEONE}))


@once
def announce(turn: Turn, effect: v.Announce, cue: Cue) -> None:
    news.announce(turn, effect.announce)


@perform.register
def mark(effect: v.Mark, turn: Turn, cue: Cue) -> None:
    spec = turn.world.atlas.tracks[effect.mark]
    turns = (_everyone if _own_track(turn, spec.id) else _anyone)(turn, effect, cue)
    # A party's copies are marked together, and once, however many of it the cue falls on.
    tracks: dict[Track, None] = {}
    for each in turns:
        tracks |= dict.fromkeys(marking.copies(each, spec))
    marking.mark(turn, tracks, effect.by)


@_falls_on(lambda turn, effect: _own_track(turn, effect.start))
def start(turn: Turn, effect: v.Start, cue: Cue) -> None:
    spec = turn.world.atlas.tracks[effect.start]
    if holder_for(spec, turn.who) is None or track_for(turn.world, spec.id, turn.who):
        return
    if isinstance(spec, QuestSpec):
        quests.take_on(turn, spec)
    else:
        for track in marking.copies(turn, spec, begin=True):
            marking.show_begun(turn, track)


@_falls_on(lambda turn, effect: _own_track(turn, effect.reset))
def reset(turn: Turn, effect: v.Reset, cue: Cue) -> None:
    if track := track_for(turn.world, effect.reset, turn.who):
        road.call_off(turn, track)


@_falls_on(lambda turn, effect: flag_holder(turn.world, effect.set, None) != WORLD)
def set_flag(turn: Turn, effect: v.Set, cue: Cue) -> None:
    if holder := flag_holder(turn.world, effect.set, turn.who):
        turn.world.flag(holder, effect.set, effect.for_ or math.inf)
        world_changed(turn, effect.set)
        if effect.set in turn.world.atlas.posts_watching:
            turn.world.schedule(WORLD, "lapse", effect.for_ or math.inf, effect.set)


@_falls_on(lambda turn, effect: flag_holder(turn.world, effect.unset, None) != WORLD)
def unset_flag(turn: Turn, effect: v.Unset, cue: Cue) -> None:
    if holder := flag_holder(turn.world, effect.unset, turn.who):
        turn.world.unflag(holder, effect.unset)
        world_changed(turn, effect.unset)


@once
def spawn(turn: Turn, effect: v.Spawn, cue: Cue) -> None:
    """Up to the count, with those already there, so that nothing piles up."""
    world, kind = turn.world, effect.spawn
    for room in effect.in_ or ([turn.who.holder] if turn.who else cue.rooms[:1]):
        if kind in world.atlas.items:
            for _ in range(effect.count - sum(i.kind == kind for i in world.held(Item, room))):
                stock.make(world, kind, room)
        else:
            for number in range(effect.count):
                if (id_ := f"{npcs.SPAWNED}{room}/{kind}/{number}") not in world.records:
                    npcs.appear(turn, id_, kind, room)


@once
def remove(turn: Turn, effect: v.Remove, cue: Cue) -> None:
    world = turn.world
    for room in _rooms(effect, cue):
        for item in world.held(Item, room):
            if item.kind == effect.remove:
                stock.destroy(item)
        for npc in world.held(Npc, room):
            if npc.kind == effect.remove:
                npcs.return_later(world, npc)
                npcs.dismiss(turn, npc)


@personal
def take(turn: Turn, effect: v.Take, cue: Cue) -> None:
    taken = [i for i in unpacked(turn.actor.carried) if i.kind == effect.take][: effect.count]
    if taken:
        turn.tell("You part with {things}.", things=named(taken))
    for item in taken:
        for inside in item.contents:
            stock.move(inside, turn.actor.id)
        stock.destroy(item)


@_falls_on(lambda turn, effect: not effect.npc)
def move(turn: Turn, effect: v.Move, cue: Cue) -> None:
    if not effect.npc:
        return carry_off(turn, effect.move)
    world = turn.world
    found = [npc for room in cue.rooms for npc in world.held(Npc, room) if npc.kind == effect.npc]
    for npc in found or [npc for npc in world.every(Npc) if npc.kind == effect.npc][:1]:
        npcs.return_later(world, npc)
        carry_off(turn.by(npc), effect.move)
    return None


@once
def open_(turn: Turn, effect: v.Open, cue: Cue) -> None:
    for lock in locks.locks_named(turn.world, effect.open):
        locks.unlock(lock)
        if lock.closed:
            locks.swing_open(turn.by(None), lock)


@once
def close(turn: Turn, effect: v.Close, cue: Cue) -> None:
    for lock in locks.locks_named(turn.world, effect.close):
        locks.swing_shut(turn.by(None), lock)


@once
def lock_(turn: Turn, effect: v.Lock, cue: Cue) -> None:
    for lock in locks.locks_named(turn.world, effect.lock):
        locks.swing_shut(turn.by(None), lock)
        lock.locked = bool(lock.spec.lock)


@once
def unlock(turn: Turn, effect: v.Unlock, cue: Cue) -> None:
    for lock in locks.locks_named(turn.world, effect.unlock):
        locks.unlock(lock)


@personal
def wound(turn: Turn, effect: v.Wound, cue: Cue) -> None:
    wounds.wound(turn, effect.wound, effect.part)


@personal
def heal(turn: Turn, effect: v.Heal, cue: Cue) -> None:
    wounds.heal(turn, effect.heal)


@personal
def tire(turn: Turn, effect: v.Tire, cue: Cue) -> None:
    breath.spend(turn, effect.tire)


def _is_owed(turn: Turn, cue: Cue, receipt: str, repeat: bool) -> bool:
    holder = turn.actor.id
    # A list of effects may name one thing twice, as a bonus.
    owed = repeat or (holder, receipt) in cue.paid or turn.world.first_time(holder, receipt)
    if owed:
        cue.paid.add((holder, receipt))
    return owed


@personal
def pay(turn: Turn, effect: v.Pay, cue: Cue) -> None:
    if _is_owed(turn, cue, f"paid/{cue.source}/coins", effect.repeat):
        paid = coins.mint(turn.player, effect.pay, coins.Cause.REWARD)
        turn.tell("You receive {coins}." if paid else "Your purse is full.", coins=money(paid))


@personal
def charge(turn: Turn, effect: v.Charge, cue: Cue) -> None:
    if taken := coins.melt(turn.player, effect.charge, coins.Cause.CHARGE):
        turn.tell("You pay {coins}.", coins=money(taken))


@personal
def reward(turn: Turn, effect: v.Reward, cue: Cue) -> None:
    world, holder = turn.world, turn.actor.id
    receipt = f"paid/{cue.source}/{effect.reward}/{effect.quality or ''}"
    if _is_owed(turn, cue, receipt, effect.repeat):
        made = [
            stock.make(world, effect.reward, holder, effect.quality) for _ in range(effect.count)
        ]
        turn.tell("You receive {things}.", things=named(made))


@personal
def teach(turn: Turn, effect: v.Teach, cue: Cue) -> None:
    if turn.world.first_time(turn.actor.id, f"taught/{cue.source}/{effect.teach}"):
        growth.rise(turn, effect.teach, effect.by)


@once
def call(turn: Turn, effect: v.Call, cue: Cue) -> None:
    v.NAMED_EFFECTS[effect.call](turn, cue)


@named_effect
def douse_lights(turn: Turn, cue: Cue) -> None:
    """Put out every flame in the cue's rooms."""
    world = turn.world
    for room in cue.rooms:
        for holder in (room, *(each.id for each in world.held(Character, room))):
            for item in world.held(Item, holder):
                if item.lit:
                    douse(item)
                    bearer = turn.by(world.find(Character, holder))
                    bearer.tell_room(room, f"{words.capital(item.called())} goes out.")
