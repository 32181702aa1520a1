"""Herbalism: the total decides how much is gathered and how good it is."""

from emberhold.game import stock
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Prospect, Skill, best_tool
from emberhold.game.choosing import only
from emberhold.game.items import named
from emberhold.game.parser import command
from emberhold.game.patches import Patch, patches_in
from emberhold.game.turn import Refused, Turn
from emberhold.rules import prs
from emberhold.rules.terms import Result, Tier
from emberhold.text import words

SKILL = "herbalism"
DIFFICULTY = 1  # so that a Crude handful is a Mixed outcome, and anything better a Success
A_DAY = 86400  # the longest wait for a patch to heal, since some never do

_FELT = {
    Result.CRITICAL_SUCCESS: ("Under the old leaves you find growth at its very peak.",),
    Result.SUCCESS: ("You find sound stems and cut cleanly.", "You sort the fresh from the faded."),
    Result.FAILURE: ("These are all slug-eaten.", "You turn up nothing but dead stalks."),
    Result.CRITICAL_FAILURE: ("A root tears loose in your hand.", "You kneel on the best of it."),
}
_SEEN = {
    Result.CRITICAL_SUCCESS: "{Actor} {part/parts} the leaves and {smile/smiles}.",
    Result.SUCCESS: "{Actor} {cut/cuts} a stem with care.",
    Result.FAILURE: "{Actor} {toss/tosses} a withered stalk aside.",
    Result.CRITICAL_FAILURE: "A root tears loose in {actor's} hand.",
}
_HARVEST = {
    Tier.CRUDE: "{Actor} {come/comes} away with {herbs}, limp and bruised.",
    Tier.ROUGH: "{Actor} {gather/gathers} {herbs}, ragged but usable.",
    Tier.NORMAL: "{Actor} {gather/gathers} {herbs}, clean and whole.",
    Tier.FINE: "{Actor} {gather/gathers} {herbs}, every leaf unblemished.",
    Tier.MASTERWORK: "{Actor} {gather/gathers} {herbs}, taken at the very hour of their strength.",
    Tier.LEGENDARY: "{Actor} {rise/rises} with {herbs}: the find of a lifetime.",
}


class Herbalism(Skill):
    kind = SKILL
    doing = "gathering herbs"

    @property
    def stamina(self) -> int:
        return self.rules.herbalism.stamina

    def _patch(self) -> Patch | None:
        here = patches_in(self.world, self.turn.room)
        return next((patch for patch in here if patch.id == self.attempt.target), None)

    def check(self) -> None:
        if not (patch := self._patch()):
            raise Refused("The patch is no longer here.")
        if not patch.stock:
            wait = patch.next_growth
            more = f" More will be ready in {words.duration(wait)}." if wait < float("inf") else ""
            raise Refused("{The patch} has been picked bare.{more}", patch=patch, more=more)
        self.patch = patch

    def admit(self) -> None:
        actor = self.turn.actor
        if wait := self.world.flagged(actor.id, f"shun/{self.patch.id}"):
            time = words.duration(wait)
            raise Refused("You damaged this patch. Leave it be for another {time}.", time=time)
        if actor.load > actor.greatest_load:
            raise Refused("You cannot carry any more.")

    def opening(self) -> None:
        self.turn.narrate("{Actor} {kneel/kneels} by {the patch}.", patch=self.patch)

    def describe(self, result: Result) -> str:
        self.turn.tell_others(_SEEN[result])
        return self.world.dice.choose(_FELT[result])

    def _count(self, tier: Tier) -> int:
        return min(self.patch.stock, self.rules.herbalism.yields[tier])

    def prospect(self, points: int, result: Result | None) -> Prospect:
        tier = prs.tier_of(self.rules.prs, points)
        if tier is Tier.CATASTROPHIC:
            return Prospect(-1, "you damage the patch", "you get nothing and damage the patch")
        haul = f"{self._count(tier)} {tier.label}"
        if tier is Tier.LEGENDARY and self.patch.spec.rare:
            haul += " and a rarity"
        return Prospect(tier.step, f"you gather {haul}")

    def settle(self) -> None:
        turn, patch, tier = self.turn, self.patch, self.attempt.tier
        if tier is Tier.CATASTROPHIC:
            self._damage(patch)
        else:
            kinds = [patch.herb] * self._count(tier)
            patch.pick(len(kinds))
            if tier is Tier.LEGENDARY and patch.spec.rare:
                kinds.append(patch.spec.rare)
            herbs = [stock.make(self.world, kind, turn.actor.id, tier) for kind in kinds]
            turn.narrate(_HARVEST[tier], herbs=named(herbs))
        self.conclude(DIFFICULTY, gather=patch.herb)

    def forfeit(self) -> bool:
        """Roots stay torn, though someone else has taken the last of the leaves."""
        if self.attempt.tier is not Tier.CATASTROPHIC or not (patch := self._patch()):
            return False
        self._damage(patch)
        return True

    def _damage(self, patch: Patch) -> None:
        rules, torn = self.rules.herbalism, patch.damage
        patch.trample(rules.damage)
        # Damage outlasts the usual wait, so whoever adds to it must also let it heal.
        healing = patch.damage * patch.spec.healing if torn else 0
        self.world.flag(self.turn.actor.id, f"shun/{patch.id}", rules.shun + min(healing, A_DAY))
        template = "{Actor} {get/gets} nothing, and {leave/leaves} {the patch} torn and damaged."
        self.turn.narrate(template, patch=patch)


@command(
    "gather|harvest|forage|pick <patch:patch>",
    "gather|harvest|forage from|for|in <patch:patch>",
    "gather|harvest|forage",
    "gather|harvest|forage all",
    attempt=True,
)
def gather(turn: Turn, order: str, patch: Patch | None = None) -> None:
    """Gather herbs from a patch.

    The total decides how many you get and how good they are. End below zero and you get nothing
    and damage the patch. See `help herbalism`.

    > gather comfrey
    > gather comfrey until fine
    """
    patch = patch or only(patches_in(turn.world, turn.room), "Nothing here is worth gathering.")
    stages.begin(turn, Herbalism, SKILL, patch.id, order, best_tool(turn.actor, SKILL))
