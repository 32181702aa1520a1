"""Who keeps a shop here, and whether they will serve."""

import re

from emberhold.game import npcs, scopes
from emberhold.game.attempts import stages
from emberhold.game.bodies import Npc
from emberhold.game.conditions import holds
from emberhold.game.perception import is_dark
from emberhold.game.trade.shops import Dealing
from emberhold.game.turn import Refused, Turn
from emberhold.text import words
from emberhold.text.style import Style

_OTHER_PARTY = re.compile(r".+ (?:from|to) (.+)", re.IGNORECASE)


def keepers_here(turn: Turn) -> list[Npc]:
    here = (each for each in scopes.others(turn) if isinstance(each, Npc) and each.spec.shop)
    return list({each.kind: each for each in here}.values())


def dealings_with(turn: Turn, keeper: Npc | None) -> list[Dealing]:
    """With the keeper who was named, or with each one here who will serve."""
    if keeper and not keeper.spec.shop:
        raise Refused("{The npc} keeps no shop.", npc=keeper)
    if not (keepers := [keeper] if keeper else keepers_here(turn)):
        dark = is_dark(turn.world, turn.room)
        raise Refused("It is too dark to shop." if dark else "Nobody keeps a shop here.")
    stages.check_free(turn.actor)
    refusals = [_unwilling(turn, each) for each in keepers]
    if refusals[0] and all(refusals):
        raise refusals[0]
    return [Dealing(k, turn.player) for k, why in zip(keepers, refusals, strict=True) if not why]


def _unwilling(turn: Turn, keeper: Npc) -> Refused | None:
    assert keeper.spec.shop
    if keeper.fighting or any(occupied(keeper) for occupied in npcs.OCCUPIED):
        return Refused("{The keeper} is busy.", keeper=keeper)
    if not holds(turn.world, keeper.spec.shop, turn.actor):
        said = Style.SPEECH(keeper.spec.shop.refusal)
        return Refused('{The keeper} says, "{words}"', keeper=keeper, words=said)
    return None


def check_party(turn: Turn, what: str) -> None:
    """In `rope to bram` the fault is with Bram, and not with the goods."""
    if party := _OTHER_PARTY.fullmatch(what):
        named = words.keywords(party[1]) - words.ARTICLES
        for other in scopes.others(turn):
            if named == other.words and not isinstance(other, Npc):
                raise Refused("{Other} keeps no shop, but you could `trade`.", other=other)
