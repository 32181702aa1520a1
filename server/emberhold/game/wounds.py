"""Wounds, each a Recovery track, and the rest that clears them."""

from emberhold.content.story import StepSpec
from emberhold.game.bodies import Body
from emberhold.game.tracks.marking import mark
from emberhold.game.tracks.track import Track, track_id, tracks_of
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.terms import Severity, TrackKind
from emberhold.text.style import Style

PARTS = ("head", "chest", "left arm", "right arm", "left leg", "right leg")

_CALLED = {
    Severity.BRUISE: "Bruised {}",
    Severity.WOUND: "Wounded {}",
    Severity.DEEP: "Badly wounded {}",
    Severity.GRIEVOUS: "Grievously wounded {}",
}


def recoveries(body: Body) -> list[Track]:
    own = tracks_of(body.world, body.id)
    return [track for track in own if track.kind is TrackKind.RECOVERY and not track.done]


def wound_penalty(body: Body) -> int:
    rules = body.world.rules.wounds
    boxes = sum(track.value for track in body.world.held(Track, body.id) if track.part)
    return min(rules.greatest_penalty, int(boxes * rules.penalty_per_box))


def conditions(body: Body) -> list[tuple[Track, int]]:
    """Personal tracks that weigh on every skill while they have a box filled."""
    return [
        (track, track.spec.penalty)
        for track in body.world.held(Track, body.id)
        if not track.part
        and track.value
        and isinstance(track.spec, StepSpec)
        and track.spec.penalty
    ]


def wound(turn: Turn, severity: Severity, part: str | None = None) -> Track:
    """Hurt the actor. A second hurt in one place adds to the first."""
    world, body = turn.world, turn.actor
    boxes = world.rules.wounds.boxes
    part = part or world.dice.choose(PARTS)
    id_ = track_id(body.id, f"wound/{part}")
    old = world.find(Track, id_)
    size = min(boxes[Severity.GRIEVOUS], boxes[severity] + int(old.value if old else 0))
    world.destroy(old)
    severity = next(each for each in reversed(Severity) if boxes[each] <= size)
    name = _CALLED[severity].format(part)
    track = Track(
        id=id_,
        holder=body.id,
        definition=f"wound/{part}",
        name=name,
        kind=TrackKind.RECOVERY,
        size=size,
        value=size,
        part=part,
    )
    world.add(track)
    turn.show(Style.BAD(f"{name}: your wounds take {wound_penalty(body)} off every skill."))
    return track


def heal(turn: Turn, boxes: int) -> None:
    """Clear boxes from every one of the actor's Recovery tracks."""
    for track in recoveries(turn.actor):
        mark(turn, [track], boxes)
        if track.done and track.part:
            turn.tell("Your {part} is sound again.", part=track.part)


def set_resting(body: Body, resting: bool) -> None:
    body.tire(0)  # stamina so far came back at the old rate
    body.resting = resting
    if resting:
        body.world.schedule(body.id, "rest", body.world.rules.wounds.rest)
    else:
        body.world.cancel(body.id, "rest")


def rouse(turn: Turn) -> None:
    if turn.actor.resting:
        set_resting(turn.actor, False)
        turn.narrate("{Actor} {get/gets} up.")


@timer("rest")
def rest(turn: Turn, deadline: Deadline) -> None:
    body = turn.actor
    heal(turn, 1)
    if recoveries(body) or body.stamina < body.full_stamina:
        turn.world.schedule(body.id, "rest", turn.world.rules.wounds.rest)
    else:
        turn.tell("You are rested and whole.")
