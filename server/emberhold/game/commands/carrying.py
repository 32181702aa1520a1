"""Taking, dropping, stowing and giving things."""

import re

from emberhold.game import litter, stock, supplies
from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.choosing import choose, choose_many, is_everything
from emberhold.game.commands import tolls
from emberhold.game.events import emit
from emberhold.game.items import MOST_CARRIED, Item, outermost, unpacked, weight_of
from emberhold.game.locks import in_reach, is_shut, lock_of, open_by_hand, to_hand
from emberhold.game.parser import command
from emberhold.game.patches import patches_in
from emberhold.game.scopes import NOT_HERE, lying_here, near
from emberhold.game.scopes import container as container_called
from emberhold.game.trade import coins
from emberhold.game.trade.goods import Goods, pick_out, summed_up
from emberhold.game.trade.loads import SLACK, bearable, count_of
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

DEEPEST_NESTING = 8
MOST_SOURCES = 8  # containers that are named, when things are taken from several
MOST_OFFERED = 20  # things handed to an NPC by one command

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
    if is_everything(things):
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
    try:
        found = pick_out(turn, things, in_reach(here), NOT_HERE)
    except Refused as refusal:
        if type(refusal) is not Refused or refusal.template is not NOT_HERE:
            raise
        if words.keywords(things) & _REMAINS:
            raise Refused("Whatever the fallen leave lies on the ground: `get all`.") from None
        if source := _FROM.fullmatch(things):
            container_called(turn, source[1])  # the fault may be there
        packed = [item for item in to_hand(turn.actor) if item.holder != turn.actor.id]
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


def _take(turn: Turn, items: list[Item]) -> None:
    loose = outermost([item for item in items if not item.spec.fixed])
    if not loose:
        raise Refused("{The item} cannot be moved.", item=items[0])
    taken = bearable(turn.actor, loose)
    if not taken:
        raise Refused("You cannot carry {the item} as well.", item=loose[0])
    _tell_taking(turn, taken)
    own = set(unpacked(turn.actor.carried)) if any(i.holder != turn.room.id for i in taken) else ()
    found = sum(item.coins for item in taken)
    stock.move_all(taken, turn.actor.id)
    for item in taken:
        if item not in own:
            emit(turn, "take", item.kind)
    if found:
        turn.show(coins.purse_line(turn.player))
    if len(taken) < len(loose):
        turn.tell("You cannot carry the rest.")


def _tell_taking(turn: Turn, taken: list[Item]) -> None:
    sources: dict[Item | None, list[Item]] = {}
    for item in taken:
        sources.setdefault(turn.world.find(Item, item.holder), []).append(item)
    for container, items in (sources if len(sources) <= MOST_SOURCES else {None: taken}).items():
        template = "{Actor} {pick/picks} up {things}" + (" from {the bag}." if container else ".")
        turn.narrate(template, things=summed_up(items), bag=container)


@command("drop|discard <things:goods>", "put down <things:goods>", hands=True)
def drop(turn: Turn, things: Goods) -> None:
    """Put something down here.

    > drop rope
    > drop all.comfrey
    > drop 5 coins
    """
    items = things.in_hand(turn)
    turn.narrate("{Actor} {drop/drops} {things}.", things=summed_up(items))
    stock.move_all(items, turn.actor.holder)
    for item in items:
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
        things=summed_up(fitting),
        container=container,
    )
    for item in fitting:
        supplies.douse(item)
    stock.move_all(fitting, container.id)
    for each in around:
        too_many = count_of([each]) > MOST_CARRIED
        if too_many or weight_of(each.contents) > each.spec.capacity + SLACK:
            raise Refused("There is no room for that in {the container}.", container=each)
    if around[-1].holder == turn.actor.holder:
        litter.note_left(turn)


def _depth(item: Item) -> int:
    return 1 + max(map(_depth, item.contents), default=0) if item.spec.container else 1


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
        return _offer(turn, items, other, MOST_OFFERED)
    assert isinstance(other, Character)
    if other.ignores(turn.player.voice):
        raise Refused("{Other} does not take it.", other=other)
    if len(bearable(other, items)) < len(items):
        raise Refused("{Other} cannot carry that.", other=other)
    turn.narrate("{Actor} {give/gives} {things} to {other}.", things=summed_up(items), other=other)
    was_burdened = other.burdened
    stock.move_all(items, other.id)
    for item in items:
        emit(turn, "give", item.kind)
    # Or a gift could lose someone their fight, or their footing.
    if other.burdened and not was_burdened and (other.fighting or attempt_of(other)):
        raise Refused("{Other} is too busy to take on such a load.", other=other)
    return None


def _offer(turn: Turn, things: list[Item], npc: Npc, most: int) -> None:
    """An NPC takes only what the world has a use for, and one at a time, so nothing is lost."""
    item = next((item for item in things if emit(turn, "give", item.kind, to=npc.kind)), None)
    if not item:
        raise Refused("{The npc} has no use for that.", npc=npc)
    turn.narrate("{Actor} {give/gives} {item} to {the npc}.", item=item, npc=npc)
    stock.move_all(item.contents, turn.actor.id)
    stock.destroy(item)
    if rest := [each for each in things if each is not item and each.kind == item.kind]:
        turn.at_last(lambda: _offer_more(turn, rest, npc, most - 1))


def _offer_more(turn: Turn, things: list[Item], npc: Npc, most: int) -> None:
    held = set(to_hand(turn.actor))
    left = [each for each in things if each in held]
    if not (left and npc.exists and npc.holder == turn.actor.holder):
        return
    if not most:
        turn.tell("{The npc} can take no more at once.", npc=npc)
        return
    try:
        _offer(turn, left, npc, most)
    except Refused:
        turn.tell("{The npc} wants no more.", npc=npc)
