"""Timers that are set at most once at a time."""

from collections.abc import Callable

from emberhold.net.twisted_types import Clock, Timer


class Alarms:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._set: dict[Callable[[], None], Timer] = {}

    def set(self, after: float, action: Callable[[], None]) -> None:
        """Unless one is set for this action already."""

        def ring() -> None:
            del self._set[action]
            action()

        if action not in self._set:
            self._set[action] = self._clock.callLater(after, ring)

    def cancel(self) -> None:
        while self._set:
            self._set.popitem()[1].cancel()
