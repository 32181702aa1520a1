"""What a body wields and wears."""

from emberhold.game.bodies import Body
from emberhold.game.items import Item


def in_use(body: Body) -> list[Item]:
    return [*body.world.about(Item, body.id, _in_use)]


def _in_use(carried: list[Item]) -> list[Item]:
    return [item for item in carried if item.in_use]


def weapon_of(body: Body) -> Item | None:
    return next((item for item in in_use(body) if item.spec.weapon), None)


def shield_of(body: Body) -> Item | None:
    return next((item for item in in_use(body) if item.spec.shield), None)


def armour_of(body: Body) -> Item | None:
    return next((item for item in in_use(body) if item.spec.armour), None)


def cover(armour: Item) -> int:
    """What it takes off an attack on its wearer."""
    assert armour.spec.armour
    rules = armour.world.rules
    return max(0, rules.combat.armour[armour.spec.armour].cover + rules.tools.bonus[armour.grade])


def soak(body: Body) -> int:
    weight = (armour := armour_of(body)) and armour.spec.armour
    return body.world.rules.combat.armour[weight].soak if weight else 0


def hindrance(body: Body) -> int:
    weight = (armour := armour_of(body)) and armour.spec.armour
    return body.world.rules.combat.armour[weight].hindrance if weight else 0


def clashes(one: Item, other: Item) -> bool:
    """Whether two things want the same hand, or the same back."""
    a, b = one.spec, other.spec
    return bool(
        (a.weapon and b.weapon)
        or (a.armour and b.armour)
        or (a.shield and (b.shield or b.two_handed))
        or (b.shield and a.two_handed)
    )
