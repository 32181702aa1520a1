"""A track whose definition changes shape is fitted to it, and is as it was if that is undone."""

from dataclasses import fields

from emberhold.content.story import StepSpec, TrackSpec
from emberhold.game.bodies import Character
from emberhold.game.ledger import record
from emberhold.game.tracks import marking
from emberhold.game.tracks.track import Track, holder_for, kind_of, track_id
from emberhold.game.world import World

_KEPT = [each.name for each in fields(Track) if each.name != "id"]


@record("former_tracks")
class FormerTrack(Track):
    """How a track stood when its kind, owner or size was changed."""


def refit(world: World, tracks: list[Track], formers: list[FormerTrack]) -> None:
    for track in tracks:
        spec = world.atlas.tracks.get(track.definition)
        if spec and not _fits(track, spec):
            _reshape(track, spec)
        marking.conform(track)
    for former in formers:
        spec = world.atlas.tracks.get(former.definition)
        if spec and former.exists and _fits(former, spec):
            _restore(former)


def _fits(track: Track, spec: TrackSpec) -> bool:
    owner = track.world.find(Character, track.holder)
    return kind_of(spec) is track.kind and (
        not isinstance(spec, StepSpec)
        or (spec.size == track.size and holder_for(spec, owner) == track.holder)
    )


def _reshape(track: Track, spec: TrackSpec) -> None:
    """Between step tracks, the steps that were taken stay taken. Any other begins afresh."""
    world = track.world
    id_ = f"former@{track.holder}/{track.kind}-{track.size}/{track.definition}"
    world.destroy(world.find(FormerTrack, id_))
    world.add(FormerTrack(id=id_, **{name: getattr(track, name) for name in _KEPT}))
    if isinstance(spec, StepSpec) and not track.kind.ranked:
        taken = spec.size if track.done else min(abs(track.value - track.first), spec.size - 1)
        track.kind, track.size = spec.kind, spec.size
        track.value = abs(track.first - taken)


def _restore(former: FormerTrack) -> None:
    """What has been played since outranks it."""
    world, id_ = former.world, track_id(former.holder, former.definition)
    values = {name: getattr(former, name) for name in _KEPT}
    world.destroy(former)
    track = world.find(Track, id_) or world.add(Track(id=id_, **values))
    if track.moved_at <= former.moved_at:
        for name, value in values.items():
            setattr(track, name, value)
    marking.conform(track)
