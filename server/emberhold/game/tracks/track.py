"""A track's record, who can see it, and how it is drawn."""

import re
from collections.abc import Sequence
from functools import lru_cache

from emberhold.content.fields import ID
from emberhold.content.story import Owner, QuestSpec, RankedSpec, StepSpec, TrackSpec
from emberhold.game.bodies import Body, Character
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.world import World
from emberhold.rules.terms import TrackKind, TrackRank
from emberhold.text.sentence import Noun
from emberhold.text.style import EMPTY_BOX, FILLED_BOX, PART_BOX, Style

SCENES = "scenes"  # the holder of every scene's track
MOST_BOXES = 20  # a longer track is drawn to scale

_DEFINED = re.compile(f"{ID.pattern}:{ID.pattern}")


@record("tracks")
class Track(Record, Noun):
    """Held by a character, a room, the scenes or the world. A party's is a copy for each member."""

    definition: str  # its id in the world files, if it has one there
    name: str
    kind: TrackKind
    rank: TrackRank | None = None
    size: int
    value: float = 0  # filled boxes
    moved_at: float = 0
    done: bool = False
    hidden: bool | None = None  # a game master's word, over the definition's
    shared: bool = False  # moved by the whole party
    sources: tuple[str, ...] = ()  # what has marked it, and may not again
    reached: tuple[int, ...] = ()  # steps whose events have happened
    misses: int = 0
    stalled: bool = False  # missed, and not marked since
    lost: float = 0  # the most progress that it had when it was missed or abandoned
    abandoned: bool = False  # done with, but remembered, so that nothing is earned twice
    part: str = ""  # where a wound is
    origin: str = ""  # where a journey began

    @property
    def spec(self) -> TrackSpec:
        """A wound, a game master's track or one whose definition is gone describes itself."""
        defined = self.world.atlas.tracks.get(self.definition)
        if defined and kind_of(defined) is self.kind:
            return defined
        return _bare_spec(self.definition, self.name, self.kind, self.rank)

    @property
    def secret(self) -> bool:
        return self.spec.hidden if self.hidden is None else self.hidden

    @property
    def first(self) -> int:
        return self.size if self.kind.empties else 0

    @property
    def last(self) -> int:
        return 0 if self.kind.empties else self.size

    @property
    def has_room(self) -> bool:
        """Whether a move can still do it any good. A full quest wants only its roll."""
        return not self.kind.ranked or self.value < self.size or self.stalled

    @property
    def reach(self) -> float:
        given = self.spec.reach if isinstance(self.spec, RankedSpec) else None
        return self.world.rules.tracks.reach if given is None else given

    @property
    def rooms(self) -> tuple[str, ...]:
        """Where it is going on; nowhere in particular, for the world's."""
        spec = self.spec
        if isinstance(spec, StepSpec) and spec.rooms:
            return spec.rooms
        if body := self.world.find(Body, self.holder):
            return (body.holder,)
        return (self.holder,) if self.holder in self.world.atlas.rooms else ()

    @property
    def audience(self) -> list[Character]:
        world = self.world
        if body := world.find(Body, self.holder):
            return [body] if isinstance(body, Character) else []
        if self.holder == WORLD:
            return [each for each in world.every(Character) if each.holder]
        return [each for room in self.rooms for each in world.held(Character, room)]

    def called(self, definite: bool = False) -> str:
        return Style.TITLE(self.spec.name)

    def with_bar(self, in_words: bool) -> str:
        return f"{self.called()} {self.drawn(in_words)}"

    def drawn(self, in_words: bool) -> str:
        score = f"{self.value:g} of {self.size}{' left' if self.kind.empties else ''}"
        if in_words:
            return score
        boxes = min(self.size, MOST_BOXES)
        whole, part = divmod(self.value * boxes / self.size, 1)
        filled = FILLED_BOX * int(whole) + PART_BOX * bool(part)
        good = self.kind.welcome and not self.kind.empties
        marked = (Style.GOOD if good else Style.BAD)(filled)
        return f"[{marked}{EMPTY_BOX * (boxes - len(filled))}] {score}"


@lru_cache(maxsize=4096)
def _bare_spec(id_: str, name: str, kind: TrackKind, rank: TrackRank | None) -> TrackSpec:
    # One whose definition is gone may have been a secret, and is kept in case it was only misspelt.
    gone = bool(_DEFINED.fullmatch(id_))
    if rank:
        return QuestSpec.model_construct(id=id_, name=name, hidden=gone, rank=rank)
    return StepSpec.model_construct(id=id_, name=name, hidden=gone, kind=kind)


def kind_of(spec: TrackSpec) -> TrackKind:
    if isinstance(spec, StepSpec):
        return spec.kind
    return TrackKind.QUEST if isinstance(spec, QuestSpec) else TrackKind.JOURNEY


def holder_for(spec: TrackSpec, who: Body | None) -> str | None:
    """Whose copy of a track is meant when this body acts."""
    if isinstance(spec, StepSpec) and not spec.owner.personal:
        return SCENES if spec.owner is Owner.SCENE else WORLD
    return who.id if isinstance(who, Character) else None


def track_id(holder: str | None, definition: str) -> str:
    return f"track@{holder}/{definition}"


def track_for(world: World, definition: str, who: Body | None) -> Track | None:
    track = world.find(Track, track_id(holder_for(world.atlas.tracks[definition], who), definition))
    return None if track and track.abandoned else track


def tracks_of(world: World, holder: str) -> Sequence[Track]:
    return world.about(Track, holder, _in_order)


def _in_order(tracks: list[Track]) -> Sequence[Track]:
    return tuple(sorted(tracks, key=lambda track: (track.kind.step, track.id)))


def tracks_here(viewer: Character) -> list[Track]:
    """Those of the room and of the scenes that it is part of."""
    world = viewer.world
    scenes = (world.find(Track, track_id(SCENES, spec.id)) for spec in viewer.room.scenes)
    return [*filter(None, scenes), *tracks_of(world, viewer.holder)]
