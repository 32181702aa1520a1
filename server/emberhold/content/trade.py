"""How values, coins and shops are written."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from emberhold.content.fields import Duration, Grade, ItemId, Prose, Several, Spec, Words, shorthand
from emberhold.content.reader import Steps
from emberhold.content.vocabulary import Guarded

if TYPE_CHECKING:
    from emberhold.content.places import ItemSpec

Price = Annotated[int, Field(ge=0, le=1_000_000)]


class Saleable(Spec):
    """What an item is to a shop, a purse and one with things to keep."""

    value: Price = 0
    goods: Several[Words] = ()  # its sorts, such as "herbs", for shops to deal in
    coins: Price = 0  # makes it a heap, which goes into the purse of whoever takes it
    storage: bool = False

    @model_validator(mode="after")
    def _is_money_or_goods(self) -> Self:
        others = {"value", "container", "capacity", "items", "lid", "lock", "fixed", "supply"}
        if self.coins and (clash := self.model_fields_set & others):
            raise ValueError(f"a heap of coins is only that, and cannot have '{min(clash)}'")
        if self.storage and not getattr(self, "fixed", False):
            raise ValueError("storage stays where it is: add 'fixed: true'")
        return self


class Ware(Spec):
    item: ItemId
    stock: Annotated[int, Field(ge=1, le=1000)] = 5
    quality: Grade | None = None


class ShopSpec(Guarded):
    sells: Several[Annotated[Ware, shorthand("item")]] = Field((), max_length=200)
    buys: Several[ItemId] = ()
    deals_in: Several[Words] = ()
    restock: Duration | None = None
    refusal: Prose = "I will not deal with you."

    @model_validator(mode="after")
    def _has_a_trade(self) -> Self:
        if not (self.sells or self.buys or self.deals_in):
            raise ValueError("a shop needs 'sells', 'buys' or 'deals_in'")
        for kind, count in Counter(ware.item for ware in self.sells).items():
            if count > 1:
                raise ValueError(f"'{kind}' is sold twice; list it once, with a 'stock'")
        return self

    def ware(self, kind: str) -> Ware | None:
        return next((ware for ware in self.sells if ware.item == kind), None)

    def takes(self, item: ItemSpec) -> bool:
        named = item.id in self.buys or self.ware(item.id) is not None
        return named or any(sort in self.deals_in for sort in item.goods)

    def faults(self, items: Mapping[str, ItemSpec]) -> Iterator[tuple[Steps, str]]:
        """Those that show only once the items are known."""
        for field, kinds in (("sells", [w.item for w in self.sells]), ("buys", self.buys)):
            for index, kind in enumerate(kinds):
                if items[kind].fixed or items[kind].unique or items[kind].coins:
                    yield ["shop", field, index], f"'{kind}' is fixed, unique or itself money"
                elif not items[kind].value:
                    yield ["shop", field, index], f"'{kind}' has no price: give it a 'value'"
                elif field == "sells" and _holds_coins(items[kind], items):
                    yield ["shop", field, index], f"'{kind}' comes with coins inside it"


def _holds_coins(item: ItemSpec, items: Mapping[str, ItemSpec]) -> bool:
    kinds = [item.id]
    for kind in kinds:
        kinds += {each.item for each in items[kind].items}.difference(kinds)
    return any(items[kind].coins for kind in kinds)
