"""The rules of coins, shops, trades, storage and litter."""

from emberhold.content.atlas import Atlas
from emberhold.game.help.pages import Text, table, topic
from emberhold.rules.rulebook import Rules
from emberhold.text.words import duration, listed

_MOST_NAMED = 8


@topic("coins", see="purse, shops, trading, storage")
def coins(rules: Rules, atlas: Atlas) -> Text:
    """Money: getting it, handing it over and losing it."""
    yield f"""You begin with {rules.coins.start} coins. More come from selling what you gather, make
        or win, and from those you do work for. They weigh nothing, and a purse holds up to
        {rules.coins.most:,}.

        > give 5 coins to bram
        > put 20 coins in chest
        > get coins from chest

        `drop all` leaves your purse alone. A defeat costs {rules.coins.defeat}% of
        the coins that you have with you, but none of those in storage."""


@topic("shops", also="prices, shopping, selling, buying", see="list, buy, sell, value, coins")
def shops(rules: Rules, atlas: Atlas) -> Text:
    """What shops ask and pay, and why."""
    shops = rules.shops
    yield f"""At its usual stock, a shop asks what a thing is worth and pays {shops.offer}% of that.
        It buys only what it deals in.

        - A shortage raises both prices by up to {shops.swing}%, and plenty lowers what it asks.
        - Each one above its usual stock takes {shops.glut}% off its offer, until it wants no more.
        - Stock comes one nearer the usual every {duration(shops.restock)}, in most shops.
        - Persuasion moves prices your way, by {shops.haggle}% at a skill of 100.
        - A torch or the like is worth less as its countdown die runs down.

        > value all
        > sell all comfrey
        > buy 2 torches

        Quality counts most:"""
    yield table("Quality | Worth", ((tier.label, f"{n}%") for tier, n in shops.quality.items()))
    yield f"""Others can buy what you sell, with its quality, name and maker's mark, for
        {duration(shops.keep)}. A shop shows the best {shops.second_hand} such pieces.

        No shop buys the kit that you began with, or a container with anything in it. `sell all`
        keeps back whatever you could use. What you wear or wield, keys and Legendary pieces are
        sold only when you name one alone."""


@topic("trading", also="trades, swap", see="trade, offer, retract, agree, shops")
def trading(rules: Rules, atlas: Atlas) -> Text:
    """Swapping things with another player, with no need for trust."""
    yield f"""Ask someone to `trade`, and once they do the same each of you can `offer` coins and up
        to {rules.trades.most} things. You both see both offers, with what is in any open container.

        > trade bram
        > offer rope and 10 coins
        > agree

        When both `agree`, everything changes hands at once, if you can both carry it. Any change
        takes back both agreements, and after the other takes something back you cannot agree for
        {duration(rules.trades.second_look)}.

        Nothing leaves your hands until then. Walking away, a fight, a lost link or `trade cancel`
        ends the trade with nothing lost."""


@topic("storage", also="bank, locker", see="deposit, withdraw, litter")
def storage(rules: Rules, atlas: Atlas) -> Text:
    """Keeping things and coins safe."""
    yield f"""You have one store, which holds {rules.storage.most} things of any weight, counting
        what is inside others. Nobody else can reach it, it costs nothing and it is never cleared.
        It will not take a thing of which the world has only one."""
    keeping = [kind for kind, spec in atlas.items.items() if spec.storage]
    rooms = {room for kind in keeping for room in atlas.rooms_with.get(kind, ())}
    names = [r.name for r in atlas.rooms.values() if r.spec.storage or r.id in rooms]
    if names:
        yield f"You can reach it at {listed(list(dict.fromkeys(names))[:_MOST_NAMED], 'or')}."
    else:
        yield "This world has no place at which to reach it."


@topic("litter", see="drop, storage, fit")
def litter(rules: Rules, atlas: Atlas) -> Text:
    """What becomes of things that are left lying."""
    yield f"""What you drop, or put in a container that you do not carry, is cleared away after
        {duration(rules.litter.lies)} in most places. So are coins. One floor takes
        {rules.litter.most:,} things.

        - A chest that is locked with a lock you have fitted stays for
          {duration(rules.litter.locked_away)} after it was last moved or unlocked.
        - A thing of which the world has only one goes back where it came from.
        - What is in `storage` is never cleared."""
