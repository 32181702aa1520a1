"""An observer's side of the contest."""

from emberhold.game.attempts.attempt import hindered
from emberhold.game.bodies import Body, bodies_in
from emberhold.game.perception import allied
from emberhold.rules import prs
from emberhold.rules.stealth import Eye, best_net
from emberhold.rules.terms import Detection

AWARENESS = "awareness"


def keenness(observer: Body, bonus: int, needs_light: bool = True) -> tuple[int, int]:
    """Their Awareness with all that bears on it, and their number of stages."""
    stages = prs.stages_for(observer.world.rules.prs, observer.skill(AWARENESS))
    return hindered(observer, AWARENESS, needs_light) + bonus, stages


def eye_of(observer: Body, bonus: int = 0, needs_light: bool = True) -> Eye:
    skill, stages = keenness(observer, bonus, needs_light)
    return (prs.effective(observer.world.rules.prs, skill),) * stages


def roll(observer: Body, bonus: int = 0, needs_light: bool = True) -> int:
    """Looking costs an observer nothing, so they roll every stage."""
    rules, dice = observer.world.rules.prs, observer.world.dice
    return sum(
        rules.points[prs.result_of(rules, dice.stage(prs.DIE, skill, player=False), skill)]
        for skill in eye_of(observer, bonus, needs_light)
    )


def total_against(observer: Body, hider: Body, bonus: int = 0) -> int:
    return at_best(hider, Detection.DETECTED) if allied(observer, hider) else roll(observer, bonus)


def at_best(hider: Body, tier: Detection) -> int:
    """The least total of an observer's that leaves the hider no better off than this."""
    assert hider.cover is not None
    return hider.cover - best_net(hider.world.rules.stealth, tier)


def observers_of(hider: Body) -> list[Body]:
    return [body for body in bodies_in(hider.world, hider.holder) if body is not hider]
