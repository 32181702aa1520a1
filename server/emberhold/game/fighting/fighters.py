"""A fight's records, and what can be read from them."""

from enum import auto

from emberhold.game.attempts.attempt import attempt_of
from emberhold.game.bodies import Body, Character, Npc
from emberhold.game.ledger import Record, record
from emberhold.game.turn import Refused, Turn
from emberhold.game.wounds import boxes_in
from emberhold.rules import combat
from emberhold.rules.terms import Characteristic, Stance, Term


class Act(Term):
    """What a fighter does with the coming exchange, besides defending."""

    STRIKE = auto()
    FLEE = auto()
    NOTHING = auto()


@record("fights")
class Fight(Record):
    """Held by its room. It is players against NPCs, or else a duel between two players."""

    members: tuple[str, ...] = ()
    duel: bool = False
    sized_up: bool = True  # both sides have had a look at the other's stance
    fought: int = 0  # exchanges that are over
    queue: tuple[str, ...] = ()  # those yet to act in the exchange under way; the first is acting
    under_way: bool = False
    since: float = 0  # when it began to wait for what it waits for
    earliest: float = 0  # when the next exchange may begin
    suspended: bool = False  # by an outage, and no player has come back to it

    @property
    def fighters(self) -> list[Fighter]:
        found = (self.world.find(Fighter, f"fighter@{id_}") for id_ in self.members)
        return [each for each in found if each and each.fight_id == self.id]

    @property
    def players(self) -> list[Character]:
        return [body for each in self.fighters if isinstance(body := each.body, Character)]


@record("fighters")
class Fighter(Record):
    """A body's part in a fight."""

    fight_id: str
    target: str = ""
    act: Act = Act.STRIKE
    way: str = ""  # the exit to flee by
    tries: int = 0  # at fleeing, that have failed
    order: str = ""  # for this fight, over the player's setting
    ready: bool = False
    shown: Stance = Stance.STEADY  # the stance that others take this one to be in
    kept: bool = False  # a player has fought the last two exchanges in it
    momentum: int = 0
    burning: int = 0
    staggered: int = 0  # exchanges still to end before it passes
    met: int = 0  # blows so far in this exchange
    ambush: bool = False
    aloof: bool = False  # an archer on whom the foe has yet to close
    called: bool = False  # for help

    @property
    def body(self) -> Body:
        body = self.world.find(Body, self.holder)
        assert body
        return body

    @property
    def fight(self) -> Fight:
        fight = self.world.find(Fight, self.fight_id)
        assert fight
        return fight

    @property
    def foes(self) -> list[Fighter]:
        return [each for each in self.fight.fighters if self._opposes(each)]

    @property
    def foe(self) -> Fighter | None:
        """The one aimed at, or the next when that one is gone."""
        aimed_at = self.world.find(Fighter, f"fighter@{self.target}")
        if aimed_at and aimed_at.fight_id == self.fight_id and self._opposes(aimed_at):
            return aimed_at
        return next(filter(self._opposes, self.fight.fighters), None)

    def _opposes(self, other: Fighter) -> bool:
        return other is not self and (type(other.body) is not type(self.body) or self.fight.duel)

    @property
    def absent(self) -> bool:
        return isinstance(body := self.body, Character) and not body.linked

    @property
    def stance(self) -> Stance:
        wary = self.act is Act.FLEE or (self.absent and not self.ready)
        return Stance.GUARDED if wary else self.body.stance

    def has_upper_hand(self, foe: Fighter) -> bool:
        rules = self.world.rules.combat
        return self.fight.sized_up and combat.has_upper_hand(rules, self.stance, foe.stance)


def fighter_of(body: Body) -> Fighter | None:
    return body.world.find(Fighter, f"fighter@{body.id}")


def toughness(body: Body) -> int:
    if isinstance(body, Npc) and body.spec.toughness:
        return body.spec.toughness
    return combat.toughness(
        *map(body.score, (Characteristic.CONSTITUTION, Characteristic.WILLPOWER))
    )


def beaten(body: Body) -> int:
    """How near to falling, in percent."""
    return 100 * boxes_in(body) // toughness(body)


def is_asked(body: Body) -> bool:
    """Whether a contest waits for this body to press or hold."""
    attempt = attempt_of(body)
    return bool(attempt and attempt.rival and attempt.stages_left and attempt.pressing is None)


def check_between_exchanges(me: Fighter) -> None:
    if me.fight.under_way:
        next_step = "`press` or `hold`" if is_asked(me.body) else "wait for it to end"
        raise Refused(f"The exchange is under way: {next_step}.")


def check_able(me: Fighter) -> None:
    """That there is a blow to give up for something else."""
    check_between_exchanges(me)
    if me.act is Act.NOTHING:
        raise Refused("You can do no more than defend yourself until this exchange is over.")


def occupy_hands(turn: Turn) -> None:
    """In a fight, whatever takes the hands takes the place of a blow."""
    if me := fighter_of(turn.actor):
        check_able(me)
        me.act = Act.NOTHING
        turn.then(lambda: turn.tell("That takes the place of your next blow."))


def prompt_in_fight(body: Body) -> str:
    me = fighter_of(body)
    assert me
    if is_asked(body):
        return "[press/hold] > "
    return "[fighting: ready] > " if me.ready else "[fighting] > "
