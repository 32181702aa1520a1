"""The rules of getting better."""

from collections import defaultdict

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import SkillRank
from emberhold.text.words import duration, listed


@topic("growth", also="marks, experience, levelling, practice", see="teachers, skills, rest")
def growth(rules: Rules, atlas: Atlas) -> Text:
    """How skills rise with use, from Novice to Master."""
    curve = rules.growth
    yield f"""A critical, success or failure, marks the skill that you were using. Your `sheet`
        shows the marks. Once you `rest` for {duration(curve.rest)}, or come back to the game, a
        d100 is rolled for each. If it is above the skill, the skill rises. Either way the mark is
        spent."""
    ranks = rules.prs.ranks
    yield table(
        "Rank | From skill | Stages | Rises by",
        ((r.label, ranks[r].skill, ranks[r].stages, curve.gain[r]) for r in SkillRank),
    )
    yield f"""There is nothing to be had from doing one thing over and over.

        - A skill holds one mark. It is rolled for at most once in {duration(curve.interval)}, and
          {curve.rolls_a_day} times in {duration(curve.day)}. A mark keeps until its time comes.
        - A task whose level is more than {curve.outgrown} below your skill teaches nothing. A lock,
          a climb or a difficulty counts {curve.level_per_point} for each SP that it needs, and most
          other work counts {curve.ordinary}.
        - Clearing a jam risks nothing, and teaches nothing."""


@topic("teachers", also="lessons, training, trainers", see="train, growth")
def teachers(rules: Rules, atlas: Atlas) -> Text:
    """Who can teach you, and how to start a craft."""
    yield f"""A lesson adds {rules.growth.lesson} to a skill, as far as that teacher can take it.
        You can usually have one in each skill every {duration(rules.growth.day)} of real time.
        Some teachers ask a fee.

        > train
        > learn smithing"""
    if learned := [skill.name for skill in atlas.skills.values() if skill.learned]:
        yield f"""A learned skill ({listed(learned, "or")}) stays at {rules.prs.least} however much
            you try, unless your apprenticeship taught it or you have had a lesson. The first
            lesson brings it to the sum of its two characteristics, or to
            {rules.growth.first_lesson} if that is more. After that it grows with use."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for post in atlas.posts.values():
        npc = atlas.npcs[post.spec.npc]
        for skill, lesson in npc.teaches.items():
            if not (lesson.conditions or post.spec.conditions):  # the rest are there to be found
                where = f"{npc.name} ({atlas.rooms[post.room].name}, up to {lesson.up_to})"
                found[atlas.skills[skill].name][where] = None
    if found:
        yield table("Skill | Taught by", ((name, listed(found[name])) for name in sorted(found)))
