"""Rounds of buying, making, handing over and selling that end with more coins than they began.

Shops alone cannot make one, since each pays less than any asks. So every loop passes through a
deal: a recipe, or effects that can be had again and again. Prices are those at usual stock, and
work is of normal quality: what a crafter gains by better work is earned.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from emberhold.content import vocabulary as v
from emberhold.content.meaning.review import Passage, Review, named
from emberhold.content.reader import Steps
from emberhold.content.story import TriggerSpec

_AT_WILL = frozenset({"give", "talk", "say", "enter", "leave", "take", "drop", "open"})
_OF_TRADE = frozenset({"carrying", "coins", "in_", "present"})  # conditions that ration nothing
_MOST_REPRICINGS = 20  # of one deal; where an item multiplies itself, its cost never settles


@dataclass(eq=False)
class Deal:
    kind: str
    id: str
    path: Steps
    takes: list[tuple[Sequence[str], int]] = field(default_factory=list)  # so many of any of these
    gives: list[tuple[str, float]] = field(default_factory=list)  # counted by worth, for quality
    coins: int = 0  # paid to the player, less what is charged


def loops(review: Review) -> None:
    if review.reading.lost:  # what is missing may be a cost
        return
    deals = [*_recipes(review), *filter(None, (_deal(review, each) for each in review.passages))]
    if not deals:
        return
    costs, offers = _costs(review, deals), _offers(review)
    for deal in deals:
        outlay = _outlay(deal, costs)
        proceeds = sum(offers.get(kind, 0) * many for kind, many in deal.gives)
        if proceeds - outlay >= 1:
            spent = outlay + max(0, deal.coins)
            gained = f"{proceeds + max(0, deal.coins):,.0f}"
            bought = [min(kinds, key=costs.__getitem__) for kinds, _ in deal.takes]
            sold = [kind for kind, _ in deal.gives if kind in offers]
            cost = f"{named(bought, deal.id)} can be bought for" if bought else "this costs"
            gain = f"{named(sold, deal.id)} sold for" if sold else "this pays"
            advice = "change a 'value'" if deal.kind == "recipe" else "ration it, or pay less"
            message = f"a profit loop without end: {cost} {spent:,.0f}, and {gain} {gained}; "
            review.warn(deal.kind, deal.id, deal.path, message + advice)


def _recipes(review: Review) -> Iterator[Deal]:
    for id_, recipe in review.atlas.recipes.items():
        takes: list[tuple[Sequence[str], int]] = [(n.item, n.count) for n in recipe.materials]
        yield Deal("recipe", id_, (), takes, [(recipe.makes, recipe.count)])


def _deal(review: Review, passage: Passage) -> Deal | None:
    """Only if it surely can be had at will: nothing in it counts, remembers or rolls."""
    if not any(isinstance(each, v.Pay | v.Reward) and each.repeat for each in passage.effects):
        return None
    atlas, deal = review.atlas, Deal(passage.kind, passage.id, passage.path)
    guard = atlas.triggers[passage.id] if passage.kind == "trigger" else passage.guard
    if guard is None or _is_rationed(guard):
        return None
    if isinstance(guard, TriggerSpec):
        if guard.once or guard.when.event not in _AT_WILL:
            return None
        deal.takes += [([guard.when.give], 1)] if guard.when.give else []
    # `take` does not fail on one who has nothing, so it costs only what a condition asks to see.
    shown = {c.carrying for each in (guard, *passage.effects) for c in each.if_}
    for effect in passage.effects:
        if _is_rationed(effect) or isinstance(effect, v.Set | v.Mark | v.Start | v.Remove | v.Call):
            return None
        if isinstance(effect, v.Take) and effect.take in shown:
            deal.takes.append(([effect.take], effect.count))
        elif isinstance(effect, v.Charge):
            deal.coins -= effect.charge
        elif isinstance(effect, v.Pay) and effect.repeat:
            deal.coins += effect.pay
        elif isinstance(effect, v.Reward) and effect.repeat:
            item, worth = atlas.items[effect.reward], review.rules.shops.quality
            share = worth[effect.quality or item.grade] / worth[item.grade]
            deal.gives.append((item.id, effect.count * share))
    return deal


def _is_rationed(guarded: v.Guarded) -> bool:
    return bool(guarded.unless) or any(c.model_fields_set - _OF_TRADE for c in guarded.if_)


def _offers(review: Review) -> dict[str, float]:
    """What each item brings in, of those that bring anything."""
    atlas, share = review.atlas, review.rules.shops.offer / 100
    shops = [npc.shop for npc in atlas.npcs.values() if npc.shop]
    taken = {kind for shop in shops for kind in (*shop.buys, *(w.item for w in shop.sells))}
    sorts = {sort for shop in shops for sort in shop.deals_in}
    return {
        id_: item.coins or item.value * share
        for id_, item in atlas.items.items()
        if item.coins or (not item.unique and (id_ in taken or sorts.intersection(item.goods)))
    }


def _outlay(deal: Deal, costs: dict[str, float]) -> float:
    return sum(many * min(costs[kind] for kind in kinds) for kinds, many in deal.takes) - deal.coins


def _costs(review: Review, deals: list[Deal]) -> dict[str, float]:
    """The least for which each item can be had, by buying it or all that goes into it."""
    atlas, worth = review.atlas, review.rules.shops.quality
    costs: dict[str, float] = defaultdict(lambda: math.inf)
    for ware in (ware for npc in atlas.npcs.values() if npc.shop for ware in npc.shop.sells):
        item = atlas.items[ware.item]
        price = math.ceil(item.value * worth[ware.quality or item.grade] / worth[item.grade])
        costs[item.id] = min(costs[item.id], price)
    users: dict[str, list[Deal]] = defaultdict(list)
    for deal in deals:
        for kind in {kind for kinds, _ in deal.takes for kind in kinds}:
            users[kind].append(deal)
    waiting, visits = deque(deals), {deal: count() for deal in deals}
    while waiting:
        deal = waiting.popleft()
        for kind, many in deal.gives:
            cost = max(0, _outlay(deal, costs)) / max(1, many)
            if cost < costs[kind] and next(visits[deal]) < _MOST_REPRICINGS:
                costs[kind] = cost
                waiting += users[kind]
    return costs
