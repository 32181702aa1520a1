"""Things that run out by a countdown die: lights, rations and ammunition."""

from emberhold.content.places import Supply
from emberhold.game import stock
from emberhold.game.bodies import Body
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.tracks import count_down
from emberhold.text import words


def supply_on(body: Body, supply: Supply) -> Item | None:
    """The most nearly finished, so that one is used up before the next is begun."""
    found = (item for item in to_hand(body) if item.spec.supply is supply)
    return min(found, key=lambda item: item.die, default=None)


def draw_on(turn: Turn, item: Item) -> None:
    """Roll the item's countdown die."""
    world, die = turn.world, item.die or item.spec.sides
    item.die = count_down(world.rules.tracks, die, world.dice.roll(die))
    if item.die and item.die != die:
        turn.tell(
            "Less is left of {the item}: d{old} becomes d{new}.", item=item, old=die, new=item.die
        )
    elif not item.die:
        if not item.lit:
            turn.tell("That was the last of {the item}.", item=item)
        else:
            room = turn.who.holder if turn.who else item.holder
            turn.tell_room(room, f"{words.capital(item.called())} gutters and goes out.")
        stock.destroy(item)


def kindle(turn: Turn, item: Item) -> None:
    """Lighting uses some of it, or dousing and relighting would make it last for ever."""
    item.lit = True
    turn.world.schedule(item.id, "burn", turn.world.rules.light.burn)
    draw_on(turn, item)


def douse(item: Item) -> None:
    item.lit = False
    item.world.cancel(item.id, "burn")


@timer("burn")
def burn(turn: Turn, deadline: Deadline) -> None:
    if item := turn.world.find(Item, deadline.holder):
        kindle(turn, item)
