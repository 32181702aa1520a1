"""Starting, moving, ending and resetting tracks."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from emberhold.content.story import Owner, RankedSpec, StepSpec, TrackSpec
from emberhold.game.bodies import Character
from emberhold.game.cues import Cue, cue, world_changed
from emberhold.game.events import Event, proclaim
from emberhold.game.ledger import WORLD
from emberhold.game.parties import companions
from emberhold.game.tracks.track import SCENES, Track, holder_for, kind_of, track_id
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import TrackKind


def start(turn: Turn, spec: TrackSpec, holder: str) -> Track:
    """The holder's copy of a track, begun now if it has not been."""
    world, id_ = turn.world, track_id(holder, spec.id)
    if track := world.find(Track, id_):
        return track
    track = Track(id=id_, holder=holder, definition=spec.id, name="", kind=kind_of(spec), size=1)
    world.add(track)
    track.shared = isinstance(spec, StepSpec) and spec.owner is Owner.PARTY
    conform(track)
    track.value = track.first
    world_changed(turn, spec.id)
    return track


def conform(track: Track) -> None:
    """Bring a track in line with its definition, and set its clock going."""
    spec = track.spec
    track.name = spec.name
    if isinstance(spec, RankedSpec):
        track.rank, track.size = spec.rank, track.world.rules.tracks.full
    elif isinstance(spec, StepSpec) and spec.size:
        track.size = spec.size
    track.value = min(track.value, track.size)
    _wind(track)


def _period(track: Track) -> float:
    spec = track.spec
    if not isinstance(spec, StepSpec) or track.done:
        return math.inf
    return spec.every or (spec.calm if track.value != track.first else None) or math.inf


def _wind(track: Track) -> None:
    period = _period(track)
    if period < math.inf:
        track.world.schedule_once(track.id, "tick", period)
    else:
        track.world.cancel(track.id, "tick")


def copies(turn: Turn, spec: TrackSpec, begin: bool = False) -> list[Track]:
    """The open tracks that the actor's move marks: their own, and those shared in their party."""
    world, holder = turn.world, holder_for(spec, turn.who)
    if holder is None:
        return []
    begin = begin or (isinstance(spec, StepSpec) and not spec.dormant)
    own = start(turn, spec, holder) if begin else world.find(Track, track_id(holder, spec.id))
    if own is None or own.done:
        return []
    if begin and own.shared:
        for companion in companions(turn.player):
            start(turn, spec, companion.id)
    return with_fellows(own)


def with_fellows(own: Track) -> list[Track]:
    holder = own.world.find(Character, own.holder)
    if not (own.shared and holder):
        return [own]
    found = (own.world.find(Track, track_id(c.id, own.definition)) for c in companions(holder))
    return [track for track in found if track and track.shared and not track.done]


def mark(turn: Turn, tracks: Iterable[Track], by: float) -> None:
    """Move copies of one track towards their end, or back. A ranked track moves by its rank."""
    shift(turn, tracks, lambda t: by * turn.world.rules.tracks.ranks[t.rank] if t.rank else by)


def shift(turn: Turn, tracks: Iterable[Track], boxes: Callable[[Track], float]) -> None:
    crossed: dict[tuple[int, bool], list[Track]] = defaultdict(list)
    for track in tracks:
        if track.done or not track.exists:
            continue
        old, onward = track.value, boxes(track)
        new = max(0, min(track.size, old - onward if track.kind.empties else old + onward))
        was_stalled, track.stalled = track.stalled, track.stalled and onward <= 0
        if new == old and was_stalled == track.stalled:
            continue
        track.value, track.moved_at = new, turn.world.now
        report(turn, track, old)
        for step in _steps_between(old, new):
            crossed[step, onward > 0].append(track)
        if new == track.last and not track.kind.ranked:
            finish(track)
        elif isinstance(track.spec, StepSpec) and track.spec.calm and onward > 0:
            turn.world.cancel(track.id, "tick")  # calm is counted from the last alarm
        _wind(track)
        world_changed(turn, track.definition)
    for (step, forward), group in crossed.items():
        if forward:
            _reach(turn, group, step)


def _steps_between(old: float, new: float) -> range:
    if new > old:
        return range(math.floor(old) + 1, math.floor(new) + 1)
    return range(math.ceil(old) - 1, math.ceil(new) - 1, -1)


def _reach(turn: Turn, tracks: list[Track], step: int) -> None:
    spec = tracks[0].spec
    fresh = [track for track in tracks if step in spec.steps and step not in track.reached]
    for track in fresh:
        track.reached += (step,)
    if fresh:
        cue(turn, spec.steps[step], cue_for(turn, fresh, f"{spec.id}/{step}"))
    if ("step", spec.id) in turn.world.atlas.listeners:
        owner = turn.who or turn.world.find(Character, tracks[0].holder)
        room = owner.holder if owner else next(iter(tracks[0].rooms), "")
        proclaim(turn.by(owner), Event("step", spec.id, room, step=step))


def cue_for(turn: Turn, tracks: list[Track], source: str) -> Cue:
    """A track's effects fall on its owners, or on all in its scene; the world's, on the actor."""
    first = tracks[0]
    if first.holder == WORLD:
        people = [turn.who] if isinstance(turn.who, Character) else []
    else:
        people = [person for track in tracks for person in track.audience]
    return Cue(source, first.spec.origin, people, first.rooms)


def report(turn: Turn, track: Track, old: float | None = None) -> None:
    """Show a track to those who can see it."""
    if track.secret:
        return
    change = f" ({track.value - old:+g})" if old is not None and old != track.value else ""
    audience = track.audience
    for in_words in (False, True):
        viewers = [viewer for viewer in audience if viewer.reader == in_words]
        turn.broadcast(viewers, f"{track.called()} {track.drawn(in_words)}{change}")
    newly = old is not None and (old < track.reach or old == track.value)
    if track.kind.ranked and newly and track.value >= track.reach and not track.stalled:
        for viewer in audience:
            turn.by(viewer).tell("The goal is within reach: `fulfill` shows your odds.")


def finish(track: Track) -> None:
    world = track.world
    track.done = True
    if track.kind is TrackKind.RECOVERY:  # it can be suffered again
        world.schedule(track.id, "reset", 0)
    elif after := _reset_time(track):
        world.schedule(track.id, "reset", after)


def _reset_time(track: Track) -> float | None:
    usual = track.world.rules.tracks.scene_reset if track.holder == SCENES else None
    return track.spec.reset or usual


def reset(turn: Turn, track: Track) -> None:
    """Put a track back as if it had never begun."""
    spec, holder = track.spec, track.holder
    if isinstance(spec, StepSpec):
        cue(turn, spec.afterwards, cue_for(turn, [track], f"{spec.id}/afterwards"))
    turn.world.destroy(track)
    world_changed(turn, spec.id)
    if holder == WORLD and spec.origin and isinstance(spec, StepSpec) and not spec.dormant:
        again = start(turn, spec, holder)
        again.moved_at = turn.world.now
        report(turn, again)


def enter_scenes(turn: Turn) -> None:
    for spec in turn.room.scenes:
        if spec.owner is Owner.SCENE:
            for track in copies(turn, spec):
                turn.world.cancel(track.id, "reset")


def leave_scenes(turn: Turn, scenes: Iterable[StepSpec]) -> None:
    for spec in scenes:
        turn.then(partial(_end_if_empty, turn.world, spec))


def _end_if_empty(world: World, spec: StepSpec) -> None:
    track = world.find(Track, track_id(SCENES, spec.id))
    if track and not track.audience:
        world.schedule_once(track.id, "reset", _reset_time(track) or 0)


@timer("reset")
def reset_when_due(turn: Turn, deadline: Deadline) -> None:
    if track := turn.world.find(Track, deadline.holder):
        reset(turn, track)


@timer("tick")
def tick(turn: Turn, deadline: Deadline) -> None:
    world = turn.world
    track = world.find(Track, deadline.holder)
    if not track or not isinstance(spec := track.spec, StepSpec) or _period(track) == math.inf:
        return None
    if track.holder == SCENES and spec.every and not any(c.linked for c in track.audience):
        _end_if_empty(world, spec)
        return _wind(track)  # a scene waits for its players
    mark(turn, [track], 1 if spec.every else -1)
    if track.holder == WORLD:
        # Counted from when it was due, so that every step owed for an outage is taken, once.
        world.schedule(track.id, "tick", deadline.at + _period(track) - world.now)
    return None
