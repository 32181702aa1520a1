"""Lockpicking: the total is held against the lock's rating."""

from emberhold.game import locks, stock
from emberhold.game.attempts import orders, stages
from emberhold.game.attempts.attempt import Prospect, Skill, attempt_of, best_tool, hindered
from emberhold.game.bodies import Body, bodies_in
from emberhold.game.items import Item
from emberhold.game.locks import Lock
from emberhold.game.parser import command
from emberhold.game.scopes import the_lock
from emberhold.game.stealth import noise
from emberhold.game.stealth.noise import Loudness
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline
from emberhold.rules import odds, prs
from emberhold.rules.growth import level_of
from emberhold.rules.terms import Result, Tier
from emberhold.text import words

SKILL = "lockpicking"

_FELT = {
    Result.CRITICAL_SUCCESS: ("Two pins set at a touch.", "The lock seems to lean into your hand."),
    Result.SUCCESS: ("A pin lifts and stays.", "You feel a pin click home."),
    Result.FAILURE: ("The pick skates off a pin.", "A pin lifts, trembles and drops back."),
    Result.CRITICAL_FAILURE: ("The pick binds and bends.", "You force it, and something slips."),
}
_SEEN = {
    Result.CRITICAL_SUCCESS: "Something clicks, twice, under {actor's} fingers.",
    Result.SUCCESS: "There is a small click from {the lock}.",
    Result.FAILURE: "{Actor's} pick rattles in {the lock}.",
    Result.CRITICAL_FAILURE: "Metal squeals in {the lock}, and {actor} {wince/winces}.",
}

JAMMED = Prospect(-1, "the lock jams", "your pick snaps inside, jamming the lock")
SHORT = Prospect(0, "your pick breaks")
LOUD = Prospect(1, "it opens loudly", "the lock opens, with a loud scrape")
QUIET = Prospect(2, "it opens quietly", "the lock opens quietly, but shows scratches")
TRACELESS = Prospect(3, "it opens without a trace", "the lock opens without a sound or a mark")
_OPENING = {LOUD: Loudness.LOUD, QUIET: Loudness.FAINT, TRACELESS: Loudness.SILENT}


class AtALock(Skill):
    @property
    def stamina(self) -> int:
        return self.rules.lockpicking.stamina

    def check(self) -> None:
        lock = self.world.find(Lock, self.attempt.target)
        if not lock or not lock.within_reach(self.turn.actor):
            raise Refused("The lock is out of your reach.")
        self.lock = lock


class Lockpicking(AtALock):
    kind = SKILL
    doing = "picking a lock"
    stake = "falling short breaks your pick"

    @property
    def level(self) -> int:
        return level_of(self.rules, self.lock.rating)

    def check(self) -> None:
        super().check()
        if not self.lock.locked:
            raise Refused("{The lock} is not locked.", lock=self.lock)
        locks.check_unjammed(self.turn, self.lock)
        self.rating = self.lock.rating  # the odds ask for it at every total

    def admit(self) -> None:
        lock = self.lock
        if not lock.spec.pickable:
            raise Refused("No pick will turn the lock of {the lock}.", lock=lock)
        wait = self.world.flagged(self.turn.actor.id, f"shun/{lock.id}")
        if wait and not lock.shuts_in(self.turn.actor):
            time = words.duration(wait)
            raise Refused("You jammed this lock. Leave it be for another {time}.", time=time)
        if not self.tool:
            raise Refused("You need a lockpick.")
        if self.best_total < lock.rating:
            raise Refused(
                "This {grade} lock is beyond you: it needs {rating} SP, and your best is {best}.",
                grade=lock.spec.lock,
                rating=lock.rating,
                best=self.best_total,
            )

    def opening(self) -> None:
        template = "You ease {tool} into {the lock}. Its {grade} lock needs {rating} SP."
        lock = self.lock
        self.turn.tell(
            template, tool=self.tool, lock=lock, grade=lock.spec.lock, rating=lock.rating
        )
        self.turn.tell_others("{Actor} {crouch/crouches} by {the lock} with a pick.", lock=lock)

    def describe(self, result: Result) -> str:
        self.turn.tell_others(_SEEN[result], lock=self.lock)
        noise.make(self.turn, Loudness.FAINT if result.succeeded else Loudness.PLAIN)
        if not result.succeeded:
            locks.tell_far_side(self.turn, self.lock, "rattles")
        before = self.attempt.points - self.rules.prs.points[result]
        if before < self.lock.rating <= self.attempt.points:
            return "The last pin lifts."
        if before >= self.lock.rating and result.succeeded:
            return "You take up the slack and ease the bolt along."
        return self.world.dice.choose(_FELT[result])

    def prospect(self, points: int, result: Result | None) -> Prospect:
        spare, rules = points - self.rating, self.rules.lockpicking
        if spare < 0:
            return JAMMED if points < 0 else SHORT
        if spare >= rules.traceless_margin:
            return TRACELESS
        return QUIET if spare >= rules.quiet_margin else LOUD

    def settle(self) -> None:
        turn, lock = self.turn, self.lock
        ending = self.prospect(self.attempt.points, None)
        if ending.worth > 0:
            self._open(ending)
        elif ending is JAMMED:
            self._jam(lock)
        else:
            self._break("The pins drop, and {actor's} pick breaks.")
        if ending is not TRACELESS:
            locks.scratch(lock)
        self.conclude(lock.rating, passed=ending.worth > 0, pick=lock.subject)
        if ending is not SHORT:
            _dismiss_rivals(turn, lock)

    def forfeit(self) -> bool:
        """A lock that is turned or taken away with the pick in it is no way out of a bad total."""
        lock, points = self.world.find(Lock, self.attempt.target), self.attempt.points
        if lock and points >= lock.rating:
            return False
        if lock and points < 0 and lock.locked and not lock.jammed:
            self._jam(lock)
        else:
            self._break("{Actor's} pick is caught among the pins, and breaks.")
        return True

    def _break(self, template: str, **roles: object) -> None:
        self.turn.narrate(template, **roles)
        noise.make(self.turn, Loudness.LOUD)
        if self.tool:
            stock.destroy(self.tool)

    def _open(self, ending: Prospect) -> None:
        turn, lock = self.turn, self.lock
        locks.unlock(lock)
        noise.make(turn, _OPENING[ending])
        if ending is LOUD:
            turn.tell("The lock opens with a loud scrape. {The lock} is unlocked.", lock=lock)
            turn.sound("The lock of {the lock} scrapes open.", lock=lock)
            locks.tell_far_side(turn, lock, "scrapes loudly as its lock turns")
        elif ending is QUIET:
            turn.tell("The lock clicks open. {The lock} is unlocked.", lock=lock)
            turn.tell_others("The lock of {the lock} clicks open for {actor}.", lock=lock)
        else:
            turn.tell(
                "The lock opens without a sound or a mark. {The lock} is unlocked.", lock=lock
            )
            turn.tell_others("{Actor} {straighten/straightens} up from {the lock}.", lock=lock)

    def _jam(self, lock: Lock) -> None:
        rules = self.rules.lockpicking
        lasting = lock.spec.jam or rules.jam
        lock.jammed_until = self.world.now + min(lasting, locks.FOR_GOOD)
        self.world.flag(self.turn.actor.id, f"shun/{lock.id}", rules.shun + min(lasting, rules.jam))
        self._break("{Actor's} pick snaps off inside {the lock}. The lock is jammed.", lock=lock)


def _dismiss_rivals(turn: Turn, lock: Lock) -> None:
    """Whoever is beaten to a lock keeps their pick, unless they had already bent it."""
    state = "jammed" if lock.jammed else "unlocked"
    for room in lock.door.sides if lock.door else (turn.actor.holder,):
        for rival in bodies_in(turn.world, room):
            attempt = attempt_of(rival)
            if not attempt or (attempt.kind, attempt.target) != (SKILL, lock.id):
                continue
            if attempt.points < 0:
                stages.under_way(turn.by(rival))
            else:
                turn.by(rival).tell("{The lock} is now {state}.", lock=lock, state=state)
                stages.release(turn.by(rival))


class Clearing(AtALock):
    kind = "clearing"
    doing = "clearing a jammed lock"
    level = 0  # it risks nothing

    def check(self) -> None:
        super().check()
        if not self.lock.jammed:
            raise Refused("{The lock} is not jammed.", lock=self.lock)

    def opening(self) -> None:
        self.turn.narrate(
            "{Actor} {fish/fishes} for the broken pick in {the lock}.", lock=self.lock
        )

    def describe(self, result: Result) -> str:
        noise.make(self.turn, Loudness.FAINT)
        return "The stub shifts towards you." if result.succeeded else "The stub slips away."

    def over(self, points: int, result: Result) -> bool:
        return points >= self.rules.lockpicking.clearing

    def prospect(self, points: int, result: Result | None) -> Prospect:
        cleared = points >= self.rules.lockpicking.clearing
        return Prospect(1, "the jam clears") if cleared else Prospect(0, "it stays jammed")

    def settle(self) -> None:
        if self.prospect(self.attempt.points, None).worth:
            _unjam(self.turn, self.lock)
        else:
            self.turn.narrate("{Actor} {give/gives} up. The lock stays jammed.")


def _unjam(turn: Turn, lock: Lock) -> None:
    lock.jammed_until = 0
    turn.narrate("{Actor} {draw/draws} the broken pick out of {the lock}.", lock=lock)


@command(
    "pick|picklock <lock:lock>",
    "pick|picklock <lock:lock> with|using <tool:carried>",
    "pick|picklock",
    attempt=True,
)
def pick(turn: Turn, order: str, lock: Lock | None = None, tool: Item | None = None) -> None:
    """Pick the lock of a door or a container.

    Your best lockpick is used, unless you name one, or an ordinary pick is likely to open an
    ordinary lock.

    Reach the lock's rating in SP and it opens; more than that is quieter. Stop short and your pick
    breaks. End below zero and the lock is jammed for everyone. See `help lockpicking`.

    > pick chest
    > pick north, press
    > pick chest with crude lockpick
    """
    lock = lock or the_lock(turn, "locked")
    if tool and tool.spec.tool != SKILL:
        raise Refused("{The tool} will not pick a lock.", tool=tool)
    stages.begin(turn, Lockpicking, SKILL, lock.id, order, tool or _pick_for(turn.actor, lock))


def _pick_for(body: Body, lock: Lock) -> Item | None:
    """A fine pick is not risked where a plain one gives even odds."""
    rules, best = body.world.rules, best_tool(body, SKILL)
    plain = best_tool(body, SKILL, Tier.NORMAL)
    if not plain or plain is best or lock.rating > rules.lockpicking.ratings[Tier.NORMAL]:
        return best
    effective = hindered(body, SKILL) + rules.tools.bonus[plain.grade]
    totals = odds.totals(rules.prs, [effective] * prs.stages_for(rules.prs, body.skill(SKILL)))
    opens = sum(share for total, share in totals.items() if total >= lock.rating)
    return plain if 2 * opens >= 1 else best


@command("clear|unjam <lock:lock>", "clear|unjam", attempt=True)
def clear(turn: Turn, order: str, lock: Lock | None = None) -> None:
    """Get a broken pick out of a jammed lock.

    This is a Lockpicking attempt that needs no tool and can do no harm. With the lock's key you
    need no roll, only patience.

    > clear chest
    """
    lock = lock or the_lock(turn, "jammed")
    if lock.jammed and lock.key_on(turn.actor):
        wait = turn.world.rules.lockpicking.key_work
        if order == orders.ASSESS:
            raise Refused(
                "With the key that takes no roll, only {time}.", time=words.duration(wait)
            )
        stages.check_free(turn.actor)
        turn.world.schedule_once(turn.actor.id, "key work", wait, lock.id)
        turn.narrate(
            "{Actor} {start/starts} working a key against the jam in {the lock}.", lock=lock
        )
        turn.tell("Stay by it for {time}.", time=words.duration(wait))
    else:
        stages.begin(turn, Clearing, SKILL, lock.id, order)


@timer("key work")
def key_work(turn: Turn, deadline: Deadline) -> None:
    lock = turn.world.find(Lock, deadline.subject)
    if not lock or not lock.jammed:
        return
    if lock.within_reach(turn.actor) and lock.key_on(turn.actor):
        _unjam(turn, lock)
    else:
        turn.tell("You did not stay by {the lock} with its key, and it is still jammed.", lock=lock)
