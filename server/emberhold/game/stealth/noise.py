"""Noise: who hears it, and how far it carries."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from emberhold.game.bodies import Character
from emberhold.game.movement import coming
from emberhold.game.stealth import hiding
from emberhold.game.turn import Turn
from emberhold.text.style import Style


class Loudness(IntEnum):
    SILENT = 0  # nothing at all
    FAINT = 1  # a clean stage of picking, a lid eased open: heard in the room
    PLAIN = 2  # a slipping pick, an ordinary opening: guards next door may hear it
    LOUD = 3  # a snapped pick, a fall, a fight: everyone next door hears it


# Each is given the room of a noise, once the action that made it is over.
EARS: list[Callable[[Turn, str, Loudness], None]] = []


def make(turn: Turn, loudness: Loudness) -> None:
    """The actor makes a noise. What it sounds like in the room is the caller's to tell."""
    if loudness is Loudness.SILENT:
        return
    cost = getattr(turn.world.rules.stealth.noise, loudness.name.lower())
    turn = Turn(turn.world, turn.actor, turn.script)  # a noise is not a player's own words
    hiding.stir(turn, cost, loud=loudness is Loudness.LOUD)
    for ear in EARS:
        turn.then(partial(ear, turn, turn.actor.holder, loudness))


def _carry_next_door(turn: Turn, room: str, loudness: Loudness) -> None:
    world = turn.world
    for way in world.atlas.rooms[room].exits.values() if loudness is Loudness.LOUD else ():
        hearers = [each for each in world.held(Character, way.to) if each is not turn.who]
        if hearers and way.back and way.to != room and not world.flagged(way.to, f"din/{room}"):
            world.flag(way.to, f"din/{room}", world.rules.stealth.guards.respite)
            turn.broadcast(hearers, Style.NOTICE(f"You hear a loud noise {coming(way)}."))


EARS.append(_carry_next_door)
