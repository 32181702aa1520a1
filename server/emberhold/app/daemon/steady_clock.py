"""Time that never jumps. When the system clock is set, this one drifts towards it."""

import time

from emberhold.app.reactor import reactor

DRIFT = 0.1  # seconds gained or lost in each second


class SteadyClock:
    def __init__(self) -> None:
        self.offset = time.time() - time.monotonic()

    def seconds(self) -> float:
        return time.monotonic() + self.offset

    def drift(self) -> None:
        """Call this once a second."""
        self.offset += max(-DRIFT, min(DRIFT, time.time() - self.seconds()))

    def drive_reactor(self) -> None:
        """Twisted's own timers follow the system clock, jumps and all."""
        vars(reactor)["seconds"] = self.seconds
