"""The rules of every attempt: stages, dice, tiers and tools."""

from functools import partial

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules import odds, prs
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Result, SkillRank, Tier
from emberhold.text.words import duration, listed

GRADES = list(Tier)[1:]


def span(lowest: int | None, below: int | None) -> str:
    """The whole numbers from one, up to but not including another."""
    if below is None:
        return f"{lowest} or more"
    if lowest is None:
        return f"{below - 1} or less"
    return str(lowest) if lowest == below - 1 else f"{lowest} to {below - 1}"


@topic(
    "attempts",
    also="prs, stages, press or hold, progressive resolution system",
    see="dice, orders, stamina, tools",
)
def attempts(rules: Rules, atlas: Atlas) -> Text:
    """How anything is tried: stages, and the choice to press or hold."""
    yield f"""Whatever you try is rolled in stages. A stage is one d100, and earns Success Points
        (SP) if it is at or under your skill. The total decides how things turn out. The better
        your skill, the more stages you have.

        Between stages the choice is yours:
        - `press` rolls the next stage. It costs stamina, and the total can fall.
        - `hold` stops, and you get what the total has earned so far.

        You are told what holding would give, and the exact chances of going on; `odds` tells you
        again. Looking, talking and help do not disturb an attempt. Walking away holds it, and so
        does silence for {duration(rules.attempts.silence)} (`set silence` changes that). If your
        link drops, it waits {duration(rules.attempts.absence)} for you. No roll that you have
        seen is ever made again.

        > assess pick chest
        > pick chest
        > pick chest, press"""
    if long_odds := rules.attempts.long_odds:
        yield f"""If your chance is below {long_odds}% and failing would cost you something, you are
            told so first, and must type the command again."""


@topic(
    "dice",
    "Dice and tiers",
    also="tiers, sp, success points, criticals, rolls, quality, " + ", ".join(Tier),
    see="attempts, chances, skills",
)
def dice(rules: Rules, atlas: Atlas) -> Text:
    """What a roll is worth, and what a total amounts to."""
    die = rules.prs
    yield f"""A roll at or under your effective skill succeeds. Any multiple of
        {die.critical_every} is a critical, for better or worse. Effective skill is your
        skill after tools, wounds and surroundings, kept from {die.least} to
        {die.most}."""
    yield table("Roll | SP", ((r.label, f"{die.points[r]:+}") for r in reversed(Result)))
    starts = [None, *(die.tiers[tier] for tier in GRADES), None]
    yield table("Tier | Total", ((t.label, span(*starts[t.step : t.step + 2])) for t in Tier))


@topic("chances", also="probabilities", see="dice, assess")
def chances(rules: Rules, atlas: Atlas) -> Text:
    """How likely each tier is, from Novice to Master."""
    yield """The chance of each tier for a skill in the middle of each rank, with every
        stage rolled and no tool or hindrance. `assess` gives your own."""
    starts = [*(rules.prs.ranks[rank].skill for rank in SkillRank), prs.DIE]
    skills = [(starts[rank.step] + starts[rank.step + 1]) // 2 for rank in SkillRank]
    tier_of = partial(prs.tier_of, rules.prs)
    shares = [
        odds.grouped(odds.totals(rules.prs, [skill] * prs.stages_for(rules.prs, skill)), tier_of)
        for skill in skills
    ]
    yield table(
        "|".join(("Tier", *(f"Skill {skill}" for skill in skills))),
        (
            (
                tier.label,
                *(odds.percent(each[tier]) if tier in each else "never" for each in shares),
            )
            for tier in Tier
        ),
    )


@topic("tools", also="grades", see="dice, lockpicking, climbing")
def tools(rules: Rules, atlas: Atlas) -> Text:
    """What a better tool adds to an attempt."""
    bonus, start = rules.tools.bonus, rules.tools.head_start
    yield """The best tool you have to hand is used without your asking, though `pick` spares a fine
        lockpick where a plain one will do. Its grade changes your
        effective skill, and the finest start you off with SP. `look` at a thing to see whether it
        is a tool, and for what."""
    yield table(
        "Grade | Skill | Starting SP",
        ((grade.label, f"{bonus[grade]:+}", start.get(grade, 0)) for grade in GRADES),
    )
    served = {item.tool for item in atlas.items.values()}
    if names := [skill.name for skill in atlas.skills.values() if skill.id in served]:
        yield f"This world has tools for {listed(names)}."
