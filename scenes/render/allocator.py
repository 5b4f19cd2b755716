"""Settings for Linux's memory allocator, which otherwise keeps much that has been freed."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_HIGHEST_THRESHOLD = 32 * 2**20


def tune_allocator(window: tuple[int, int]) -> None:
    """Left to itself, Linux's allocator keeps every window-sized picture that was ever freed, some 30 MiB in all."""
    # Smaller blocks come and go all the time, and are better kept than asked for again.
    for threshold in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
        _tell_allocator("mallopt", threshold, min(3 * window[0] * window[1], _HIGHEST_THRESHOLD))


def share_one_arena() -> None:
    """Or each thread keeps freed pictures of its own."""
    _tell_allocator("mallopt", _M_ARENA_MAX, 1)


def release_free_memory() -> None:
    _tell_allocator("malloc_trim", 0)


def _tell_allocator(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc has these
            getattr(ctypes.CDLL(None), function)(*args)
