"""A trade between two players. An offer only points at things: nothing moves until the swap."""

from emberhold.game import movement
from emberhold.game.bodies import Body, Character
from emberhold.game.items import Item, outermost, unpacked
from emberhold.game.ledger import Record, record
from emberhold.game.locks import lock_of, to_hand
from emberhold.game.turn import Turn


@record("offers")
class Offer(Record):
    """One side of a trade. Until the partner has one that points back, it is an invitation."""

    partner: str
    items: tuple[str, ...] = ()
    coins: int = 0
    shown: tuple[str, ...] = ()  # each thing, at any depth, as both players last saw it
    agreed: bool = False
    lessened_at: float = 0

    @property
    def owner(self) -> Character:
        owner = self.world.find(Character, self.holder)
        assert owner
        return owner

    @property
    def answer(self) -> Offer | None:
        theirs = self.world.find(Offer, f"offer@{self.partner}")
        return theirs if theirs and theirs.partner == self.holder else None

    @property
    def things(self) -> list[Item]:
        """Those that its owner still has to hand."""
        offered = set(self.items)
        return outermost([item for item in to_hand(self.owner) if item.id in offered])

    def revise(self, things: list[Item], coins: int) -> bool:
        """Make this the offer. If that is any change, nobody has agreed to it."""
        things, coins = outermost(things), min(coins, self.owner.coins)
        shown = tuple(map(_state, unpacked(things)))
        if set(shown) == set(self.shown) and coins == self.coins:
            return False
        if coins < self.coins or not set(shown) >= set(self.shown):
            self.lessened_at = self.world.now
        self.items, self.coins, self.shown = tuple(item.id for item in things), coins, shown
        for side in filter(None, (self, self.answer)):
            side.agreed = False
        return True


def _state(item: Item) -> str:
    lock = lock_of(item.world, item)
    fastening = (lock.state, lock.fitted and lock.fitted.id) if lock else ""
    return f"{item.id} {item.die} {item.coins} {item.title} {item.stamp} {fastening}"


def offer_of(body: Body) -> Offer | None:
    return body.world.find(Offer, f"offer@{body.id}")


def asks(body: Body, me: Character) -> bool:
    theirs = offer_of(body)
    return theirs is not None and theirs.partner == me.id and not me.ignores(theirs.owner.voice)


def call_off(turn: Turn) -> None:
    """End the actor's trade or invitation, if there is one."""
    if not (mine := offer_of(turn.actor)):
        return
    if theirs := mine.answer:
        template = "Your trade with {name} is off. Nothing has changed hands."
        turn.tell(template, name=theirs.owner.called())
        if turn.actor.cover is None:  # or it would tell when they slipped away
            turn.by(theirs.owner).tell(template, name=turn.actor.called())
        turn.world.destroy(theirs)
    turn.world.destroy(mine)


movement.WAKERS.append(call_off)
