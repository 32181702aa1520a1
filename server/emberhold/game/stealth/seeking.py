"""The two attempts of Awareness: searching a room, and listening to those next to it."""

from emberhold.content.atlas import Exit
from emberhold.game.attempts.attempt import Modifiers, Prospect, Skill
from emberhold.game.bodies import Body, Npc, bodies_in, by_kind
from emberhold.game.sights import open_ways
from emberhold.game.stealth import hiding
from emberhold.game.turn import Refused
from emberhold.rules import prs
from emberhold.rules.terms import Detection, Result, Tier
from emberhold.text import words
from emberhold.text.style import Style

NOTHING = Prospect(0, "you make out nothing")
WHERE = Prospect(1, "you hear where people are")
HOW_MANY = Prospect(2, "you hear how many", "you hear how many people are where")
WHO = Prospect(3, "you hear who", "you hear who is where")
_HEARD = {Tier.CATASTROPHIC: NOTHING, Tier.CRUDE: NOTHING, Tier.ROUGH: WHERE, Tier.NORMAL: HOW_MANY}


class Seeking(Skill):
    @property
    def stamina(self) -> int:
        return self.rules.stealth.stamina

    def check(self) -> None:
        """Any room will do."""

    @property
    def _lately(self) -> str:
        return f"sought/{self.kind}"

    def admit(self) -> None:
        if wait := self.world.flagged(self.turn.actor.id, self._lately):
            template = "You have only just been {doing}. Give it {time}."
            raise Refused(template, doing=self.doing, time=words.duration(wait))

    def settle(self) -> None:
        self.world.flag(self.turn.actor.id, self._lately, self.rules.stealth.search_again)
        self.conclude(self.rules.prs.tiers[Tier.ROUGH])


class Searching(Seeking):
    """Nothing that it says depends on whether anyone is there, until they are noticed."""

    kind = "search"
    doing = "searching"

    def circumstances(self) -> Modifiers:
        return [("looking hard", self.rules.stealth.search_bonus)]

    def opening(self) -> None:
        self.turn.narrate("{Actor} {search/searches} the corners and shadows.")

    def describe(self, result: Result) -> str:
        return "You go over it with care." if result.succeeded else "Your attention wanders."

    def prospect(self, points: int, result: Result | None) -> Prospect:
        if points <= 0:
            return Prospect(0, "you learn nothing")
        reach = points + self.rules.stealth.tiers[Detection.HIDDEN] - 1
        return Prospect(
            points, f"you notice up to {reach} SP", f"you notice anyone hiding on up to {reach} SP"
        )

    def settle(self) -> None:
        points = self.attempt.points
        if points <= 0 or not hiding.seek(self.turn, lambda: points):
            self.turn.tell("You find no sign of anyone hiding.")
        super().settle()


class Listening(Seeking):
    """The target is one exit, or nothing for them all. Those who hide are not heard."""

    kind = "listen"
    doing = "listening"
    needs_light = False

    def _ways(self) -> list[Exit]:
        way = self.turn.room.exits.get(self.attempt.target)
        return [way] if way else open_ways(self.turn.actor)

    def opening(self) -> None:
        self.turn.tell("You hold your breath and listen.")
        self.turn.tell_others("{Actor} {stop/stops} to listen.")

    def describe(self, result: Result) -> str:
        return "Small sounds come apart." if result.succeeded else "You hear your own pulse."

    def over(self, points: int, result: Result) -> bool:
        return self.prospect(points, result) is WHO

    def prospect(self, points: int, result: Result | None) -> Prospect:
        return _HEARD.get(prs.tier_of(self.rules.prs, points), WHO)

    def settle(self) -> None:
        ending, lines = self.prospect(self.attempt.points, None), []
        for way in self._ways() if ending.worth else ():
            beyond = bodies_in(self.world, way.to) if way.to != self.turn.actor.holder else []
            if heard := [body for body in beyond if body.cover is None]:
                lines.append(f"{Style.EXIT(words.capital(way.name))}: {_told(heard, ending)}.")
        silence = "You hear nobody nearby." if ending.worth else "You can make nothing out."
        self.turn.show("\n".join(lines) or silence)
        super().settle()


def _told(heard: list[Body], ending: Prospect) -> str:
    if ending is WHERE:
        return "somebody is there"
    if ending is HOW_MANY:
        return "one person" if len(heard) == 1 else f"{words.number(len(heard))} people"
    npcs = [body for body in heard if isinstance(body, Npc)]
    names = [alike[0].several(len(alike)) for alike in by_kind(npcs)]
    if travellers := len(heard) - len(npcs):
        names.append(words.several(travellers, "a traveller"))
    return words.listed(names)
