"""The open attempt with its odds, and the fight. Each is empty when there is none."""

from collections.abc import Mapping
from fractions import Fraction

from emberhold.game.attempts import forecast
from emberhold.game.attempts.attempt import SKILLS, Attempt, Prospect, Skill, attempt_of
from emberhold.game.bodies import Character
from emberhold.game.fighting import accounts
from emberhold.game.fighting.fighters import Fighter, fighter_of, is_asked
from emberhold.game.readouts.reading import Reading, Readout
from emberhold.game.turn import Refused, Turn
from emberhold.rules import odds, prs
from emberhold.text.style import plain


def attempt(me: Character, now: Reading) -> Readout:
    if not (open_ := attempt_of(me)):
        return {}
    world, skill = me.world, SKILLS[open_.kind](Turn(me.world, me), open_)
    try:
        skill.check()
    except Refused:
        return {}
    fighter = fighter_of(me)
    due = world.deadline(*(fighter.fight_id, "exchange") if fighter else (open_.id, "stage"))
    going = open_.stages_left > 0 and open_.pressing is not False
    return {
        "skill": open_.skill_name,
        "doing": skill.doing,
        "stages": open_.stages,
        "rolls": _rolls(open_),
        "points": open_.points,
        "against": skill.effective_skills()[0] if going else None,
        "asking": is_asked(me) if open_.rival else not skill.pace,
        "paced": bool(skill.pace),
        "ends": due and due.at,
        "wait": None if fighter else skill.wait,
        "cost": plain(forecast.cost(skill)) if going else "",
    } | _choice(skill, going)


def _rolls(open_: Attempt) -> list[Readout]:
    rules, rolls = open_.world.rules.prs, []
    for roll, against in zip(open_.rolls, open_.against, strict=True):
        result = prs.result_of(rules, roll, against)
        points = rules.points[result]
        rolls.append({"roll": roll, "against": against, "result": result.words, "points": points})
    return rolls


def _choice(skill: Skill, going: bool) -> Readout:
    contested = skill.outlook(0)
    held = contested or {forecast.standing(skill): Fraction(1)}
    par = max(held, key=held.__getitem__).worth
    choice: Readout = {"hold": _outcomes(held, par), "press": [], "better": None, "worse": None}
    if going and contested:
        choice["press"] = _outcomes(skill.outlook(1), par)
    elif going:
        choice["press"] = [
            _outcome(each.label, each.trend, faces / prs.DIE)
            for each, faces in forecast.next_outcomes(skill).items()
        ]
        choice["better"], choice["worse"] = map(float, forecast.better_and_worse(skill))
    return choice


def _outcomes(chances: Mapping[Prospect, Fraction], par: int) -> list[Readout]:
    best_first = {each: chances[each] for each in sorted(chances, key=lambda each: -each.worth)}
    certain = len(chances) == 1
    alike = odds.grouped(
        best_first,
        lambda end: ((certain and end.held) or end.brief, forecast.trend(end.worth, par)),
    )
    return [_outcome(label, trend, float(share)) for (label, trend), share in alike.items()]


def _outcome(label: str, trend: int, chance: float) -> Readout:
    return {"outcome": plain(label), "chance": chance, "trend": trend}


def fight(me: Character, now: Reading) -> Readout:
    if not ((mine := fighter_of(me)) and (target := mine.foe)):
        return {}
    state = mine.fight
    due = me.world.deadline(state.id, "exchange")
    foes = sorted(mine.foes, key=lambda each: each is not target)
    return {
        "exchange": state.fought + 1,
        "under_way": state.under_way,
        "ends": due and due.at,
        "stance": me.stance,
        "orders": accounts.orders_of(mine).lower().split(", "),
        "choices": [accounts.go_word(mine), *accounts.other_orders(mine)],
        "momentum": mine.momentum,
        "burning": mine.burning,
        "staggered": bool(mine.staggered),
        "ready": mine.ready,
        "foes": [_foe(me, each, each is target) for each in foes[: accounts.MOST_FOES]],
    }


def _foe(me: Character, foe: Fighter, target: bool) -> Readout:
    seen = accounts.sees(me, foe.body)
    return {
        "name": plain(accounts.name_for(me, foe.body)),
        "target": target,
        "health": accounts.health_of(foe.body) if seen else None,
        "stance": accounts.reading(me, foe) if seen else None,
        "momentum": foe.momentum if seen else None,
    }
