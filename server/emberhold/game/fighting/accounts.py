"""What a fighter is told between exchanges: how things stand, and what can be done."""

from emberhold.game.attempts import forecast, orders
from emberhold.game.attempts.attempt import hindered
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.fighting import arming, minds, sides
from emberhold.game.fighting.contests import Side
from emberhold.game.fighting.fighters import Act, Fighter, beaten, toughness
from emberhold.game.perception import SOMEONE, Sight, is_dark, sight
from emberhold.game.stealth.eyes import AWARENESS
from emberhold.game.turn import Turn
from emberhold.game.wounds import boxes_in, wound_penalty
from emberhold.rules import combat, prs
from emberhold.rules.terms import Defence, Stance
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

MOST_FOES = 4  # told of one by one

_STATES = (
    (75, "barely standing"),
    (50, "badly hurt"),
    (25, "hurt"),
    (1, "scratched"),
    (0, "unhurt"),
)


def sees(viewer: Body, body: Body) -> bool:
    return sight(viewer, body, is_dark(viewer.world, viewer.room)) is Sight.CLEAR


def name_for(viewer: Body, body: Body) -> str:
    return body.called(True) if sees(viewer, body) else SOMEONE


def reading(viewer: Body, foe: Fighter) -> Stance | None:
    """The stance that the viewer can put a name to. Only a sharp eye sees through a feint."""
    body = foe.body
    if not isinstance(body, Npc):
        return foe.shown
    eye = hindered(viewer, AWARENESS)
    if not sees(viewer, body) or viewer.skill(AWARENESS) < viewer.world.rules.combat.watchful:
        return None
    return body.stance if eye >= body.skill(arming.weapon_skill(body)) else foe.shown


def heading(turn: Turn, me: Fighter) -> None:
    """The stances in which an exchange is fought."""
    viewer, foe = turn.player, me.foe
    if viewer.brief or not foe:
        return
    name = name_for(viewer, foe.body)
    line = f"{Style.TITLE(f'Exchange {me.fight.fought + 1}')}: you are {_bearing(me)}"
    line += f", {name} is {_bearing(foe)}."
    if me.has_upper_hand(foe):
        line += Style.GOOD(" You have the upper hand.")
    elif foe.has_upper_hand(me):
        line += f" {words.capital(name)}{Style.BAD(' has the upper hand.')}"
    turn.show(line)


def _bearing(me: Fighter) -> str:
    return me.stance.label + (f" and burning {me.burning}" if me.burning else "")


def rolls(side: Side) -> None:
    """Show both sides' dice to each player in a contest."""
    for each in (side, side.rival):
        viewer = each.turn.who
        if isinstance(viewer, Character):
            lines = [] if viewer.brief else [Style.FAINT(f"  {_dice(side)} {_dice(side.rival)}")]
            if each.attempt.marked_at and not _was_asked_since_mark(each):
                lines.append(f"  {forecast.mark_line(each.attempt)}")
            if lines:
                each.turn.show("\n".join(lines))


def _was_asked_since_mark(side: Side) -> bool:
    return side.attempt.order == orders.ASK and side.attempt.marked_at < side.attempt.stages


def _dice(side: Side) -> str:
    attempt, rules = side.attempt, side.rules.prs
    against = "/".join(map(str, dict.fromkeys(attempt.against)))
    rolled = [
        f"{roll}{'!' * prs.result_of(rules, roll, skill).critical}"
        for roll, skill in zip(attempt.rolls, attempt.against, strict=True)
    ]
    rolled += ["held"] * bool(attempt.stages_left)
    return f"{attempt.skill_name} {against}: {', '.join(rolled)} = {attempt.points} SP."


def question(side: Side) -> None:
    """Press or hold?"""
    viewer, rival = side.turn.player, side.rival
    name = name_for(viewer, rival.turn.actor)
    left = words.counted(rival.attempt.stages_left, "stage") if rival.rolling else "nothing"
    doing = {
        sides.Strike: f"Striking at {name}.",
        sides.Guard: f"{side.attempt.skill_name} against {name}.",
        sides.Flight: f"Running from {name}.",
        sides.Pursuit: f"Chasing {name}.",
    }[type(side)]
    theirs = f"{words.capital(name)} has {rival.attempt.points} SP, and {left} to come."
    side.turn.show(f"{doing} {forecast.stage_line(side.attempt)}\n{forecast.asked(side, theirs)}")


def briefing(turn: Turn, me: Fighter, wait: float) -> None:
    viewer = turn.player
    foes = sorted(me.foes, key=lambda each: (each is not me.foe, each.foe is not me))
    lines = [_own_state(me)]
    lines += (_foe_state(viewer, foe, len(foes) > 1 and foe is me.foe) for foe in foes[:MOST_FOES])
    if len(foes) > MOST_FOES:
        lines.append(f"There are {words.number(len(foes) - MOST_FOES)} more behind them.")
    if viewer.reader and not me.ready:
        lines.append(_your_move(me, wait, viewer.brief))
    elif not viewer.brief:
        lines.append(_choices(me, wait))
    turn.show("\n".join(lines))


def _own_state(me: Fighter) -> str:
    body = me.body
    parts = [f"stamina {body.stamina} of {body.full_stamina}"]
    if boxes := boxes_in(body):
        hurt = f"wounds {boxes} of {toughness(body)} ({-wound_penalty(body)} to skills)"
        parts.append(Style.BAD(hurt))
    if me.momentum:
        parts.append(Style.GOOD(f"momentum {me.momentum}"))
    if me.staggered:
        parts.append(Style.BAD("staggered"))
    return f"You: {', '.join(parts)}."


def health_of(body: Body) -> str:
    hurt = beaten(body)
    return next(state for least, state in _STATES if hurt >= least)


def _foe_state(viewer: Character, foe: Fighter, aimed_at: bool) -> str:
    body = foe.body
    if not sees(viewer, body):
        return "It is too dark to read your foe."
    parts = [health_of(body)]
    parts += ["winded"] * (body.stamina <= body.full_stamina // 4)
    parts += ["staggered"] * bool(foe.staggered)
    if isinstance(body, Npc) and foe.burning:
        parts.append(Style.BAD(f"about to burn {foe.burning} momentum"))
    elif foe.momentum:
        parts.append(f"momentum {foe.momentum}")
    line = f"{words.capital(body.called(True))}{' (your target)' * aimed_at}: {', '.join(parts)}."
    read = reading(viewer, foe)
    if not isinstance(body, Npc):
        return f"{line} Last seen {foe.shown.label}."
    if read is None or foe.act is Act.FLEE:
        return f"{line} {minds.tell(foe)}"
    gloss = read.label if read is foe.shown else f"A feint: really {read.label}"
    if viewer.brief:
        return f"{line} {gloss}."
    if answer := combat.answer_to(viewer.world.rules.combat, read):
        gloss += f", which {answer.label} answers"
    return f"{line} {minds.tell(foe)} {Style.NOTICE(f'({gloss}.)')}"


def orders_of(me: Fighter) -> str:
    body, foe = me.body, me.foe
    doing = {Act.STRIKE: "strike", Act.FLEE: f"flee {me.way}", Act.NOTHING: "only defend"}[me.act]
    parts = [doing, me.stance.label]
    if foe:
        parts.append(sides.defence_against(body, foe.body).label)
    if me.burning:
        parts.append(f"burn {me.burning}")
    return ", ".join(parts)


def go_word(me: Fighter) -> str:
    """The command that sends the orders in as they stand."""
    return "flee" if me.act is Act.FLEE else "attack"


def other_orders(me: Fighter) -> list[str]:
    """The commands that would change what the fighter is about to do."""
    body, foe = me.body, me.foe
    assert foe
    now = sides.defence_against(body, foe.body)
    others = [each.value for each in Stance if each is not body.stance and me.act is not Act.FLEE]
    others += (d for d in Defence if d is not now and not sides.lacks(body, d, foe.body))
    return (
        others
        + ["burn"] * (me.momentum > me.burning)
        + ["attack" if me.act is Act.FLEE else "flee"]
    )


def _your_move(me: Fighter, wait: float, brief: bool) -> str:
    """A listener has only silence to tell them that the fight is waiting."""
    others = other_orders(me)[-1:] if brief else other_orders(me)
    line = f"Your move: {_either([go_word(me), *others])}."
    if not brief and wait < float("inf"):
        line += f" In {words.duration(wait)}: {orders_of(me)}."
    return commands_marked(line)


def _choices(me: Fighter, wait: float) -> str:
    timed = f"In {words.duration(wait)}" if wait < float("inf") else "Next"
    return commands_marked(
        f"{Style.NOTICE(timed)}: {orders_of(me)}. `{go_word(me)}` goes now; "
        f"or {_either(other_orders(me))}."
    )


def _either(commands: list[str]) -> str:
    return words.listed((f"`{each}`" for each in commands), "or")
