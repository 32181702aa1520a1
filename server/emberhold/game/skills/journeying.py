"""Journeys: each leg is an Undertake Journey move, and arriving is the fulfillment roll."""

from functools import partial

from emberhold.content.places import Supply
from emberhold.content.story import JourneySpec
from emberhold.game import breath, movement
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, best_tool
from emberhold.game.attempts.difficulty import AgainstDifficulty
from emberhold.game.bodies import Character
from emberhold.game.choosing import Option, choose, only
from emberhold.game.conditions import holds
from emberhold.game.cues import Cue, cue
from emberhold.game.items import Item
from emberhold.game.parser import command
from emberhold.game.supplies import draw_on, supply_on
from emberhold.game.tracks import marking, moves, road
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Refused, Turn
from emberhold.rules.terms import Hit, Result
from emberhold.text import words

_FELT = {
    Result.CRITICAL_SUCCESS: "You find a short cut, dry and firm.",
    Result.SUCCESS: "The miles go steadily by.",
    Result.FAILURE: "The way forks, and you lose time choosing.",
    Result.CRITICAL_FAILURE: "You have passed that stone before.",
}
_LEG = {
    Hit.STRONG: Prospect(2, "a good leg", "you make progress"),
    Hit.WEAK: Prospect(1, "a hard leg", "you make progress, but eat twice the rations"),
    Hit.MISS: Prospect(0, "you meet a peril", "you make no progress, and meet a peril"),
}


class Journeying(AgainstDifficulty):
    kind = "journey"
    doing = "finding the way"
    needs_light = False

    @property
    def stamina(self) -> int:
        return self.rules.journeys.stamina

    def check(self) -> None:
        track = self.world.find(Track, self.attempt.target)
        if not track or not isinstance(spec := track.spec, JourneySpec):
            raise Refused("You are no longer on that road.")
        self.track, self.spec, self.difficulty = track, spec, spec.difficulty

    @property
    def travellers(self) -> list[Character]:
        return [each for copy in road.fellow_travellers(self.track) for each in copy.audience]

    def _rations(self, eater: Character) -> tuple[Character, Item] | None:
        """A traveller's own, or else a companion's."""
        found = ((each, supply_on(each, Supply.RATIONS)) for each in (eater, *self.travellers))
        return next(((owner, item) for owner, item in found if item), None)

    def circumstances(self) -> Modifiers:
        hungry = not self._rations(self.turn.player)
        return [("no rations", -self.rules.journeys.hunger_penalty * hungry)]

    def opening(self) -> None:
        self.turn.narrate("{Actor} {look/looks} for the way along {track}.", track=self.track)

    def describe(self, result: Result) -> str:
        return _FELT[result]

    def prospect(self, points: int, result: Result | None) -> Prospect:
        return _LEG[self.outcome(points).hit]

    def settle(self) -> None:
        turn, spec = self.turn, self.spec
        outcome = self.outcome(self.attempt.points)
        copies, travellers = road.fellow_travellers(self.track), self.travellers
        turn.broadcast(travellers, f"{self.track.called()}: {_LEG[outcome.hit].brief}.")
        for eater in travellers * (2 if outcome.hit is Hit.WEAK else 1):
            if meal := self._rations(eater):
                draw_on(turn.by(meal[0]), meal[1])
        self.conclude(self.difficulty, journey=spec.id)
        moves.make(turn, copies, outcome)
        stop = road.waypoint(self.track, spec)
        for traveller in travellers:
            movement.carry_off(turn.by(traveller), stop)
        if outcome.hit is Hit.MISS:
            turn.then(partial(self._peril, travellers, stop))

    def _peril(self, travellers: list[Character], room: str) -> None:
        if self.spec.perils:
            peril = self.world.dice.choose(self.spec.perils)
            cue(
                self.turn, peril, Cue(f"{self.spec.id}/peril", self.spec.origin, travellers, [room])
            )
            return
        for traveller in travellers:
            breath.spend(self.turn.by(traveller), traveller.full_stamina / 2)
            self.turn.by(traveller).tell("You lose the way, and are worn out finding it again.")


@command("journey|travel <which:text>", "journey|travel", attempt=True)
def journey(turn: Turn, order: str, which: str = "") -> None:
    """Set out along a road, or travel its next leg.

    Each leg is an attempt that eats rations. A hit marks progress; a miss meets a peril. Once the
    end is within reach, `fulfill` to arrive. `abandon` turns back. A leader takes their party.

    > journey
    > journey moor road, wise
    """
    track, spec = road.journey_of(turn.player) or _set_out(turn, which)
    stages.begin(turn, Journeying, spec.skill, track.id, order, best_tool(turn.actor, spec.skill))


def _set_out(turn: Turn, which: str) -> tuple[Track, JourneySpec]:
    world, here = turn.world, turn.room
    found = here.roads or _roads_through(turn)
    ends = {r.id: world.atlas.rooms[r.far_end(here.id)] for r in found}
    roads = [Option(r.name, r, f"{ends[r.id].name} to") for r in found]
    nothing = "No road for a journey starts here."
    spec = (choose(turn, which, roads, nothing) if which else only(roads, nothing)).value
    if not holds(world, spec, turn.actor):
        raise Refused("You cannot take {road} now.", road=spec.name)
    tracks = []
    for traveller in (turn.player, *movement.followers(turn)):
        track = marking.start(turn, spec, traveller.id)
        track.origin, track.shared = spec.to if here.id == spec.to else spec.from_, True
        tracks.append(track)
        template = "You set out on {track}, {rank} journey to {end}."
        turn.by(traveller).tell(
            template, track=track, rank=words.indefinite(spec.rank.label), end=ends[spec.id].name
        )
    return tracks[0], spec


def _roads_through(turn: Turn) -> list[JourneySpec]:
    """The way on for one who has been put down at a waypoint that has no exit."""
    specs = () if turn.room.exits else turn.world.atlas.tracks.values()
    return [s for s in specs if isinstance(s, JourneySpec) and turn.room.id in s.waypoints]


movement.WAKERS.append(road.forget_left_roads)
