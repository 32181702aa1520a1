"""The prompt: where an attempt stands, and the exact odds of going on."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from emberhold.game.attempts.attempt import Attempt, Prospect, Skill
from emberhold.game.bodies import Character
from emberhold.rules import odds, prs
from emberhold.rules.odds import percent
from emberhold.rules.terms import Result
from emberhold.text import words
from emberhold.text.style import Style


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
    spec = attempt.world.atlas.skills.get(attempt.skill)
    return Style.FAINT(f"That marks your {spec.name if spec else 'skill'}: it may grow at rest.")


def skill_line(skill: Skill) -> str:
    """Why the number to roll under is what it is."""
    actor, attempt = skill.turn.actor, skill.attempt
    spec = skill.world.atlas.skills.get(attempt.skill)
    parts = [f"{spec.name if spec else attempt.skill} {actor.skill(attempt.skill)}"]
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
    if contested := skill.outlook(skill.attempt.stages_left):
        return contested
    rules = skill.rules.prs
    stages = skill.effective_skills()
    going = {skill.attempt.points: prs.DIE ** len(stages)}
    ended: Counter[tuple[int, Result]] = Counter()
    for number, effective in enumerate(stages, 1):
        before, going = going, defaultdict(int)
        for points, ways in before.items():
            for result, faces in odds.faces(rules, effective).items():
                total = points + rules.points[result]
                if number == len(stages) or skill.over(total, result):
                    ended[total, result] += ways * faces // prs.DIE
                else:
                    going[total] += ways * faces // prs.DIE
    shares: Counter[Prospect] = Counter()
    for (total, result), ways in ended.items():
        shares[skill.prospect(total, result)] += ways
    return {prospect: Fraction(ways, prs.DIE ** len(stages)) for prospect, ways in shares.items()}


def better_and_worse(skill: Skill) -> tuple[Fraction, Fraction]:
    if held := skill.outlook(0):
        # How far one more stage moves the chance of doing at least so well, at best and at worst.
        pressed = skill.outlook(1)
        gains = [
            sum((share for end, share in pressed.items() if end.worth >= mark.worth), Fraction())
            - sum(share for end, share in held.items() if end.worth >= mark.worth)
            for mark in {*held, *pressed}
        ]
        return max(gains), -min(gains)
    now = standing(skill).worth
    sides = odds.grouped(endings(skill), lambda end: (end.worth > now) - (end.worth < now))
    return sides.get(1, Fraction()), sides.get(-1, Fraction())


class Outcome(NamedTuple):
    label: str
    trend: int  # 1 for better than now, -1 for worse
    warning: bool = False  # it sounds well enough, but is less than holding gives


def next_outcomes(skill: Skill) -> Counter[Outcome]:
    """How many faces of the die lead to each."""
    attempt, now = skill.attempt, standing(skill)
    faces = odds.faces(skill.rules.prs, skill.effective_skills()[0])
    chances: Counter[Outcome] = Counter()
    for result in reversed(Result):
        gained = skill.rules.prs.points[result]
        then = skill.prospect(attempt.points + gained, result)
        final = attempt.stages_left == 1 or skill.over(attempt.points + gained, result)
        if then.worth != now.worth or (final and now.worth <= 0):
            trend = (then.worth > now.worth) - (then.worth < now.worth)
            outcome = Outcome(then.brief, trend, 0 < then.worth < now.worth and not skill.pace)
        elif final or not gained:
            outcome = Outcome("no change", 0)
        else:
            outcome = (
                Outcome("you gain ground", 1) if gained > 0 else Outcome("you lose ground", -1)
            )
        chances[outcome] += faces[result]
    return +chances


def next_stage(skill: Skill) -> str:
    chances: Counter[str] = Counter()
    for outcome, faces in next_outcomes(skill).items():
        chances[outcome.label + " (worse)" * outcome.warning] += faces
    return ", ".join(f"{share}% {label}" for label, share in chances.items())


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
