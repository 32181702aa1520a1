"""Keeps the garbage collector's pauses short, however many are connected."""

import gc

CROWD = 500  # connections


class Sweeper:
    """A crowd's objects are frozen, since walking them all would stall play.

    What the frozen leave behind in cycles is collected once those who have gone outnumber those who
    remain by `turnover` to one.
    """

    def __init__(self, turnover: int) -> None:
        self._turnover = turnover
        self._gone_before: int | None = None  # when the freezing began
        gc.freeze()  # the code and the world's definitions
        gc.set_threshold(3000, 2, 10)
        gc.enable()

    def tend(self, present: int, gone: int) -> None:
        """Call this once a second."""
        enough = max(self._turnover * present, CROWD)
        if self._gone_before is not None and gone - self._gone_before >= enough:
            self._gone_before = None
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        elif present >= CROWD:
            self._gone_before = gone if self._gone_before is None else self._gone_before
            gc.collect(1)
            gc.freeze()
