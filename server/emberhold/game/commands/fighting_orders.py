"""Stance, defence and momentum: the orders that can be changed before an exchange."""

from typing import NamedTuple

from emberhold.game.amounts import amount
from emberhold.game.fighting import accounts, fights, sides
from emberhold.game.fighting.fighters import Fighter, check_between_exchanges
from emberhold.game.parser import command
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Defence, Stance, Term
from emberhold.text import words

ALL = -1  # the momentum that a bare `burn` means

_AUTO = ("auto", "best", "default")


class Changes(NamedTuple):
    stance: Stance | None = None
    defence: Defence | None = None
    burn: int | None = None

    def make_habit(self, turn: Turn) -> None:
        """Outside a fight, they say how the next one begins."""
        body = turn.actor
        if self.burn is not None:
            part_in_fight(turn)
        body.stance, body.defence = self.stance or body.stance, self.defence or body.defence
        defence = body.defence.label if body.defence else "whichever defence suits"
        turn.tell(
            "You will fight {stance}, with {defence}.", stance=body.stance.label, defence=defence
        )


def changes_in(phrase: str) -> tuple[str, Changes]:
    """Take the orders off the end of `wolf bold dodge burn 2`."""
    typed, changes = phrase.split(), Changes()
    while typed:
        last = typed[-1].lower().rstrip(",")
        if last in list(Stance):
            changes = changes._replace(stance=changes.stance or Stance(last))
        elif last in list(Defence):
            changes = changes._replace(defence=changes.defence or Defence(last))
        elif last == "burn":
            changes = changes._replace(burn=ALL)
        elif len(typed) > 1 and typed[-2].lower() == "burn":
            changes = changes._replace(burn=_points(typed.pop()))
        else:
            break
        typed.pop()
    return " ".join(typed), changes


def _points(typed: str) -> int:
    typed = typed.lower()
    if typed in ("all", "momentum"):
        return ALL
    return 0 if typed in ("0", "none", "nothing", "off") else amount(typed)


def part_in_fight(turn: Turn) -> Fighter:
    me = fights.current(turn)
    if not me:
        raise Refused("You are not fighting.")
    return me


def order_up(me: Fighter, changes: Changes) -> None:
    body, foe = me.body, me.foe
    if changes.defence and (why := sides.lacks(body, changes.defence, foe.body if foe else None)):
        raise Refused("You cannot {defence}: {why}.", defence=changes.defence, why=why)
    body.stance, body.defence = changes.stance or body.stance, changes.defence or body.defence
    if changes.burn is None:
        return
    if changes.burn and not me.momentum:
        raise Refused("You have no momentum. A Heavy Blow or an Opening earns it.")
    if changes.burn > me.momentum:
        raise Refused("You have only {n} momentum.", n=me.momentum)
    me.burning = me.momentum if changes.burn == ALL else changes.burn


def _prepare(turn: Turn, changes: Changes) -> None:
    me = fights.current(turn)
    if not me:
        return changes.make_habit(turn)
    check_between_exchanges(me)
    order_up(me, changes)
    go = "" if me.ready or turn.player.brief else " `attack` goes now."
    return turn.tell("Your orders: {orders}." + go, orders=accounts.orders_of(me))


def _named[T: Term](kind: type[T], typed: str, refusal: str) -> T | None:
    found = [each for each in kind if each.startswith(typed.lower())]
    if typed and len(found) != 1:
        raise Refused(refusal.format(words.listed(f"`{each}`" for each in kind)))
    return found[0] if typed else None


@command("stance", "stance <which:word>")
def stance(turn: Turn, which: str = "") -> None:
    """Choose how you fight: guarded, steady, bold or reckless.

    Each trades attack against defence, and has the upper hand over one of the others. In a fight,
    its name alone changes your stance and goes straight on to the exchange. See `help stances`.

    > stance bold
    > guarded
    """
    chosen = _named(Stance, which, "The stances are {}.")
    _prepare(turn, Changes(stance=chosen))


@command("defend|defence|defense", "defend|defence|defense <how:word>", "defend with|by <how:word>")
def defend(turn: Turn, how: str = "") -> None:
    """Choose your defence: block, parry or dodge.

    Until you choose, and after `defend auto`, you use whichever is likeliest against the foe's
    weapon. In a fight, its name alone changes your defence and goes on. See `help defences`.

    > defend parry
    > defend auto
    > dodge
    """
    if how.lower() in _AUTO:
        turn.actor.defence, how = None, ""
    chosen = _named(Defence, how, "The defences are {}; `defend auto` picks for you.")
    _prepare(turn, Changes(defence=chosen))


@command("burn", "burn <points:word>", "burn <points:word> momentum")
def burn(turn: Turn, points: str = "all") -> None:
    """Spend momentum on every roll of the next exchange: all you have, or so many points.

    > burn
    > burn 1
    > burn none
    """
    _prepare(turn, Changes(burn=_points(points)))
