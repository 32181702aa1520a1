"""The rules of what a character is: skills, characteristics, stamina, load and wounds."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.attempts import span
from emberhold.game.help.callings import skills_named
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Characteristic, Severity, SkillRank
from emberhold.text.words import duration, number

_ALSO_AFFECTS = {
    Characteristic.STRENGTH: ["Load"],
    Characteristic.CONSTITUTION: ["Toughness in a fight", "Stamina"],
    Characteristic.WILLPOWER: ["Toughness in a fight"],
}


@topic("skills", also="ranks, " + ", ".join(SkillRank), see="characteristics, backgrounds, dice")
def skills(rules: Rules, atlas: Atlas) -> Text:
    """Ranks, the stages that they roll, and what each skill is for."""
    ranks = rules.prs.ranks
    starts = [*(ranks[rank].skill for rank in SkillRank), None]
    yield """A skill is a percentage. Its base value alone sets your rank, and so your stages.
        Wounds, tools and darkness change what you must roll under, but never the stages."""
    yield table(
        "Rank | Skill | Stages",
        ((r.label, span(*starts[r.step : r.step + 2]), ranks[r].stages) for r in SkillRank),
    )
    yield "Each skill has a page of its own."
    yield table("|", ((skill.name, skill.description) for skill in atlas.skills.values()))


@topic("characteristics", also="attributes, " + ", ".join(Characteristic), see="skills, sheet")
def characteristics(rules: Rules, atlas: Atlas) -> Text:
    """The nine scores on your sheet, and what each affects."""
    yield "Each is rolled once, on 4d6 less the lowest die. A skill opens at the sum of two."
    rows = []
    for each in Characteristic:
        opened = [skill.name for skill in atlas.skills.values() if each in skill.from_]
        rows.append((each.label, ", ".join(_ALSO_AFFECTS.get(each, []) + opened) or "nothing"))
    yield table("Characteristic | Affects", rows)


@topic("backgrounds", "Backgrounds and apprenticeships", also="apprenticeships", see="skills")
def backgrounds(rules: Rules, atlas: Atlas) -> Text:
    """Where a new character's skills and kit come from."""
    making = rules.characters
    bonus = making.apprenticeship_bonus
    yield f"A background adds {making.background_bonus} to each of its skills."
    yield table(
        "Background | Skills",
        ((born.name, skills_named(atlas, born.skills)) for born in atlas.backgrounds.values()),
    )
    yield f"""An apprenticeship adds {bonus.major} to its main skill, {bonus.minor} to three more
        and {bonus.lesser} to another two, and brings a kit. Whatever the dice gave, you start as a
        Journeyman in the main skill, and at least an Apprentice in
        {number(making.apprentice_skills)} others. Each name here has a page of its own."""
    yield table(
        "Apprenticeship | Main skill",
        ((each.name, atlas.skills[each.major].name) for each in atlas.apprenticeships.values()),
    )


@topic("stamina", see="rest, eat, prompt")
def stamina(rules: Rules, atlas: Atlas) -> Text:
    """What every stage costs, and how it comes back."""
    pool = rules.stamina
    yield f"""You have {pool.per_constitution} stamina for each point of Constitution, and every
        stage spends some. It refills from empty in {duration(pool.refill)}, and
        {pool.rest_factor:g} times as fast while you `rest`.

        A stage that you cannot pay for is rolled at {-pool.spent_penalty:+}. Being spent never
        stops you from walking, or from trying. You are told when it runs out, and when it is
        full again. `wounds` shows what you have left, and so does `set prompt stamina`."""
    yield table(
        "A stage of | Costs",
        [
            ("Lockpicking", rules.lockpicking.stamina),
            ("Herbalism", rules.herbalism.stamina),
            ("Climbing", rules.climbing.stamina),
            ("Medicine", rules.medicine.stamina),
            ("Most crafts", rules.crafting.stamina),
            ("A journey", rules.journeys.stamina),
        ],
    )


@topic("load", also="burdened, carrying", see="inventory, drop")
def load(rules: Rules, atlas: Atlas) -> Text:
    """How much you can carry, and when it hinders you."""
    most = rules.load
    nimble = [skill.id for skill in atlas.skills.values() if skill.nimble]
    yield f"""You can carry a weight of {most.base}, and {most.per_strength:g} more for each point
        of Strength. Above {most.burdened_above:.0%} of that you are burdened, which takes
        {most.burdened_penalty} off {skills_named(atlas, nimble)}."""


@topic("wounds", also="healing, recovery, bruise", see="rest, tracks")
def wounds(rules: Rules, atlas: Atlas) -> Text:
    """What being hurt costs you, and how you heal."""
    harm = rules.wounds
    yield f"""There are no hit points. Each wound is in one part of you, and is a row of boxes to
        clear. Every box takes {harm.penalty_per_box} off all your skills, up to
        {harm.greatest_penalty} in all. A second hurt in the same place adds to the first."""
    yield table("Severity | Boxes", ((each.label, harm.boxes[each]) for each in Severity))
    yield f"""While you `rest`, every wound heals a box each {duration(harm.rest)}. Time out of
        the game counts as rest. `sheet` shows your wounds."""
