"""Hears every event, and answers with the triggers and track moves that it matches."""

from collections.abc import Sequence
from functools import lru_cache, partial

from emberhold.content.atlas import Listener
from emberhold.content.fields import ANY
from emberhold.content.story import Scope, StepSpec, TrackMove, TrackSpec, TriggerSpec
from emberhold.content.vocabulary import Mark, When
from emberhold.game import movement, tracing
from emberhold.game.bodies import Body, Character
from emberhold.game.conditions import obstacle
from emberhold.game.cues import Cue, cue
from emberhold.game.events import HEARERS, Event
from emberhold.game.ledger import WORLD
from emberhold.game.tracks import fulfillment, moves
from emberhold.game.tracks.marking import StepReached, as_of
from emberhold.game.tracks.track import holder_for, kind_of, track_for
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Hit, Outcome
from emberhold.rules.tracks import outcome_of
from emberhold.text import words


def hear(turn: Turn, event: Event) -> bool:
    """Every condition is judged as things stand now; the effects come after."""
    atlas = turn.world.atlas
    answered = False
    for subject in dict.fromkeys((event.subject, event.subject if event.again else ANY)):
        listeners: Sequence[Listener]
        if turn.world.tracers:  # who are told of those that wait elsewhere too
            listeners = atlas.listeners.get((event.name, subject), ())
        else:
            listeners = atlas.listeners_in(event.room, event.name, subject)
        for listener in listeners:
            if isinstance(listener, TriggerSpec):
                answered |= _trigger(turn, listener, event)
            else:
                answered |= _move(turn, *listener, event)
    return answered


def _outcome(world: World, event: Event, difficulty: int | None = None) -> Outcome:
    if not (roll := event.roll):
        return Outcome.SUCCESS
    margin = roll.total - (roll.difficulty if difficulty is None else difficulty)
    return outcome_of(world.rules.tracks, margin, roll.passed)


def _mismatch(when: When, event: Event, outcome: Outcome) -> str:
    """The first field of when that rules the event out, if any does."""
    if when.in_ and event.room not in when.in_:
        return "in_"
    if when.to not in (None, event.to):
        return "to"
    if when.at not in (None, event.step):
        return "at"
    if when.result and not any(_at_least(outcome, wanted) for wanted in when.result):
        return "result"
    if when.say and when.say != ANY and _phrase(when.say) not in _phrase(event.words):
        return "say"
    return ""


def _matches(
    turn: Turn, spec: TriggerSpec | TrackSpec, when: When, event: Event, outcome: Outcome
) -> bool:
    field = _mismatch(when, event, outcome)
    if field and turn.world.tracers:
        found = {"in_": event.room, "to": event.to, "at": event.step, "result": outcome}.get(field)
        wanted = f"{{{field.rstrip('_')}: {tracing.written(getattr(when, field))}}}"
        instead = "that was not said" if found is None else f"this was {found or 'nobody'}"
        _passed_over(turn, event.room, spec, f"it wants {wanted}, and {instead}")
    return not field


def _allows(
    turn: Turn,
    spec: TriggerSpec | TrackSpec,
    guarded: TriggerSpec | TrackMove,
    who: Body | None,
    room: str,
) -> bool:
    failed = obstacle(turn.world, guarded, who, room)
    if failed and turn.world.tracers:
        needed = any(failed is each for each in guarded.if_)
        why = "if: {} does not hold" if needed else "unless: {} holds"
        whom = f" for {who.called()}" if who else ""
        _passed_over(turn, room, spec, why.format(tracing.written(failed)) + whom)
    return not failed


def _passed_over(turn: Turn, room: str, spec: TriggerSpec | TrackSpec, why: str) -> bool:
    if turn.world.tracers:
        deed = "fire" if isinstance(spec, TriggerSpec) else "move"
        tracing.note(turn, room, spec, f"did not {deed}: {why}")
    return False


@lru_cache(maxsize=4096)
def _phrase(text: str) -> str:
    """With a space at each end, so that only whole words match."""
    return f" {' '.join(words.split(text))} "


def _at_least(outcome: Outcome, wanted: Outcome) -> bool:
    """'success' takes in the greater successes, and 'failure' the worse failures."""
    far, near = (abs(each.step - Outcome.MIXED.step) for each in (outcome, wanted))
    return outcome.hit is wanted.hit and far >= near


def _trigger(turn: Turn, spec: TriggerSpec, event: Event) -> bool:
    if not _matches(turn, spec, spec.when, event, _outcome(turn.world, event)):
        return False
    if isinstance(event, StepReached) and event.concerns:
        return _fire(turn, spec, event.concerns.people, event.concerns.rooms or [event.room])
    return _fire(turn, spec, [turn.who] if isinstance(turn.who, Character) else [], [event.room])


def _fire(
    turn: Turn, spec: TriggerSpec, present: Sequence[Character], rooms: Sequence[str]
) -> bool:
    world, room = turn.world, rooms[0]
    people = [each for each in present if _allows(turn, spec, spec, each, room)]
    if not (people if present else _allows(turn, spec, spec, None, room)):
        return False
    if spec.once is Scope.CHARACTER and present:
        people = [each for each in people if world.first_time(each.id, f"fired/{spec.id}")]
        if not people:
            return _passed_over(turn, room, spec, "it fires once for each character, and has")
    elif spec.once and not world.first_time(WORLD, f"fired/{spec.id}"):
        return _passed_over(turn, room, spec, "it fires only once, and has")
    if world.tracers:
        tracing.note(turn, room, spec, "fired")
    cue(turn, spec.do, Cue(spec.id, spec.origin, people, rooms if room else []))
    return True


def _move(turn: Turn, spec: TrackSpec, move: TrackMove, event: Event) -> bool:
    outcome = _outcome(turn.world, event, move.difficulty)
    scene = spec.rooms if isinstance(spec, StepSpec) and not (move.in_ or move.step) else ()
    if not _matches(turn, spec, move, event, outcome):
        return False
    if scene and event.room not in scene:
        return _passed_over(turn, event.room, spec, "this is not one of its rooms")
    source = f"{move.key}|{event.subject}"
    if not _allows(turn, spec, move, turn.who, event.room):
        return False
    tracks = moves.open_to(turn, spec, "" if move.settles else source)
    if turn.world.tracers:
        _trace_move(turn, spec, event, outcome, bool(tracks))
    if tracks and move.settles and (move.result or outcome.hit is not Hit.MISS):
        turn.then(partial(fulfillment.settle, turn, tracks, move.settles), spec.origin)
    elif tracks:
        spent = "" if move.repeat else source
        by = _boxes(spec, move, event, outcome)
        outcome = outcome if by is None else Outcome.SUCCESS
        turn.then(partial(moves.make, turn, tracks, outcome, spent, by), spec.origin)
    return bool(tracks)


def _trace_move(turn: Turn, spec: TrackSpec, event: Event, outcome: Outcome, made: bool) -> None:
    track = track_for(turn.world, spec.id, turn.who)
    if made:
        rolled = f", as a {outcome}" if event.roll else ""
        tracing.note(turn, event.room, spec, f"took the move {event.name}{rolled}")
    elif not track or track.done:
        _passed_over(turn, event.room, spec, "it is finished" if track else "it has not been begun")
    else:
        _passed_over(turn, event.room, spec, "this move was made before, and has no 'repeat'")


def _boxes(spec: TrackSpec, move: TrackMove, event: Event, outcome: Outcome) -> int | None:
    """How far a move takes a track towards its end; None leaves that to the outcome."""
    if not event.roll:
        return 1 if move.by is None else move.by
    kind = kind_of(spec)
    earned = outcome.hit is Hit.STRONG or (kind.ranked and outcome.hit is Hit.WEAK)
    helpful = move.by and (move.by > 0) == kind.welcome
    return None if helpful and not (earned or move.result) else move.by


def wind_clocks(world: World) -> None:
    """Timed triggers that belong to no room always run."""
    for spec in world.atlas.triggers.values():
        if not spec.when.in_:
            _wind(world, WORLD, spec)


def _wind_room(turn: Turn) -> None:
    for spec in turn.room.timed:
        _wind(turn.world, turn.room.id, spec)


def _wind(world: World, holder: str, spec: TriggerSpec) -> None:
    if spec.when.every and not (spec.once and world.flagged(WORLD, f"fired/{spec.id}")):
        world.schedule_once(holder, "trigger", spec.when.every, spec.id)


def _moves_the_world(world: World, spec: TriggerSpec) -> bool:
    marked = (world.atlas.tracks[each.mark] for each in spec.do if isinstance(each, Mark))
    return any(holder_for(track, None) == WORLD for track in marked)


@timer("trigger")
def ring(turn: Turn, deadline: Deadline) -> None:
    world, room = turn.world, deadline.holder if deadline.holder != WORLD else ""
    spec = world.atlas.triggers.get(deadline.subject)
    if not spec or not spec.when.every or room not in (spec.when.in_ or ("",)):
        return
    present = world.held(Character, room) if room else []
    present.sort(key=lambda each: each.cover is not None)  # {actor} is the first of them
    if not room and _moves_the_world(world, spec):
        as_of(turn, deadline)  # any other rings only once for a whole outage
    if present or not room:
        _fire(turn, spec, present, [room])
        _wind(world, deadline.holder, spec)


HEARERS.append(hear)
movement.WAKERS.append(_wind_room)
