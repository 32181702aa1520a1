"""What a blow, a bind or an Opening does, and how it is told."""

from emberhold.game.bodies import Body, Character
from emberhold.game.fighting import accounts, arming, gear
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Fighter, toughness
from emberhold.game.fighting.sides import Guard
from emberhold.game.wounds import BEAST_PARTS, PARTS, boxes_in, injure
from emberhold.rules import combat
from emberhold.rules.rulebook_combat import Consequences
from emberhold.rules.terms import Blow, Defence, Severity
from emberhold.text import words
from emberhold.text.style import Style

_LANDS = {
    Blow.GLANCING: (
        "{The actor} {graze/grazes} {foe's} {part} with {weapon}",
        "{The actor} just {clip/clips} {foe's} {part} with {weapon}",
    ),
    Blow.SOLID: (
        "{The actor} {catch/catches} {foe's} {part} with {weapon}",
        "{The actor} {get/gets} through to {foe's} {part} with {weapon}",
    ),
    Blow.HEAVY: (
        "{The actor} {drive/drives} {weapon} into {foe's} {part}",
        "{The actor} {strike/strikes} {foe's} {part} squarely with {weapon}",
    ),
    Blow.GRIEVOUS: ("{The actor} {lay/lays} {foe's} {part} open with {weapon}",),
    Blow.RUINOUS: ("{The actor} {bring/brings} {weapon} home to {foe's} {part}, past all defence",),
}
_STOPPED = {
    Defence.BLOCK: "{The foe} {take/takes} {striker's} {arms} on the shield",
    Defence.PARRY: "{The foe} {turn/turns} {striker's} {arms} aside",
    Defence.DODGE: "{The foe} {slip/slips} away from {striker's} {arms}",
}
_COUNTERS = {
    Defence.BLOCK: "{The actor} {block/blocks}, and {bash/bashes} {foe's} {part} with the shield",
    Defence.PARRY: "{The actor} {parry/parries}, and {riposte/ripostes} to {foe's} {part}",
    Defence.DODGE: "{The actor} {dodge/dodges}, and {find/finds} the gap at {foe's} {part}",
}


def settle(strike: Side) -> Fighter | None:
    """The consequences of a finished contest of arms. Returns whoever falls to it."""
    guard, rules, net = strike.rival, strike.rules.combat, strike.lead
    assert isinstance(guard, Guard)
    fallen = None
    if guard.defence is Defence.BLOCK and guard.weighty:
        guard.turn.actor.tire(rules.jarring)
    if blow := combat.blow_of(rules, net):
        how = strike.world.dice.choose(_LANDS[blow])
        fallen = _land(strike, rules.blows[blow], how, f"a {blow.label} Blow", net)
    elif combat.is_opening(rules, net):
        fallen = _land(
            guard, rules.openings[guard.defence], _COUNTERS[guard.defence], "an Opening", net
        )
    else:
        _miss(strike, guard)
    accounts.rolls(strike)
    return fallen


def _miss(strike: Side, guard: Guard) -> None:
    attacker, defender = strike.turn.actor, guard.turn.actor
    if not strike.lead:
        template = "{The striker} {try/tries} {foe's} guard, and neither gains: a bind"
        for body in (attacker, defender):
            body.tire(strike.rules.combat.bind)
    elif guard.attempt.points <= 0:
        template = "{The striker} {miss/misses} {the foe} altogether"
    else:
        template = _STOPPED[guard.defence]
    roles = {"foe": defender, "arms": arming.weapon_name(attacker), "net": _net(strike.lead)}
    for viewer in (attacker, defender):  # onlookers are told only of what lands
        strike.turn.by(viewer).tell(template + "{net}.", striker=attacker, **roles)


def _net(net: int) -> str:
    return f" (net {net:+})" if net else ""


def _land(side: Side, effect: Consequences, how: str, name: str, net: int) -> Fighter | None:
    rules, me, foe = side.rules.combat, side.me, side.rival.me
    body, victim = me.body, foe.body
    boxes = combat.harm(effect, arming.weapon_harm(body), gear.soak(victim))
    part = _aim(victim, boxes)
    template = how + ": {name}{net}."
    if boxes:
        injure(victim, boxes, part)
    else:
        template += " {Foe's} armour holds."
    victim.tire(effect.tires)
    falls = effect.fells or bool(boxes and boxes_in(victim) >= toughness(victim))
    if effect.staggers and not falls:
        foe.staggered = 2  # this exchange and the next
        foe.momentum = foe.burning  # what is alight goes on burning
        template += " {The foe} {foe: stagger/staggers}."
    if effect.momentum and me.momentum - me.burning < rules.most_momentum:
        me.momentum = min(rules.most_momentum + me.burning, me.momentum + effect.momentum)
        template += "" if falls else " {The actor} {gain/gains} momentum."
    style = Style.BAD if isinstance(victim, Character) and not me.fight.duel else Style.GOOD
    side.turn.narrate(
        template, foe=victim, part=part, weapon=_with(body), name=style(name), net=_net(net)
    )
    return foe if falls else None


def _with(body: Body) -> str:
    name = arming.weapon_name(body)
    if gear.weapon_of(body) and not arming.shoots(body):
        return words.definite(name)
    if name == arming.natural_weapon(body):
        return f"{'its' if arming.is_beast(body) else 'their'} {name}"
    return words.indefinite(name)


def _aim(victim: Body, boxes: int) -> str:
    """A part that has room for the whole wound, so that none of it is lost."""
    parts = BEAST_PARTS if arming.is_beast(victim) else PARTS
    room = victim.world.rules.wounds.boxes[Severity.GRIEVOUS] - boxes
    fit = [part for part in parts if boxes_in(victim, part) <= room]
    return victim.world.dice.choose(fit or [min(parts, key=lambda part: boxes_in(victim, part))])
