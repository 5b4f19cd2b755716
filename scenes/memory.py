"""Giving memory back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 3 * 2**20


def give_back_large_blocks() -> None:
    """Left to itself, Linux's allocator keeps every window-sized picture that was ever freed, some 30 MiB in all."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc has this
            for threshold in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
                ctypes.CDLL(None).mallopt(threshold, _LARGE)
