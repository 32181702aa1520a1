"""Combat arithmetic: what Net SP comes to, which stance has the better, and how much harm."""

from functools import lru_cache

from emberhold.rules.rulebook_combat import Combat, Consequences
from emberhold.rules.terms import Blow, Stance


@lru_cache(maxsize=512)
def blow_of(combat: Combat, net: int) -> Blow | None:
    return next((blow for blow in reversed(Blow) if net >= combat.tiers[blow]), None)


def is_opening(combat: Combat, net: int) -> bool:
    return net <= -combat.opening


def has_upper_hand(combat: Combat, own: Stance, foe: Stance) -> bool:
    return combat.stances[own].answers is foe


@lru_cache(maxsize=64)
def answer_to(combat: Combat, foe: Stance) -> Stance | None:
    return next((own for own in Stance if has_upper_hand(combat, own, foe)), None)


def harm(consequences: Consequences, weapon: int, soak: int) -> int:
    """Boxes of a wound, given what the weapon adds and the armour takes off."""
    added = weapon if consequences.armed else 0
    return max(0, consequences.harm + added - (0 if consequences.pierces else soak))


def toughness(constitution: int, willpower: int) -> int:
    """The boxes of wounds at which a fighter falls."""
    return (constitution + willpower + 1) // 2
