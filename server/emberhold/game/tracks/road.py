"""Where a journey's travellers are, and how they leave the road."""

from emberhold.content.story import JourneySpec
from emberhold.game.bodies import Character
from emberhold.game.movement import carry_off
from emberhold.game.tracks.marking import reset
from emberhold.game.tracks.sharing import with_fellows
from emberhold.game.tracks.track import Track, tracks_of
from emberhold.game.turn import Turn


def journey_of(traveller: Character) -> tuple[Track, JourneySpec] | None:
    for track in tracks_of(traveller.world, traveller.id):
        if isinstance(spec := track.spec, JourneySpec) and traveller.holder in spec.waypoints:
            return track, spec
    return None


def fellow_travellers(track: Track) -> list[Track]:
    """The copies of those who are here together, going the same way."""
    return [
        copy
        for copy in with_fellows(track)
        if copy.rooms == track.rooms and copy.origin == track.origin
    ]


def waypoint(track: Track, spec: JourneySpec) -> str:
    """The waypoints are spread evenly, with the last where the goal comes within reach."""
    stops = spec.waypoints if track.origin == spec.from_ else spec.waypoints[::-1]
    share = min(1, track.value / track.reach) if track.reach else 1
    return stops[int(share * (len(stops) - 1))]


def destination(track: Track, spec: JourneySpec) -> str:
    return spec.to if track.origin == spec.from_ else spec.from_


def end_journey(turn: Turn, copies: list[Track], arrived: bool) -> str:
    """Returns the room in which it ends."""
    spec = copies[0].spec
    assert isinstance(spec, JourneySpec)
    far = destination(copies[0], spec)
    room = far if arrived else spec.far_end(far)
    for copy in copies:
        travellers = copy.audience
        turn.world.destroy(copy)
        for traveller in travellers:
            carry_off(turn.by(traveller), room)
    return room


def call_off(turn: Turn, track: Track) -> None:
    """Reset a track, and leave nobody stranded on a road."""
    if isinstance(track.spec, JourneySpec):
        end_journey(turn, [track], arrived=False)
    else:
        reset(turn, track)


def forget_left_roads(turn: Turn) -> None:
    """A journey is over for one who has left its waypoints by other means."""
    for track in turn.world.held(Track, turn.actor.id):
        spec, here = track.spec, turn.room.id
        setting_out = here == track.origin and not (track.value or track.misses)
        if isinstance(spec, JourneySpec) and not (setting_out or here in spec.waypoints):
            turn.tell("You have left {track}.", track=track)
            turn.world.destroy(track)
