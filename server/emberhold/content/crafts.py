"""How recipes, lessons and locks for fitting are written."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from emberhold.content.fields import (
    Amount,
    Definition,
    Duration,
    ItemId,
    Name,
    Prose,
    Several,
    SkillId,
    Spec,
    Template,
    Words,
    shorthand,
)
from emberhold.content.reader import Steps
from emberhold.content.trade import Price
from emberhold.content.vocabulary import Guarded
from emberhold.rules.terms import Result

if TYPE_CHECKING:
    from emberhold.content.places import ItemSpec

Level = Annotated[int, Field(ge=1, le=100)]


class Need(Spec):
    """So many things, of one kind or of any among several."""

    item: Several[ItemId] = Field(min_length=1)
    count: Amount = 1


def _added_up(needs: tuple[Need, ...]) -> tuple[Need, ...]:
    counts: Counter[tuple[str, ...]] = Counter()
    for need in needs:
        counts[tuple(dict.fromkeys(need.item))] += need.count
    return tuple(Need.model_construct(item=kinds, count=n) for kinds, n in counts.items())


Needs = Annotated[Several[Annotated[Need, shorthand("item")]], AfterValidator(_added_up)]


class RecipeSpec(Definition, Guarded):
    skill: SkillId
    makes: ItemId
    count: Annotated[int, Field(ge=1, le=100)] = 1
    materials: Needs
    tools: Needs = ()
    station: Several[ItemId] = ()
    name: Name | None = None
    keywords: Several[Words] = ()
    description: Prose = ""
    stamina: Annotated[int, Field(ge=0, le=100)] | None = None
    fuel: ItemId | None = None
    least: Level = 1
    level: Level | None = None
    hidden: bool = False
    refusal: Prose = "You do not know how to make that."
    begin: Template = ""
    stages: dict[Result, Template] = Field(default_factory=dict)
    ruin: Template = ""

    @model_validator(mode="after")
    def _costs_something(self) -> Self:
        if not self.materials:
            raise ValueError("a recipe needs at least one material")
        if self.stamina == 0 and not self.fuel:
            raise ValueError("every further stage must cost something: give it stamina or fuel")
        kinds = Counter(kind for need in (*self.materials, *self.tools) for kind in need.item)
        if twice := next((kind for kind, count in kinds.items() if count > 1), None):
            raise ValueError(f"'{twice}' meets two of this recipe's needs; let it meet only one")
        if any(self.fuel in need.item for need in self.tools):
            raise ValueError(f"'{self.fuel}' cannot be both a tool and the fuel")
        return self

    def faults(self, items: Mapping[str, ItemSpec]) -> Iterator[tuple[Steps, str]]:
        """Those that show only once the items are known."""
        if items[self.makes].unique:
            yield ["makes"], f"'{self.makes}' is unique, so no more of it can be made"
        for kind in self.station:
            if not items[kind].fixed:
                yield ["station"], f"a station stays where it is: give '{kind}' 'fixed: true'"
        carried = {
            "makes": [self.makes],
            "fuel": [self.fuel] if self.fuel else [],
            "materials": [kind for need in self.materials for kind in need.item],
            "tools": [kind for need in self.tools for kind in need.item],
        }
        for field, kinds in carried.items():
            for kind in kinds:
                if items[kind].fixed:
                    yield [field], f"'{kind}' is fixed, so nobody could carry it"


class Lesson(Guarded):
    up_to: Level
    price: Price = 0
    every: Duration | None = None
    say: Prose = ""
    refusal: Prose = ""


class Fitting(Spec):
    """An item that has keys is a lock, for a player to fit to a container."""

    keys: Annotated[Several[ItemId], Field(max_length=10)] = ()

    def key_faults(self, items: Mapping[str, ItemSpec]) -> Iterator[tuple[Steps, str]]:
        for kind in dict.fromkeys(self.keys):
            if items[kind].fixed or items[kind].unique or items[kind].keys:
                yield ["keys"], f"'{kind}' cannot be a key, being fixed, unique or itself a lock"
