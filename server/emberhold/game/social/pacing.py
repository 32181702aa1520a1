"""How often a player may do the things that cost everyone else something."""

from emberhold.game.bodies import Character, player_named
from emberhold.game.scopes import SELF
from emberhold.game.turn import Errand, Refused, Turn
from emberhold.rules.rulebook import Pace
from emberhold.text import words


def pace(character: Character, deed: str) -> None:
    """Each deed runs up a debt of time. It is a flag, so logging in again does not clear it."""
    world = character.world
    rule: Pace = getattr(world.rules.paces, deed)
    owed = world.flagged(character.id, f"pace/{deed}")
    if (wait := owed - (rule.burst - 1) * rule.every) > 0:
        raise Refused("Not so fast: try that again in {wait}.", wait=words.duration(wait))
    world.flag(character.id, f"pace/{deed}", owed + rule.every)


def look_up(turn: Turn, name: str, errand: Errand) -> None:
    """Give the errand whoever has this name. One who is away must be fetched, so that is paced."""
    if found := turn.player if name.lower() in SELF else player_named(turn.world, name):
        return errand(turn, found)
    pace(turn.player, "lookup")
    return turn.send_for(name, errand)


def known(found: Character | None, name: str) -> Character:
    if not found:
        raise Refused("There is no character called {name}.", name=words.excerpt(name))
    return found
