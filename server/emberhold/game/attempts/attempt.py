"""An attempt's record, and what a skill must say about one."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from emberhold.game import growth, sky
from emberhold.game.bodies import Body, Character
from emberhold.game.events import Roll, emit
from emberhold.game.fighting.gear import hindrance
from emberhold.game.items import Item
from emberhold.game.ledger import Record, record
from emberhold.game.locks import to_hand
from emberhold.game.perception import is_dark
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Turn
from emberhold.game.wounds import conditions, wound_penalty
from emberhold.rules import prs
from emberhold.rules.odds import Odds
from emberhold.rules.terms import Result, Tier

Modifiers = list[tuple[str, int]]


@record("attempts")
class Attempt(Record):
    kind: str
    skill: str
    target: str
    tool: str = ""
    order: str
    stages: int
    rolls: tuple[int, ...] = ()
    against: tuple[int, ...] = ()  # the effective skill at each roll
    points: int = 0
    rival: str = ""  # in a contest, the body whose attempt is rolled beside this one
    pressing: bool | None = None  # in a contest, the answer given since the last stage
    level: int | None = None  # how hard the task is, as a skill; None for an ordinary one
    marked_at: int = 0  # the stage, if any, whose critical marked the skill

    @property
    def skill_name(self) -> str:
        spec = self.world.atlas.skills.get(self.skill)
        return spec.name if spec else self.skill

    @property
    def stages_left(self) -> int:
        return self.stages - len(self.rolls)

    @property
    def result(self) -> Result | None:
        """Of the latest stage."""
        rules = self.world.rules.prs
        return prs.result_of(rules, self.rolls[-1], self.against[-1]) if self.rolls else None

    @property
    def tier(self) -> Tier:
        return prs.tier_of(self.world.rules.prs, self.points)

    def roll(self, effective_skill: int) -> Result:
        world = self.world
        player = world.find(Character, self.holder)
        roll = world.dice.stage(prs.DIE, effective_skill, player is not None)
        result = prs.result_of(world.rules.prs, roll, effective_skill)
        self.rolls += (roll,)
        self.against += (effective_skill,)
        self.points += world.rules.prs.points[result]
        if result.critical and player:
            level = world.rules.growth.ordinary if self.level is None else self.level
            if growth.mark(player, self.skill, level):
                self.marked_at = len(self.rolls)
        return result


def attempt_of(body: Body) -> Attempt | None:
    return body.world.find(Attempt, f"attempt@{body.id}")


class Prospect(NamedTuple):
    """What a total would mean, were the attempt to end there."""

    worth: int  # for comparing; above 0 the player has gained something
    brief: str  # "it opens quietly"
    held: str = ""  # "the lock opens without a sound"; the brief if not given


SKILLS: dict[str, type[Skill]] = {}


class Skill(ABC):
    """A skill adds no dice rules. It says what a stage costs and what a total means.

    One is made afresh for each command or timer. What must last belongs in the attempt's record.
    """

    kind: ClassVar[str]  # stored with the attempt, to find this class again
    doing: ClassVar[str]  # "picking a lock"
    needs_light: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            SKILLS[cls.kind] = cls

    def __init__(self, turn: Turn, attempt: Attempt) -> None:
        self.turn, self.attempt = turn, attempt
        self.world, self.rules = turn.world, turn.world.rules
        self._modifiers: Modifiers | None = None

    # What every skill must say.

    @property
    @abstractmethod
    def stamina(self) -> int:
        """The cost of one stage."""

    @abstractmethod
    def check(self) -> None:
        """Raise Refused if this cannot go on. Called before every step; it finds the target."""

    @abstractmethod
    def opening(self) -> None:
        """Narrate the start."""

    @abstractmethod
    def describe(self, result: Result) -> str:
        """Let a stage be seen and heard by others, and return the actor's own account of it."""

    @abstractmethod
    def prospect(self, points: int, result: Result | None) -> Prospect:
        """What it would mean to end on this total and last stage. It must change nothing."""

    @abstractmethod
    def settle(self) -> None:
        """The consequences of the total. Call `conclude`, so that tracks and triggers hear."""

    # What a skill may say.

    def admit(self) -> None:  # noqa: B027
        """Raise Refused if this should not be begun."""

    def circumstances(self) -> Modifiers:
        """What bears on the roll, besides hindrances and the tool."""
        return []

    @property
    def level(self) -> int | None:
        """How hard the task is, as a skill. None is an ordinary task, and 0 teaches nothing."""
        return None

    @property
    def pace(self) -> float | None:
        """Seconds a stage takes, if the clock rolls it rather than the player."""
        return None

    def over(self, points: int, result: Result) -> bool:
        """Whether this stage ends the attempt with stages still to spare."""
        return False

    @property
    def stake(self) -> str:
        """What failing would cost besides stamina, if it would."""
        return ""

    def hopeful(self, ending: Prospect) -> bool:
        """Whether this ending is free of the stake."""
        return ending.worth > 0

    @property
    def other_costs(self) -> list[str]:
        """What the next stage costs besides stamina."""
        return []

    def shortfall(self, stage: int) -> int:
        """Off the skill so many stages from now, for want of what those costs call for."""
        return 0

    def outlook(self, further: int) -> Odds[Prospect]:
        """Where others have yet to roll: how it ends if held after this many more stages."""
        return {}

    def obstacle(self) -> str:
        """Why an attempt that is under way must be held now, if it must."""
        lost = self.attempt.tool and self.tool not in to_hand(self.turn.actor)
        return "Without your tool you cannot go on." if lost else ""

    def forfeit(self) -> bool:
        """The attempt is cut short. Exact what its total had already cost; say if it had."""
        return False

    def break_off(self) -> None:
        """It cannot go on, or be settled. `check` may not have passed."""
        self.turn.tell("You leave off, no worse for it.")

    # What every skill is given.

    @property
    def tool(self) -> Item | None:
        return self.world.find(Item, self.attempt.tool)

    @property
    def best_total(self) -> int:
        return self.attempt.points + prs.best_total(self.rules.prs, self.attempt.stages_left)

    @property
    def wait(self) -> float:
        """Seconds until the clock rolls the next stage, or silence holds."""
        if not self.pace:
            return self.turn.player.patience
        actor = self.turn.actor
        return self.pace * (actor.time_factor if isinstance(actor, Character) else 1)

    def conclude(self, difficulty: int, passed: bool | None = None, **events: str) -> None:
        """Raise the `skill` event, after any that are written as in a trigger: `pick=chest`.

        `passed` is for a skill that has a pass mark of its own.
        """
        roll = Roll(self.attempt.points, difficulty, passed)
        for event, subject in (*events.items(), ("skill", self.attempt.skill)):
            emit(self.turn, event, subject, roll=roll)

    def modifiers(self) -> Modifiers:
        if self._modifiers is None:
            found = hindrances(self.turn.actor, self.attempt.skill, self.needs_light)
            if tool := self.tool:
                found.append((f"{tool.grade} tool", self.rules.tools.bonus[tool.grade]))
            self._modifiers = [(why, n) for why, n in found + self.circumstances() if n]
        return self._modifiers

    def reconsider(self) -> None:
        """The world may have changed since the modifiers were worked out."""
        self._modifiers = None

    def effective_skills(self) -> tuple[int, ...]:
        """At each stage that is left, as stamina runs down."""
        actor, rules = self.turn.actor, self.rules
        skill = actor.skill(self.attempt.skill) + total_of(self.modifiers())
        left, cost, found = actor.stamina, self.stamina, []
        for stage in range(1, self.attempt.stages_left + 1):
            spent = rules.stamina.spent_penalty if left < cost * stage else 0
            found.append(prs.effective(rules.prs, skill - spent - self.shortfall(stage)))
        return tuple(found)


def skill_of(turn: Turn) -> Skill | None:
    """The actor's attempt, not yet checked."""
    attempt = attempt_of(turn.actor)
    return SKILLS[attempt.kind](turn, attempt) if attempt else None


def total_of(modifiers: Modifiers) -> int:
    return sum(amount for _, amount in modifiers)


def hindrances(body: Body, skill: str, needs_light: bool = True) -> Modifiers:
    """What weighs on any use of a skill."""
    world, found = body.world, []
    if body.id in world.holders(Track):
        found.append(("wounds", -wound_penalty(body)))
        found += [("something amiss" if t.secret else t.spec.name, -n) for t, n in conditions(body)]
    if needs_light and is_dark(world, body.room):
        found.append(("darkness", -world.rules.light.dark_penalty))
    found += sky.modifiers(body, skill, needs_light)
    spec = world.atlas.skills.get(skill)
    if spec and spec.nimble:
        found.append(("load", -world.rules.load.burdened_penalty * body.burdened))
        found.append(("armour", -hindrance(body)))
    return found


def hindered(body: Body, skill: str, needs_light: bool = True) -> int:
    """A skill, with all that weighs on it."""
    return body.skill(skill) + total_of(hindrances(body, skill, needs_light))


def best_tool(body: Body, skill: str, up_to: Tier = Tier.LEGENDARY) -> Item | None:
    tools = (i for i in to_hand(body) if i.spec.tool == skill and i.grade.step <= up_to.step)
    return max(tools, key=lambda item: item.grade.step, default=None)
