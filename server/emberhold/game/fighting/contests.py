"""A contest of two attempts: their stages are rolled side by side, and each holds for itself."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from emberhold.game.attempts import orders, stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill, attempt_of, skill_of
from emberhold.game.bodies import Body, Character
from emberhold.game.fighting.fighters import Fighter, fighter_of
from emberhold.game.items import Item
from emberhold.game.turn import Refused, Turn
from emberhold.rules import odds
from emberhold.rules.terms import Result


class Side(Skill):
    """One half of a contest between two fighters."""

    doing = "fighting"
    attacking: ClassVar[bool]  # which of a stance's two modifiers applies

    @abstractmethod
    def meaning(self, lead: int) -> Prospect:
        """What it comes to, to end so many SP ahead of the rival."""

    @cached_property
    def me(self) -> Fighter:
        me = fighter_of(self.turn.actor)
        assert me
        return me

    @cached_property
    def rival(self) -> Side:
        body = self.world.find(Body, self.attempt.rival)
        rival = side_of(self.turn.by(body)) if body else None
        assert rival
        rival.rival = self
        return rival

    @property
    def lead(self) -> int:
        return self.attempt.points - self.rival.attempt.points

    @property
    def rolling(self) -> bool:
        return bool(self.attempt.stages_left) and self.attempt.pressing is not False

    def dissolve(self) -> None:
        """End both attempts. What they rolled can still be read."""
        rival = self.rival
        self.world.destroy(self.attempt)
        self.world.destroy(rival.attempt)

    def check(self) -> None:
        body = self.world.find(Body, self.attempt.rival)
        if not (body and attempt_of(body)):
            raise Refused("Your foe is gone.")

    # The fight tells of both sides together, and settles them together.
    def opening(self) -> None: ...

    def settle(self) -> None: ...

    def break_off(self) -> None: ...

    def describe(self, result: Result) -> str:
        return ""

    def prospect(self, points: int, result: Result | None) -> Prospect:
        return self.meaning(points - self.rival.attempt.points)

    def leads(self, further: int) -> Mapping[int, int]:
        """Throws by SP gained on the rival in so many more stages, if they roll all they have."""
        ours = self.effective_skills()[:further] if further else ()
        theirs = self.rival.effective_skills() if self.rival.rolling else ()
        return odds.throws_by_total(self.rules.prs, ours, theirs)

    def outlook(self, further: int) -> odds.Odds[Prospect]:
        lead, meaning = self.lead, self.meaning
        return odds.shares(odds.grouped(self.leads(further), lambda gained: meaning(lead + gained)))

    def circumstances(self) -> Modifiers:
        rules, me = self.rules.combat, self.me
        stance = rules.stances[me.stance]
        return [
            (me.stance.label, stance.attack if self.attacking else stance.defence),
            ("upper hand", rules.upper_hand * me.has_upper_hand(self.rival.me)),
            ("momentum", rules.burn * me.burning),
            ("staggered", -rules.staggered * bool(me.staggered)),
        ]


def side_of(turn: Turn) -> Side | None:
    side = skill_of(turn)
    return side if isinstance(side, Side) else None


Entrant = tuple[Fighter, type[Side], str, Item | None]  # with the skill and the tool that is used


def pair(turn: Turn, first: Entrant, second: Entrant) -> Side:
    """Set a contest up, and return the first one's side."""
    for (me, kind, skill, tool), (rival, _, theirs, _) in ((first, second), (second, first)):
        body = me.body
        order = me.order or body.fight_orders if isinstance(body, Character) else orders.PRESS
        attempt = stages.open_attempt(body, kind, skill, rival.holder, order, tool)
        attempt.rival, attempt.pressing = rival.holder, True
        attempt.level = rival.body.skill(theirs)
    side = side_of(turn.by(first[0].body))
    assert side
    return side


def run(side: Side) -> bool:
    """Roll on until it is over (True) or a player must be asked (False)."""
    while rolling := [each for each in (side, side.rival) if each.rolling]:
        # Neither knows the other's answer until both have given one.
        answers = [(each, _answer(each)) for each in rolling]
        for each, answer in answers:
            each.attempt.pressing = answer
        if any(answer is None for _, answer in answers):
            return False
        for each, answer in answers:
            if answer:
                each.attempt.roll(each.effective_skills()[0])
                each.turn.actor.tire(each.stamina)
                each.attempt.pressing = None
    return True


def _answer(side: Side) -> bool | None:
    if side.attempt.pressing is not None:
        return side.attempt.pressing
    if side.me.absent and side.attempt.order in (orders.ASK, orders.WISE):
        side.attempt.order = orders.SPARING
    return stages.decide(side)
