"""Selling to shops, and asking what they would pay."""

import re
from itertools import islice

from emberhold.content.names import area_of
from emberhold.game import paging, scopes
from emberhold.game.bodies import Npc
from emberhold.game.choosing import (
    check_meant,
    choose_many,
    is_everything,
)
from emberhold.game.commands.shopping import count_and_name, lot_named, lots_of, show_ware
from emberhold.game.conditions import holds
from emberhold.game.items import Item, money, named
from emberhold.game.locks import to_hand
from emberhold.game.parser import command
from emberhold.game.trade import coins
from emberhold.game.trade.coins import Cause
from emberhold.game.trade.goods import summed_up
from emberhold.game.trade.keepers import check_party, dealings_with
from emberhold.game.trade.shops import LARGEST_SALE, Dealing, Lot, Quote
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Tier
from emberhold.text import words

KEPT_BACK = "You keep back {things}. To sell one, name it."
MOST_REASONS = 10  # that are given for not buying

_SWEEPING = re.compile(r"(?:^|, | and )(?:all|every|everything|them)\b", re.IGNORECASE)


@command("sell <what:text> to <keeper:npc>", "sell <what:text>", hands=True, spelt_out=True)
def sell(turn: Turn, what: str, keeper: Npc | None = None) -> None:
    """Sell to a shop that deals in such things. `value` says first what you would get.

    `sell all` keeps back whatever you could use: tools, arms, supplies, remedies and bags. What you
    wear or wield, keys and Legendary pieces go only when you name one alone.

    > sell pelt
    > sell 3 comfrey
    > sell herbs
    > sell all
    """
    me = turn.player
    check_party(turn, what)
    dealing, quote, kept = _best_quote(turn, what, dealings_with(turn, keeper))
    if quote.coins > coins.room_in(me):
        raise Refused("Your purse cannot hold that much more.")
    roles = {"things": summed_up(quote.taken), "keeper": dealing.keeper}
    turn.tell_others("{Actor} {sell/sells} {things} to {the keeper}.", **roles)
    dealing.take_in(quote.taken)
    coins.mint(me, quote.coins, Cause.SALE)
    template = "You sell {things} to {the keeper} for {price}, and now have {purse}."
    turn.tell(template, price=money(quote.coins), purse=money(me.coins), **roles)
    _tell_rest(turn, what, dealing, quote, kept)


@command(
    "value|appraise|price <what:text> with|to <keeper:npc>", "value|appraise|price <what:text>"
)
def value(turn: Turn, what: str, keeper: Npc | None = None) -> None:
    """Ask what a shop would pay for something of yours, or asks for something of its own.

    > value pelt
    > value all
    """
    dealings = dealings_with(turn, keeper)
    try:
        dealing, quote, kept = _best_quote(turn, what, dealings)
    except Refused as refusal:
        if refusal.template is not scopes.NOT_CARRIED or _SWEEPING.search(what):
            raise
        return _tell_price(turn, what, lots_of(dealings))
    template = "{The keeper} would give you {price} for {things}."
    turn.tell(
        template, keeper=dealing.keeper, price=money(quote.coins), things=summed_up(quote.taken)
    )
    _itemise(turn, quote)
    return _tell_rest(turn, what, dealing, quote, kept)


def _tell_price(turn: Turn, what: str, lots: list[Lot]) -> None:
    count, name = count_and_name(what, lots)
    lot = lot_named(turn, name, lots)
    if not 1 < count <= lot.count:
        return show_ware(turn, lot)
    things, price = lot.sample.several(count), lot.dealing.price(lot, count)
    template = "{The keeper} asks {price} for {things}."
    return turn.tell(template, keeper=lot.dealing.keeper, price=money(price), things=things)


@command("haggle|bargain", part_of="value")
def haggle(turn: Turn) -> None:
    dealing = dealings_with(turn, None)[0]
    template = "You haggle as a matter of course: your Persuasion moves every price {n}% your way."
    turn.tell(template, n=round(100 * dealing.edge))


def _itemise(turn: Turn, quote: Quote) -> None:
    alike: dict[str, list[Item]] = {}
    for item in quote.taken:
        alike.setdefault(item.name, []).append(item)
    if len(alike) > 1:
        rows = ((named(each), sum(map(quote.shares.__getitem__, each))) for each in alike.values())
        lines = (f"  {name}: {money(int(n)) if n >= 1 else 'under a coin'}" for name, n in rows)
        paging.show(turn, "\n".join(lines))


def _is_treasured(item: Item) -> bool:
    is_key = item.kind in item.world.atlas.keys or "key" in item.words
    return item.in_use or is_key or item.grade is Tier.LEGENDARY or bool(item.title)


def _is_useful(item: Item, craft_tools: set[str]) -> bool:
    spec = item.spec
    arms = spec.weapon or spec.shield or spec.armour
    serves = spec.tool or spec.supply or spec.remedy or spec.container or spec.keys
    return bool(arms or serves) or item.kind in craft_tools


def _of_the_sort(what: str, mine: list[Item]) -> list[Item]:
    """For `herbs` or `all valuables`, which is how a shop says what it buys."""
    sort = " ".join(word for word in words.split(what) if word not in ("all", "my", "the"))
    if any(sort in item.words for item in mine):
        return []
    return [item for item in mine if sort in item.spec.goods]


def _other_buyers(turn: Turn, item: Item) -> str:
    """A few who would take it from this player, those of this area first."""
    world, area = turn.world, area_of(turn.room.id)
    posts = [
        post
        for post in world.atlas.posts.values()
        if (shop := world.atlas.npcs[post.spec.npc].shop)
        and shop.takes(item.spec)
        and holds(world, shop, turn.actor)
    ]
    posts.sort(key=lambda post: area_of(post.room) != area)
    places = list(dict.fromkeys(world.atlas.rooms[post.room].name for post in posts))[:2]
    return f" You could try at {words.listed(places, 'or')}." if places else ""


def _set_out(turn: Turn, what: str) -> tuple[list[Item], list[Item]]:
    """What the player names: that which is for sale, and that which is kept back."""
    if is_everything(what):
        chosen = choose_many(turn, what, turn.actor.carried, scopes.NOT_CARRIED)
        recipes = turn.world.atlas.recipes.values()
        tools = {kind for recipe in recipes for need in recipe.tools for kind in need.item}
        kept = [item for item in chosen if _is_useful(item, tools) or _is_treasured(item)]
    else:
        mine = sorted(to_hand(turn.actor), key=_reluctance)
        if not (chosen := _of_the_sort(what, mine)):
            check_meant(turn, what, chosen := choose_many(turn, what, mine, scopes.NOT_CARRIED))
        several = len(chosen) > 1 or _SWEEPING.search(what)
        kept = [item for item in chosen if several and _is_treasured(item)]
        if kept == chosen:
            raise Refused("To sell {things}, name one thing alone.", things=summed_up(kept))
    spared = set(kept)
    return [item for item in chosen if item not in spared], kept


def _reluctance(item: Item) -> tuple[bool, bool]:
    """Of like things, those that will be bought and can best be spared come first."""
    return item.issued or bool(item.spec.container and item.contents), _is_treasured(item)


def _best_quote(
    turn: Turn, what: str, dealings: list[Dealing]
) -> tuple[Dealing, Quote, list[Item]]:
    """With what was kept back. Refuses if nothing would be sold."""
    offered, kept = _set_out(turn, what)
    quotes = ((each, each.quote(offered)) for each in dealings)
    dealing, quote = max(quotes, key=lambda pair: (pair[1].coins, len(pair[1].taken)))
    if not quote.taken and is_everything(what):
        if wanted := [item for item in kept if not dealing.objection(item)]:
            raise Refused(KEPT_BACK, things=summed_up(wanted))
        raise Refused("You have nothing loose that {the keeper} will buy.", keeper=dealing.keeper)
    if not quote.taken:
        item, why = next(iter(quote.declined.items()))
        elsewhere = (
            "" if item.issued or dealing.spec.takes(item.spec) else _other_buyers(turn, item)
        )
        raise Refused(why + "{elsewhere}", keeper=dealing.keeper, item=item, elsewhere=elsewhere)
    if not quote.coins:
        template = "{The keeper} would not give a whole coin for {things}. Bring more."
        raise Refused(template, keeper=dealing.keeper, things=summed_up(quote.taken))
    return dealing, quote, kept


def _tell_rest(turn: Turn, what: str, dealing: Dealing, quote: Quote, kept: list[Item]) -> None:
    if kept := [item for item in kept if not dealing.objection(item)]:
        turn.tell(KEPT_BACK, things=summed_up(kept))
    everything = is_everything(what)
    reasons = {
        (item.kind, why): item
        for item, why in quote.declined.items()
        if not everything or (dealing.spec.takes(item.spec) and not item.issued)
    }
    for (_, why), item in islice(reasons.items(), MOST_REASONS):
        turn.tell(why, keeper=dealing.keeper, item=item)
    if (more := len(reasons) - MOST_REASONS) > 0:
        turn.tell("{The keeper} turns down {n} more.", keeper=dealing.keeper, n=more)
    if quote.unseen:
        template = "{The keeper} buys {most} things at a time, and has not looked at the other {n}."
        turn.tell(template, keeper=dealing.keeper, most=LARGEST_SALE, n=quote.unseen)
