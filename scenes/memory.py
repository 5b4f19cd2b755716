"""Giving memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_HIGHEST_THRESHOLD = 32 * 2**20


def give_back_pictures_of(window: tuple[int, int]) -> None:
    """Left to itself, Linux's allocator keeps every window-sized picture that was ever freed, some 30 MiB in all."""
    # Smaller blocks come and go all the time, and are better kept than asked for again.
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc has this
            for threshold in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
                ctypes.CDLL(None).mallopt(threshold, min(3 * window[0] * window[1], _HIGHEST_THRESHOLD))


def collect() -> None:
    """A scene refers to itself, so nothing else would free the pictures of one that has gone."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
