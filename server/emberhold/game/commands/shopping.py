"""The purse, and looking and buying at shops."""

import re
from collections.abc import Iterator

from emberhold.game import paging, sights
from emberhold.game.amounts import amount, is_amount
from emberhold.game.bodies import Npc
from emberhold.game.choosing import (
    Ambiguous,
    Option,
    check_meant,
    choose,
    meant_by,
    parts_of,
    remember,
)
from emberhold.game.commands import storing
from emberhold.game.events import emit
from emberhold.game.items import money, named
from emberhold.game.parser import command
from emberhold.game.trade import coins
from emberhold.game.trade.coins import Cause
from emberhold.game.trade.keepers import check_party, dealings_with, keepers_here
from emberhold.game.trade.loads import is_overloaded
from emberhold.game.trade.shops import Dealing, Lot
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

NOT_SOLD = "No {phrase} is for sale here. `list` shows what is."

_COUNTED = re.compile(r"(?:all|every)(?:[. ](.+))?|(\S+) (.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(\D+?) (?:x ?)?([-+]?\d+)", re.IGNORECASE)


@command("purse|coins|money|gold")
def purse(turn: Turn) -> None:
    """Count your coins. You can `give`, `drop`, `put` and `get` them like anything else.

    > purse
    > give 5 coins to bram
    > get coins
    """
    turn.show(coins.purse_line(turn.player))


@command("list|shop|browse|wares", "list|shop|browse|wares <what:text>")
def list_(turn: Turn, what: str = "") -> None:
    """See what a shop has for sale and what it buys, or look closely at one of its wares.

    > list
    > list rope
    > list chandler
    """
    keepers = keepers_here(turn)
    if not keepers and storing.is_storage_here(turn):
        return storing.storage(turn)
    keeper = next((k for k in keepers if what and words.keywords(what) <= k.words), None)
    dealings = dealings_with(turn, keeper)
    if what and not keeper:
        return show_ware(turn, lot_named(turn, what, lots_of(dealings)))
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


def lots_of(dealings: list[Dealing]) -> list[Lot]:
    return [lot for each in dealings for lot in each.lots()]


def lot_named(turn: Turn, name: str, lots: list[Lot]) -> Lot:
    """Where two keepers sell the same, that of the one who has it and asks less."""
    likely = meant_by(turn, name, lots) or lots
    options = {lot.name: Option(lot.name, lot.sample, " ".join(lot.words)) for lot in likely}
    chosen = choose(turn, name, list(options.values()), NOT_SOLD)
    alike = (lot for lot in likely if lot.name == chosen.name)
    return min(alike, key=lambda lot: (not lot.count, lot.dealing.price(lot)))


def look_over(turn: Turn, name: str) -> bool:
    """Show one's purse, one's storage or a ware, if that is what this name means."""
    typed = words.keywords(name) - words.ARTICLES - {"in", "into", "inside", "my"}
    if typed and typed <= {"purse", "coins", "money"}:
        purse(turn)
    elif typed == {"storage"}:
        storing.storage(turn)
    elif typed in ({"wares"}, {"shop"}) and keepers_here(turn):
        list_(turn)
    else:
        try:
            found = lot_named(turn, name, lots_of(dealings_with(turn, None)))
        except Ambiguous:
            raise
        except Refused:
            return False
        show_ware(turn, found)
    return True


def show_ware(turn: Turn, lot: Lot) -> None:
    item, dealing = lot.sample, lot.dealing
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
    check_party(turn, what)
    lots = lots_of(dealings_with(turn, keeper))
    if not any("back" in lot.words for lot in lots):
        what = what.removeprefix("back ").removesuffix(" back")
    for part in parts_of(what, lots):
        count, name = count_and_name(part, lots)
        lot = lot_named(turn, name, lots)
        check_meant(turn, name, [lot])
        _buy(turn, lot, count)


def _buy(turn: Turn, lot: Lot, count: int) -> None:
    me, dealing, keeper = turn.player, lot.dealing, lot.dealing.keeper
    count = count or lot.count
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


def count_and_name(phrase: str, lots: list[Lot]) -> tuple[int, str]:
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
    return (amount(parts[2]), parts[3]) if is_amount(parts[2]) else (1, phrase)
