"""A token bucket."""

_ROUNDING = 1e-6  # or a wait could end a hair short, and be followed by one too small to pass


class Allowance:
    __slots__ = ("_burst", "_checked", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._left = burst
        self._checked = 0.0

    def wait(self, now: float) -> float:
        """Seconds until there is a whole token to spend."""
        if now > self._checked:  # the system clock may be set back
            self._left = min(self._left + (now - self._checked) * self._rate, self._burst)
        self._checked = now
        return 0.0 if self._left >= 1 - _ROUNDING else (1 - self._left) / self._rate

    def spend(self, tokens: float) -> None:
        """May leave a debt, which lengthens the next wait."""
        self._left -= tokens
