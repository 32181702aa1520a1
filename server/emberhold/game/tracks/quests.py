"""Taking a quest on, and listing the ways forward."""

from emberhold.content.fields import ANY
from emberhold.content.story import QuestSpec
from emberhold.game.bodies import Character
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, cue
from emberhold.game.tracks.marking import start
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Turn


def take_on(turn: Turn, spec: QuestSpec) -> Track:
    track = start(turn, spec, turn.actor.id)
    turn.tell("You take on {track}, a {rank} quest.", track=track, rank=spec.rank.label)
    if lines := ways_forward(track, turn.player):
        turn.show("\n".join(lines))
    cue(turn, spec.accepted, Cue.for_actor(turn, f"{spec.id}/accepted", spec.origin))
    return track


def ways_forward(track: Track, who: Character) -> list[str]:
    """The builder's hints for the moves that can still be made."""
    spent = {source.partition("|")[0] for source in track.sources}
    return [
        f"  - {move.hint}"
        for move in track.spec.moves
        if move.hint
        and (move.key not in spent or getattr(move, move.event) == ANY != move.say)
        and holds(track.world, move, who)
    ]
