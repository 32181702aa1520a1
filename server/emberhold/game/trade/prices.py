"""What things are worth, and what a shop asks and offers for them.

The best offer is a smaller share of worth than the lowest asking price, which the rulebook checks.
Worth depends on the item alone, so no round of buying and selling can gain.
"""

import math
from collections.abc import Mapping

from emberhold.content.places import ItemSpec
from emberhold.game.bodies import Character
from emberhold.game.items import Item
from emberhold.rules.rulebook import Shops

HAGGLING = "persuasion"
_SLACK = 1e-9


def worth(item: Item) -> float:
    """Of the thing itself, without what is in it."""
    rules, spec = item.world.rules, item.spec
    value = spec.value * rules.shops.quality[item.grade] / rules.shops.quality[spec.grade]
    if not 0 < item.die < spec.sides:
        return value

    def uses(die: int) -> int:
        """A die lasts in proportion to its sides, and then becomes the next."""
        return die + sum(each for each in rules.tracks.countdown_dice if each < die)

    return value * uses(item.die) / uses(spec.sides)


def contents_worth(spec: ItemSpec, items: Mapping[str, ItemSpec]) -> int:
    """Of what a new one comes with."""
    inside = ((each.count, items[each.item]) for each in spec.items)
    return sum(n * (it.value + contents_worth(it, items)) for n, it in inside if not it.unique)


def edge(me: Character) -> float:
    """The share of a price that goes the player's way."""
    skill = me.skill(HAGGLING) if HAGGLING in me.world.atlas.skills else 2 * me.charisma
    return me.world.rules.shops.haggle / 100 * min(100, max(0, skill)) / 100


def _scarcity(rules: Shops, surplus: int, usual: int) -> float:
    return 1 - rules.swing / 100 * max(-1, min(1, surplus / max(usual, rules.depth)))


def asked(rules: Shops, value: float, surplus: int, usual: int, edge: float) -> int:
    return max(1, math.ceil(value * _scarcity(rules, surplus, usual) * (1 - edge) - _SLACK))


def appetite(rules: Shops, surplus: int, usual: int) -> float:
    """The share of its worth that a shop offers for one more; 0 if it has enough."""
    factor = (1 - rules.glut / 100) ** surplus if surplus > 0 else _scarcity(rules, surplus, usual)
    percent = rules.offer * factor
    return percent / 100 if percent >= rules.least_offer else 0


def paid(offered: float, edge: float) -> int:
    """For a whole sale, so that cheap things add up to something."""
    return math.floor(offered * (1 + edge) + _SLACK)
