"""The prompt: where an attempt stands, and the exact odds of going on."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from emberhold.game.attempts.attempt import Attempt, Prospect, Skill
from emberhold.game.bodies import Character
from emberhold.rules import odds, prs
from emberhold.rules.odds import NEVER, percent
from emberhold.rules.terms import Result
from emberhold.text import words
from emberhold.text.style import Style

_BEST_FIRST = tuple(reversed(Result))


def stage_line(attempt: Attempt) -> str:
    result = attempt.result
    assert result
    style = Style.GOOD if result.succeeded else Style.BAD
    gained = attempt.world.rules.prs.points[result]
    stage = f"Stage {len(attempt.rolls)} of {attempt.stages}"
    roll = f"{attempt.rolls[-1]} against {attempt.against[-1]}, "
    if (player := attempt.world.find(Character, attempt.holder)) and player.reader:
        line = f"{stage}: {roll * (not player.brief)}{style(result.words)}. Total {attempt.points}."
    else:
        line = f"{stage}: rolled {roll}{style(f'a {result.words}')}. "
        line += f"{gained:+} SP, {attempt.points} in all."
    return line + (f"\n{mark_line(attempt)}" if attempt.marked_at == len(attempt.rolls) else "")


def mark_line(attempt: Attempt) -> str:
    return Style.FAINT(f"That marks your {attempt.skill_name}: it may grow at rest.")


def skill_line(skill: Skill) -> str:
    """Why the number to roll under is what it is."""
    actor, attempt = skill.turn.actor, skill.attempt
    parts = [f"{attempt.skill_name} {actor.skill(attempt.skill)}"]
    parts += [f"{why} {amount:+}" for why, amount in skill.modifiers()]
    if actor.stamina < skill.stamina:
        parts.append(f"no stamina {-skill.rules.stamina.spent_penalty:+}")
    if attempt.points:
        parts.append(f"a start of {attempt.points:+} SP")
    return Style.FAINT(f"{', '.join(parts)}: {words.counted(attempt.stages, 'stage')}.")


def standing(skill: Skill) -> Prospect:
    return skill.prospect(skill.attempt.points, skill.attempt.result)


def endings(skill: Skill) -> odds.Odds[Prospect]:
    """How it ends if every stage that is left is rolled."""
    return skill.outlook(skill.attempt.stages_left) or odds.shares(_throws_by_ending(skill))


def _throws_by_ending(skill: Skill) -> Mapping[Prospect, int]:
    """Where nobody else rolls."""
    rules, stages = skill.rules.prs, skill.effective_skills()
    going = {skill.attempt.points: prs.DIE ** len(stages)}
    ended: dict[tuple[int, Result], int] = defaultdict(int)
    for number, effective in enumerate(stages, 1):
        before, going = going, defaultdict(int)
        for points, ways in before.items():
            for result, faces in odds.faces(rules, effective).items():
                total = points + rules.points[result]
                if number == len(stages) or skill.over(total, result):
                    ended[total, result] += ways * faces // prs.DIE
                else:
                    going[total] += ways * faces // prs.DIE
    return odds.grouped(ended, lambda end: skill.prospect(*end))


def trend(worth: int, par: int) -> int:
    """1 for better, -1 for worse."""
    return (worth > par) - (worth < par)


def better_and_worse(skill: Skill) -> tuple[Fraction, Fraction]:
    """The chances that going on does better than holding, and that it does worse."""
    if held := skill.outlook(0):
        return _gain_and_loss(held, skill.outlook(1))
    now = standing(skill).worth
    sides = odds.shares(odds.grouped(_throws_by_ending(skill), lambda end: trend(end.worth, now)))
    return sides.get(1, NEVER), sides.get(-1, NEVER)


def _gain_and_loss(
    held: odds.Odds[Prospect], pressed: odds.Odds[Prospect]
) -> tuple[Fraction, Fraction]:
    """How far pressing moves the chance of doing at least so well, at best and at worst."""
    # In whole numbers, since a great fight does this for every stage of every blow.
    in_all = lcm(*(share.denominator for share in (*held.values(), *pressed.values())))
    moved: dict[int, int] = defaultdict(int)
    for sign, chances in ((1, pressed), (-1, held)):
        for end, share in chances.items():
            moved[end.worth] += sign * share.numerator * in_all // share.denominator
    gains = list(accumulate(moved[worth] for worth in sorted(moved, reverse=True)))
    return Fraction(max(gains), in_all), Fraction(-min(gains), in_all)


class Outcome(NamedTuple):
    label: str
    trend: int  # 1 for better than now, -1 for worse
    warning: bool = False  # it sounds well enough, but is less than holding gives


def next_outcomes(skill: Skill) -> Mapping[Outcome, int]:
    """How many faces of the die lead to each."""
    now, faces = standing(skill), odds.faces(skill.rules.prs, skill.effective_skills()[0])
    possible = {result: faces[result] for result in _BEST_FIRST if result in faces}
    return odds.grouped(possible, lambda result: _outcome(skill, now, result))


def _outcome(skill: Skill, now: Prospect, result: Result) -> Outcome:
    attempt, gained = skill.attempt, skill.rules.prs.points[result]
    then = skill.prospect(attempt.points + gained, result)
    final = attempt.stages_left == 1 or skill.over(attempt.points + gained, result)
    if then.worth != now.worth or (final and now.worth <= 0):
        warning = 0 < then.worth < now.worth and not skill.pace
        return Outcome(then.brief, trend(then.worth, now.worth), warning)
    if final or not gained:
        return Outcome("no change", 0)
    return Outcome("you gain ground", 1) if gained > 0 else Outcome("you lose ground", -1)


def next_stage(skill: Skill) -> str:
    chances = odds.grouped(
        next_outcomes(skill), lambda each: each.label + " (worse)" * each.warning
    )
    return ", ".join(f"{faces}% {label}" for label, faces in chances.items())


def spread(chances: odds.Odds[Prospect]) -> str:
    best_first = sorted(chances, key=lambda prospect: -prospect.worth)
    by_name = odds.grouped({each: chances[each] for each in best_first}, lambda each: each.brief)
    return ", ".join(f"{percent(share)} {brief}" for brief, share in by_name.items())


def cost(skill: Skill) -> str:
    return "; ".join([_stamina_cost(skill), *skill.other_costs])


def _stamina_cost(skill: Skill) -> str:
    left = skill.turn.actor.stamina
    if left < skill.stamina:
        return f"no stamina left, {-skill.rules.stamina.spent_penalty:+} to skill"
    return f"{skill.stamina} stamina" + (
        f" of your last {left}" if left < 3 * skill.stamina else ""
    )


def asked(skill: Skill, account: str = "") -> str:
    """The choice, unbidden. A listener gets its first lines, and `odds` has the rest."""
    who, text = skill.turn.actor, choice(skill, account)
    if not (isinstance(who, Character) and who.reader):
        return text
    own = account.count("\n")
    return "\n".join(text.split("\n")[: own + (1 if who.brief else 2)])


def choice(skill: Skill, account: str = "") -> str:
    """What holding gives, and what pressing costs and risks."""
    if held := skill.outlook(0):
        lines = [f"{account} Hold now: {spread(held)}.".lstrip()]
        lines.append(f"{Style.NOTICE('Press')} ({cost(skill)}): {spread(skill.outlook(1))}.")
        if skill.attempt.stages_left > 1:
            lines.append(f"To the last stage: {spread(endings(skill))}.")
        return "\n".join(lines)
    now = standing(skill)
    lines = [f"{account} Hold now and {now.held or now.brief}.".lstrip()]
    going_on = f"In {words.duration(skill.wait)}" if skill.pace else "Press"
    lines.append(f"{Style.NOTICE(going_on)} ({cost(skill)}): {next_stage(skill)}.")
    if skill.attempt.stages_left > 1:
        better, worse = map(percent, better_and_worse(skill))
        lines.append(f"To the last stage: {better} you end better than now, {worse} worse.")
    return "\n".join(lines)
