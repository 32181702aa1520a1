"""Wielding, wearing, and using remedies."""

from emberhold.game import stock, wounds
from emberhold.game.attempts import stages
from emberhold.game.bodies import Body
from emberhold.game.choosing import choose_many, meant_by
from emberhold.game.fighting import appraisal, arming, gear
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.parser import command, scope
from emberhold.game.scopes import NOT_HERE
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

DOSED = "dosed"


def _names(items: list[Item]) -> str:
    return words.listed(item.called(True) for item in items)


@command("wield|ready|draw|equip <item:carried>", "wield|ready", hands=True)
def wield(turn: Turn, item: Item | None = None) -> None:
    """Take a weapon or a shield in hand; with no name, your best weapon.

    You need not, before a fight. In one, it takes the place of your next blow.

    > wield spear
    """
    item = item or arming.best_weapon(turn.actor)
    if not item:
        raise Refused("You carry nothing that would serve you better than your fists.")
    _take_up(turn, item)


@command("wear|don <item:carried>", "put on <item:carried>", hands=True)
def wear(turn: Turn, item: Item) -> None:
    """Put on armour or a shield. Armour makes you harder to hurt, and less nimble.

    > wear jerkin
    > wear all
    """
    _take_up(turn, item)


@command("wear|equip|wield all|everything", hands=True, part_of="wear")
def wear_all(turn: Turn) -> None:
    me, before = turn.actor, gear.in_use(turn.actor)
    suits = [item for item in to_hand(me) if item.spec.armour]
    if suits and not gear.armour_of(me):
        _take_up(turn, max(suits, key=gear.cover))
    arming.arm(turn)
    if gear.in_use(me) == before:
        raise Refused("You carry nothing more to wield or wear.")


def _take_up(turn: Turn, item: Item) -> None:
    spec = item.spec
    if not (spec.weapon or spec.shield or spec.armour):
        raise Refused("{The item} is no weapon, shield or armour.", item=item)
    if item.in_use:
        raise Refused("You are using {the item} already.", item=item)
    if spec.armour:
        stages.check_free(turn.actor)
    if displaced := arming.take_up(turn.actor, item):
        turn.narrate("{Actor} {put/puts} away {things}.", things=_names(displaced))
    turn.narrate(
        "{Actor} {put/puts} on {item}." if spec.armour else "{Actor} {ready/readies} {item}.",
        item=item,
    )
    if spec.ranged and not arming.has_arrows(turn.actor):
        turn.tell("You have no arrows for it.")


@command("remove|unwield|sheathe|doff|unequip <which:text>", "take off <which:text>", hands=True)
def remove(turn: Turn, which: str) -> None:
    """Stop wielding or wearing something. You still carry it.

    > remove jerkin
    > remove all
    """
    used = gear.in_use(turn.actor)
    _put_away(turn, choose_many(turn, which, used, "You are wielding or wearing no {phrase}."))


def _put_away(turn: Turn, items: list[Item]) -> None:
    for item in items:
        if item.spec.armour:
            stages.check_free(turn.actor)
        item.readied_by = ""
    turn.narrate("{Actor} {put/puts} away {things}.", things=_names(items))


@command("sheathe|unwield", hands=True, part_of="remove")
def sheathe(turn: Turn) -> None:
    if not (weapon := gear.weapon_of(turn.actor)):
        raise Refused("You have no weapon in hand.")
    _put_away(turn, [weapon])


@command("equipment|eq|gear")
def equipment(turn: Turn) -> None:
    """Show what you wield and wear, and what it does.

    > equipment
    """
    items = sorted(gear.in_use(turn.actor), key=lambda i: (not i.spec.weapon, not i.spec.shield))
    lines = [f"{words.capital(item.called())}. {appraisal.facts(item)}" for item in items]
    turn.show("\n".join(lines) or "You wield and wear nothing. In a fight you take up your best.")


@command(
    "apply|use|drink|quaff <remedy:carried>",
    "apply|use <remedy:carried> to|on <patient:anybody>",
    hands=True,
)
def apply(turn: Turn, remedy: Item, patient: Body | None = None) -> None:
    """Use up a remedy, on yourself or another. The better its quality, the more it does.

    One dose must have time to work before the next. In a fight it takes the place of your blow.

    > apply salve
    > apply salve to bram
    """
    world, patient = turn.world, patient or turn.actor
    if not remedy.spec.remedy:
        raise Refused("{The item} is no remedy.", item=remedy)
    boxes, stamina = appraisal.potency(remedy)
    tired = patient.stamina < patient.full_stamina
    if not ((boxes and wounds.recoveries(patient)) or (stamina and tired)):
        raise Refused("{The patient} {have/has} no need of it.", patient=patient)
    if patient.fighting and patient is not turn.actor and not turn.actor.fighting:
        raise Refused("{The patient} will not keep still in a fight.", patient=patient)
    if wait := world.flagged(patient.id, DOSED):
        raise Refused("The last dose is still at work. Wait {time}.", time=words.duration(wait))
    on = "" if patient is turn.actor else " on {the patient}"
    turn.narrate("{Actor} {use/uses} {remedy}" + on + ".", remedy=remedy, patient=patient)
    world.flag(patient.id, DOSED, world.rules.medicine.dose)
    stock.destroy(remedy)
    patient.tire(-stamina)
    wounds.mend(turn.by(patient), boxes, wounds.recoveries(patient))


@command("drink", "drink|quaff <what:scenery>", "drink from <what:scenery>", part_of="apply")
def drink(turn: Turn, what: str = "") -> None:
    raise Refused("Nobody goes thirsty here. You can `drink` a remedy, or `eat` for stamina.")


@scope("scenery")
def scenery(turn: Turn, phrase: str) -> str:
    """Never what is carried: the ale in one's hand comes before the ale in the barrel."""
    if meant_by(turn, phrase, to_hand(turn.actor)) or not any(
        words.keywords(phrase) & words.keywords(n) for n in ("water", *turn.room.spec.details)
    ):
        raise Refused(NOT_HERE, phrase=words.excerpt(phrase))
    return phrase
