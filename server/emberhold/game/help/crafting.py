"""The rules of making things."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.rules.terms import Tier


@topic("crafting", also="quality, materials, legendary", see="craft, recipes, name, fit, teachers")
def crafting(rules: Rules, atlas: Atlas) -> Text:
    """Making things from recipes, and what their quality is worth."""
    yield f"""A recipe calls for a skill and materials, and often for tools that you carry and a
        station to work at. `recipes` shows what can be made where you stand, and what you lack.

        The tier of your total is the quality of what you make. End below
        {rules.prs.tiers[Tier.CRUDE]} SP and the materials are ruined. They are used up as you
        begin, so whatever stops the work, you get what your total has earned and no more.

        > recipes
        > assess craft knife
        > craft knife until fine

        Each stage costs stamina, usually {rules.crafting.stamina}. If the recipe has a fuel, each
        stage after the first burns one, or is rolled at {-rules.crafting.unfed_penalty:+}.

        Your best tool adds to your skill (see `help tools`), and so does the average grade of the
        materials. Your best are used unless you name others."""
    yield table(
        "Quality | From SP | As a material | As a tool | Lock rating",
        (
            (
                tier.label,
                rules.prs.tiers[tier],
                f"{rules.crafting.materials[tier]:+}",
                f"{rules.tools.bonus[tier]:+}",
                rules.lockpicking.ratings[tier],
            )
            for tier in list(Tier)[1:]
        ),
    )
    yield f"""A Legendary piece bears its maker's mark for good, and its maker may `name` it once,
        in up to {rules.crafting.longest_name} characters.

        You can `fit` a lock to an open chest that you are carrying. It brings keys that turn no
        other lock. It can be picked and jammed, and whoever has the lid open can `unfit` it."""
