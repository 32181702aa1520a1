"""Rooms that cannot be left, and effects that set each other off without end."""

from collections import defaultdict
from collections.abc import Iterator

from emberhold.content import vocabulary as v
from emberhold.content.fields import ANY
from emberhold.content.meaning.access import ways_on
from emberhold.content.meaning.graphs import components, reversed_edges, spread
from emberhold.content.meaning.review import Passage, Review, named
from emberhold.content.story import JourneySpec, StepSpec

_CHAINED = ("enter", "leave", "step")  # the events that an effect can raise
_ANYWHERE = ""  # as a room, from which every effect leads that could happen in any place


def dead_ends(review: Review, unreached: set[str]) -> None:
    """A world may begin with a one-way prologue, so its largest part is never a trap."""
    atlas = review.atlas
    ways = {id_: ways_on(room) for id_, room in atlas.rooms.items()}
    for track in atlas.tracks.values():
        if isinstance(track, JourneySpec):
            for stop in track.waypoints:
                ways[stop] += (track.from_, track.to)
    rescues = []
    for passage in review.passages:
        for effect in passage.effects:
            if isinstance(effect, v.Move) and not effect.npc:
                if passage.rooms is None:
                    rescues.append(effect.move)
                for room in passage.rooms or ():
                    ways[room].append(effect.move)
    if rescues:
        ways = {id_: [*onward, _ANYWHERE] for id_, onward in ways.items()} | {_ANYWHERE: rescues}
    unsure = sorted(review.reading.doubtful & ways.keys() - {_ANYWHERE})
    safe: set[str] = set()
    homeward = len(spread([atlas.start, *unsure], reversed_edges(ways), safe))
    if homeward == len(ways):
        return
    groups = components({id_: onward for id_, onward in ways.items() if id_ not in safe})
    largest = max(groups, key=len)
    for group in groups:
        inside = set(group)
        closed = all(onward in inside for id_ in group for onward in ways[id_])
        rooms = sorted(inside - {_ANYWHERE})
        main = group is largest and len(rooms) > homeward
        if closed and not main and rooms and unreached.isdisjoint(rooms):
            them = f"room{'s' * (len(rooms) > 1)} {named(rooms, rooms[0])}"
            review.warn("room", rooms[0], (), f"the {them} cannot be left: no way leads out")


def loops(review: Review) -> None:
    """Only where nothing could break the chain: no condition, and no `once`."""
    passages = [each for each in review.passages if _is_sure(review, each)]
    set_off_by: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
    for index, passage in enumerate(passages):
        for cause, step in _causes(review, passage):
            set_off_by[cause].append((index, step))
    chains = {
        index: list(_sets_off(review, passage, passages, set_off_by))
        for index, passage in enumerate(passages)
    }
    for group in components({index: onward for index, onward in chains.items() if onward}):
        if len(group) > 1 or group[0] in chains[group[0]]:
            members = [passages[index] for index in sorted(group)]
            endless = _steps_are_reset(review, members)
            if endless or all(_hears_every_step(review, each) for each in members):
                first, ids = members[0], list(dict.fromkeys(each.id for each in members))
                sets = "set each other" if len(ids) > 1 else "sets itself"
                end = "without end" if endless else "until a track is full"
                message = f"{named(ids, first.id)} {sets} off in a cycle {end}; "
                message += "add a condition, or 'once'"
                review.warn(first.kind, first.id, first.path, message)


def _is_sure(review: Review, passage: Passage) -> bool:
    if passage.kind != "trigger":
        return passage.kind == "track" and passage.path[0] in ("steps", "afterwards")
    trigger = review.atlas.triggers[passage.id]
    return not (trigger.once or trigger.conditions) and trigger.when.event in _CHAINED


def _causes(review: Review, passage: Passage) -> Iterator[tuple[tuple[str, str], int]]:
    if passage.kind == "trigger":
        when = review.atlas.triggers[passage.id].when
        subject = when.subject
        for each in when.in_ if subject == ANY and when.in_ else [subject]:
            yield (when.event, each), _distance(review, when.step, when.at)
    elif passage.path[0] == "steps":
        yield ("step", passage.id), _distance(review, passage.id, int(passage.path[1]))
    else:
        yield ("reset", passage.id), 0


def _distance(review: Review, track: str | None, step: int | None) -> int:
    """How many marks a new track needs to reach the step."""
    spec = review.atlas.tracks.get(track or "")
    if step is None:
        return 0
    return spec.size - step if isinstance(spec, StepSpec) and spec.kind.empties else step


def _sets_off(
    review: Review,
    passage: Passage,
    passages: list[Passage],
    set_off_by: dict[tuple[str, str], list[tuple[int, int]]],
) -> Iterator[int]:
    for effect in passage.effects:
        if effect.conditions:
            continue
        if isinstance(effect, v.Move) and not effect.npc:
            left = [("leave", room) for room in passage.rooms or () if room != effect.move]
            for cause in (("enter", effect.move), ("enter", ANY), ("leave", ANY), *left):
                for index, _ in set_off_by.get(cause, ()):
                    if _moves_on(passages[index], effect.move):
                        yield index
        elif isinstance(effect, v.Mark):
            reached = set_off_by.get(("step", effect.mark), ())
            yield from (index for index, marks in reached if marks <= effect.by > 0)
        elif isinstance(effect, v.Reset):
            track = review.atlas.tracks[effect.reset]
            if isinstance(track, StepSpec) and not (track.dormant or track.owner.personal):
                yield from (index for index, _ in set_off_by.get(("reset", track.id), ()))


def _moves_on(passage: Passage, room: str) -> bool:
    """To be moved to where one stands is no event."""
    moves = [each.move for each in passage.effects if isinstance(each, v.Move) and not each.npc]
    return set(moves) != {room}


def _steps_are_reset(review: Review, members: list[Passage]) -> bool:
    """A step's events happen once, until its track is reset."""
    effects = (each for passage in members for each in passage.effects if not each.conditions)
    reset = {each.reset for each in effects if isinstance(each, v.Reset)}
    causes = (cause for passage in members for cause, _ in _causes(review, passage))
    return all(id_ in reset for event, id_ in causes if event == "step")


def _hears_every_step(review: Review, passage: Passage) -> bool:
    when = review.atlas.triggers[passage.id].when if passage.kind == "trigger" else None
    return bool(when and when.step and when.at is None)
