"""How rooms, and what is in them, are written."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from emberhold.content.arms import Arms, Combatant
from emberhold.content.crafts import Fitting, Lesson
from emberhold.content.fields import (
    Amount,
    Definition,
    Duration,
    Grade,
    IdWords,
    ItemId,
    Name,
    NpcId,
    Prose,
    RoomId,
    Several,
    SkillId,
    Spec,
    Words,
    shorthand,
)
from emberhold.content.spelling import quoted
from emberhold.content.trade import Price, Saleable, ShopSpec
from emberhold.content.vocabulary import Effects, Guarded
from emberhold.content.watch import Patrolling, Watch
from emberhold.rules.terms import Term, Tier
from emberhold.text import words

Weight = Annotated[float, Field(ge=0, le=100_000)]


def _die(written: str) -> str:
    if not re.fullmatch("[dD]?[1-9][0-9]?", written):
        raise ValueError(f"{quoted(written)} is not a die; write it like d8")
    return written


class Supply(Term):
    LIGHT = "light"
    RATIONS = "rations"
    AMMUNITION = "ammunition"


class Lockable(Spec):
    lock: Grade | None = None
    key: ItemId | None = None
    pickable: bool = True
    jam: Duration | None = None
    relock: Duration | None = None

    @model_validator(mode="after")
    def _key_needs_a_lock(self) -> Self:
        if self.lock is None and self.model_fields_set & {"key", "pickable", "jam", "relock"}:
            raise ValueError("this has no lock; add one, such as 'lock: normal'")
        return self


class ExitSpec(Lockable, Guarded):
    to: RoomId
    door: Name | None = None
    back: IdWords | None = None
    oneway: bool = False
    hidden: bool = False
    bolt: bool = True
    refusal: Prose = "You cannot go that way now."


class Placement(Spec):
    item: ItemId
    count: Amount = 1


Placements = Several[Annotated[Placement, shorthand("item")]]


class Named(Definition):
    name: Name
    description: Prose = ""
    keywords: Several[Words] = ()

    @cached_property
    def words(self) -> frozenset[str]:
        """What a player may call it."""
        return words.keywords(" ".join((self.name, *self.keywords)))


class Stocked(Spec):
    """A room or a container, whose `items` the world keeps placing."""

    @cached_property
    def wanted(self) -> Counter[str]:
        wanted: Counter[str] = Counter()
        for placement in vars(self)["items"]:
            wanted[placement.item] += placement.count
        return wanted


class ItemSpec(Named, Saleable, Lockable, Arms, Fitting, Stocked):
    plural: Name | None = None
    weight: Weight = 1
    fixed: bool = False
    unique: bool = False
    renew: Duration | None = None
    quality: Grade | None = None
    tool: SkillId | None = None
    container: bool = False
    lid: bool = False
    capacity: Weight = 20
    items: Placements = ()
    supply: Supply | None = None
    die: Annotated[str, AfterValidator(_die)] = "d6"
    board: bool = False  # players may pin notices to it; all of one kind show the same notices

    @model_validator(mode="after")
    def _implied(self) -> Self:
        if "die" in self.model_fields_set and not self.supply:
            raise ValueError("a die counts down a supply; add one, such as 'supply: light'")
        if self.lock:
            self.lid = True
        if self.lid or self.items or "capacity" in self.model_fields_set:
            self.container = True
        return self

    @property
    def sides(self) -> int:
        return int(self.die.lstrip("dD")) if self.supply else 0

    @property
    def grade(self) -> Tier:
        return self.quality or Tier.NORMAL


class PatchSpec(Definition):
    herb: ItemId
    rare: ItemId | None = None
    name: Name | None = None
    stock: Amount = 6
    regrow: Duration = 20 * 60
    heal: Duration | None = None
    renamed_from: SkipJsonSchema[Several[Words]] = ()  # only so that its misuse can be explained

    @property
    def healing(self) -> float:
        return self.heal or 3 * self.regrow


class ClimbSpec(Spec):
    to: RoomId
    height: Amount
    name: Name | None = None
    description: Prose = ""
    ledges: dict[Amount, RoomId] = Field(default_factory=dict)
    wet: bool = False
    oneway: bool = False

    @model_validator(mode="after")
    def _ledges_below_the_top(self) -> Self:
        if any(height >= self.height for height in self.ledges):
            raise ValueError(f"a ledge must be lower than the climb's height, {self.height}")
        return self

    def rests(self, foot: str) -> list[tuple[int, str]]:
        """The height and room of its foot, each ledge and its top."""
        return [(0, foot), *sorted(self.ledges.items()), (self.height, self.to)]


class Answer(Guarded):
    say: Prose = ""
    do: Effects = ()


Answers = Several[Annotated[Answer, shorthand("say")]]


class NpcSpec(Named, Combatant):
    stands: Prose = ""
    greeting: Answers = ()
    topics: dict[Words, Answers] = Field(default_factory=dict)
    says: Several[Prose] = ()
    every: Duration = 45
    renew: Duration | None = None
    skills: dict[SkillId, Annotated[int, Field(ge=1, le=200)]] = Field(default_factory=dict)
    teaches: dict[SkillId, Annotated[Lesson, shorthand("up_to")]] = Field(default_factory=dict)
    shop: ShopSpec | None = None
    coins: Price = 0  # left behind when it falls
    watch: Watch = None  # makes it a guard

    def dialogue(self) -> Iterator[tuple[list[str], Answers]]:
        """The greeting and each topic, with the path to it in the file."""
        yield ["greeting"], self.greeting
        for word, answers in self.topics.items():
            yield ["topics", word], answers


class PostSpec(Patrolling, Guarded):
    npc: NpcId
    count: Annotated[int, Field(ge=1, le=50)] = 1


class Variant(Guarded):
    description: Prose = ""
    add: Prose = ""


class RoomSpec(Definition, Stocked):
    name: Name
    description: Prose
    variants: Several[Variant] = ()
    details: dict[Words, Prose] = Field(default_factory=dict)
    dark: bool = False
    outdoors: bool | None = None  # the loader fills in the area's answer
    safe: bool = False
    cramped: bool = False
    cover: Annotated[int, Field(ge=-50, le=50)] = 0
    storage: bool = False
    litter: Duration | None = None
    exits: dict[IdWords, Annotated[ExitSpec, shorthand("to")]] = Field(default_factory=dict)
    items: Placements = ()
    npcs: Several[Annotated[PostSpec, shorthand("npc")]] = ()
    patches: Several[Annotated[PatchSpec, shorthand("herb")]] = ()
    climbs: dict[IdWords, ClimbSpec] = Field(default_factory=dict)
