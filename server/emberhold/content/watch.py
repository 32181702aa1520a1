"""How guards and their rounds are written."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from emberhold.content.fields import Prose, RoomId, Several, Spec, StepTrackId, written_as
from emberhold.content.vocabulary import Guarded


class WatchSpec(Guarded):
    """Its conditions say whom the guard minds seeing in the rooms that it forbids."""

    raises: StepTrackId | None = None
    forbids: Several[RoomId] = ()
    keys: bool = True
    puzzled: Prose = "What was that?"
    challenge: Prose = "You there! Stand where you are!"
    satisfied: Prose = "Nothing. I must be hearing things."


@written_as("switch")
def _yes_or_no(written: Any) -> Any:
    answers: dict[str, Any] = {"true": {}, "yes": {}, "false": None, "no": None}
    return answers.get(written.lower(), written) if isinstance(written, str) else written


Watch = Annotated[WatchSpec | None, BeforeValidator(_yes_or_no)]


class Patrolling(Spec):
    """The part of a post that sends its NPC about."""

    wanders: Several[RoomId] = ()
    patrol: Several[RoomId] = ()

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if self.wanders and self.patrol:
            raise ValueError("give 'wanders' for any order or 'patrol' for a fixed one, not both")
        return self

    def stops(self, home: str) -> list[str]:
        """The patrol's rooms from the post onwards, whether or not it names the post itself."""
        rooms = [home, *self.patrol]
        stops = [room for at, room in enumerate(rooms) if not at or room != rooms[at - 1]]
        return stops[:-1] if len(stops) > 1 and stops[-1] == home else stops
