"""Lighting and dousing lights, and eating."""

from emberhold.content.places import Supply
from emberhold.game import stock, supplies
from emberhold.game.choosing import choose_many
from emberhold.game.commands import gear
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.parser import command
from emberhold.game.perception import is_dark
from emberhold.game.scopes import lying_here
from emberhold.game.sights import room_view
from emberhold.game.stealth import hiding
from emberhold.game.turn import Refused, Turn


@command("light|kindle <thing:carried>", "light|kindle", hands=True)
def light(turn: Turn, thing: Item | None = None) -> None:
    """Light a torch or a lamp. It burns down on a countdown die.

    > light torch
    """
    unlit = (i for i in to_hand(turn.actor) if i.spec.supply is Supply.LIGHT and not i.lit)
    if thing is None or thing.lit:
        spare = next((i for i in unlit if not thing or i.kind == thing.kind), None)
        if not spare:
            raise Refused("That is already lit." if thing else "You have nothing to light.")
        thing = spare
    if thing.spec.supply is not Supply.LIGHT:
        raise Refused("{The thing} gives no light.", thing=thing)
    stock.move(thing, turn.actor.id)
    was_dark = is_dark(turn.world, turn.room)
    thing.lit = True
    turn.narrate("{Actor} {light/lights} {thing}.", thing=thing)
    supplies.kindle(turn, thing)
    if was_dark and thing.exists:
        turn.show(room_view(turn.player, in_full=True))
        hiding.light_up(turn)


@command("douse|extinguish|snuff <which:text>", "douse|extinguish|snuff", "put out <which:text>")
def douse(turn: Turn, which: str = "all") -> None:
    """Put out a light, to save it for later.

    > douse torch
    """
    lit = [item for item in (*turn.actor.carried, *lying_here(turn)) if item.lit]
    for item in choose_many(turn, which, lit, "You have no {phrase} alight."):
        supplies.douse(item)
        turn.narrate("{Actor} {put/puts} out {item}.", item=item)


@command("eat|chew <food:carried>", "eat", hands=True)
def eat(turn: Turn, food: Item | None = None) -> None:
    """Eat from your rations, which gives back half your stamina. They run out on a countdown die.

    > eat rations
    """
    if food and food.spec.remedy:
        return gear.apply(turn, food)
    if turn.actor.fighting:
        raise Refused("This is no time to eat.")
    food = food or supplies.supply_on(turn.actor, Supply.RATIONS)
    if not food or food.spec.supply is not Supply.RATIONS:
        raise Refused("You cannot eat that." if food else "You have nothing to eat.")
    if turn.actor.stamina == turn.actor.full_stamina:
        raise Refused("You are not hungry.")
    turn.narrate("{Actor} {eat/eats} from {the food}.", food=food)
    turn.actor.tire(-turn.actor.full_stamina / 2)
    return supplies.draw_on(turn, food)
