"""What the outcome of a move does to a track."""

from emberhold.content.story import AttemptSpec, StepSpec, TrackSpec
from emberhold.content.vocabulary import Narrate, Tell
from emberhold.game.bodies import Character
from emberhold.game.tracks.marking import copies, mark
from emberhold.game.tracks.track import Track, track_for
from emberhold.game.turn import Turn
from emberhold.rules.terms import Hit, Outcome


def open_to(turn: Turn, spec: TrackSpec, source: str) -> list[Track]:
    """The copies of a track that this source has not yet marked."""
    return [track for track in copies(turn, spec) if source not in track.sources]


def make(
    turn: Turn, tracks: list[Track], outcome: Outcome, source: str = "", by: int | None = None
) -> None:
    """`source` is spent by marking. `by` is a builder's fixed number of boxes towards the end."""
    tracks = [track for track in tracks if track.exists and source not in track.sources]
    if not tracks:
        return
    spec, kind = tracks[0].spec, tracks[0].kind
    change = turn.world.rules.tracks.outcomes[outcome].change
    if isinstance(spec, StepSpec):
        change = spec.table.get(outcome, change)
        change = max(-spec.cap, min(spec.cap, change)) if spec.cap else change
    if outcome.hit is Hit.MISS and (spec.opposed_by or kind.ranked):
        if spec.opposed_by and change < 0:
            danger = copies(turn, turn.world.atlas.tracks[spec.opposed_by])
            mark(turn, danger, change if danger and danger[0].kind.welcome else -change)
        return
    if by is None:
        by = 1 if kind.ranked else change if kind.welcome else -change
    for track in tracks:
        if by < 0 and kind.welcome:
            # Lost ground can be won again the same way, or a goal could become impossible.
            track.sources = track.sources[:by]
        elif by and source:
            track.sources += (source,)
    mark(turn, tracks, by)


def is_spent(who: Character, spec: AttemptSpec) -> bool:
    """Whether an attempt does nothing but make moves, and those have all been made."""
    heard = who.world.atlas.listeners.get(("attempt", spec.id), ())
    made = []
    for listener in heard if all(isinstance(e, Tell | Narrate) for e in spec.success) else ():
        if not isinstance(listener, tuple):
            return False
        track_spec, move = listener
        if track := track_for(who.world, track_spec.id, who):
            used = not (move.repeat or move.settles) and f"{move.key}|{spec.id}" in track.sources
            made.append(track.done or used)
    return bool(made) and all(made)
