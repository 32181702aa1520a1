"""Starting, moving, ending and resetting tracks."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from emberhold.content.story import Owner, RankedSpec, StepSpec, TrackSpec
from emberhold.game.bodies import Character
from emberhold.game.cues import Cue, cue, world_changed
from emberhold.game.events import Event, proclaim
from emberhold.game.ledger import WORLD
from emberhold.game.parties import companions
from emberhold.game.tracks.news import headline
from emberhold.game.tracks.sharing import draw_level, party_copies, with_fellows
from emberhold.game.tracks.track import SCENES, Track, holder_for, kind_of, track_id
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import TrackKind


@dataclass(frozen=True, slots=True)
class StepReached(Event):
    """It concerns all who have the track, whoever moved it."""

    concerns: Cue | None = None


def start(turn: Turn, spec: TrackSpec, holder: str) -> Track:
    """The holder's copy of a track, begun now if it has not been."""
    world, id_ = turn.world, track_id(holder, spec.id)
    hidden = next((h for h in (True, False) if world.flagged(holder, _veil(spec, h))), None)
    if track := world.find(Track, id_):
        if track.abandoned:
            track.abandoned, track.done, track.hidden = False, False, hidden
        return track
    track = Track(id=id_, holder=holder, definition=spec.id, name="", kind=kind_of(spec), size=1)
    world.add(track)
    track.shared = isinstance(spec, StepSpec) and spec.owner is Owner.PARTY
    track.hidden = hidden
    _measure(track)
    track.value = track.first
    draw_level(track)
    _wind(track)
    headline(track, moved=False)
    if holder == SCENES:
        _end_if_empty(world, spec)
    world_changed(turn, spec.id)
    return track


def veil(track: Track, hidden: bool) -> None:
    """A game master's word on who sees a track. It outlasts a reset."""
    track.hidden = hidden
    if track.spec.origin:
        veil_unbegun(track.world, track.holder, track.spec, hidden)
    headline(track)


def veil_unbegun(world: World, holder: str, spec: TrackSpec, hidden: bool) -> None:
    world.unflag(holder, _veil(spec, not hidden))
    world.flag(holder, _veil(spec, hidden))


def _veil(spec: TrackSpec, hidden: bool) -> str:
    return f"{'hidden' if hidden else 'shown'}/{spec.id}"


def conform(track: Track) -> None:
    """Bring a track in line with its definition, and set its clock going."""
    world, defined = track.world, track.world.atlas.tracks.get(track.definition)
    owner = world.find(Character, track.holder)
    misheld = isinstance(defined, StepSpec) and holder_for(defined, owner) != track.holder
    if misheld or (defined and kind_of(defined) is not track.kind):
        return world.destroy(track)  # the id now means something else
    _measure(track)
    # One that has been made shorter still has its last step to take.
    ends_full = not (track.done or track.kind.empties or track.kind.ranked)
    track.value = min(track.value, track.size - ends_full)
    if (tick := world.deadline(track.id, "tick")) and tick.at > world.now + _period(track):
        world.destroy(tick)
    _wind(track)
    if track.done and not track.abandoned:
        finish(track)
    return headline(track, moved=False)


def _measure(track: Track) -> None:
    spec = track.spec
    track.name = spec.name
    if isinstance(spec, RankedSpec):
        track.rank, track.size = spec.rank, track.world.rules.tracks.full
    elif isinstance(spec, StepSpec) and spec.size:
        track.size = spec.size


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
    if isinstance(spec, StepSpec) and not spec.dormant:
        # Medicine must not give its taker the complaint that it cures.
        begin = begin or not (spec.kind is TrackKind.RECOVERY and spec.owner.personal)
    own = start(turn, spec, holder) if begin else world.find(Track, track_id(holder, spec.id))
    if own is None or own.done:
        return []
    if begin and own.shared and isinstance(spec, StepSpec):
        for companion in companions(turn.player):
            start(turn, spec, companion.id)
    return with_fellows(own)


def mark(turn: Turn, tracks: Iterable[Track], by: float) -> None:
    """Move copies of one track towards their end, or back. A ranked track moves by its rank."""
    shift(turn, tracks, lambda t: by * turn.world.rules.tracks.ranks[t.rank] if t.rank else by)


def shift(turn: Turn, tracks: Iterable[Track], boxes: Callable[[Track], float]) -> None:
    crossed: dict[tuple[int, bool], list[Track]] = defaultdict(list)
    moved: set[str] = set()
    for track in tracks:
        if track.done or not track.exists:
            continue
        old, onward = track.value, boxes(track)
        new = max(0, min(track.size, old - onward if track.kind.empties else old + onward))
        was_stalled, track.stalled = track.stalled, track.stalled and onward <= 0
        if new == old and was_stalled == track.stalled:
            continue
        track.value, track.moved_at = new, turn.world.clock()
        report(turn, track, old)
        headline(track)
        for step in _steps_between(old, new):
            crossed[step, onward > 0].append(track)
        if new == track.last and not track.kind.ranked:
            turn.world.cancel(track.id, "reset")  # it is counted from the end
            finish(track)
            if track.kind is TrackKind.RECOVERY and not _reset_time(track):
                turn.at_last(partial(_recover, turn, track))
        elif isinstance(track.spec, StepSpec) and track.spec.calm and onward > 0:
            turn.world.cancel(track.id, "tick")  # calm is counted from the last alarm
        _wind(track)
        if track.holder == SCENES:
            _end_if_empty(turn.world, track.spec)
        moved.add(track.definition)
    for (step, forward), group in crossed.items():
        if forward:
            _reach(turn, group, step)
    for definition in moved:  # after the steps, so that a bell is rung before the guard comes
        world_changed(turn, definition)


def _recover(turn: Turn, track: Track) -> None:
    """It can be suffered again."""
    if track.exists and track.done:
        reset(turn, track)


def _steps_between(old: float, new: float) -> range:
    if new > old:
        return range(math.floor(old) + 1, math.floor(new) + 1)
    return range(math.ceil(old) - 1, math.ceil(new) - 1, -1)


def _reach(turn: Turn, tracks: list[Track], step: int) -> None:
    """A step's events happen once, however often a track is pushed back over it."""
    spec = tracks[0].spec
    heard = ("step", spec.id) in turn.world.atlas.listeners
    fresh = [track for track in tracks if step not in track.reached]
    if not fresh or not (heard or step in spec.steps):
        return
    for track in fresh:
        track.reached += (step,)
    given = cue_for(turn, fresh, f"{spec.id}/{step}")
    cue(turn, spec.steps.get(step, ()), given)
    if heard:
        who = turn.who if turn.who in given.people else next(iter(given.people), None)
        room = who.holder if who else next(iter(given.rooms), "")
        proclaim(turn.by(who), StepReached("step", spec.id, room, step=step, concerns=given))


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
    if track.holder == SCENES or track.holder in turn.world.atlas.rooms:
        audience = turn.witnesses(audience)
    by_reader: dict[bool, list[Character]] = defaultdict(list)
    for viewer in audience:
        by_reader[viewer.reader].append(viewer)
    for in_words, viewers in by_reader.items():
        turn.broadcast(viewers, track.with_bar(in_words) + change)
    newly = old is not None and (old < track.reach or old == track.value)
    if track.kind.ranked and newly and track.value >= track.reach and not track.stalled:
        for viewer in audience:
            turn.by(viewer).tell("The goal is within reach: `fulfill` shows your odds.")


def finish(track: Track) -> None:
    world = track.world
    track.done = True
    if after := _reset_time(track):
        world.schedule_once(track.id, "reset", after)


def reopen(track: Track) -> None:
    track.done = False
    track.world.cancel(track.id, "reset")


def _reset_time(track: Track) -> float | None:
    usual = track.world.rules.tracks.scene_reset if track.holder == SCENES else None
    return track.spec.reset or usual


def reset(turn: Turn, track: Track) -> None:
    """Put a track back as if it had never begun."""
    spec, holder = track.spec, track.holder
    if not (isinstance(spec, StepSpec) and spec.origin):
        return turn.world.destroy(track)
    together = [copy for copy in party_copies(track) if copy.done == track.done]
    given = cue_for(turn, together, f"{spec.id}/afterwards")
    cue(turn, spec.afterwards, given)
    for copy in together:
        turn.world.destroy(copy)
    world_changed(turn, spec.id)
    if not spec.dormant and (holder == WORLD or (holder == SCENES and given.people)):
        show_begun(turn, start(turn, spec, holder))
    return None


def show_begun(turn: Turn, track: Track) -> None:
    track.moved_at = turn.world.clock()
    headline(track)
    report(turn, track)


def enter_scenes(turn: Turn) -> None:
    for spec in turn.room.scenes:
        if spec.owner is Owner.SCENE:
            for track in copies(turn, spec):
                turn.world.cancel(track.id, "reset")
                _wind(track)


def leave_scenes(turn: Turn, scenes: Iterable[StepSpec]) -> None:
    for spec in scenes:
        turn.then(partial(_end_if_empty, turn.world, spec))


def _end_if_empty(world: World, spec: TrackSpec) -> None:
    track = world.find(Track, track_id(SCENES, spec.id))
    if track and not track.audience and (after := _reset_time(track)):
        world.schedule_once(track.id, "reset", after)


def as_of(turn: Turn, deadline: Deadline) -> None:
    """Play this turn at the moment when it was due, so that an outage changes nothing.

    Whatever it sets going is counted from then, and so falls due in its proper order.
    """
    turn.world.now = deadline.at


@timer("reset")
def reset_when_due(turn: Turn, deadline: Deadline) -> None:
    if track := turn.world.find(Track, deadline.holder):
        if track.holder == WORLD:
            as_of(turn, deadline)
        reset(turn, track)


@timer("tick")
def tick(turn: Turn, deadline: Deadline) -> None:
    world = turn.world
    track = world.find(Track, deadline.holder)
    if not track or not isinstance(spec := track.spec, StepSpec) or _period(track) == math.inf:
        return None
    if track.holder == SCENES and spec.every and not any(c.linked for c in track.audience):
        return _wind(track) if track.audience else None  # a scene waits for its players
    if track.holder == WORLD:
        as_of(turn, deadline)
    together = with_fellows(track)
    for copy in together:
        world.cancel(copy.id, "tick")  # a party has one clock
    return mark(turn, together, 1 if spec.every else -1)
