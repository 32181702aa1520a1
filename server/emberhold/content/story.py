"""How quests, journeys, step tracks, general attempts and triggers are written."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from emberhold.content.fields import (
    Amount,
    Definition,
    Duration,
    ItemId,
    Name,
    NpcId,
    Prose,
    RoomId,
    Several,
    Signed,
    SkillId,
    StepTrackId,
    Template,
    Words,
    naming,
)
from emberhold.content.vocabulary import Effects, Guarded, Rout, When
from emberhold.rules.terms import Hit, Outcome, Result, Term, TrackKind, TrackRank

CLOCK_SIZES = (4, 6, 8)
DOOM_SIZE = 6
RANKED_SIZE = 10


class Owner(Term):
    CHARACTER = auto()
    PARTY = auto()
    SCENE = auto()
    FACTION = auto()
    WORLD = auto()

    @property
    def personal(self) -> bool:
        return self in (Owner.CHARACTER, Owner.PARTY)


class Scope(Term):
    """Whose memory a flag or a once-only trigger is kept in."""

    CHARACTER = auto()
    WORLD = auto()


class FlagSpec(Definition):
    scope: Scope


USUAL = {
    TrackKind.PROGRESS: (4, Owner.CHARACTER),
    TrackKind.DANGER: (6, Owner.SCENE),
    TrackKind.FACTION: (8, Owner.FACTION),
    TrackKind.TIMER: (6, Owner.SCENE),
    TrackKind.COUNTDOWN: (4, Owner.SCENE),
    TrackKind.SCENE: (4, Owner.SCENE),
    TrackKind.RECOVERY: (6, Owner.CHARACTER),
    TrackKind.CLOCK: (4, Owner.WORLD),
    TrackKind.DOOM: (DOOM_SIZE, Owner.WORLD),
}


class TrackMove(When, Guarded):
    hint: Prose = ""
    difficulty: Signed | None = None
    by: Signed | None = None
    repeat: bool = False
    settles: Hit | None = None

    @property
    def key(self) -> str:
        """What it is remembered by, whatever else in the file changes."""
        given = (self.to, self.at, *self.result, *self.in_)
        narrowed = ",".join(str(each) for each in given if each is not None)
        return f"{self.event}/{self.subject}/{narrowed}"

    @model_validator(mode="after")
    def _is_a_move(self) -> Self:
        if self.every:
            raise ValueError("to move a track with time, put 'every' on the track itself")
        if self.settles is Hit.MISS:
            raise ValueError("a move settles a quest as 'strong' or 'weak'")
        return self


def _check_steps(steps: Iterable[int], reached: range) -> None:
    if beyond := [step for step in steps if step not in reached]:
        raise ValueError(f"step {beyond[0]} is outside {reached[0]} to {reached[-1]}")


class TrackSpec(Definition):
    name: Name
    description: Prose = ""
    hidden: bool = False
    moves: Several[TrackMove] = ()
    steps: dict[Annotated[int, Field(ge=0)], Effects] = Field(default_factory=dict)
    opposed_by: StepTrackId | None = None
    reset: Duration | None = None

    @model_validator(mode="after")
    def _settles_only_a_goal(self) -> Self:
        if any(move.settles for move in self.moves) and not isinstance(self, RankedSpec):
            raise ValueError("only a quest's or a journey's moves can have 'settles'")
        return self


class RankedSpec(TrackSpec, Guarded):
    rank: TrackRank
    reach: Annotated[float, Field(ge=0, le=RANKED_SIZE)] | None = None
    strong: Effects = ()
    weak: Effects = ()
    miss: Effects = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.hidden:
            raise ValueError("a ranked track cannot be hidden: players must see it to fulfill it")
        _check_steps(self.steps, range(1, RANKED_SIZE + 1))
        return self

    def ending(self, hit: Hit) -> Effects:
        return {Hit.STRONG: self.strong, Hit.WEAK: self.weak, Hit.MISS: self.miss}[hit]


class QuestSpec(RankedSpec):
    offered_by: Several[Annotated[str, naming("npc", "item", "room")]] = ()
    offer: Prose = ""
    fulfill_in: Several[RoomId] = ()
    accepted: Effects = ()
    against: Several[NpcId] = ()  # makes it a combat goal

    @model_validator(mode="after")
    def _ends_its_fight(self) -> Self:
        """Every exchange with those it is against is a move, and a hit sends them off."""
        for npc in dict.fromkeys(self.against):
            if not any(move.exchange == npc for move in self.moves):
                self.moves += (TrackMove.model_construct(exchange=npc, repeat=True),)
            rout = Rout.model_construct(rout=npc)
            self.strong, self.weak = (rout, *self.strong), (rout, *self.weak)
        return self


class JourneySpec(RankedSpec):
    from_: RoomId = Field(alias="from")
    to: RoomId
    waypoints: Several[RoomId] = Field(min_length=1)
    skill: SkillId = Field("wayfinding", validate_default=True)
    difficulty: Signed = 1
    perils: tuple[Effects, ...] = ()
    oneway: bool = False

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if self.from_ == self.to or {self.from_, self.to} & set(self.waypoints):
            raise ValueError("'from', 'to' and the waypoints must be different rooms")
        return self

    def far_end(self, start: str) -> str:
        """Where it leads from either end. From a waypoint it leads onward."""
        return self.from_ if start == self.to else self.to

    @property
    def trailheads(self) -> tuple[str, ...]:
        """The rooms from which one can set out."""
        return (self.from_,) if self.oneway else (self.from_, self.to)


class StepSpec(TrackSpec):
    kind: TrackKind
    size: Amount = 0
    owner: Owner = Owner.WORLD
    faction: Name | None = None
    rooms: Several[RoomId] = ()
    dormant: bool = False
    every: Duration | None = None
    calm: Duration | None = None
    cap: Amount | None = None
    table: dict[Outcome, Signed] = Field(default_factory=dict)
    penalty: Annotated[int, Field(ge=0, le=50)] = 0
    afterwards: Effects = ()

    @model_validator(mode="after")
    def _as_its_kind_has_it(self) -> Self:
        if self.kind.ranked:
            raise ValueError(f"a {self.kind} is written under '{self.kind}s:', with a rank")
        size, owner = USUAL[self.kind]
        self.size = self.size or size
        if "owner" not in self.model_fields_set:
            self.owner = Owner.SCENE if self.rooms else owner
        if self.kind is TrackKind.CLOCK and self.size not in CLOCK_SIZES:
            raise ValueError("a clock has 4, 6 or 8 segments")
        if self.kind is TrackKind.DOOM and self.size != DOOM_SIZE:
            raise ValueError(f"doom runs from 0 to {DOOM_SIZE}")
        if self.owner is Owner.SCENE and not self.rooms:
            raise ValueError("a scene's track needs 'rooms'; or give it another 'owner'")
        if self.every and self.calm:
            raise ValueError("time moves a track one way: give 'every' or 'calm', not both")
        _check_steps(self.steps, self.reachable)
        return self

    @property
    def reachable(self) -> range:
        return range(self.size) if self.kind.empties else range(1, self.size + 1)


class AttemptSpec(Definition, Guarded):
    """Any skill against any difficulty, on any verb."""

    verb: Several[Words] = Field(min_length=1)
    target: Several[Words] = ()
    in_: Several[RoomId] = Field((), alias="in")
    npc: NpcId | None = None
    item: ItemId | None = None
    skill: SkillId
    difficulty: Signed = 3
    modifier: Signed = 0
    stamina: Annotated[int, Field(ge=0, le=100)] = 2
    retry: Duration | None = None
    hidden: bool = False
    refusal: Prose = "You cannot do that now."
    begin: Template = ""
    stages: dict[Result, Template] = Field(default_factory=dict)
    success: Effects = ()
    mixed: Effects = ()
    failure: Effects = ()

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not (self.in_ or self.npc or self.item):
            raise ValueError("say where this can be tried, with 'in', 'npc' or 'item'")
        return self

    @property
    def places(self) -> tuple[str, ...]:
        """The rooms where it can be tried, or else the NPC or item that it goes with."""
        return self.in_ or (self.npc or self.item or "",)


class TriggerSpec(Definition, Guarded):
    when: When
    once: Scope | None = None
    do: Effects
