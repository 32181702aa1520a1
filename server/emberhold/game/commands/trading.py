"""Safe trades between players."""

from emberhold.game import scopes, stock
from emberhold.game.attempts import stages
from emberhold.game.bodies import Body, Character
from emberhold.game.choosing import choose_many, is_everything, only
from emberhold.game.events import emit
from emberhold.game.items import money, unpacked
from emberhold.game.locks import to_hand
from emberhold.game.parser import command
from emberhold.game.stealth import hiding
from emberhold.game.trade import coins
from emberhold.game.trade.goods import EVERY_COIN, goods, spelt_out, sum_in
from emberhold.game.trade.loads import burden, is_overloaded
from emberhold.game.trade.offers import Offer, asks, call_off, offer_of
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

NO_TRADE = "You are not trading. To begin, `trade` with someone by name."


@command("trade|barter with <other:body>", "trade|barter <other:body>", "trade|barter")
def trade(turn: Turn, other: Body | None = None) -> None:
    """Ask another player to trade, take up their asking, or see how your trade stands.

    Each of you can `offer` things and coins. Nothing moves until both `agree` to the same offers.

    > trade bram
    > trade
    > trade cancel
    """
    me, mine = turn.player, offer_of(turn.actor)
    if mine and (theirs := mine.answer):
        if other and other is not theirs.owner:
            raise Refused("You are trading already. To stop, `trade cancel`.")
        if _stands(turn) and not _catch_up(turn, mine, theirs):
            turn.show(_table(mine, theirs))
        return None
    other = other or only([each for each in scopes.others(turn) if asks(each, me)], NO_TRADE)
    if not isinstance(other, Character):
        raise Refused("A trade is between players. At a shop, try `list`.")
    stages.check_free(me)
    if me.ignores(other.voice):
        raise Refused("You are ignoring {other}.", other=other)
    if other.fighting or not other.linked:
        raise Refused("{Other} is in no state to trade.", other=other)
    if mine and mine.partner == other.id:
        raise Refused("{Other} has yet to answer.", other=other)
    asked = asks(other, me)
    call_off(turn)
    turn.world.add(Offer(id=f"offer@{me.id}", holder=me.id, partner=other.id))
    hiding.reveal(turn)
    if not asked:
        return _invite(turn, other)
    for each, partner in ((me, other), (other, me)):
        template = "You are trading with {other}: `offer` things or coins, then `agree`."
        turn.by(each).tell(template, other=partner)
    return None


def _invite(turn: Turn, other: Character) -> None:
    turn.tell("You ask {other} to trade.", other=other)
    template = "{Other} would like to trade with you. To begin, `trade {name}`."
    turn.aloud().by(other).tell(template, other=turn.actor, name=turn.player.name.lower())


@command(
    "trade|barter cancel|stop|end|off|decline|no",
    "decline|cancel",
    "decline|cancel trade",
    part_of="trade",
)
def cancel(turn: Turn) -> None:
    me, mine = turn.player, offer_of(turn.actor)
    asking = [] if mine else [each for each in scopes.others(turn) if asks(each, me)]
    if not (mine or asking):
        raise Refused("You are not trading, and nobody here has asked you to.")
    if mine and not mine.answer:
        turn.tell("You no longer ask to trade.")
    call_off(turn)
    for other in asking:
        turn.world.destroy(offer_of(other))
        turn.tell("You decline to trade with {other}.", other=other)
        turn.aloud().by(other).tell("{Other} declines to trade.", other=me)


def _stands(turn: Turn) -> tuple[Offer, Offer] | None:
    """The actor's side and the other. A trade that cannot go on ends here."""
    me, mine = turn.player, offer_of(turn.actor)
    if not mine or not (theirs := mine.answer):
        raise Refused("You have asked to trade, and had no answer yet." if mine else NO_TRADE)
    for one, other in ((me, theirs.owner), (theirs.owner, me)):
        if one.fighting or one.ignores(other.voice) or other not in scopes.others(turn.by(one)):
            call_off(turn)
            return None
    stages.check_free(me)
    return mine, theirs


def _described(offer: Offer) -> str:
    return words.listed([*spelt_out(offer.things), *[money(offer.coins)] * bool(offer.coins)])


def _table(mine: Offer, theirs: Offer) -> str:
    agreed = Style.GOOD(" Agreed.")
    return (
        f"  You give {_described(mine)}.{agreed * mine.agreed}\n"
        f"  {theirs.owner.called()} gives {_described(theirs)}.{agreed * theirs.agreed}"
    )


def _announce(turn: Turn, mine: Offer, theirs: Offer, template: str) -> None:
    for side, other in ((mine, theirs), (theirs, mine)):
        turn.by(side.owner).tell(template, who=turn.actor)
        turn.by(side.owner).show(_table(side, other))


def _catch_up(turn: Turn, mine: Offer, theirs: Offer) -> bool:
    """Things on offer may have been dropped, spent, used or repacked since they were shown."""
    changed = [side.revise(side.things, side.coins) for side in (mine, theirs)]
    if any(changed):
        template = "What is on offer has changed. Look it over before you `agree`:"
        _announce(turn, mine, theirs, template)
    return any(changed)


@command("offer <what:text>", "trade|barter add|offer <what:text>")
def offer(turn: Turn, what: str) -> None:
    """Add things or coins to your side of a trade. They stay with you until both agree.

    > offer rope
    > offer 2 torches and 15 coins
    """
    if not (sides := _stands(turn)):
        return
    mine, theirs = sides
    _catch_up(turn, mine, theirs)
    me, offered = turn.player, set(unpacked(mine.things))
    added = goods(turn, what, sorted(to_hand(me), key=lambda item: (item in offered, item.in_use)))
    things = list(dict.fromkeys([*mine.things, *added.items]))
    if sum_in(what)[0] != EVERY_COIN and mine.coins + added.coins > me.coins:
        raise Refused("You have only {coins} more to offer.", coins=money(me.coins - mine.coins))
    if not mine.revise(things, mine.coins + added.coins):
        raise Refused("That is on offer already.")
    if len(mine.shown) > (most := turn.world.rules.trades.most):
        raise Refused("An offer is at most {most} things.", most=most)
    _announce(turn, mine, theirs, "{Who} {add/adds} to the offer:")


@command("retract <what:text>", "trade|barter remove|retract <what:text>")
def retract(turn: Turn, what: str) -> None:
    """Take things or coins back from your side of a trade.

    > retract rope
    > retract 5 coins
    > retract all
    """
    if not (sides := _stands(turn)):
        return
    mine, theirs = sides
    _catch_up(turn, mine, theirs)
    everything = is_everything(what)
    count, rest = (EVERY_COIN, "") if what.lower() == "coins" else sum_in(what)
    back = mine.things if everything else []
    if rest and not everything:
        back = choose_many(turn, rest, mine.things, "You have offered no {phrase}.")
    if count > mine.coins:
        raise Refused("You have offered {coins}.", coins=money(mine.coins))
    left = 0 if everything or count == EVERY_COIN else mine.coins - count
    if not mine.revise([item for item in mine.things if item not in back], left):
        raise Refused("There is nothing like that to take back.")
    _announce(turn, mine, theirs, "{Who} {take/takes} something back:")


@command("agree", "trade|barter agree|accept|confirm", "accept trade", spelt_out=True)
def agree(turn: Turn) -> None:
    """Agree to a trade as it stands. Any change to either offer takes back both agreements.

    > agree
    """
    if not (sides := _stands(turn)) or _catch_up(turn, *sides):
        return
    mine, theirs = sides
    world, me = turn.world, turn.player
    if not any(side.items or side.coins for side in sides):
        raise Refused("Nothing is on offer yet.")
    if mine.agreed:
        raise Refused("You have agreed, and {other} has yet to.", other=theirs.owner)
    # Or a cheat could take something back just as the other was typing.
    if world.now < theirs.lessened_at + world.rules.trades.second_look * me.time_factor:
        template = "{Other} has only just changed the offer. Read it, then `agree` again."
        raise Refused(template, other=theirs.owner)
    mine.agreed = True
    if theirs.agreed:
        _swap(turn, mine, theirs)
    else:
        _announce(turn, mine, theirs, "{Who} {agree/agrees}. It is done once both `agree`:")


def _swap(turn: Turn, mine: Offer, theirs: Offer) -> None:
    pairs = ((mine, theirs), (theirs, mine))
    before = {side: burden(side.owner) for side, _ in pairs}
    things = {side: side.things for side, _ in pairs}
    for side, other in pairs:
        turn.by(side.owner).tell(
            "Done. You give {other} {given}, and get {got}.",
            other=other.owner,
            given=_described(side),
            got=_described(other),
        )
    for side, other in pairs:
        stock.move_all(things[side], other.holder)
        coins.pour(side.owner, other.owner, side.coins)
    for side, other in pairs:
        too_rich = other.coins > side.coins and side.owner.coins > turn.world.rules.coins.most
        if too_rich or is_overloaded(side.owner, before[side]):
            raise Refused("{Who} cannot carry that much. Change the offers.", who=side.owner)
        for item in things[side]:
            emit(turn.by(side.owner), "give", item.kind)
    turn.world.destroy(mine)
    turn.world.destroy(theirs)
