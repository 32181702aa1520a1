"""Taking up arms, and what a body fights with."""

from emberhold.content.places import Supply
from emberhold.game import stock
from emberhold.game.bodies import Body, Npc
from emberhold.game.fighting import gear
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.supplies import supply_on
from emberhold.game.trade import coins
from emberhold.game.turn import Turn
from emberhold.rules.terms import Heft
from emberhold.text import words

BRAWLING = "brawling"
SKILL_PER_BOX = 10  # what a box of harm is reckoned to be worth, in choosing a weapon


def natural_weapon(body: Body) -> str:
    return (body.spec.natural or "") if isinstance(body, Npc) else ""


def is_beast(body: Body) -> bool:
    return isinstance(body, Npc) and bool(body.spec.natural) and not body.spec.person


def weapon_name(body: Body) -> str:
    weapon = gear.weapon_of(body)
    if weapon and weapon.spec.ranged:
        return "shot"
    return words.bare(weapon.name) if weapon else natural_weapon(body) or "fist"


def weapon_skill(body: Body) -> str:
    weapon = gear.weapon_of(body)
    return (weapon and weapon.spec.weapon) or BRAWLING


def heft_of(body: Body) -> Heft | None:
    """None for bare hands."""
    if weapon := gear.weapon_of(body):
        return weapon.spec.heft
    return body.spec.heft if isinstance(body, Npc) and body.spec.natural else None


def weapon_harm(body: Body) -> int:
    rules, heft = body.world.rules.combat, heft_of(body)
    return rules.hefts[heft].harm if heft else rules.bare_harm


def shoots(body: Body) -> bool:
    weapon = gear.weapon_of(body)
    return bool(weapon and weapon.spec.ranged)


def has_arrows(body: Body) -> bool:
    return supply_on(body, Supply.AMMUNITION) is not None


def best_weapon(body: Body, ranged: bool | None = None) -> Item | None:
    """The one that this body does most with. None, if bare hands would do more."""
    rules = body.world.rules

    def merit(skill: str, bonus: int, harm: int) -> int:
        return body.skill(skill) + bonus + SKILL_PER_BOX * harm

    merits = {
        item: merit(spec.weapon, rules.tools.bonus[item.grade], rules.combat.hefts[spec.heft].harm)
        for item in to_hand(body)
        if (spec := item.spec).weapon
        and ranged in (None, spec.ranged)
        and (not spec.ranged or has_arrows(body))
    }
    best = max(merits, key=merits.__getitem__, default=None)
    if best and not ranged and merits[best] < merit(BRAWLING, 0, rules.combat.bare_harm):
        return None
    return best


def take_up(body: Body, item: Item) -> list[Item]:
    """Wield or wear an item. Returns what had to make way."""
    displaced = [each for each in gear.in_use(body) if gear.clashes(item, each)]
    for each in displaced:
        each.readied_by = ""
    if item.holder != body.id:
        stock.move(item, body.id)
    item.readied_by = body.id
    return displaced


def arm(turn: Turn) -> None:
    """Put the best that the actor has into each hand that is empty or useless."""
    body, taken = turn.actor, []
    if (bow := gear.weapon_of(body)) and bow.spec.ranged and not has_arrows(body):
        bow.readied_by = ""
        turn.narrate("{The actor} {have/has} nothing left to shoot.")
    if not gear.weapon_of(body) and (weapon := best_weapon(body)):
        take_up(body, weapon)
        taken.append(weapon)
    shields = [item for item in to_hand(body) if item.spec.shield]
    shield = max(shields, key=lambda item: item.grade.step, default=None)
    if shield and not any(gear.clashes(shield, each) for each in gear.in_use(body)):
        take_up(body, shield)
        taken.append(shield)
    if taken:
        turn.narrate(
            "{The actor} {ready/readies} {arms}.", arms=words.listed(i.called() for i in taken)
        )


def outfit(npc: Npc) -> None:
    """An NPC's gear is made when it is first needed, and goes when the NPC does."""
    held = {item.kind for item in npc.carried}
    for kind in npc.spec.gear:
        if kind not in held:
            item = stock.make(npc.world, kind, npc.id)
            coins.write_off(item)  # nobody could ever have them
            if item.spec.armour:
                take_up(npc, item)
