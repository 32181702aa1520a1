"""Beginning an attempt, rolling its stages, and every way that it ends."""

from collections.abc import Callable

from emberhold.game import breath
from emberhold.game.attempts import forecast, orders
from emberhold.game.attempts.attempt import SKILLS, Attempt, Skill, attempt_of, skill_of
from emberhold.game.bodies import Body, Character
from emberhold.game.fighting.fighters import occupy_hands
from emberhold.game.items import Item
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline
from emberhold.game.wounds import rouse
from emberhold.rules import prs
from emberhold.rules.odds import NEVER, grouped, percent
from emberhold.rules.terms import Result, Tier
from emberhold.text.style import Style

TOLD_POINTS, TOLD_CRITICALS = "told points", "told criticals"

# One side of a contest has pressed or held. Whatever set the contest going carries it on.
ANSWERED: list[Callable[[Turn], None]] = []


def begin(
    turn: Turn, kind: type[Skill], skill_id: str, target: str, order: str, tool: Item | None = None
) -> None:
    actor = turn.actor
    check_free(actor)
    skill = kind(turn, open_attempt(actor, kind, skill_id, target, order, tool))
    skill.check()
    skill.admit()
    skill.attempt.level = skill.level
    _heed_odds(skill, assessing=order == orders.ASSESS)
    if order == orders.ASSESS:
        odds = forecast.spread(forecast.endings(skill))
        raise Refused(
            "{why}\nIf you roll them all: {odds}.", why=forecast.skill_line(skill), odds=odds
        )
    rouse(turn)
    skill.opening()
    skill.reconsider()
    turn.show(forecast.skill_line(skill))
    if skill.pace:
        _ask(skill)
    else:
        _roll(skill)


def _heed_odds(skill: Skill, assessing: bool) -> None:
    """All but hopeless with something at stake, it is begun only once its odds have been shown."""
    if not (skill.stake and (link := skill.world.links.get(skill.turn.actor.id))):
        return
    this = skill.kind, skill.attempt.target
    if assessing:
        link.warned = this
    elif link.warned != this:
        chance = grouped(forecast.endings(skill), skill.hopeful).get(True, NEVER)
        if 100 * chance < skill.rules.attempts.long_odds:
            link.warned = this
            raise Refused(
                "{why}\nYour chance is {chance}, and {stake}. To try anyway, type it again.",
                why=forecast.skill_line(skill),
                chance=percent(chance),
                stake=skill.stake,
            )


def open_attempt(
    body: Body, kind: type[Skill], skill_id: str, target: str, order: str, tool: Item | None
) -> Attempt:
    world = body.world
    attempt = Attempt(
        id=f"attempt@{body.id}",
        holder=body.id,
        kind=kind.kind,
        skill=skill_id,
        target=target,
        tool=tool.id if tool else "",
        order=order,
        stages=prs.stages_for(world.rules.prs, body.skill(skill_id)),
        points=world.rules.tools.head_start.get(tool.grade, 0) if tool else 0,
    )
    return world.add(attempt)


def check_free(body: Body) -> None:
    if body.fighting:
        raise Refused("Not in the middle of a fight. To get out of it, `flee` or `yield`.")
    if attempt := attempt_of(body):
        doing = SKILLS[attempt.kind].doing
        raise Refused("You are still {doing}: see it through, or `hold`.", doing=doing)


def check_hands(turn: Turn) -> None:
    if (skill := skill_of(turn)) and skill.pace:
        raise Refused(
            "You need both hands while you are {doing}. To stop, `hold`.", doing=skill.doing
        )
    occupy_hands(turn)


def under_way(turn: Turn) -> Skill | None:
    """The actor's attempt, checked afresh. One that cannot go on ends here."""
    if not (skill := skill_of(turn)):
        return None
    try:
        skill.check()
    except Refused as refusal:
        turn.tell(refusal.template, **refusal.roles)
        cut_short(turn)
        return None
    if obstacle := skill.obstacle():
        turn.show(obstacle)
        _settle(skill)
        return None
    return skill


def press(turn: Turn) -> None:
    if skill := under_way(turn):
        if skill.pace and not _has_waited(skill, skill.pace):
            raise Refused("The next stage comes in its own time. To stop, `hold`.")
        _roll(skill)


def _has_waited(skill: Skill, pace: float) -> bool:
    """A listener's extra time is theirs to give up."""
    due = skill.world.deadline(skill.attempt.id, "stage")
    return due is not None and skill.wait > pace and due.at - skill.world.now <= skill.wait - pace


def give_order(turn: Turn, order: str) -> None:
    """Carry on under an order given part-way."""
    if skill := under_way(turn):
        skill.attempt.order = order
        if decide(skill) is False:
            _settle(skill)
        elif skill.pace:
            turn.tell("You will {order}.", order=orders.described(order))
        else:
            _roll(skill)


def hold(turn: Turn) -> None:
    if skill := under_way(turn):
        _settle(skill)


def release(turn: Turn) -> None:
    """End the attempt without settling it."""
    if skill := skill_of(turn):
        skill.break_off()
        turn.world.destroy(skill.attempt)


def cut_short(turn: Turn) -> None:
    """End an attempt that cannot go on. It earns nothing, but a bad total keeps its price."""
    if (skill := skill_of(turn)) and skill.forfeit():
        turn.world.destroy(skill.attempt)
    else:
        release(turn)


def pause(turn: Turn) -> None:
    """Wait a while for a player who has gone."""
    if attempt := attempt_of(turn.actor):
        turn.world.cancel(attempt.id, "stage")


def resume(turn: Turn) -> None:
    """Show a returning player where they were."""
    if (skill := under_way(turn)) and not skill.attempt.rival:
        turn.tell("You are still {doing}.", doing=skill.doing)
        if skill.attempt.rolls:
            turn.show(forecast.stage_line(skill.attempt))
        _ask(skill)


def is_paced(turn: Turn) -> bool:
    skill = skill_of(turn)
    return skill is not None and skill.pace is not None


def prompt(turn: Turn) -> str:
    """For one who has an attempt open."""
    skill = skill_of(turn)
    return f"[{skill.doing}: hold to stop] > " if skill and skill.pace else "[press/hold] > "


def _roll(skill: Skill) -> None:
    turn, attempt = skill.turn, skill.attempt
    if attempt.rival:
        return _answer(skill, True)
    while True:
        result = attempt.roll(skill.effective_skills()[0])
        breath.spend(turn, skill.stamina, needed=skill.stamina)
        turn.show(forecast.stage_line(attempt))
        _explain(turn, result)
        account = skill.describe(result)
        skill.reconsider()
        ended = not attempt.stages_left or skill.over(attempt.points, result)
        go_on = False if ended else decide(skill)
        if go_on is None or (go_on and skill.pace):
            return _ask(skill, account)
        if account:
            turn.show(account)
        if not go_on:
            return _settle(skill)


def _explain(turn: Turn, result: Result) -> None:
    """Each once, when a player first meets it."""
    world, who = turn.world, turn.actor
    if isinstance(who, Character):
        if world.first_time(who.id, TOLD_POINTS):
            turn.tell("(SP are Success Points. Roll at or under your skill to earn them.)")
        if result.critical and world.first_time(who.id, TOLD_CRITICALS):
            template = "(Any multiple of {n} is critical, for better or worse: `help dice`.)"
            turn.tell(template, n=world.rules.prs.critical_every)


def decide(skill: Skill) -> bool | None:
    """Whether the standing order says to press. None leaves it to the player."""
    actor, attempt = skill.turn.actor, skill.attempt
    saved = actor.orders if isinstance(actor, Character) else orders.PRESS
    order = attempt.order or (orders.ASK if skill.pace else saved)
    if order == orders.ASK:
        return None
    if order == orders.PRESS:
        return True
    if order == orders.SUCCESS:
        return forecast.standing(skill).worth <= 0
    if order == orders.SPARING:
        better, worse = forecast.better_and_worse(skill)
        return 100 * (better - worse) > skill.rules.attempts.sparing
    if order == orders.WISE:
        better, worse = forecast.better_and_worse(skill)
        return None if better and worse else bool(better)
    # A tier is no reason to hold while holding would still be failing.
    return attempt.tier.step < Tier(order).step or forecast.standing(skill).worth <= 0


def _ask(skill: Skill, account: str = "") -> None:
    turn = skill.turn
    turn.show(forecast.asked(skill, account))
    turn.world.schedule(skill.attempt.id, "stage", skill.wait)


def _settle(skill: Skill) -> None:
    if skill.attempt.rival:
        _answer(skill, False)
    else:
        skill.world.destroy(skill.attempt)
        skill.settle()


def _answer(skill: Skill, pressing: bool) -> None:
    if skill.attempt.pressing is not False:  # a hold is final
        skill.attempt.pressing = pressing
    for carry_on in ANSWERED:
        carry_on(skill.turn)


@timer("stage")
def stage_due(turn: Turn, deadline: Deadline) -> None:
    if skill := under_way(turn):
        if skill.pace:
            _roll(skill)
        else:
            turn.show(Style.NOTICE("You have waited long enough, and hold."))
            _settle(skill)
