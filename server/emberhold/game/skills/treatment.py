"""Medicine: the total decides how many boxes of a patient's hurts are cleared."""

from emberhold.game import wounds
from emberhold.game.attempts import stages
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill, best_tool
from emberhold.game.bodies import Body
from emberhold.game.parser import command
from emberhold.game.perception import company
from emberhold.game.tracks.marking import mark
from emberhold.game.tracks.track import Track
from emberhold.game.turn import Refused, Turn
from emberhold.rules import prs
from emberhold.rules.terms import Result, Tier
from emberhold.text import words

SKILL = "medicine"
DIFFICULTY = 1

_FELT = {
    Result.CRITICAL_SUCCESS: "You find just what is wrong, and put it right.",
    Result.SUCCESS: "You clean it, close it and bind it.",
    Result.FAILURE: "The dressing will not sit.",
    Result.CRITICAL_FAILURE: "Your hand slips, and it bleeds afresh.",
}


class Treatment(Skill):
    kind = "treatment"
    doing = "tending wounds"

    @property
    def stamina(self) -> int:
        return self.rules.medicine.stamina

    def check(self) -> None:
        actor = self.turn.actor
        patient = self.world.find(Body, self.attempt.target)
        if not patient or not (patient is actor or patient in dict(company(actor))):
            raise Refused("Your patient is gone.")
        if patient.fighting:
            raise Refused("{The patient} will not keep still in a fight.", patient=patient)
        if not wounds.recoveries(patient):
            raise Refused("{The patient} {have/has} no hurts to tend.", patient=patient)
        self.patient = patient

    def admit(self) -> None:
        if not self._untended():
            raise Refused(
                "You have done all you can. The rest is for rest, remedies or another's hands."
            )

    def _untended(self) -> list[Track]:
        """Each healer has one try at each hurt."""
        return [t for t in wounds.recoveries(self.patient) if self._tended not in t.sources]

    @property
    def _tended(self) -> str:
        return f"treated|{self.turn.actor.id}"

    def circumstances(self) -> Modifiers:
        own = self.patient is self.turn.actor
        return [("your own hurts", -self.rules.medicine.own_penalty * own)]

    def opening(self) -> None:
        whose = "{your/their} own" if self.patient is self.turn.actor else "{patient's}"
        self.turn.narrate("{Actor} {see/sees} to " + whose + " hurts.", patient=self.patient)

    def describe(self, result: Result) -> str:
        return _FELT[result]

    def _boxes(self, points: int) -> int:
        tier = prs.tier_of(self.rules.prs, points)
        if tier is Tier.CATASTROPHIC:
            return -1
        return min(self.rules.medicine.clears[tier], int(sum(t.value for t in self._untended())))

    def prospect(self, points: int, result: Result | None) -> Prospect:
        boxes = self._boxes(points)
        if boxes < 0:
            return Prospect(boxes, "you undo some healing")
        return Prospect(
            boxes, f"you clear {words.counted(boxes, 'box')}" if boxes else "you do no good"
        )

    def settle(self) -> None:
        turn, boxes, hurts = self.turn, self._boxes(self.attempt.points), self._untended()
        for track in hurts:
            track.sources += (self._tended,)
        if boxes > 0:
            turn.narrate("{Actor's} care clears {boxes}.", boxes=words.counted(boxes, "box"))
            wounds.mend(turn.by(self.patient), boxes, hurts)
        elif boxes < 0:
            turn.narrate("{Actor} {do/does} more harm than good.")
            mark(turn, hurts[:1], -1)
        else:
            turn.narrate("{Actor} {do/does} no good, and no harm.")
        self.conclude(DIFFICULTY)


@command("treat|tend|bandage|heal <patient:anybody>", "treat|tend|bandage|heal", attempt=True)
def treat(turn: Turn, order: str, patient: Body | None = None) -> None:
    """Tend wounds with Medicine: your own, or another's.

    The total decides how many boxes are cleared, worst hurts first. Each healer has one try at
    each hurt, and your own are harder to reach.

    > treat me
    > treat bram, wise
    """
    actor = turn.actor
    stages.begin(turn, Treatment, SKILL, (patient or actor).id, order, best_tool(actor, SKILL))
