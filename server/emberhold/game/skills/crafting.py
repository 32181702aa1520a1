"""Crafting: the total's tier is the quality of what is made.

The materials are used up as the work begins, and from then on it can only end in the piece or in
ruin. So nothing that interrupts it can keep them, or escape a poor total.
"""

from collections.abc import Sequence

from emberhold.content.crafts import RecipeSpec
from emberhold.game import growth, stock
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill
from emberhold.game.conditions import holds
from emberhold.game.crafts import prose, recipes
from emberhold.game.crafts.recipes import Plan
from emberhold.game.items import Item, named
from emberhold.game.ledger import Record, record
from emberhold.game.turn import Refused, Turn
from emberhold.rules import prs
from emberhold.rules.terms import Result, Tier
from emberhold.text import sentence, words

DIFFICULTY = 1  # so that ruin is a Failure, Crude work Mixed, and anything better a Success


@record("works")
class Work(Record):
    """What the materials have become. It can be finished though its recipe is gone."""

    makes: str
    count: int
    materials: tuple[tuple[str, Tier | None], ...]
    bonus: int


def begin(turn: Turn, recipe: RecipeSpec, chosen: Sequence[Item], order: str) -> None:
    target = " ".join((recipe.id, *(item.id for item in chosen)))
    stages.begin(turn, Crafting, recipe.skill, target, order, Plan(turn.actor, recipe, chosen).tool)


class Crafting(Skill):
    """The target is the recipe, and any materials that the maker chose."""

    kind = "crafting"
    doing = "making something"

    @property
    def work(self) -> Work | None:
        return self.world.find(Work, f"work@{self.attempt.holder}")

    @property
    def manner(self) -> prose.Manner:
        return prose.MANNERS.get(self.attempt.skill, prose.PLAIN)

    @property
    def stamina(self) -> int:
        return recipes.stamina_for(self.rules, self.recipe)

    @property
    def level(self) -> int:
        return recipes.level_of(self.rules, self.recipe)

    def check(self) -> None:
        id_, *chosen = self.attempt.target.split()
        recipe, work = self.world.atlas.recipes.get(id_), self.work
        if not recipe or (work and work.makes != recipe.makes):
            raise Refused("That is no longer made this way, and you can take it no further.")
        found = filter(None, (self.world.find(Item, each) for each in chosen))
        self.recipe, self.plan = recipe, Plan(self.turn.actor, recipe, list(found))
        if work:
            self.begun = work
            self.plan.materials = []

    def admit(self) -> None:
        actor, recipe, plan = self.turn.actor, self.recipe, self.plan
        if not holds(self.world, recipe, actor):
            raise Refused("{why}", why=recipe.refusal)
        pieces = recipes.so_many(self.world.atlas, [recipe.makes], recipe.count)
        kinds = {kind for need in recipe.materials for kind in need.item}
        for item in plan.chosen:
            if item.kind not in kinds:
                raise Refused("{The item} is no material for {pieces}.", item=item, pieces=pieces)
            if recipes.holds_things(item):
                raise Refused("Empty {the item} first.", item=item)
        if lacks := plan.lacking():
            raise Refused(
                "To make {pieces} you need {lacks}.", pieces=pieces, lacks=recipes.all_of(lacks)
            )

    def obstacle(self) -> str:
        lacks = list(self.plan.equipment_lacking())
        return f"Without {words.listed(lacks)} you cannot go on." if lacks else super().obstacle()

    def circumstances(self) -> Modifiers:
        work = self.work
        bonus = work.bonus if work else recipes.materials_bonus(self.rules, self.plan.materials)
        return [("materials", bonus)]

    @property
    def other_costs(self) -> list[str]:
        if not (fuel := self.recipe.fuel):
            return []
        if self.plan.fuel:
            return [recipes.so_many(self.world.atlas, [fuel])]
        name = words.bare(self.world.atlas.items[fuel].name)
        return [f"no {name}, {-self.rules.crafting.unfed_penalty:+} to skill"]

    def shortfall(self, stage: int) -> int:
        burnt = stage if self.attempt.rolls else stage - 1  # the first stage burns nothing
        unfed = bool(self.recipe.fuel) and burnt > len(self.plan.fuel)
        return self.rules.crafting.unfed_penalty * unfed

    def opening(self) -> None:
        turn, recipe, used = self.turn, self.recipe, self.plan.materials
        self.begun = self.world.add(
            Work(
                id=f"work@{turn.actor.id}",
                holder=self.attempt.id,
                makes=recipe.makes,
                count=recipe.count,
                materials=tuple((item.kind, item.quality) for item in used),
                bonus=recipes.materials_bonus(self.rules, used),
            )
        )
        pieces = recipes.so_many(self.world.atlas, [recipe.makes], recipe.count)
        turn.tell("You use {used} to make {pieces}.", used=named(used), pieces=pieces)
        self._narrate(recipe.begin, self.manner.begin)
        if growth.is_untaught(turn.player, recipe.skill):
            turn.tell("You have never been taught this craft: see `help teachers`.")
        for item in used:
            stock.destroy(item)

    def _narrate(self, own: str, usual: str) -> None:
        self.turn.tell(own or usual)
        self.turn.tell_others(_for_others(own, usual))

    def describe(self, result: Result) -> str:
        if len(self.attempt.rolls) > 1 and (fuel := self.plan.fuel):
            self.plan.at_hand.remove(fuel[0])
            stock.destroy(fuel[0])
        own = self.recipe.stages.get(result) or self.recipe.stages.get(result.plain, "")
        self.turn.tell_others(_for_others(own, self.manner.seen[result]))
        if own:
            return sentence.tell(own, {"actor": self.turn.actor}, self.turn.actor)
        return self.world.dice.choose(self.manner.felt[result])

    def prospect(self, points: int, result: Result | None) -> Prospect:
        tier = prs.tier_of(self.rules.prs, points)
        if tier is Tier.CATASTROPHIC:
            return Prospect(-1, "ruined", "the materials are ruined")
        return Prospect(tier.step, tier.label, f"the work is {tier.label}")

    def settle(self) -> None:
        self._finish(self.begun, self.recipe.ruin)
        self.conclude(DIFFICULTY, craft=self.begun.makes)

    def break_off(self) -> None:
        if work := self.work:
            self._finish(work)

    def _finish(self, work: Work, ruin: str = "") -> None:
        turn, world, tier = self.turn, self.world, self.attempt.tier
        if tier is Tier.CATASTROPHIC:
            self._narrate(ruin, self.manner.ruin)
            turn.tell("The materials are ruined.")
        elif work.makes in world.atlas.items:
            pieces = [stock.make(world, work.makes, turn.actor.id, tier) for _ in range(work.count)]
            turn.narrate(prose.FINISHED[tier], pieces=named(pieces))
            if pieces[0].spec.keys:
                turn.tell("Its keys are wired to it, until you `fit` it to a chest.")
            if tier is Tier.LEGENDARY:
                self._sign(pieces)
        else:
            kept = (each for each in work.materials if each[0] in world.atlas.items)
            back = [stock.make(world, kind, turn.actor.id, quality) for kind, quality in kept]
            turn.tell("You save {back} from the work.", back=named(back))

    def _sign(self, pieces: list[Item]) -> None:
        maker = self.turn.player
        for piece in pieces:
            piece.maker, piece.maker_id = maker.name, maker.id
        each = "Each" if pieces[1:] else "It"
        how = sentence.commands_marked(f"`name {words.bare(pieces[0].name)} as <its name>`")
        self.turn.tell(
            "{each} bears your mark, and is yours to name, once: {how}.", each=each, how=how
        )


def _for_others(own: str, usual: str) -> str:
    """A builder's sentence that does not name the actor is for the actor alone."""
    return own if sentence.names_anyone(own) else usual
