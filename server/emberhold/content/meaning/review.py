"""What every check of meaning works from, and where it puts its warnings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from emberhold.content.fields import ANY
from emberhold.content.loader import Reading
from emberhold.content.names import area_of
from emberhold.content.reader import Problem, Steps
from emberhold.content.story import JourneySpec, QuestSpec, RankedSpec, Scope, StepSpec, TrackSpec
from emberhold.content.vocabulary import NPC_EVENTS, Effect, Guarded, When
from emberhold.rules.rulebook import Rules
from emberhold.text.words import listed

Fact = tuple[str, str]  # such as ("room", "mill:yard"): a player can get there
Rooms = Sequence[str] | None  # None is anywhere

_MOST_NAMED = 8


class Passage(NamedTuple):
    """A list of effects, and when and where it can be set off."""

    kind: str
    id: str
    path: Steps
    effects: Sequence[Effect]
    cause: Fact
    guard: Guarded | None
    rooms: Rooms
    once: bool = False


class Review:
    def __init__(self, reading: Reading, rules: Rules) -> None:
        self.reading, self.atlas, self.rules = reading, reading.atlas, rules
        self.warnings: list[Problem] = []

    def warn(self, kind: str, id_: str, path: Steps, message: str) -> None:
        """Unless an error that has been reported may be the cause."""
        if self.reading.is_whole(kind, id_, path[:2]):
            self.warnings.append(Problem(self.reading.locate(kind, id_, path), message, "warning"))

    @cached_property
    def haunts(self) -> dict[str, list[str]]:
        """The rooms in which each NPC is placed."""
        found: dict[str, list[str]] = defaultdict(list)
        for post in self.atlas.posts.values():
            found[post.spec.npc] += [post.room, *post.spec.wanders, *post.spec.patrol]
        return found

    def rooms_of(self, when: When) -> Rooms:
        """Where the player is when an event is heard, as far as that can be told."""
        subject = when.subject
        if when.event == "leave" or (subject == ANY and not when.in_):
            return None
        if when.in_ or when.event == "enter":
            return when.in_ or [subject]
        if when.event == "attempt" and (attempt := self.atlas.attempts.get(subject)):
            return attempt.in_ or self.haunts.get(attempt.npc or "")
        if when.event in ("open", "pick") and (door := self.atlas.doors.get(subject)):
            return door.sides
        if when.event in ("open", "pick", "take"):
            return sorted(self.atlas.rooms_with.get(subject, ())) or None
        return self.haunts.get(subject) if when.event in NPC_EVENTS else None

    @cached_property
    def passages(self) -> list[Passage]:
        return [each for each in self._passages() if each.effects]

    def _passages(self) -> Iterator[Passage]:
        atlas = self.atlas
        for id_, trigger in atlas.triggers.items():
            rooms, once = self.rooms_of(trigger.when), trigger.once is Scope.WORLD
            yield Passage("trigger", id_, ["do"], trigger.do, ("trigger", id_), None, rooms, once)
        for id_, attempt in atlas.attempts.items():
            rooms = attempt.in_ or self.haunts.get(attempt.npc or "")
            for name in ("success", "mixed", "failure"):
                effects = getattr(attempt, name)
                yield Passage("attempt", id_, [name], effects, ("attempt", id_), None, rooms)
        for id_, npc in atlas.npcs.items():
            rooms = self.haunts.get(id_)
            for path, answers in npc.dialogue():
                for index, answer in enumerate(answers):
                    at: Steps = [*path, index, "do"]
                    yield Passage("npc", id_, at, answer.do, ("npc", id_), answer, rooms)
        for track in atlas.tracks.values():
            yield from self._of_track(track)

    def _of_track(self, track: TrackSpec) -> Iterator[Passage]:
        id_, rooms = track.id, self._scene_of(track)
        moved, begun = ("moved", id_), ("on", id_)
        for step, effects in track.steps.items():
            yield Passage("track", id_, ["steps", step], effects, moved, None, rooms)
        if isinstance(track, StepSpec):
            yield Passage("track", id_, ["afterwards"], track.afterwards, begun, None, rooms)
        if isinstance(track, QuestSpec):
            yield Passage("track", id_, ["accepted"], track.accepted, begun, None, None, True)
            rooms = track.fulfill_in or None
        if isinstance(track, RankedSpec):
            for name in ("strong", "weak", "miss"):
                yield Passage("track", id_, [name], getattr(track, name), moved, None, rooms)
        if isinstance(track, JourneySpec):
            for index, effects in enumerate(track.perils):
                yield Passage("track", id_, ["perils", index], effects, begun, None, rooms)

    def _scene_of(self, track: TrackSpec) -> Rooms:
        if isinstance(track, JourneySpec):
            return track.waypoints
        return track.rooms or None if isinstance(track, StepSpec) else None


def named(ids: Iterable[str], beside: str = "", last: str = "and") -> str:
    """Ids as they would be written in the file that defines `beside`."""
    area = f"{area_of(beside)}:"
    names = [f"'{id_.removeprefix(area)}'" for id_ in ids]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return listed(names, last)
