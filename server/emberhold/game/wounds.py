"""Wounds, each a Recovery track, and the rest that clears them."""

from emberhold.content.story import StepSpec
from emberhold.game import breath, growth
from emberhold.game.bodies import Body
from emberhold.game.tracks.marking import mark
from emberhold.game.tracks.track import Track, track_id, tracks_of
from emberhold.game.turn import Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules.terms import Severity, TrackKind
from emberhold.text.style import Style

LIMBS = ("left arm", "right arm", "left leg", "right leg")
PARTS = ("head", "chest", *LIMBS)
BEAST_PARTS = ("head", "neck", "shoulder", "flank", "foreleg", "hind leg")

_CALLED = {
    Severity.BRUISE: "Bruised {}",
    Severity.WOUND: "Wounded {}",
    Severity.DEEP: "Badly wounded {}",
    Severity.GRIEVOUS: "Grievously wounded {}",
}


def recoveries(body: Body) -> list[Track]:
    own = tracks_of(body.world, body.id)
    return [track for track in own if track.kind is TrackKind.RECOVERY and not track.done]


def boxes_in(body: Body, *parts: str) -> int:
    """The filled boxes of the wounds in these parts, or of them all."""
    hurts = body.world.about(Track, body.id, _boxes_by_part)
    return sum(hurts.get(part, 0) for part in parts) if parts else sum(hurts.values())


def _boxes_by_part(tracks: list[Track]) -> dict[str, int]:
    return {track.part: int(track.value) for track in tracks if track.part}


def wound_penalty(body: Body) -> int:
    rules = body.world.rules.wounds
    return min(rules.greatest_penalty, boxes_in(body) * rules.penalty_per_box)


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
    """Hurt the actor, and tell them."""
    world, body = turn.world, turn.actor
    track = injure(body, world.rules.wounds.boxes[severity], part or world.dice.choose(PARTS))
    turn.show(Style.BAD(f"{track.name}: your wounds take {wound_penalty(body)} off every skill."))
    return track


def injure(body: Body, more: int, part: str) -> Track:
    """A second hurt in one place adds to the first."""
    world, boxes = body.world, body.world.rules.wounds.boxes
    id_ = track_id(body.id, f"wound/{part}")
    size = min(boxes[Severity.GRIEVOUS], more + boxes_in(body, part))
    world.destroy(world.find(Track, id_))
    severity = next((each for each in reversed(Severity) if boxes[each] <= size), Severity.BRUISE)
    track = Track(
        id=id_,
        holder=body.id,
        definition=f"wound/{part}",
        name=_CALLED[severity].format(part),
        kind=TrackKind.RECOVERY,
        size=size,
        value=size,
        part=part,
    )
    return world.add(track)


def heal(turn: Turn, boxes: int) -> None:
    """Clear boxes from every one of the actor's Recovery tracks."""
    for track in recoveries(turn.actor):
        _clear(turn, track, boxes)


def mend(turn: Turn, boxes: int, tracks: list[Track]) -> None:
    """Clear so many boxes in all, from the worst of these hurts of the actor's first."""
    left = {track: track.value for track in tracks}
    for _ in range(boxes if tracks else 0):
        left[max(left, key=left.__getitem__)] -= 1
    for track in tracks:
        if cleared := track.value - left[track]:
            _clear(turn, track, int(cleared))


def _clear(turn: Turn, track: Track, boxes: int) -> None:
    mark(turn, [track], boxes)
    if track.done and track.part:
        turn.tell("Your {part} is sound again.", part=track.part)


def set_resting(body: Body, resting: bool) -> None:
    body.tire(0)  # stamina so far came back at the old rate
    body.resting = resting
    growth.plan_reflection(body)
    if resting:
        _rest_on(body)
    else:
        body.world.cancel(body.id, "rest")


def _rest_on(body: Body) -> None:
    """One who is unhurt is done as soon as their breath is back."""
    wait = body.world.rules.wounds.rest
    if recoveries(body):
        breath.watch(body)
    else:
        body.world.cancel(body.id, "breath")
        wait = min(wait, body.until_fresh or wait)
    body.world.schedule(body.id, "rest", wait)


def rouse(turn: Turn) -> None:
    if turn.actor.resting:
        set_resting(turn.actor, False)
        turn.narrate("{Actor} {get/gets} up.")


@timer("rest")
def rest(turn: Turn, deadline: Deadline) -> None:
    body = turn.actor
    heal(turn, 1)
    if recoveries(body) or body.stamina < body.full_stamina:
        _rest_on(body)
    else:
        turn.tell("You are rested and whole.")
