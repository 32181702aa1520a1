"""Everyone who is playing, and the staff among them."""

from emberhold.game.bodies import Account, Character, Role
from emberhold.game.world import World


def playing(world: World) -> list[Character]:
    links = world.links
    return [each for each in world.every(Character) if each.id in links]


def staff(world: World) -> list[Character]:
    player = Role.PLAYER
    ids = [each.holder for each in world.every(Account) if each.role is not player]
    return [each for id_ in ids if id_ in world.links and (each := world.find(Character, id_))]
