"""How one observer stands towards one who is hiding."""

from emberhold.game.bodies import Body
from emberhold.game.ledger import Record, record
from emberhold.rules.terms import Detection


@record("regards")
class Regard(Record):
    """Held by the one who hides, for as long as they do."""

    observer: str
    points: int = 0  # the observer's total, and what noise has added to it since
    tier: Detection = Detection.GHOST
    rolled_at: float = 0
    checks: int = 0  # how often they have looked again
    next_check: float = 0


@record("haunts")
class Haunt(Record):
    """How often its holder has lately tried to go unseen in one room."""

    tries: int = 0
    until: float = 0


def regard_of(observer: Body, hider: Body) -> Regard | None:
    return hider.world.find(Regard, f"regard@{hider.id}/{observer.id}")


def begin_regard(observer: Body, hider: Body, tier: Detection) -> Regard:
    hider.world.destroy(regard_of(observer, hider))
    id_ = f"regard@{hider.id}/{observer.id}"
    return hider.world.add(Regard(id=id_, holder=hider.id, observer=observer.id, tier=tier))


def tries_in(body: Body, room: str) -> int:
    haunt = body.world.find(Haunt, f"haunt@{body.id}/{room}")
    return haunt.tries if haunt and haunt.until > body.world.now else 0


def count_try(body: Body, room: str) -> None:
    world, id_ = body.world, f"haunt@{body.id}/{room}"
    for old in world.held(Haunt, body.id):
        if old.until <= world.now:
            world.destroy(old)
    haunt = world.find(Haunt, id_) or world.add(Haunt(id=id_, holder=body.id))
    haunt.tries += 1
    haunt.until = world.now + world.rules.stealth.memory
