"""Storage: each character has one store, which any storage room or item opens."""

from emberhold.game import paging, stock, supplies
from emberhold.game.attempts import stages
from emberhold.game.items import Item, items_in, outermost, unpacked
from emberhold.game.ledger import Record, record
from emberhold.game.locks import in_reach
from emberhold.game.parser import command
from emberhold.game.scopes import lying_here
from emberhold.game.trade.goods import goods, pick_out, spelt_out, summed_up
from emberhold.game.trade.loads import bearable, count_of
from emberhold.game.turn import Refused, Turn


@record("lockers")
class Locker(Record):
    """Holds what its character has stored, so that is loaded only while they play."""


def is_storage_here(turn: Turn) -> bool:
    return turn.room.spec.storage or any(item.spec.storage for item in lying_here(turn))


def _locker(turn: Turn) -> str:
    if not is_storage_here(turn):
        raise Refused("There is no storage here. `help storage` says what to look for.")
    stages.check_free(turn.actor)
    return f"locker@{turn.actor.id}"


def _count(turn: Turn, locker: str) -> int:
    return count_of(turn.world.held(Item, locker))


@command("storage|stored|balance")
def storage(turn: Turn) -> None:
    """List what you have in storage. You must be somewhere that keeps it.

    > storage
    """
    locker = _locker(turn)
    if not (items := items_in(turn.world, locker)):
        return turn.tell("You have nothing in storage. You can `deposit` things and coins here.")
    heading = f"In storage ({_count(turn, locker)} of {turn.world.rules.storage.most} things):"
    return paging.show(turn, "\n  ".join([heading, *spelt_out(items)]))


@command("deposit|store <what:text>", hands=True)
def deposit(turn: Turn, what: str) -> None:
    """Put things or coins in storage, where nobody else can reach them and they are never cleared.

    > deposit rope
    > deposit 50 coins
    > deposit all
    """
    world, locker = turn.world, _locker(turn)
    things = goods(turn, what).in_hand(turn)
    if unique := next((item for item in unpacked(things) if item.spec.unique), None):
        raise Refused("There is only one {name}: you may not shut it away.", name=unique.name)
    if locker not in world.records:
        world.add(Locker(id=locker, holder=turn.actor.id))
    turn.tell("You put {things} in storage.", things=summed_up(things))
    turn.tell_others("{Actor} {put/puts} something in storage.")
    before = _count(turn, locker)
    for item in things:
        supplies.douse(item)
    stock.move_all(things, locker)
    if _count(turn, locker) > max(before, most := world.rules.storage.most):
        raise Refused("Your storage holds {most} things, and has {n} now.", most=most, n=before)


@command("withdraw|retrieve <what:text>", hands=True)
def withdraw(turn: Turn, what: str) -> None:
    """Take things or coins out of storage.

    > withdraw rope
    > withdraw 20 coins
    > withdraw all
    """
    stored = in_reach(items_in(turn.world, _locker(turn)))
    wanted = outermost(pick_out(turn, what, stored, "You have no {phrase} in storage."))
    if not (taken := bearable(turn.actor, wanted)):
        raise Refused("You cannot carry {the item} as well.", item=wanted[0])
    turn.tell("You take {things} out of storage.", things=summed_up(taken))
    turn.tell_others("{Actor} {take/takes} something out of storage.")
    stock.move_all(taken, turn.actor.id)
    if len(taken) < len(wanted):
        turn.tell("You cannot carry the rest.")
