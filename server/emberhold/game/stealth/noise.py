"""Noise: who hears it, and how far it carries."""

from enum import IntEnum

from emberhold.game.turn import Turn


class Loudness(IntEnum):
    """`make` takes these or their numbers."""

    SILENT = 0  # nothing at all
    FAINT = 1  # a clean stage of picking, a lid eased open: heard in the room
    PLAIN = 2  # a slipping pick, an ordinary opening: guards next door may hear it
    LOUD = 3  # a snapped pick, a fall, a fight: everyone next door hears it


def make(turn: Turn, loudness: int) -> None:
    """The actor makes a noise. What it sounds like in the room is the caller's to tell."""
