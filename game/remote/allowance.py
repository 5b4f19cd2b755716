"""A token bucket, for everything that may come in a burst but not in a flood."""

import time
from collections.abc import Callable


class Allowance:
    def __init__(self, burst: float, a_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._rate, self._clock = burst, a_second, clock
        self._left, self._counted_at = burst, clock()

    def spend(self, amount: float = 1) -> None:
        self._left = self._now() - amount

    @property
    def wait(self) -> float:
        """The seconds until there is one more to spend."""
        return max(0, 1 - self._now()) / self._rate

    def _now(self) -> float:
        then, self._counted_at = self._counted_at, self._clock()
        self._left = min(self._burst, self._left + (self._counted_at - then) * self._rate)
        return self._left
