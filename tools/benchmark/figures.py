"""The benchmark's options, and the figures that it gives."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Options(NamedTuple):
    quick: bool = False
    """Do so little that the figures show only that the benchmark runs."""
    cpu_time: bool = False

    def times(self, usual: int) -> int:
        return 1 if self.quick else usual

    def seconds(self, work: Callable[[], object]) -> float:
        clock = time.thread_time if self.cpu_time else time.perf_counter
        start = clock()
        work()
        return clock() - start


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def __str__(self) -> str:
        value = f"{self.value:,.{2 if self.value < 10 else 1 if self.value < 100 else 0}f}"
        line = f"{self.what:<76}{value:>8} {self.unit:<8}"
        if self.most is not None:
            return f"{line}{f'at most {self.most:g}':<14}{_verdict(self.value <= self.most)}"
        if self.least is not None:
            return f"{line}{f'at least {self.least:g}':<14}{_verdict(self.value >= self.least)}"
        return line.rstrip()


def nearly_worst(what: str, seconds: Sequence[float], most: float | None = None) -> Figure:
    """The 99th percentile, in milliseconds."""
    return Figure(f"{what}, 99% under", 1000 * sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1], "ms", most)


def _verdict(met: bool) -> str:
    return "met" if met else "missed"
