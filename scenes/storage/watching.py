"""Watching and reading files on other threads, so that no frame waits for a disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from time import time_ns
from typing import Any, TypeVar

from game.files.disk import Fingerprint, fingerprint
from scenes.render import pacing

T = TypeVar("T")

_LOOK_EVERY = 0.25
_MOMENT = 0.002
_lookers, _readers = ThreadPoolExecutor(1, "watching"), ThreadPoolExecutor(1, "reading")


def in_background(read: Callable[[], T]) -> Future[T]:
    return _readers.submit(read)


def is_done(work: Future[Any], patience: float = 0) -> bool:
    """Outside a window's frame there is nothing to hold up, so this waits."""
    return bool(wait([work], patience if pacing.in_frame() else None).done)


class Watch:
    """File watcher. It reports a change once the files have been still for a moment, so half a save is not read."""

    def __init__(self, *files: Path, since: "Watch | None" = None) -> None:
        """It takes over `since` an earlier one, so that a save made while the files were read is not missed."""
        self._files = files
        seen = dict(zip(since._files, since._known, strict=True)) if since else {}
        for file in files:
            if file not in seen:
                found = fingerprint(file)
                seen[file] = None if found and since and found.written >= since._known_at else found
        self._known: list[Fingerprint | None] = [seen[file] for file in files]
        self._known_at: int = time_ns()
        self._latest = self._known
        self._waited = 0.0
        self._looking: Future[list[Fingerprint | None]] | None = None

    @property
    def stirring(self) -> bool:
        """Whether it has seen a change that it has yet to report."""
        return self._latest != self._known

    def changed(self, seconds: float) -> bool:
        self._waited += seconds
        if self._files and not self._looking and self._waited >= _LOOK_EVERY:
            self._looking, self._waited = _lookers.submit(lambda: [*map(fingerprint, self._files)]), 0
        if not (self._looking and is_done(self._looking, _MOMENT * (not self._waited))):
            return False
        earlier, self._latest, self._looking = self._latest, self._looking.result(), None
        if self._latest != earlier or not self.stirring:
            return False
        self._known, self._known_at = self._latest, time_ns()
        return True
