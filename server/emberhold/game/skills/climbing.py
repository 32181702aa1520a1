"""Climbing: SP are height, and the clock rolls the stages."""

from emberhold.content.atlas import Route
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill, best_tool, skill_of
from emberhold.game.choosing import choose, only
from emberhold.game.items import Item
from emberhold.game.movement import HINDERS, relocate
from emberhold.game.parser import command
from emberhold.game.stealth import noise
from emberhold.game.stealth.noise import Loudness
from emberhold.game.turn import Refused, Turn
from emberhold.game.wounds import LIMBS, PARTS, rouse, wound
from emberhold.rules.growth import level_of
from emberhold.rules.terms import Result, Severity
from emberhold.text import words

SKILL = "climbing"

_FELT = {
    Result.CRITICAL_SUCCESS: ("Hold after hold comes to your hand.", "You all but run up it."),
    Result.SUCCESS: ("You find a crack and haul yourself up.", "A toehold bears your weight."),
    Result.FAILURE: ("Your foot skids.", "Your fingers close on nothing."),
    Result.CRITICAL_FAILURE: ("A hold breaks away whole.", "You lunge, and miss."),
}
_HURT = {
    Severity.BRUISE: "a bruise",
    Severity.WOUND: "a wound",
    Severity.DEEP: "a deep wound",
    Severity.GRIEVOUS: "a grievous wound",
}


class Climbing(Skill):
    kind = SKILL
    doing = "climbing"

    @property
    def level(self) -> int:
        return level_of(self.rules, self.route.height)

    @property
    def stamina(self) -> int:
        return self.rules.climbing.stamina

    @property
    def pace(self) -> float:
        return self.rules.climbing.stage

    def check(self) -> None:
        route = next((r for r in self.turn.room.routes if r.id == self.attempt.target), None)
        if not route:
            raise Refused("There is nothing here to climb.")
        self.route, self.name, self.rope = route, words.definite(route.name), self.tool

    def admit(self) -> None:
        if self.best_total < (first := self.route.rests[1][0]):
            raise Refused(
                "{Name} is beyond you: the first rest is {first} SP up, and your best is {best}.",
                name=self.name,
                first=first,
                best=self.best_total,
            )

    def circumstances(self) -> Modifiers:
        return [("wet", -self.rules.climbing.wet_penalty * self.route.spec.wet)]

    def opening(self) -> None:
        roped = f", roped on with {self.rope.called()}" if self.rope else ""
        template = "You start up {name}{roped}. It is {height} SP to the top."
        self.turn.tell(template, name=self.name, roped=roped, height=self.route.height)
        self.turn.tell_others("{Actor} {start/starts} up {name}.", name=self.name)

    def _falls(self, result: Result | None) -> bool:
        return result is Result.CRITICAL_FAILURE or (result is Result.FAILURE and not self.rope)

    def over(self, points: int, result: Result) -> bool:
        return self._falls(result) or points >= self.route.height

    def _landing(self, points: int, result: Result | None) -> tuple[int, str, Severity | None]:
        """The height and room at which the climber ends up, and the hurt, if they fall to it."""
        if not (result and self._falls(result)):
            return *self._ledge_below(points), None
        points -= self.rules.prs.points[result]  # they fall from where they were
        ledge, room = self._ledge_below(points)
        steps = (points - ledge) // self.rules.climbing.fall_per_severity
        foot = self.rules.tools.head_start.get(self.rope.grade, 0) if self.rope else 0
        steps += result is Result.CRITICAL_FAILURE and points > max(foot, ledge)
        return ledge, room, list(Severity)[min(steps, len(Severity)) - 1] if steps > 0 else None

    def _ledge_below(self, points: int) -> tuple[int, str]:
        height = max(0, points)
        return max([rest for rest in self.route.rests if rest[0] <= height])

    def describe(self, result: Result) -> str:
        felt, height = self.world.dice.choose(_FELT[result]), self.route.height
        if self.over(self.attempt.points, result):
            return felt
        if result.succeeded:
            self.turn.tell_others("{Actor} {climb/climbs} higher up {name}.", name=self.name)
        else:
            self.turn.tell_others("{Actor} {slip/slips}, and {hang/hangs} on the rope.")
            felt += " The rope catches you."
        return f"{felt} You are {self.attempt.points} of {height} SP up."

    @property
    def stake(self) -> str:
        return "a fall may wound you"

    def prospect(self, points: int, result: Result | None) -> Prospect:
        ledge, room, hurt = self._landing(points, result)
        name = self.world.atlas.rooms[room].name
        worth = ledge * 10
        if hurt:
            drop = points - self.rules.prs.points[result or Result.FAILURE] - ledge
            return Prospect(worth - 2 - hurt.step, f"you fall {drop} SP for {_HURT[hurt]}")
        if self._falls(result):
            return Prospect(worth - 1, "you slip back unhurt")
        if ledge == self.route.height:
            return Prospect(worth, "you reach the top")
        if ledge:
            return Prospect(worth, f"you reach {name}", f"you stop at {name}")
        return Prospect(0, "you have to come back down", "you climb safely down")

    def settle(self) -> None:
        turn, result = self.turn, self.attempt.result
        ledge, room, hurt = self._landing(self.attempt.points, result)
        top = ledge == self.route.height
        if hurt:
            turn.narrate("{Actor} {fall/falls} from {name} and {land/lands} hard.", name=self.name)
        elif self._falls(result):
            turn.narrate("{Actor} {slip/slips} back down {name}, unhurt.", name=self.name)
        elif top:
            turn.narrate("{Actor} {pull/pulls} up over the top of {name}.", name=self.name)
        elif ledge:
            turn.narrate("{Actor} {stop/stops} on a ledge, part-way up {name}.", name=self.name)
        else:
            turn.narrate("{Actor} {climb/climbs} safely back down {name}.", name=self.name)
        if hurt:
            noise.make(turn, Loudness.LOUD)
            parts = LIMBS if hurt.step < Severity.DEEP.step else PARTS
            wound(turn, hurt, self.world.dice.choose(parts))
        if top or self._falls(result) or (result and not ledge):
            self.conclude(self.route.height, passed=top, climb=self.route.id)
        if ledge:
            landing = "{Actor} {drop/drops} from above." if hurt else "{Actor} {climb/climbs} up."
            relocate(turn, room, landing)


@command(
    "climb|scale <route:route>",
    "climb|scale up <route:route>",
    "climb|scale <route:route> with|using <tool:carried>",
    "climb|scale",
    attempt=True,
)
def climb(turn: Turn, order: str, route: Route | None = None, tool: Item | None = None) -> None:
    """Climb a wall, a tree or a cliff, in real time.

    Each stage comes by itself after a few seconds, and its SP are height. A failure is a fall,
    unless a rope catches it. `hold` stops at the last ledge. Climbing down needs no roll.
    See `help climbing`.

    > climb wall
    > climb down
    """
    route = route or only(turn.room.routes, "There is nothing here to climb.")
    if tool and tool.spec.tool != SKILL:
        raise Refused("{The tool} is no help on a climb.", tool=tool)
    stages.begin(turn, Climbing, SKILL, route.id, order, tool or best_tool(turn.actor, SKILL))


@command("climb down", "climb down <which:text>", "descend", "descend <which:text>")
def climb_down(turn: Turn, which: str = "") -> None:
    if isinstance(skill_of(turn), Climbing):
        return stages.hold(turn)
    below = dict(turn.room.descents)
    nowhere = "There is no way to climb down from here."
    routes = list(below) if which else list({room: r for r, room in below.items()}.values())
    unknown = "You see no {phrase} to climb down here; `climb down` alone will do."
    route = choose(turn, which, routes, unknown) if which and routes else only(routes, nowhere)
    for hinder in HINDERS:
        hinder(turn)
    stages.hold(turn)
    rouse(turn)
    turn.narrate("{Actor} {climb/climbs} down {name}.", name=words.definite(route.name))
    return relocate(turn, below[route], "{Actor} {climb/climbs} down from above.")
