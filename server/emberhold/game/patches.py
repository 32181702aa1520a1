"""Herb patches. Growth and healing are worked out from the clock when someone looks."""

from emberhold.content.atlas import Room
from emberhold.content.places import PatchSpec
from emberhold.game.ledger import Record, record
from emberhold.game.world import World
from emberhold.text import words
from emberhold.text.sentence import Noun
from emberhold.text.style import Style


@record("patches")
class Patch(Record, Noun):
    """Held by its room. Both counts are as of their own times."""

    herb: str
    picked: int = 0
    picked_at: float = 0
    damaged: int = 0
    damaged_at: float = 0

    @property
    def spec(self) -> PatchSpec:
        return next(
            p for p in self.world.atlas.rooms[self.holder].spec.patches if p.herb == self.herb
        )

    @property
    def name(self) -> str:
        herb = words.bare(self.world.atlas.items[self.herb].name)
        return self.spec.name or f"patch of {herb.partition(' of ')[2] or herb}"

    @property
    def words(self) -> frozenset[str]:
        return (
            words.keywords(f"{self.name} patch herbs plants")
            | self.world.atlas.items[self.herb].words
        )

    def called(self, definite: bool = False) -> str:
        return Style.THING((words.definite if definite else words.indefinite)(self.name))

    @property
    def damage(self) -> int:
        return self._left(self.damaged, self.damaged_at, self.spec.healing)[0]

    @property
    def stock(self) -> int:
        picked = self._left(self.picked, self.picked_at, self.spec.regrow)[0]
        return max(0, self.spec.stock - picked - self.damage)

    @property
    def next_growth(self) -> float:
        """Seconds until there is one more to gather."""
        spec = self.spec
        losses = (
            (self.picked, self.picked_at, spec.regrow),
            (self.damaged, self.damaged_at, spec.healing),
        )
        waits = (self._left(*loss)[1] + loss[2] for loss in losses if self._left(*loss)[0])
        return min(waits, default=self.world.now) - self.world.now

    def pick(self, count: int) -> None:
        left, self.picked_at = self._left(self.picked, self.picked_at, self.spec.regrow)
        self.picked = left + count

    def trample(self, count: int) -> None:
        """Standing plants go first, then those that were growing back."""
        count = max(0, min(count, self.spec.stock - self.damage))
        self.pick(min(0, self.stock - count))
        left, self.damaged_at = self._left(self.damaged, self.damaged_at, self.spec.healing)
        self.damaged = left + count

    def _left(self, lost: int, since: float, period: float) -> tuple[int, float]:
        """What is still missing, and when the next one began to come back."""
        back = int(max(0, self.world.now - since) // period)
        if back >= lost:
            return 0, self.world.now
        return lost - back, since + back * period if back else since


def patches_in(world: World, room: Room) -> list[Patch]:
    found = (world.find(Patch, f"patch@{spec.id}") for spec in room.spec.patches)
    return [patch for patch in found if patch]


def plant(world: World, room: Room) -> None:
    for spec in room.spec.patches:
        if f"patch@{spec.id}" not in world.records:
            world.add(Patch(id=f"patch@{spec.id}", holder=room.id, herb=spec.herb))
