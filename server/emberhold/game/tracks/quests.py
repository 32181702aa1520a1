"""Taking a quest on, giving it up, and the ways forward."""

from emberhold.content.fields import ANY
from emberhold.content.story import JourneySpec, QuestSpec, TrackMove
from emberhold.content.vocabulary import Tell
from emberhold.game.bodies import Character
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, cue
from emberhold.game.parties import companions
from emberhold.game.tracks.marking import report, start
from emberhold.game.tracks.sharing import draw_level
from emberhold.game.tracks.track import Track, track_for, track_id, tracks_of
from emberhold.game.turn import Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

SURE = "That will finish it, with no fulfillment roll."


def take_on(turn: Turn, spec: QuestSpec) -> Track:
    """One that the party shares is taken up where the party has got to."""
    me = turn.player
    again = given_up(me, spec)
    track = start(turn, spec, me.id)
    track.shared = any(spec is each for each in shared_with(me))
    if not track.secret:
        rank = words.indefinite(spec.rank.label)
        turn.tell("You take on {track}, {rank} quest.", track=track, rank=rank)
        if draw_level(track):
            report(turn, track)
        if lines := ways_forward(track, me):
            turn.show("\n".join(lines))
    effects = [each for each in spec.accepted if not again or isinstance(each, Tell)]
    cue(turn, effects, Cue.for_actor(turn, f"{spec.id}/accepted", spec.origin))
    return track


def given_up(who: Character, spec: QuestSpec) -> bool:
    track = who.world.find(Track, track_id(who.id, spec.id))
    return bool(track and track.abandoned)


def give_up(track: Track) -> None:
    """Its misses and the steps that it has reached are remembered."""
    if not track.spec.origin:
        return track.world.destroy(track)
    track.lost, track.moved_at = max(track.lost, track.value), track.world.now
    track.value, track.sources, track.stalled, track.shared = 0, (), False, False
    track.done = track.abandoned = True
    return None


def shared_with(who: Character) -> list[QuestSpec]:
    """The quests that the rest of a character's party have shared."""
    held = (track for each in companions(who)[1:] for track in tracks_of(who.world, each.id))
    specs = (track.spec for track in held if track.shared and not (track.done or track.secret))
    return list({s.id: s for s in specs if isinstance(s, QuestSpec) and s.origin}.values())


def may_take(who: Character, spec: QuestSpec) -> bool:
    return not track_for(who.world, spec.id, who) and holds(who.world, spec, who)


def fall_in(turn: Turn) -> None:
    """Bring someone who joins a party, or comes back to it, up to date with what it shares."""
    me = turn.player
    for track in tracks_of(turn.world, me.id):
        if track.shared and draw_level(track):
            report(turn, track)
    for spec in shared_with(me):
        if may_take(me, spec) and not given_up(me, spec):
            turn.tell("Your party is on {quest}: `accept` to take it on too.", quest=spec.name)


def regroup_wait(track: Track) -> float | None:
    """How long until lost ground can be won back; None if there is none to win."""
    set_back = track.stalled or track.value < min(track.lost, track.reach)
    if track.done or not set_back or isinstance(track.spec, JourneySpec):
        return None
    return max(0, track.moved_at + track.world.rules.tracks.regroup - track.world.now)


def moves_left(track: Track) -> list[TrackMove]:
    spent = {source.rpartition("|")[0] for source in track.sources}
    return [
        move
        for move in track.spec.moves
        if move.settles or move.key not in spent or (move.subject == ANY and not move.say)
    ]


def sure_ways(track: Track, who: Character) -> list[TrackMove]:
    """The moves that are open, and would end it with no roll."""
    return [move for move in track.spec.moves if move.settles and holds(track.world, move, who)]


def ways_forward(track: Track, who: Character) -> list[str]:
    """The builder's hints for the moves that can still be made."""
    sure = [f"  - {each.hint} {SURE}" for each in sure_ways(track, who) if each.hint]
    if sure and track.misses:
        return sure  # nobody wants to be sent round the same errands again
    marking = (each for each in moves_left(track) if each.hint and not each.settles)
    hints = [each.hint for each in marking if track.has_room and holds(track.world, each, who)]
    if isinstance(track.spec, JourneySpec):
        hints.append(commands_marked("`journey` travels the next leg, and `abandon` turns back."))
    if (wait := regroup_wait(track)) is not None:
        when = f"If it lies for {words.duration(wait)}, you" if wait else "You"
        hints.append(commands_marked(f"{when} can `regroup` to win back lost ground."))
    return [*(f"  - {hint}" for hint in hints), *sure]
