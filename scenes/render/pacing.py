"""Frame budget: painting that can wait is spread over several frames. Outside a window, nothing waits."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_MOST_FRAMES_BEHIND = 9
"""After so many, a frame does all that is left, however long that takes."""

_deadline = math.inf
_put_off = _in_frame = False
_frames_behind = 0
_woken = threading.Event()


@contextmanager
def frame(seconds: float) -> Iterator[None]:
    """Work that can wait is begun only in the first `seconds`."""
    global _deadline, _put_off, _frames_behind, _in_frame
    _in_frame = True
    _woken.clear()
    _deadline, _put_off = perf_counter() + seconds if _frames_behind < _MOST_FRAMES_BEHIND else math.inf, False
    try:
        yield
    finally:
        _deadline, _frames_behind = math.inf, _frames_behind + 1 if _put_off else 0
        _in_frame = False


def wake() -> None:
    """From any thread: there is something for the next frame to do."""
    _woken.set()


def nap(seconds: float) -> bool:
    """Returns whether it was cut short by `wake`."""
    return _woken.wait(seconds)


def in_frame() -> bool:
    return _in_frame


def time_left() -> float:
    """Infinite where nothing may wait."""
    return _deadline - perf_counter()


def in_time(spare: float = 0) -> bool:
    """Whether to begin such work now, with `spare` seconds in hand. If not, there will be another frame to do it in."""
    global _put_off
    _put_off |= (late := time_left() <= spare)
    return not late


def use_up() -> None:
    """This frame has done its share, and the rest is for the next."""
    global _deadline, _put_off
    if math.isfinite(_deadline):
        _deadline, _put_off = 0, True


def behind() -> bool:
    return _frames_behind > 0
