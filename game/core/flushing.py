"""Waiting for the disk, on a thread of its own. Work is done in order, and all of it before the program exits."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

_worker = ThreadPoolExecutor(1, "flushing")
_last: Future[None] | None = None


def later(work: Callable[[], None]) -> Future[None]:
    global _last
    _last = _worker.submit(work)
    return _last


def catch_up() -> None:
    """Wait for all that has been asked. A failure is left for whoever asked."""
    if _last:
        _last.exception()
