"""How long each rank takes, on the game's own attempts and growth: python -m tests.crafts.curve"""

import math
from statistics import median, quantiles
from typing import NamedTuple

from emberhold.app.settings import load_settings
from emberhold.content.atlas import Atlas
from emberhold.content.people import SkillSpec
from emberhold.game import growth
from emberhold.game.attempts.attempt import Attempt
from emberhold.game.bodies import Character
from emberhold.game.turn import Turn
from emberhold.game.world import World
from emberhold.rules import prs
from emberhold.rules.dice import Dice
from emberhold.rules.growth import taught
from emberhold.rules.terms import Characteristic, SkillRank

MINUTE, HOUR, DAY = 60, 3600, 86400
SKILL = "skill"
RULES = load_settings().rules


class Habit(NamedTuple):
    hours: int  # of play, each day
    attempt_every: int  # minutes
    rest_every: int
    teacher_up_to: int = 0


HABITS = {
    "Evenings": Habit(2, 4, 20),
    "Evenings, with a teacher up to 60": Habit(2, 4, 20, 60),
    "Evenings, a sideline": Habit(2, 20, 20),
    "A script, day and night": Habit(24, 1, 1),
}


class Curve(NamedTuple):
    first_day: float  # points gained
    days: dict
    hours: dict  # to each rank: the 10th, 50th and 90th percentile


def career(habit, start, seed):
    """Yields the day, the hours played and the skill, at each rest."""
    atlas = Atlas(skills={SKILL: SkillSpec.model_construct(name="Skill")})
    world = World(atlas, RULES, Dice(seed), lambda: 0)
    scores = dict.fromkeys(map(str, Characteristic), 12)
    me = Character(id="me", holder="room", name="Me", background="", apprenticeship="", **scores)
    world.add(me).skills = {SKILL: start}
    turn = Turn(world, me)
    for day in range(1, 1000):
        world.now = day * DAY
        growth.reflect(turn)
        if me.skill(SKILL) < habit.teacher_up_to:
            me.skills = {SKILL: taught(RULES, me.skill(SKILL), 0, habit.teacher_up_to)}
        for minute in range(1, habit.hours * 60 + 1):
            world.now = day * DAY + minute * MINUTE
            if minute % habit.attempt_every == 0 and not growth.marks(me):
                _attempt(me)
            if minute % habit.rest_every == 0:
                growth.reflect(turn)
                yield day, (day - 1) * habit.hours + minute / 60, me.skill(SKILL)
        world.journal.clear()


def _attempt(me):
    """Every stage of an ordinary task."""
    skill = me.skill(SKILL)
    stages = prs.stages_for(RULES.prs, skill)
    attempt = Attempt(
        id="try", holder=me.id, kind="", skill=SKILL, target="", order="", stages=stages
    )
    me.world.add(attempt)
    while attempt.stages_left:
        attempt.roll(prs.effective(RULES.prs, skill))
    me.world.destroy(attempt)


def simulate(habit, start, careers):
    ahead = [rank for rank in SkillRank if RULES.prs.ranks[rank].skill > start]
    reached, gains = {rank: [] for rank in ahead}, []
    for seed in range(careers):
        left, gain = list(ahead), 0
        for day, hours, skill in career(habit, start, seed):
            gain = skill - start if day == 1 else gain
            while left and skill >= RULES.prs.ranks[left[0]].skill:
                reached[left.pop(0)].append((day, hours))
            if not left:
                break
        gains.append(gain)
    days = {rank: median(day for day, _ in times) for rank, times in reached.items()}
    hours = {rank: quantiles([h for _, h in times], n=10)[::4] for rank, times in reached.items()}
    return Curve(median(gains), days, hours)


def main():
    ranks = list(SkillRank)[1:]
    print(f"| habit | from | first day | {' | '.join(rank.label for rank in ranks)} |")
    print("|---" * 6 + "|")
    for name, habit in HABITS.items():
        for start in (15, 50):
            curve = simulate(habit, start, careers=200)
            cells = [name, start, f"+{curve.first_day:g}", *(_cell(curve, rank) for rank in ranks)]
            print(f"| {' | '.join(map(str, cells))} |")


def _cell(curve, rank):
    if rank not in curve.days:
        return ""
    low, middle, high = (f"{h:.0f}" if h >= 10 else f"{h:.1f}" for h in curve.hours[rank])
    return f"{middle} h ({low}-{high}), day {math.ceil(curve.days[rank])}"


if __name__ == "__main__":
    main()
