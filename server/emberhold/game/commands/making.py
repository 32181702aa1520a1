"""Recipes and crafting, naming a Legendary piece, and fitting a lock."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from emberhold.content.crafts import Need, RecipeSpec
from emberhold.game import paging
from emberhold.game.amounts import amount
from emberhold.game.choosing import Ambiguous, Option, choose
from emberhold.game.conditions import holds
from emberhold.game.crafts import fitting, naming, recipes
from emberhold.game.crafts.recipes import Plan, so_many
from emberhold.game.items import Item, named
from emberhold.game.locks import Lock, to_hand
from emberhold.game.parser import command, scope
from emberhold.game.scopes import NOT_CARRIED, carried
from emberhold.game.skills import crafting
from emberhold.game.turn import Refused, Turn
from emberhold.rules import growth, prs
from emberhold.text import words
from emberhold.text.sentence import commands_marked
from emberhold.text.style import Style

NO_RECIPE = "You know no recipe for {phrase}. `recipes` lists what can be made here."


@scope("recipe")
def recipes_called(turn: Turn, phrase: str) -> list[RecipeSpec]:
    """All that go by the name. What can be made here is looked at first."""
    first, _, rest = phrase.partition(" ")
    if rest[:1].isalpha() and first.lstrip("+-").isdigit():
        count, found = amount(first), recipes_called(turn, rest)
        if not (fitting := [each for each in found if each.count == count]):
            made = so_many(turn.world.atlas, [found[0].makes], found[0].count)
            raise Refused("One attempt makes {made}. Leave out the number.", made=made)
        return fitting
    try:
        return _choose(turn, phrase, recipes.recipes_here(turn.actor))
    except Ambiguous:
        raise
    except Refused:
        return _choose(turn, phrase, recipes.known(turn.actor, turn.world.atlas.recipes.values()))


@scope("product")
def recipes_of(turn: Turn, phrase: str) -> list[RecipeSpec]:
    """In `smelt ore` it is the material that is named."""
    typed, items = words.keywords(words.bare(phrase)), turn.world.atlas.items
    using = [
        recipe
        for recipe in recipes.recipes_here(turn.actor)
        if any(typed <= items[kind].words for need in recipe.materials for kind in need.item)
    ]
    try:
        return list(recipes_called(turn, phrase))
    except Refused as refusal:
        if isinstance(refusal, Ambiguous) or not using:
            raise
    names = [f"`craft {recipes.name_of(turn.world.atlas, each)}`" for each in using[:6]]
    if using[1:]:
        raise Refused("Into what? Try {ways}.", ways=commands_marked(words.listed(names, "or")))
    return using


def _choose(turn: Turn, phrase: str, among: list[RecipeSpec]) -> list[RecipeSpec]:
    atlas = turn.world.atlas
    by_name: dict[str, list[RecipeSpec]] = defaultdict(list)
    for recipe in among:
        by_name[recipes.name_of(atlas, recipe)].append(recipe)
    options = [
        Option(name, alike, " ".join(w for r in alike for w in (*r.keywords, *_words(turn, r))))
        for name, alike in by_name.items()
    ]
    return choose(turn, phrase, options, NO_RECIPE).value


def _words(turn: Turn, recipe: RecipeSpec) -> frozenset[str]:
    return turn.world.atlas.items[recipe.makes].words


@command(
    "craft|make|forge|brew <thing:recipe>",
    "craft|make|forge|brew <thing:recipe> from|with|using <materials:carried*>",
    attempt=True,
    hands=True,
    spelt_out=True,
)
def craft(turn: Turn, order: str, thing: list[RecipeSpec], materials: Sequence[Item] = ()) -> None:
    """Make something from a recipe. The tier of your total is its quality.

    The materials are used up as you begin, your best first unless you name others. End below zero
    and they are ruined. See `recipes` and `help crafting`.

    > craft knife
    > brew salve from crude comfrey
    > forge sword until masterwork
    """

    def unfitness(recipe: RecipeSpec) -> tuple[bool, bool, int]:
        plan = Plan(turn.actor, recipe, materials)
        unused = bool(materials) and materials[0] not in plan.materials
        return unused, not holds(turn.world, recipe, turn.actor), len(plan.lacking())

    crafting.begin(turn, min(thing, key=unfitness) if thing[1:] else thing[0], materials, order)


@command(
    "smelt|smith|tan|sew|stitch|carve|fletch|bake|cook|mix <thing:product>",
    attempt=True,
    hands=True,
    spelt_out=True,
    part_of="craft",
)
def craft_by_name(turn: Turn, order: str, thing: list[RecipeSpec]) -> None:
    craft(turn, order, thing)


@command("recipes|recipe", "recipes|recipe <thing:recipe>")
def list_recipes(turn: Turn, thing: Sequence[RecipeSpec] = ()) -> None:
    """List what can be made here and what you lack for it, or read one recipe.

    > recipes
    > recipes all
    > recipes smithing
    > recipe knife
    """
    if thing:
        paging.show(turn, "\n".join(line for recipe in thing for line in _in_full(turn, recipe)))
    else:
        advice = commands_marked("`recipe <name>` tells more, and `recipes all` lists every one.")
        lines = _listing(turn, recipes.recipes_here(turn.actor)) or ["Nothing can be made here."]
        paging.show(turn, "\n".join([*lines, advice] if turn.world.atlas.recipes else lines))


@command("craft|make|forge|brew")
def craft_what(turn: Turn) -> None:
    list_recipes(turn)


@scope("craft")
def craft_called(turn: Turn, phrase: str) -> list[RecipeSpec]:
    """The recipes of a skill, named in full."""
    atlas, typed = turn.world.atlas, words.singular(words.bare(phrase).lower())
    known = recipes.known(turn.actor, atlas.recipes.values())
    if found := [r for r in known if words.singular(atlas.skills[r.skill].name.lower()) == typed]:
        return found
    raise Refused(NO_RECIPE, phrase=words.excerpt(phrase))


@command("recipes|recipe <skill:craft>", "recipes|recipe for <skill:craft>")
def recipes_of_skill(turn: Turn, skill: list[RecipeSpec]) -> None:
    paging.show(turn, "\n".join(_listing(turn, skill)))


@command("craft|make|forge|brew <skill:craft>", part_of="craft")
def craft_which(turn: Turn, skill: list[RecipeSpec]) -> None:
    recipes_of_skill(turn, skill)


@command("recipes|recipe all")
def all_recipes(turn: Turn) -> None:
    known = recipes.known(turn.actor, turn.world.atlas.recipes.values())
    lines = _listing(turn, sorted(known, key=lambda recipe: recipe.skill))
    paging.show(turn, "\n".join(lines) or "You know no recipes.")


def _listing(turn: Turn, specs: list[RecipeSpec]) -> list[str]:
    atlas = turn.world.atlas
    by_skill: dict[str, list[str]] = defaultdict(list)
    for recipe in specs:
        name = Style.THING(recipes.name_of(atlas, recipe))
        by_skill[recipe.skill].append(f"  {name}: {_readiness(Plan(turn.actor, recipe))}")
    return [
        line
        for skill, lines in by_skill.items()
        for line in (Style.TITLE(f"{atlas.skills[skill].name} {turn.actor.skill(skill)}"), *lines)
    ]


def _readiness(plan: Plan) -> str:
    if not holds(plan.maker.world, plan.recipe, plan.maker):
        return plan.recipe.refusal
    if lacks := plan.lacking():
        return f"You need {recipes.all_of(lacks)}."
    return Style.GOOD("You can make this now.")


def _in_full(turn: Turn, recipe: RecipeSpec) -> Iterator[str]:
    atlas, rules, plan = turn.world.atlas, turn.world.rules, Plan(turn.actor, recipe)

    def listed(needs: Sequence[Need]) -> str:
        return recipes.all_of(so_many(atlas, need.item, need.count) for need in needs)

    skill, have = atlas.skills[recipe.skill].name, turn.actor.skill(recipe.skill)
    yield Style.TITLE(words.capital(recipes.name_of(atlas, recipe)))
    if about := recipe.description or atlas.items[recipe.makes].description:
        yield about
    yield f"Makes: {so_many(atlas, [recipe.makes], recipe.count)}."
    stages = words.counted(prs.stages_for(rules.prs, have), "stage")
    least = f", at least {recipe.least}" if recipe.least > 1 else ""
    yield f"Skill: {skill}{least}. Yours is {have}: {stages}."
    yield f"Materials: {listed(recipe.materials)}."
    if recipe.tools:
        yield f"Tools: {listed(recipe.tools)}."
    if recipe.station:
        yield f"Made at: {so_many(atlas, recipe.station)}."
    fuel = f", and after the first {so_many(atlas, [recipe.fuel])}" if recipe.fuel else ""
    yield f"Each stage: {recipes.stamina_for(rules, recipe)} stamina{fuel}."
    if not growth.teaches(rules, have, recipes.level_of(rules, recipe)):
        yield "It has nothing left to teach you."
    yield _readiness(plan)
    if not plan.lacking():
        bonus = recipes.materials_bonus(rules, plan.materials)
        yield f"You would use {named(plan.materials)}{f' ({bonus:+} to skill)' if bonus else ''}."
        yield commands_marked(f"`assess craft {recipes.name_of(atlas, recipe)}` gives your odds.")


@command("name <piece:text> as <title:text>", spelt_out=True)
def name(turn: Turn, piece: str, title: str) -> None:
    """Name a Legendary piece that you made. It can be done only once.

    Anyone can then call it by that name.

    > name sword as Winter's Tooth
    """
    mine = [i for i in to_hand(turn.actor) if i.maker_id == turn.actor.id and not i.title]
    try:
        item = choose(turn, piece, mine, NOT_CARRIED)
    except Ambiguous:
        raise
    except Refused:
        item = carried(turn, piece)
    naming.give_name(turn, item, title)


@command("name <wording:text>", "name", spelt_out=True)
def name_without_as(turn: Turn, wording: str = "") -> None:
    parts = wording.split('"', 1) if '"' in wording else wording.split()
    if len(parts) != 2 or not parts[0]:  # a wrong guess at where the name starts would be for ever
        raise Refused("Say where the name begins: `name <piece> as <name>`.")
    name(turn, parts[0].strip(), parts[1])


@command("fit <lock:carried> to|on|onto <container:container>", hands=True)
def fit(turn: Turn, lock: Item, container: Item) -> None:
    """Fit a lock to an open chest that you are carrying, and take its keys.

    The lock's quality is its rating. It can be picked and jammed like any other.

    > fit lock to chest
    """
    fitting.fit(turn, lock, container)


@command("unfit <chest:lock>", "unfit|remove lock from <chest:lock>", hands=True)
def unfit(turn: Turn, chest: Lock) -> None:
    """Take a fitted lock off an open chest. Its keys will still turn it.

    > unfit chest
    """
    fitting.unfit(turn, chest)
