"""Things and coins named together, as in `rope and 5 coins`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from emberhold.game import scopes, stock
from emberhold.game.amounts import amount, is_amount, is_figures
from emberhold.game.choosing import check_meant, choose_many
from emberhold.game.items import COINS, Item, inventory_of, money, named, outermost
from emberhold.game.locks import is_shut, to_hand
from emberhold.game.parser import scope
from emberhold.game.trade import coins
from emberhold.game.turn import Refused, Turn
from emberhold.text import words

EVERY_COIN = -1
LONGEST_TOLD = 24  # kinds of thing, in one sentence

_MONEY = "(?:(?:gold )?coins?|gold|money)"
_SUM = re.compile(rf"(?:^|,? and |, )(\S+?)(?: my| the)?[ .]{_MONEY}(?:$|,? and |, )", re.I)
_UNCOUNTED = re.compile(f"(?:my |the |some )?{_MONEY}", re.I)


def sum_in(phrase: str) -> tuple[int, str]:
    """How many coins it names, if any, and the rest of it."""
    phrase = " ".join(phrase.split())
    if is_figures(phrase):
        return amount(phrase), ""
    for found in _SUM.finditer(phrase):
        word = found[1].lower()
        if word in ("all", "a") or is_amount(word):
            count = {"all": EVERY_COIN, "a": 1}.get(word) or amount(word)
            return count, ", ".join(filter(None, (phrase[: found.start()], phrase[found.end() :])))
    return 0, phrase


class Goods(NamedTuple):
    items: list[Item]
    coins: int = 0

    def in_hand(self, turn: Turn) -> list[Item]:
        """With the coins counted out as a pile, which the caller must move."""
        if not self.coins:
            return outermost(self.items)
        pile = coins.new_pile(turn.world, turn.actor.id)
        coins.pour(turn.player, pile, self.coins)
        return [*outermost(self.items), pile]


def goods(turn: Turn, phrase: str, among: list[Item] | None = None) -> Goods:
    """Carried things, and coins from the purse. A bare `all` leaves the purse alone."""
    me = turn.player
    count, rest = sum_in(phrase)
    if _UNCOUNTED.fullmatch(rest):
        word = rest.lower().split()[-1].removesuffix("s")
        if not any(word in item.words and not item.coins for item in to_hand(me)):
            raise Refused("Say how many, as in `5 coins` or `all coins`.")
    if count and not me.coins:
        raise Refused("Your purse is empty.")
    if count > me.coins:
        raise Refused("You have only {coins}.", coins=money(me.coins))
    if among is None:
        items = scopes.several_carried(turn, rest) if rest else []
    else:
        items = choose_many(turn, rest, among, scopes.NOT_CARRIED) if rest else []
    check_meant(turn, rest, items)
    return Goods(items, me.coins if count == EVERY_COIN else count)


scope("goods")(goods)


def pick_out(turn: Turn, phrase: str, among: Sequence[Item], missing: str) -> list[Item]:
    """As `choose_many`, but a sum is counted out of the piles, for the caller to move."""
    piles = [item for item in among if item.coins]
    count, rest = sum_in(phrase) if piles else (0, phrase)
    if piles and _UNCOUNTED.fullmatch(rest):
        count, rest = EVERY_COIN, ""
    found = choose_many(turn, rest, among, missing) if rest else []
    if count == EVERY_COIN:
        return list(dict.fromkeys([*found, *piles]))
    piles = [pile for pile in piles if pile not in found]
    if count > (there := sum(pile.coins for pile in piles)):
        raise Refused("That is too many: you find only {coins}.", coins=money(there))
    for pile in piles:
        if count:
            found.append(pile if pile.coins <= count else _part_of(pile, count))
            count -= found[-1].coins
    return found


def _part_of(pile: Item, count: int) -> Item:
    part = coins.new_pile(pile.world, pile.holder)
    coins.pour(pile, part, count)
    if pile.kind != COINS:  # or one coin left behind would stop the world renewing its heap
        remainder = coins.new_pile(pile.world, pile.holder)
        coins.pour(pile, remainder, pile.coins)
        stock.destroy(pile)
        stock.sweep_later(remainder.world, remainder.holder)
    return part


def _with_contents(container: Item) -> str:
    """Its name, and all that can be seen in it at any depth."""
    if is_shut(container):
        return f"{container.called()} (closed)"
    inside = spelt_out(container.contents)
    return f"{container.called()} ({f'holding {words.listed(inside)}' if inside else 'empty'})"


def spelt_out(items: list[Item]) -> list[str]:
    """Names that leave out nothing which bears on what the things are worth."""
    plain, others = [], []
    for item in items:
        if item.spec.container or item.maker:
            name = _with_contents(item) if item.spec.container else inventory_of([item])[0]
            others.append(name + (f" made by {item.maker}" if item.maker else ""))
        else:
            plain.append(item)
    return [*inventory_of(plain), *others]


def summed_up(items: list[Item]) -> str:
    """Their names, or the first few and a count of the rest."""
    kinds = list(dict.fromkeys(item.kind for item in items))
    if len(kinds) <= LONGEST_TOLD:
        return named(items)
    first = {*kinds[: LONGEST_TOLD // 2], COINS}
    told = [item for item in items if item.kind in first]
    return words.listed([*inventory_of(told), f"{len(items) - len(told):,} other things"])
