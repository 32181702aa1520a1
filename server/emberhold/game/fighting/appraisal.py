"""What a piece of gear does, in words."""

from emberhold.game.bodies import Body, Npc
from emberhold.game.fighting import gear
from emberhold.game.items import Item, named
from emberhold.text import words


def facts(item: Item) -> str:
    spec, rules = item.spec, item.world.rules
    bonus = rules.tools.bonus[item.grade]
    quality = f", {bonus:+} for its quality" if bonus else ""
    if skill := item.world.atlas.skills.get(spec.weapon or ""):
        row = rules.combat.hefts[spec.heft]
        hands = "shot from both hands" if spec.ranged else "two-handed" * spec.two_handed
        return (
            f"A {spec.heft} weapon for {skill.name}{f', {hands}' * bool(hands)}{quality}: "
            f"{row.harm:+} to a wound, {row.stamina} stamina a stage."
        )
    if spec.shield:
        return f"A shield, to Block with{quality}."
    if spec.armour:
        armour = rules.combat.armour[spec.armour]
        soak = f", {-armour.soak:+} to each wound" * bool(armour.soak)
        return (
            f"{spec.armour.label} armour: {-gear.cover(item):+} to attacks on you{soak}, "
            f"{-armour.hindrance:+} to Dodge and other nimble skills."
        )
    if spec.remedy:
        boxes, stamina = potency(item)
        does = [f"clears {words.counted(boxes, 'box')} of your hurts"] * bool(boxes)
        does += [f"gives back {stamina} stamina"] * bool(stamina)
        return f"A remedy: it {words.listed(does or ['does nothing'])}."
    return ""


def potency(item: Item) -> tuple[int, int]:
    """The boxes that a remedy clears, and the stamina that it restores."""
    remedy, share = item.spec.remedy, item.world.rules.medicine.potency[item.grade]
    assert remedy
    return int(remedy.heals * share + 0.5), int(remedy.stamina * share + 0.5)


def armament(body: Body) -> str:
    """What an onlooker sees them bear."""
    names = [named(gear.in_use(body))] if gear.in_use(body) else []
    if not names and isinstance(body, Npc):
        names = [words.indefinite(body.world.atlas.items[kind].name) for kind in body.spec.gear]
    return f"Bearing {words.listed(names)}." if names else ""
