"""Mutes, bans, and the closing of registration. They are the world's, so they bind the absent."""

import math
from enum import auto

from emberhold.game.bodies import Character, Role
from emberhold.game.ledger import WORLD, Record, record
from emberhold.game.moderation import addresses
from emberhold.game.turn import Refused, Turn, timer
from emberhold.game.world import Deadline, World
from emberhold.rules.terms import Term
from emberhold.text import words

MOST_SANCTIONS = 5000
REGISTRATION = "registration"


class Curb(Term):
    MUTE = auto()
    BAN = auto()
    CLOSURE = auto()


@record("sanctions")
class Sanction(Record):
    kind: Curb
    subject: str  # as it is shown
    by: str
    at: float
    until: float | None = None
    reason: str = ""

    @property
    def left(self) -> float:
        return math.inf if self.until is None else self.until - self.world.clock()

    @property
    def terms(self) -> str:
        """The end of a sentence that tells of it."""
        term = "until further notice" if self.until is None else f"for {words.duration(self.left)}"
        return term + because(self.reason)


def because(reason: str) -> str:
    return f". Reason: {reason}" if reason else "."


def standing(world: World, kind: Curb, key: str) -> Sanction | None:
    found = world.find(Sanction, _id(kind, key))
    return found if found and found.left > 0 else None


def impose(
    by: Character, kind: Curb, key: str, subject: str, lasting: float, reason: str
) -> Sanction:
    """In place of any like it."""
    world = by.world
    world.destroy(world.find(Sanction, _id(kind, key)))
    if len(world.held(Sanction, WORLD)) >= MOST_SANCTIONS:
        raise Refused("There are {most} mutes and bans already; lift one.", most=MOST_SANCTIONS)
    until = world.now + lasting if lasting < math.inf else None
    made = Sanction(
        id=_id(kind, key),
        holder=WORLD,
        kind=kind,
        subject=subject,
        by=by.name,
        at=world.now,
        until=until,
        reason=reason,
    )
    world.schedule(made.id, "lapse", lasting)
    return world.add(made)


@timer("lapse")
def lapse(turn: Turn, deadline: Deadline) -> None:
    turn.world.destroy(turn.world.find(Sanction, deadline.holder))


def check_voice(me: Character, to: Character | None = None) -> None:
    """Before any words of a player's reach another. The staff can always be appealed to."""
    if (mute := standing(me.world, Curb.MUTE, me.name)) and not (to and to.voice.staff):
        raise Refused("You are muted {terms}", terms=mute.terms)


def ban_of_name(world: World, name: str, role: Role) -> str:
    """The sentence that shuts this caller out, if any. Nothing shuts out an admin."""
    ban = role is not Role.ADMIN and standing(world, Curb.BAN, name)
    return f"You are banned {ban.terms}" if ban else ""


def ban_of_address(world: World, address: str, role: Role) -> str:
    """The staff are not shut out by the ban of a neighbour."""
    for key in addresses.keys_around(address) if role is Role.PLAYER else ():
        if ban := standing(world, Curb.BAN, key):
            return f"Your address is banned {ban.terms}"
    return ""


def closure(world: World) -> str:
    closed = standing(world, Curb.CLOSURE, REGISTRATION)
    return f"Registration is closed: no new characters can be made {closed.terms}" if closed else ""


def _id(kind: Curb, key: str) -> str:
    return f"{kind}/{key.casefold()}"
