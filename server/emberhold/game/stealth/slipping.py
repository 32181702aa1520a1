"""The two attempts of Stealth: hiding where one is, and sneaking into the next room."""

from abc import abstractmethod
from functools import cached_property

from emberhold.content.atlas import Exit, Room
from emberhold.game import movement
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill, best_tool
from emberhold.game.bodies import Body, bodies_in
from emberhold.game.locks import lock_of, unlock_by_hand
from emberhold.game.perception import Sight, allied, carries_flame, company, is_dark, sight
from emberhold.game.stealth import accounts, eyes, hiding
from emberhold.game.stealth.regard import count_try, tries_in
from emberhold.game.turn import Refused, Turn
from emberhold.rules import odds, prs
from emberhold.rules.odds import Odds
from emberhold.rules.stealth import Eye, worst_of
from emberhold.rules.terms import Detection, Result

SKILL = "stealth"


class Slipping(Skill):
    """The observers roll when the total is locked in. The target is earlier tries, and a place."""

    needs_light = False
    felt: dict[Result, str]

    @classmethod
    def begin(cls, turn: Turn, room: str, place: str, order: str) -> None:
        target = f"{tries_in(turn.actor, room)} {place}"
        stages.begin(turn, cls, SKILL, target, order, best_tool(turn.actor, SKILL))

    @property
    def place(self) -> str:
        return self.attempt.target.partition(" ")[2]

    @property
    @abstractmethod
    def goal(self) -> Room:
        """Where the actor will be."""

    def ahead(self) -> list[Body]:
        """Those who can be seen from here in the room beyond."""
        return []

    @cached_property
    def in_sight(self) -> list[Body]:
        """The observers whom the actor knows of. The odds are against these alone."""
        actor = self.turn.actor
        return [body for body, _ in company(actor) if not allied(body, actor)] + self.ahead()

    @property
    def stamina(self) -> int:
        return self.rules.stealth.stamina

    @property
    def other_costs(self) -> list[str]:
        return [f"{self.rules.stealth.in_view:+} to their Awareness"]

    @property
    def level(self) -> int:
        return max((body.skill(eyes.AWARENESS) for body in self.in_sight), default=0)

    def check(self) -> None:
        if self.goal.spec.dark and carries_flame(self.turn.actor):
            raise Refused("In the dark your light would give you away. First `douse` it.")

    def circumstances(self) -> Modifiers:
        rules, tries = self.rules.stealth, int(self.attempt.target.partition(" ")[0])
        return [
            ("cover", self.goal.spec.cover),
            ("your light", -rules.flame_penalty * carries_flame(self.turn.actor)),
            ("tried here already", -rules.retry_penalty * tries),
        ]

    def opening(self) -> None:
        count_try(self.turn.actor, self.goal.id)
        if not self.in_sight:
            self.turn.tell(
                "With nobody in sight, the odds are those against Awareness {ordinary}.",
                ordinary=self.rules.stealth.ordinary,
            )

    def describe(self, result: Result) -> str:
        return self.felt[result]

    def break_off(self) -> None:
        self.turn.tell("You think better of it.")

    def outlook(self, further: int) -> Odds[Prospect]:
        rules, rolled = self.rules, len(self.attempt.rolls) + further
        coming = self.effective_skills()[:further] if further else ()
        worst = worst_of(rules.prs, rules.stealth, self.attempt.points, coming, self._eyes(rolled))
        return odds.grouped(worst, accounts.as_prospect)

    def prospect(self, points: int, result: Result | None) -> Prospect:
        """The likeliest ending."""
        rules, watching = self.rules, self._eyes(len(self.attempt.rolls))
        worst = worst_of(rules.prs, rules.stealth, points, (), watching)
        return accounts.as_prospect(max(worst, key=worst.__getitem__))

    @cached_property
    def _watching(self) -> list[tuple[int, int]]:
        """Each observer's Awareness at the first stage, and their number of stages."""
        return [eyes.keenness(body, self._edge(body, 1)) for body in self.in_sight]

    def _eyes(self, rolled: int) -> tuple[Eye, ...]:
        rules = self.rules
        if self._watching:
            edge = rules.stealth.in_view * (rolled - 1)
            return tuple((prs.effective(rules.prs, each + edge),) * n for each, n in self._watching)
        skill = rules.stealth.ordinary + rules.stealth.in_view * (rolled - 1)
        skill -= rules.light.dark_penalty * is_dark(self.world, self.goal)
        return ((skill,) * prs.stages_for(rules.prs, rules.stealth.ordinary),)

    def _edge(self, observer: Body, rolled: int) -> int:
        actor, rules = self.turn.actor, self.rules.stealth
        here = observer.holder == actor.holder
        watched = here and sight(observer, actor, is_dark(self.world, actor.room)) is Sight.CLEAR
        return rules.in_view * (rolled - 1) + rules.watched * watched

    def edges(self, room: str) -> dict[Body, int]:
        """What each observer in a room adds to Awareness, as things stand before the settling."""
        others = (body for body in bodies_in(self.world, room) if body is not self.turn.actor)
        return {body: self._edge(body, len(self.attempt.rolls)) for body in others}

    def face(self, edges: dict[Body, int], doing: str) -> None:
        actor = self.turn.actor
        hiding.take_cover(actor, self.attempt.points)
        totals = {body: eyes.total_against(body, actor, edge) for body, edge in edges.items()}
        hiding.contest(self.turn, totals, doing, afresh=True)

    def take_stock(self) -> None:
        """Found out by everyone in sight, one is not hiding at all."""
        turn, actor = self.turn, self.turn.actor
        if actor.cover is None or not actor.holder:
            return
        known = [regard for regard, _ in accounts.known_regards(actor).values()]
        if known:
            self.conclude(max(regard.points for regard in known))
        if known and all(regard.tier is Detection.DETECTED for regard in known):
            hiding.report(turn, eyes.observers_of(actor))
            hiding.reveal(turn, "{Actor} {give/gives} up trying to hide.")
        else:
            hiding.show_standing(turn)


class Hiding(Slipping):
    kind = hiding.HIDE
    doing = "looking for cover"
    felt = {  # noqa: RUF012
        Result.CRITICAL_SUCCESS: "There is a shadow here that might have been cut to fit you.",
        Result.SUCCESS: "You ease further out of sight.",
        Result.FAILURE: "That would not hide a cat.",
        Result.CRITICAL_FAILURE: "Something crunches underfoot.",
    }

    @property
    def goal(self) -> Room:
        return self.turn.room

    def opening(self) -> None:
        better = self.turn.actor.cover is not None
        template = "{Actor} {look/looks} about for " + ("a better place." if better else "cover.")
        self.turn.tell(template)
        self.turn.tell_others(template)
        super().opening()

    def settle(self) -> None:
        self.face(self.edges(self.goal.id), hiding.IN_HIDING)
        self.turn.then(self.take_stock)


class Sneaking(Slipping):
    kind = hiding.SNEAK
    doing = "creeping off"
    felt = {  # noqa: RUF012
        Result.CRITICAL_SUCCESS: "You move like smoke.",
        Result.SUCCESS: "You set each foot down softly.",
        Result.FAILURE: "Your clothes rustle.",
        Result.CRITICAL_FAILURE: "Your foot catches on something.",
    }
    way: Exit

    @property
    def goal(self) -> Room:
        return self.world.atlas.rooms[self.way.to]

    def check(self) -> None:
        turn = self.turn
        if not (way := turn.room.exits.get(self.place)):
            raise Refused("That way is gone.")
        self.way = way
        movement.check_way(turn, way)
        lock = lock_of(self.world, way.door) if way.door else None
        if lock and lock.locked:
            # Try the lock in a turn that is thrown away, so as to be refused in its own words.
            before = len(self.world.journal)
            unlock_by_hand(Turn(self.world, turn.actor), lock)
            self.world.undo(before)
        super().check()

    def ahead(self) -> list[Body]:
        actor = self.turn.actor
        if movement.is_shut(self.turn, self.way) or is_dark(self.world, self.goal):
            return []
        beyond = bodies_in(self.world, self.goal.id) if self.goal is not actor.room else []
        return [body for body in beyond if body.cover is None and not allied(body, actor)]

    def circumstances(self) -> Modifiers:
        shut = movement.is_shut(self.turn, self.way)
        return [*super().circumstances(), ("the door", -self.rules.stealth.door_penalty * shut)]

    def opening(self) -> None:
        self.turn.tell("You start to creep {way}.", way=movement.going(self.way))
        if ahead := [body.called() for body in self.ahead()]:
            self.turn.tell("Ahead you can see {them}.", them=accounts.few(ahead))
        super().opening()

    def settle(self) -> None:
        turn, actor, way = self.turn, self.turn.actor, self.way
        behind, beyond = self.edges(actor.holder), self.edges(way.to)
        self.face(behind, f"creeping {movement.going(way)}")
        if text := accounts.standing(actor, behind, choices=False):
            turn.show(text)
        movement.open_way(turn, way)
        movement.depart(turn)
        hiding.forget(actor)
        actor.holder = way.to
        self.face(beyond, f"creeping in {movement.coming(way)}")
        turn.then(self.take_stock)
        movement.arrive(turn)
