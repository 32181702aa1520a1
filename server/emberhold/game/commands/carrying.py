"""Taking, dropping, stowing and giving things."""

import re

from emberhold.content.places import Supply
from emberhold.game import litter, stock, supplies
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.choosing import choose, choose_many
from emberhold.game.commands import gear, tolls
from emberhold.game.events import emit
from emberhold.game.items import MOST_CARRIED, Item, named, outermost, unpacked, weight_of
from emberhold.game.locks import in_reach, is_shut, lock_of, open_by_hand, to_hand
from emberhold.game.parser import command
from emberhold.game.patches import patches_in
from emberhold.game.perception import is_dark
from emberhold.game.scopes import NOT_HERE, lying_here, near
from emberhold.game.scopes import container as container_called
from emberhold.game.sights import room_view
from emberhold.game.stealth import hiding
from emberhold.game.trade import coins
from emberhold.game.trade.goods import Goods, pick_out
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

DEEPEST_NESTING = 8

_FROM = re.compile(r".+ (?:from|out of) (.+)", re.IGNORECASE)
_REMAINS = frozenset({"corpse", "body", "remains"})


@command(
    "get|take|grab <things:text>", "pick up <things:text>", "pick <things:text> up", hands=True
)
def get(turn: Turn, things: str) -> None:
    """Pick something up, or take it out of a container.

    > get rope
    > get 2 torches
    > get all from chest
    """
    here = lying_here(turn)
    if things.lower() in ("all", "everything"):
        loose = [item for item in here if not item.spec.fixed]
        return _take(turn, choose_many(turn, things, loose, "There is nothing here to take."))
    wanted, _, last = things.lower().rpartition(" ")
    if wanted and (holders := [i for i in near(turn) if i.spec.container and last in i.words]):
        # "get ring chest" and "get all chest", but not "get the oak chest" or "get rope and bag".
        typed = words.keywords(words.bare(things))
        named_whole = any(words.matches(typed, item.words) for item in holders)
        inside = (item for each in holders if not is_shut(each) for item in each.contents)
        if wanted == "all" or (
            not named_whole and any(words.matches(words.split(wanted), i.words) for i in inside)
        ):
            return get_from(turn, wanted, choose(turn, last, holders, NOT_HERE))
    packed = [item for item in to_hand(turn.actor) if item.holder != turn.actor.id]
    try:
        found = pick_out(turn, things, in_reach(here), NOT_HERE)
    except Refused as refusal:
        if type(refusal) is not Refused or refusal.template is not NOT_HERE:
            raise
        if words.keywords(things) & _REMAINS:
            raise Refused("Whatever the fallen leave lies on the ground: `get all`.") from None
        if source := _FROM.fullmatch(things):
            container_called(turn, source[1])  # the fault may be there
        found = pick_out(turn, things, packed, _why_not_here(turn, things))
    return _take(turn, found)


@command("loot <container:container>", hands=True, part_of="get")
def loot_container(turn: Turn, container: Item) -> None:
    if (lock := lock_of(turn.world, container)) and lock.closed:
        open_by_hand(turn, lock)
    get_from(turn, "all", container)


@command("loot|skin", "loot|skin <whom:text>", hands=True, part_of="get")
def loot(turn: Turn, whom: str = "") -> None:
    get(turn, "all")


def _why_not_here(turn: Turn, phrase: str) -> str:
    typed, room = words.split(words.bare(phrase)), turn.room
    if any(words.matches(typed, patch.words) for patch in patches_in(turn.world, room)):
        return "That is still growing. You can `gather` it."
    if any(words.matches(typed, words.keywords(name)) for name in room.spec.details):
        return "That is not something you can take."
    if typed and any(words.matches(typed, item.words) for item in turn.actor.carried):
        return "You see no other {phrase} here."
    return NOT_HERE


@command(
    "get|take|grab|remove <things:text> from <container:container>",
    "get|take <things:text> out of <container:container>",
    hands=True,
)
def get_from(turn: Turn, things: str, container: Item) -> None:
    _check_open(container)
    _take(turn, pick_out(turn, things, container.contents, "You find no {phrase} in it."))


def _check_open(container: Item) -> None:
    if is_shut(container):
        raise Refused("{The container} is closed.", container=container)


def bearable(body: Body, items: list[Item]) -> list[Item]:
    """As many of the items as the body can take on."""
    own = set(unpacked(body.carried))
    room, places = body.greatest_load - body.load, MOST_CARRIED - len(own)
    purse = coins.room_in(body) if isinstance(body, Character) else 0
    taken = []
    for item in items:
        if item.coins > purse:
            continue
        purse -= item.coins
        weight, count = (0.0, 0) if item in own else (item.weight, len(list(unpacked([item]))))
        if not count or (weight <= room + 1e-9 and count <= places):
            room, places = room - weight, places - count
            taken.append(item)
    return taken


def burden(body: Body) -> tuple[float, int]:
    return body.load, sum(1 for _ in unpacked(body.carried))


def is_overloaded(body: Body, before: tuple[float, int] = (0, 0)) -> bool:
    """Over a limit, and further over it than before."""
    weight, count = burden(body)
    too_heavy = weight > max(before[0], body.greatest_load) + 1e-9
    return too_heavy or count > max(before[1], MOST_CARRIED)


def _take(turn: Turn, items: list[Item]) -> None:
    loose = outermost([item for item in items if not item.spec.fixed])
    if not loose:
        raise Refused("{The item} cannot be moved.", item=items[0])
    taken = bearable(turn.actor, loose)
    if not taken:
        raise Refused("You cannot carry {the item} as well.", item=loose[0])
    for holder in dict.fromkeys(item.holder for item in taken):
        names = named(item for item in taken if item.holder == holder)
        if container := turn.world.find(Item, holder):
            template = "{Actor} {pick/picks} up {things} from {the container}."
            turn.narrate(template, things=names, container=container)
        else:
            turn.narrate("{Actor} {pick/picks} up {things}.", things=names)
    own = set(unpacked(turn.actor.carried)) if any(i.holder != turn.room.id for i in taken) else ()
    found = sum(item.coins for item in taken)
    for item in taken:
        stock.move(item, turn.actor.id)
        if item not in own:
            emit(turn, "take", item.kind)
    if found:
        turn.show(coins.purse_line(turn.player))
    if len(taken) < len(loose):
        turn.tell("You cannot carry the rest.")


@command("drop|discard <things:goods>", "put down <things:goods>", hands=True)
def drop(turn: Turn, things: Goods) -> None:
    """Put something down here.

    > drop rope
    > drop all.comfrey
    > drop 5 coins
    """
    items = things.in_hand(turn)
    turn.narrate("{Actor} {drop/drops} {things}.", things=named(items))
    for item in items:
        stock.move(item, turn.actor.holder)
        emit(turn, "drop", item.kind)
    litter.note_left(turn)


@command(
    "put|stow|place <things:goods> in|into|inside|on <container:container>",
    "put|stow <things:goods> <container:container>",
    hands=True,
)
def put(turn: Turn, things: Goods, container: Item) -> None:
    """Put something in a container.

    > put comfrey in satchel
    """
    _check_open(container)
    around = [container]
    while outer := turn.world.find(Item, around[-1].holder):
        around.append(outer)
    fitting = things._replace(items=[i for i in things.items if i not in around]).in_hand(turn)
    if not fitting:
        raise Refused("You cannot put {the item} inside itself.", item=things.items[0])
    if not (fitting := [each for each in fitting if each.holder != container.id]):
        raise Refused("That is in {the container} already.", container=container)
    if len(around) + max(map(_depth, fitting)) > DEEPEST_NESTING:
        raise Refused("Things cannot be packed more than {most} deep.", most=DEEPEST_NESTING)
    turn.narrate(
        "{Actor} {put/puts} {things} in {the container}.",
        things=named(fitting),
        container=container,
    )
    for item in fitting:
        supplies.douse(item)
        stock.move(item, container.id)
    for each in around:
        too_many = len(list(unpacked([each]))) > MOST_CARRIED
        if too_many or weight_of(each.contents) > each.spec.capacity + 1e-9:
            raise Refused("There is no room for that in {the container}.", container=each)
    if around[-1].holder == turn.actor.holder:
        litter.note_left(turn)


def _depth(item: Item) -> int:
    return 1 + max(map(_depth, item.contents), default=0)


@command(
    "give|hand|pay <things:goods> to <other:body>",
    "give|hand|pay <other:body> <things:goods>",
    "give|hand|pay <things:goods> <other:body>",
    hands=True,
)
def give(turn: Turn, things: Goods, other: Body) -> None:
    """Hand something you carry to someone here.

    > give rope to bram
    > give 5 coins to bram
    """
    items = things.in_hand(turn)
    if isinstance(other, Npc):
        if things.coins:
            raise tolls.no_gifts(other)
        return _offer(turn, items, other)
    assert isinstance(other, Character)
    if other.ignores(turn.player.voice):
        raise Refused("{Other} does not take it.", other=other)
    if len(bearable(other, items)) < len(items):
        raise Refused("{Other} cannot carry that.", other=other)
    turn.narrate("{Actor} {give/gives} {things} to {other}.", things=named(items), other=other)
    was_burdened = other.burdened
    for item in items:
        stock.move(item, other.id)
        emit(turn, "give", item.kind)
    # Or a gift could lose someone their fight, or their footing.
    if other.burdened and not was_burdened and (other.fighting or attempt_of(other)):
        raise Refused("{Other} is too busy to take on such a load.", other=other)
    return None


def _offer(turn: Turn, things: list[Item], npc: Npc) -> None:
    """An NPC takes only what the world has a use for, and one at a time, so nothing is lost."""
    item = next((item for item in things if emit(turn, "give", item.kind, to=npc.kind)), None)
    if not item:
        raise Refused("{The npc} has no use for that.", npc=npc)
    turn.narrate("{Actor} {give/gives} {item} to {the npc}.", item=item, npc=npc)
    for inside in item.contents:
        stock.move(inside, turn.actor.id)
    stock.destroy(item)
    if rest := [each for each in things if each is not item and each.kind == item.kind]:
        turn.at_last(lambda: _offer_more(turn, rest, npc))


def _offer_more(turn: Turn, things: list[Item], npc: Npc) -> None:
    held = set(to_hand(turn.actor))
    if (
        npc.exists
        and npc.holder == turn.actor.holder
        and (left := [t for t in things if t in held])
    ):
        try:
            _offer(turn, left, npc)
        except Refused:
            turn.tell("{The npc} wants no more.", npc=npc)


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
