"""The purse, and buying and selling at shops."""

import re
from collections.abc import Iterator

from emberhold.game import npcs, paging, scopes, sights
from emberhold.game.attempts import stages
from emberhold.game.bodies import Npc
from emberhold.game.choosing import (
    Ambiguous,
    Option,
    amount,
    choose,
    choose_many,
    parts_of,
    remember,
)
from emberhold.game.commands import storing
from emberhold.game.commands.carrying import is_overloaded
from emberhold.game.conditions import holds
from emberhold.game.events import emit
from emberhold.game.items import Item, money, named
from emberhold.game.locks import to_hand
from emberhold.game.parser import command
from emberhold.game.perception import is_dark
from emberhold.game.trade import coins
from emberhold.game.trade.coins import Cause
from emberhold.game.trade.shops import Dealing, Lot, Quote
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Tier
from emberhold.text import words
from emberhold.text.style import Style

NOT_SOLD = "No {phrase} is for sale here. `list` shows what is."

_SWEEPING = re.compile(r"(?:^|, | and )(?:all|every|everything|them)\b", re.IGNORECASE)
_COUNTED = re.compile(r"(?:all|every)(?:[. ](.+))?|(\S+) (.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(\D+?) (?:x ?)?([-+]?\d+)", re.IGNORECASE)
_OTHER_PARTY = re.compile(r".+ (?:from|to) (.+)", re.IGNORECASE)


@command("purse|coins|money|gold")
def purse(turn: Turn) -> None:
    """Count your coins. You can `give`, `drop`, `put` and `get` them like anything else.

    > purse
    > give 5 coins to bram
    > get coins
    """
    turn.show(coins.purse_line(turn.player))


def _keepers(turn: Turn) -> list[Npc]:
    here = (each for each in scopes.others(turn) if isinstance(each, Npc) and each.spec.shop)
    return list({each.kind: each for each in here}.values())


def _dealings(turn: Turn, keeper: Npc | None) -> list[Dealing]:
    """With the keeper who was named, or with each one here who will serve."""
    if keeper and not keeper.spec.shop:
        raise Refused("{The npc} keeps no shop.", npc=keeper)
    if not (keepers := [keeper] if keeper else _keepers(turn)):
        dark = is_dark(turn.world, turn.room)
        raise Refused("It is too dark to shop." if dark else "Nobody keeps a shop here.")
    stages.check_free(turn.actor)
    refusals = [_unwilling(turn, each) for each in keepers]
    if refusals[0] and all(refusals):
        raise refusals[0]
    return [Dealing(k, turn.player) for k, why in zip(keepers, refusals, strict=True) if not why]


def _unwilling(turn: Turn, keeper: Npc) -> Refused | None:
    assert keeper.spec.shop
    if keeper.fighting or any(occupied(keeper) for occupied in npcs.OCCUPIED):
        return Refused("{The keeper} is busy.", keeper=keeper)
    if not holds(turn.world, keeper.spec.shop, turn.actor):
        said = Style.SPEECH(keeper.spec.shop.refusal)
        return Refused('{The keeper} says, "{words}"', keeper=keeper, words=said)
    return None


@command("list|shop|browse|wares", "list|shop|browse|wares <what:text>")
def list_(turn: Turn, what: str = "") -> None:
    """See what a shop has for sale and what it buys, or look closely at one of its wares.

    > list
    > list rope
    > list chandler
    """
    keepers = _keepers(turn)
    if not keepers and storing.is_storage_here(turn):
        return storing.storage(turn)
    keeper = next((k for k in keepers if what and words.keywords(what) <= k.words), None)
    dealings = _dealings(turn, keeper)
    if what and not keeper:
        return _show_ware(turn, *_find(turn, what, dealings))
    lines = [line for each in dealings for line in _listing(each)]
    return paging.show(turn, "\n".join([*lines, coins.purse_line(turn.player)]))


def _listing(dealing: Dealing) -> Iterator[str]:
    who, lots = words.capital(dealing.keeper.called(True)), dealing.lots()
    yield f"{who} sells:" if lots else f"{who} has nothing for sale."
    width = max((len(lot.name) for lot in lots), default=0)
    for lot in lots:
        name = Style.THING(lot.name)
        terms = f"{money(dealing.price(lot))}, {lot.count} in stock" if lot.count else "sold out"
        gap = ":" if dealing.customer.reader else " " * (width - len(lot.name) + 1)
        yield f"  {name}{gap} {terms}"
    spec, items = dealing.spec, dealing.world.atlas.items
    wants = [*spec.deals_in, *(items[k].plural or words.plural(items[k].name) for k in spec.buys)]
    yield f"{who} buys {words.listed([*wants, *['whatever is sold here'] * bool(spec.sells)])}."


def _find(turn: Turn, name: str, dealings: list[Dealing]) -> tuple[Dealing, Lot]:
    """Where two keepers sell the same, the one who has it and asks less."""
    offered = [(each, lot) for each in dealings for lot in each.lots()]
    lots = {lot.name: Option(lot.name, lot.sample, " ".join(lot.words)) for _, lot in offered}
    chosen = choose(turn, name, list(lots.values()), NOT_SOLD)
    alike = (pair for pair in offered if pair[1].name == chosen.name)
    return min(alike, key=lambda pair: (not pair[1].count, pair[0].price(pair[1])))


def look_over(turn: Turn, name: str) -> bool:
    """Show one's purse, one's storage or a ware, if that is what this name means."""
    typed = words.keywords(name) - words.ARTICLES - {"in", "into", "inside", "my"}
    if typed and typed <= {"purse", "coins", "money"}:
        purse(turn)
    elif typed == {"storage"}:
        storing.storage(turn)
    elif typed in ({"wares"}, {"shop"}) and _keepers(turn):
        list_(turn)
    else:
        try:
            found = _find(turn, name, _dealings(turn, None))
        except Ambiguous:
            raise
        except Refused:
            return False
        _show_ware(turn, *found)
    return True


def _check_party(turn: Turn, what: str) -> None:
    """In `rope to bram` the fault is with Bram, and not with the goods."""
    if party := _OTHER_PARTY.fullmatch(what):
        named = words.keywords(party[1]) - words.ARTICLES
        for other in scopes.others(turn):
            if named == other.words and not isinstance(other, Npc):
                raise Refused("{Other} keeps no shop, but you could `trade`.", other=other)


def _show_ware(turn: Turn, dealing: Dealing, lot: Lot) -> None:
    item = lot.sample
    if lot.pieces or not item.spec.container:
        turn.show(sights.item_view(turn.player, item))
    else:
        turn.show(f"{words.capital(item.called())}.\n{item.spec.description}".strip())
    template = "{The keeper} asks {price}." if lot.count else "{The keeper} has sold out."
    turn.tell(template, keeper=dealing.keeper, price=money(dealing.price(lot)))


@command("buy|purchase <what:text> from <keeper:npc>", "buy|purchase <what:text>", hands=True)
def buy(turn: Turn, what: str, keeper: Npc | None = None) -> None:
    """Buy from a shop. The fewer it has left, the more each one costs. See `help shops`.

    > buy rope
    > buy 3 torches and a rope
    > buy all lockpicks from chandler
    """
    _check_party(turn, what)
    dealings = _dealings(turn, keeper)
    lots = [lot for each in dealings for lot in each.lots()]
    if not any("back" in lot.words for lot in lots):
        what = what.removeprefix("back ").removesuffix(" back")
    for part in parts_of(what, lots):
        count, name = _counted(part, lots)
        _buy(turn, *_find(turn, name, dealings), count)


def _buy(turn: Turn, dealing: Dealing, lot: Lot, count: int) -> None:
    me, keeper, count = turn.player, dealing.keeper, count or lot.count
    if not lot.count:
        raise Refused("{The keeper} has sold out of those. Try again later.", keeper=keeper)
    if count > lot.count:
        raise Refused("{The keeper} has only {n}.", keeper=keeper, n=lot.sample.several(lot.count))
    price = dealing.price(lot, count)
    coins.check_purse(me, price)
    coins.melt(me, price, Cause.PURCHASE)
    bought = dealing.hand_over(lot, count)
    if is_overloaded(me):
        raise Refused("You cannot carry {things} as well.", things=named(bought))
    turn.tell_others("{Actor} {buy/buys} {things} from {the k}.", things=named(bought), k=keeper)
    template = "You buy {things} from {the keeper} for {price}, and have {left} left."
    turn.tell(
        template, things=named(bought), keeper=keeper, price=money(price), left=money(me.coins)
    )
    remember(turn, *bought)
    for item in bought:
        emit(turn, "take", item.kind)


def _counted(phrase: str, lots: list[Lot]) -> tuple[int, str]:
    """How many, with 0 for all there are, and of what."""
    parts = _COUNTED.fullmatch(phrase)
    if not parts or any(words.keywords(phrase) <= lot.words for lot in lots):
        return 1, phrase  # "two handed axe" is a name before it is a count
    if last := _COUNT_LAST.fullmatch(phrase):
        return amount(last[2]), last[1]
    if not parts[2]:
        if not parts[1]:
            raise Refused("All of what? Name it, as in `buy all torches`.")
        return 0, parts[1]
    try:
        return amount(parts[2]), parts[3]
    except Refused:
        if parts[2].lower() == "zero" or re.fullmatch(r"[-+]?[\d.,e]*\d", parts[2]):
            raise
    return 1, phrase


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
    _check_party(turn, what)
    dealing, quote, kept = _best_quote(turn, what, _dealings(turn, keeper))
    if quote.coins > coins.room_in(me):
        raise Refused("Your purse cannot hold that much more.")
    roles = {"things": named(quote.taken), "keeper": dealing.keeper}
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
    dealings = _dealings(turn, keeper)
    try:
        dealing, quote, kept = _best_quote(turn, what, dealings)
    except Refused as refusal:
        if refusal.template is not scopes.NOT_CARRIED or _SWEEPING.search(what):
            raise
        count, name = _counted(what, [lot for each in dealings for lot in each.lots()])
        dealing, lot = _find(turn, name, dealings)
        if not 1 < count <= lot.count:
            return _show_ware(turn, dealing, lot)
        things, price = lot.sample.several(count), dealing.price(lot, count)
        template = "{The keeper} asks {price} for {things}."
        return turn.tell(template, keeper=dealing.keeper, price=money(price), things=things)
    template = "{The keeper} would give you {price} for {things}."
    turn.tell(template, keeper=dealing.keeper, price=money(quote.coins), things=named(quote.taken))
    _itemise(turn, quote)
    return _tell_rest(turn, what, dealing, quote, kept)


@command("haggle|bargain", part_of="value")
def haggle(turn: Turn) -> None:
    dealing = _dealings(turn, None)[0]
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


def _is_useful(item: Item) -> bool:
    spec, recipes = item.spec, item.world.atlas.recipes.values()
    arms = spec.weapon or spec.shield or spec.armour
    if arms or spec.tool or spec.supply or spec.remedy or spec.container or spec.keys:
        return True
    return any(item.kind in need.item for recipe in recipes for need in recipe.tools)


def _of_the_sort(what: str, mine: list[Item]) -> list[Item]:
    """For `herbs` or `all valuables`, which is how a shop says what it buys."""
    sort = " ".join(word for word in words.split(what) if word not in ("all", "my", "the"))
    if any(sort in item.words for item in mine):
        return []
    return [item for item in mine if sort in item.spec.goods]


def _other_buyers(turn: Turn, item: Item) -> str:
    """A few who would take it from this player, those of this area first."""
    world, area = turn.world, turn.room.id.partition(":")[0]
    posts = [
        post
        for post in world.atlas.posts.values()
        if (shop := world.atlas.npcs[post.spec.npc].shop)
        and shop.takes(item.spec)
        and holds(world, shop, turn.actor)
    ]
    posts.sort(key=lambda post: not post.room.startswith(f"{area}:"))
    places = list(dict.fromkeys(world.atlas.rooms[post.room].name for post in posts))[:2]
    return f" You could try at {words.listed(places, 'or')}." if places else ""


def _best_quote(
    turn: Turn, what: str, dealings: list[Dealing]
) -> tuple[Dealing, Quote, list[Item]]:
    """With what was kept back. Refuses if nothing would be sold."""
    everything = what.lower() in ("all", "everything")
    mine = turn.actor.carried if everything else to_hand(turn.actor)
    # Of like things, those that can best be spared and will be bought come first.
    mine.sort(key=lambda item: (item.issued or bool(item.contents), _is_treasured(item)))
    chosen = _of_the_sort(what, mine) or choose_many(turn, what, mine, scopes.NOT_CARRIED)
    several = len(chosen) > 1 or _SWEEPING.search(what)
    kept = [item for item in chosen if several and _is_treasured(item)]
    if everything:
        useful = {kind for kind, item in {i.kind: i for i in chosen}.items() if _is_useful(item)}
        kept = [item for item in chosen if item.kind in useful or _is_treasured(item)]
    spared = set(kept)
    if not (offered := [item for item in chosen if item not in spared]) and not everything:
        raise Refused("To sell {things}, name one thing alone.", things=named(kept))
    quotes = ((each, each.quote(offered)) for each in dealings)
    dealing, quote = max(quotes, key=lambda pair: (pair[1].coins, len(pair[1].taken)))
    if not quote.taken and everything:
        if wanted := [item for item in kept if not dealing.objection(item)]:
            raise Refused("You keep back {things}. To sell one, name it.", things=named(wanted))
        raise Refused("You have nothing loose that {the keeper} will buy.", keeper=dealing.keeper)
    if not quote.taken:
        item, why = next(iter(quote.declined.items()))
        elsewhere = (
            "" if item.issued or dealing.spec.takes(item.spec) else _other_buyers(turn, item)
        )
        raise Refused(why + "{elsewhere}", keeper=dealing.keeper, item=item, elsewhere=elsewhere)
    if not quote.coins:
        template = "{The keeper} would not give a whole coin for {things}. Bring more."
        raise Refused(template, keeper=dealing.keeper, things=named(quote.taken))
    return dealing, quote, kept


def _tell_rest(turn: Turn, what: str, dealing: Dealing, quote: Quote, kept: list[Item]) -> None:
    if kept := [item for item in kept if not dealing.objection(item)]:
        turn.tell("You keep back {things}. To sell one, name it.", things=named(kept))
    everything = what.lower() in ("all", "everything")
    reasons = {
        (item.kind, why): item
        for item, why in quote.declined.items()
        if not everything or (dealing.spec.takes(item.spec) and not item.issued)
    }
    for (_, why), item in reasons.items():
        turn.tell(why, keeper=dealing.keeper, item=item)
