"""The words that triggers and tracks are written in: events, conditions and effects."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, Self, Union

from pydantic import AfterValidator, Discriminator, Field, FiniteFloat, Tag, model_validator

from emberhold.content.fields import (
    Amount,
    Duration,
    FlagId,
    Grade,
    IdWords,
    ItemId,
    LockId,
    NpcId,
    Prose,
    RoomId,
    Several,
    Signed,
    SkillId,
    Spec,
    Template,
    TrackId,
    Words,
    naming,
)
from emberhold.content.spelling import did_you_mean, nearest, quoted
from emberhold.rules.terms import Daytime, Outcome, Severity, Weather
from emberhold.text.words import listed

AnyRoom = Annotated[str, naming("room", wildcard=True)]
AnyItem = Annotated[str, naming("item", wildcard=True)]
AnyNpc = Annotated[str, naming("npc", wildcard=True)]
AnyLock = Annotated[str, naming("door", "container", wildcard=True)]
ItemOrNpc = Annotated[str, naming("item", "npc")]

Sum = Annotated[int, Field(ge=1, le=1_000_000)]

ROLLED_EVENTS = ("pick", "gather", "craft", "climb", "journey", "attempt", "skill", "exchange")
NPC_EVENTS = ("talk", "noticed", "detected", "exchange", "defeat", "beaten")
_QUALIFIERS = frozenset({"in_", "to", "result", "at"})


class When(Spec):
    """One event, and optionally where it happens and how it went."""

    enter: AnyRoom | None = None
    leave: AnyRoom | None = None
    take: AnyItem | None = None
    drop: AnyItem | None = None
    give: AnyItem | None = None
    say: Words | None = None
    talk: AnyNpc | None = None
    noticed: AnyNpc | None = None
    detected: AnyNpc | None = None
    open: AnyLock | None = None
    pick: AnyLock | None = None
    gather: AnyItem | None = None
    craft: AnyItem | None = None
    climb: Annotated[str, naming("climb", wildcard=True)] | None = None
    journey: Annotated[str, naming("journey", wildcard=True)] | None = None
    attempt: Annotated[str, naming("attempt", wildcard=True)] | None = None
    skill: Annotated[str, naming("skill", wildcard=True)] | None = None
    exchange: AnyNpc | None = None  # a player has struck at one
    defeat: AnyNpc | None = None  # one has fallen to a player, or run
    beaten: AnyNpc | None = None  # a player has fallen to one, or yielded
    step: TrackId | None = None
    every: Duration | None = None

    in_: Several[RoomId] = Field((), alias="in")
    to: NpcId | None = None
    result: Several[Outcome] = ()
    at: int | None = None

    @cached_property
    def event(self) -> str:
        events = [name for name in When.model_fields if name not in _QUALIFIERS]
        given = [name for name in events if name in self.model_fields_set]
        if len(given) != 1:
            raise ValueError(f"name exactly one event: {listed(given or events, 'or')}")
        return given[0]

    @property
    def subject(self) -> Any:
        """What is written after the event: an id, some words or a time."""
        return getattr(self, self.event)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        for name, events in (("to", ("give",)), ("at", ("step",)), ("result", ROLLED_EVENTS)):
            if self.event not in events and name in self.model_fields_set:
                raise ValueError(f"'{name}' goes only with {listed(events, 'or')}")
        return self


class Condition(Spec):
    """Everything written in one must hold."""

    flag: FlagId | None = None
    carrying: ItemId | None = None
    coins: Sum | None = None  # at least so many in the purse
    time: Several[Daytime] = ()
    weather: Several[Weather] = ()
    in_: Several[RoomId] = Field((), alias="in")
    present: NpcId | None = None
    hidden: bool | None = None
    open: LockId | None = None
    on: TrackId | None = None
    done: TrackId | None = None
    missed: Annotated[str, naming("quest", "journey")] | None = None
    track: TrackId | None = None
    skill: SkillId | None = None
    at_least: FiniteFloat | None = None
    at_most: FiniteFloat | None = None
    chance: Annotated[int, Field(ge=1, le=99)] | None = None

    @model_validator(mode="after")
    def _measures_one_thing(self) -> Self:
        bounded = self.at_least is not None or self.at_most is not None
        if bounded != (bool(self.track) + bool(self.skill)):
            raise ValueError("one 'track' or 'skill' goes with 'at_least' or 'at_most'")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("'at_least' is above 'at_most', so this can never hold")
        return self

    @property
    def tracks(self) -> list[str]:
        return [id_ for id_ in (self.track, self.on, self.done, self.missed) if id_]


class Guarded(Spec):
    if_: Several[Condition] = Field((), alias="if")
    unless: Several[Condition] = ()

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.if_ + self.unless


class Effect(Guarded):
    """One of its fields names it."""


class Placed(Effect):
    in_: Several[RoomId] = Field((), alias="in")


class Tell(Effect):
    tell: Template


class Narrate(Placed):
    narrate: Template


class Announce(Effect):
    announce: Prose


class Mark(Effect):
    mark: TrackId
    by: Signed = 1


class Start(Effect):
    start: Annotated[str, naming("quest", "step track")]  # only a player sets out on a journey


class Reset(Effect):
    reset: TrackId


class Set(Effect):
    set: FlagId
    for_: Duration | None = Field(None, alias="for")


class Unset(Effect):
    unset: FlagId


class Spawn(Placed):
    spawn: ItemOrNpc
    count: Amount = 1


class Remove(Placed):
    remove: ItemOrNpc


class Take(Effect):
    take: ItemId
    count: Amount = 1


class Move(Effect):
    move: RoomId
    npc: NpcId | None = None


class Open(Effect):
    open: LockId


class Close(Effect):
    close: LockId


class Lock(Effect):
    lock: LockId


class Unlock(Effect):
    unlock: LockId


class Attack(Effect):
    attack: NpcId


class Rout(Placed):
    rout: NpcId


class Wound(Effect):
    wound: Severity
    part: IdWords | None = None


class Heal(Effect):
    heal: Amount


class Tire(Effect):
    tire: Signed


class Reward(Effect):
    reward: ItemId
    count: Amount = 1
    quality: Grade | None = None
    repeat: bool = False


class Pay(Effect):
    pay: Sum
    repeat: bool = False


class Charge(Effect):
    charge: Sum


class Teach(Effect):
    teach: SkillId
    by: Annotated[int, Field(ge=1, le=50)] = 1


# Python effects by name. The game fills this in, and `call` is checked against it.
NAMED_EFFECTS: dict[str, Callable[..., None]] = {}


def _registered(name: str) -> str:
    if name not in NAMED_EFFECTS:
        hint = did_you_mean(nearest(name, NAMED_EFFECTS))
        raise ValueError(f"there is no Python effect {quoted(name)}{hint}")
    return name


class Call(Effect):
    call: Annotated[Words, AfterValidator(_registered)]


EFFECTS: dict[str, type[Effect]] = {
    kind.__name__.lower(): kind
    for kind in (*Effect.__subclasses__(), *Placed.__subclasses__())
    if kind is not Placed
}


def _effects_named(value: Any) -> list[str]:
    return [key for key in value if key in EFFECTS] if isinstance(value, dict) else []


def _effect_named(value: Any) -> str | None:
    named = _effects_named(value)
    return f"<{named[0]}>" if len(named) == 1 else None


def unknown_effect(value: Any) -> str:
    if named := _effects_named(value):
        return f"{listed(named)} are separate effects; start each with its own '- '"
    first = next(iter(value), "") if isinstance(value, dict) else ""
    hint = did_you_mean(nearest(first, EFFECTS))
    return f"this names no effect{hint or '; the effects are ' + listed(sorted(EFFECTS))}"


_TAGGED = tuple(Annotated[kind, Tag(f"<{name}>")] for name, kind in EFFECTS.items())


class _OneOfTheEffects:
    @staticmethod
    def __get_pydantic_core_schema__(_source: Any, handler: Any) -> Any:
        union = Annotated[Union[_TAGGED], Discriminator(_effect_named)]  # type: ignore[valid-type] # noqa: UP007
        return handler.generate_schema(union)


Effects = Several[Annotated[Effect, _OneOfTheEffects]]
