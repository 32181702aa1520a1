"""A line that was refused, and what it names."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from emberhold.game import scopes
from emberhold.game.bodies import Body
from emberhold.game.interpreter import forms_for
from emberhold.game.items import Item
from emberhold.game.locks import to_hand
from emberhold.game.parser import VERBS
from emberhold.game.perception import is_dark
from emberhold.game.skills.general import FILLER
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.sentence import commands_marked

MOST_SUGGESTED = 3

_IDLE = FILLER | {"is", "are"}


@lru_cache(maxsize=16384)
def _stems(known: frozenset[str]) -> frozenset[str]:
    return frozenset(map(words.stem, known))


@dataclass
class Slip:
    turn: Turn
    verb: str
    rest: str
    refusal: Refused

    @cached_property
    def nouns(self) -> list[str]:
        return [words.stem(word) for word in words.split(self.rest) if word not in _IDLE]

    def names(self, known: frozenset[str]) -> bool:
        """By whole words, since a guess has no business with abbreviations."""
        return bool(self.nouns) and _stems(known).issuperset(self.nouns)

    @cached_property
    def unknown(self) -> bool:
        return not forms_for(self.turn.player, self.verb) and self.verb not in VERBS

    @cached_property
    def unfound(self) -> bool:
        """Whether it failed for want of a verb, or of the thing that it named."""
        return self.unknown or bool(self.refusal.roles.keys() & {"phrase", "typed", "usage"})

    @cached_property
    def people(self) -> list[Body]:
        others = scopes.others(self.turn) if self.nouns else []
        return [each for each in others if self.names(each.words)]

    @cached_property
    def things(self) -> list[Item]:
        dark = is_dark(self.turn.world, self.turn.room)
        seen = to_hand(self.turn.actor) if dark else scopes.near(self.turn)
        return [each for each in seen if self.names(each.words)]

    @cached_property
    def scenery(self) -> str:
        room = self.turn.room
        details = () if is_dark(self.turn.world, room) else room.spec.details
        return next((name for name in details if self.names(words.keywords(name))), "")


Guess = str | Refused | None  # a line to obey instead, or what to say


def suggest(*lines: str, lead: str = "You could") -> Refused:
    typed = words.listed(
        (f"`{line}`" for line in list(dict.fromkeys(lines))[:MOST_SUGGESTED]), "or"
    )
    return Refused("{advice}", advice=commands_marked(f"{lead} {typed}."))
