"""Frame budget: painting that can wait is spread over several frames. Outside a window, nothing waits."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_MOST_FRAMES_BEHIND = 10
"""After so many, a frame does all that is left, however long that takes."""

_deadline = math.inf
_put_off = False
_frames_behind = 0


@contextmanager
def frame(seconds: float) -> Iterator[None]:
    """Work that can wait is begun only in the first `seconds`."""
    global _deadline, _put_off, _frames_behind
    _deadline, _put_off = perf_counter() + seconds if _frames_behind < _MOST_FRAMES_BEHIND else math.inf, False
    try:
        yield
    finally:
        _deadline, _frames_behind = math.inf, _frames_behind + 1 if _put_off else 0


def in_time() -> bool:
    """Whether to begin such work now. If not, there will be another frame to do it in."""
    global _put_off
    _put_off |= (late := perf_counter() >= _deadline)
    return not late


def use_up() -> None:
    """This frame has done its share."""
    global _deadline
    _deadline = _deadline if math.isinf(_deadline) else 0


def behind() -> bool:
    return _frames_behind > 0
