"""Keeps the garbage collector's pauses short, however many are connected."""

import gc

CROWD = 500  # connections


class Sweeper:
    """A crowd's objects are frozen, since walking them all would stall play.

    Cycles that they leave behind are collected each time that as many have left as remain.
    """

    def __init__(self) -> None:
        self._gone_before: int | None = None  # when the freezing began
        gc.freeze()  # the code and the world's definitions
        gc.set_threshold(3000, 2, 10)
        gc.enable()

    def tend(self, present: int, gone: int) -> None:
        """Call this once a second."""
        if self._gone_before is not None and gone - self._gone_before >= max(present, CROWD):
            self._gone_before = None
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        elif present >= CROWD:
            self._gone_before = gone if self._gone_before is None else self._gone_before
            gc.collect(1)
            gc.freeze()
