"""How the members of a party come to hold one track, each in a copy of their own."""

from emberhold.game.bodies import Character
from emberhold.game.parties import companions
from emberhold.game.tracks.track import Track, track_id


def party_copies(own: Track) -> list[Track]:
    """The track, then the shared copies of the rest of its holder's party who are in the game."""
    holder = own.world.find(Character, own.holder) if own.shared else None
    if not holder:
        return [own]
    found = (own.world.find(Track, track_id(c.id, own.definition)) for c in companions(holder))
    return [track for track in found if track and track.shared]


def with_fellows(own: Track) -> list[Track]:
    """The copies that move together."""
    return [track for track in party_copies(own) if track is own or not track.done]


def draw_level(own: Track) -> bool:
    """Bring a copy up to the furthest in its party. True if that moved it.

    A miss is never wiped out this way, or leaving and rejoining would buy a fresh roll.
    """
    if own.done or own.origin:  # travellers each have their own place on the road
        return False
    fair = (track for track in with_fellows(own) if track.misses >= own.misses)
    best = max(fair, key=lambda track: abs(track.value - track.first))
    if best is own:
        return False
    own.value, own.sources, own.moved_at = best.value, best.sources, best.moved_at
    own.misses, own.stalled, own.lost = best.misses, best.stalled, best.lost
    own.reached = tuple(sorted({*own.reached, *best.reached}))
    return True
