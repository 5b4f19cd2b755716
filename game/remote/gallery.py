"""The pictures that phones ask for: each is painted once on the table's thread, and encoded once on another."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from cachetools import LRUCache

from game.remote.albums import Album
from game.remote.allowance import Allowance
from game.remote.faults import Faults
from game.remote.looks import File, Looks, Subject

Finish = Callable[[], File]
STORY = Subject("story", None)
MOST_WANTED = 256
_MOST_KEPT = 160


class NotPainted(Exception):
    pass


class _Painting:
    """It lets go of the pixels once they are encoded."""

    def __init__(self, finish: Finish | None, faults: Faults) -> None:
        self._finish, self._faults, self._lock = finish, faults, threading.Lock()
        self._file: File | None = None

    def __call__(self) -> File:
        """Raises NotPainted."""
        with self._lock:
            finish, self._finish = self._finish, None
            with self._faults.contained():
                self._file = finish() if finish else self._file
        if self._file is None:
            raise NotPainted
        return self._file


class Gallery:
    def __init__(self, looks: Looks, faults: Faults, wake: Callable[[], object]) -> None:
        self._looks, self._faults, self._wake = looks, faults, wake
        self._errands: deque[tuple[Callable[[], bytes], Future[bytes]]] = deque()
        self._table_thread, self._closed = threading.current_thread(), False
        self._wanted: deque[tuple[str, Future[Finish | None]]] = deque()
        self._kept: LRUCache[Subject, _Painting] = LRUCache(_MOST_KEPT)
        self._stories = Allowance(burst=4, a_second=0.2)

    def ask(self, address: str) -> Future[Finish | None]:
        """From any thread."""
        future = Future[Finish | None]()
        if len(self._wanted) < MOST_WANTED:
            self._wanted.append((address, future))
        else:
            future.set_result(None)
        return future

    def forget_story(self) -> None:
        self._kept.pop(STORY, None)

    def hand_out(self, albums: Iterable[Album], may_paint: Callable[[], bool]) -> bool:
        """Returns whether any was put off for want of time. What is painted already never is."""
        albums, put_off = [*albums], False
        for _ in range(len(self._wanted)):
            address, future = wanted = self._wanted.popleft()
            subject = next((album.subjects[address] for album in albums if address in album.subjects), None)
            if subject and subject not in self._kept and not future.cancelled():
                too_soon = subject == STORY and self._stories.wait > 0
                if too_soon or not may_paint():
                    put_off |= not too_soon
                    self._wanted.append(wanted)
                    continue
                self._paint(subject)
            if future.set_running_or_notify_cancel():
                future.set_result(subject and self._kept[subject])
        while self._errands and not self._closed and may_paint():
            work, done = self._errands.popleft()
            try:
                done.set_result(work())
            except Exception as fault:
                done.set_exception(fault)
        return put_off or bool(self._errands and not self._closed)

    def close(self) -> None:
        """Lets go of any thread that is waiting for the table's."""
        self._closed = True
        for _, done in self._errands.copy():
            done.cancel()

    def _at_table(self, work: Callable[[], bytes]) -> bytes:
        if threading.current_thread() is self._table_thread:
            return work()
        self._errands.append((work, done := Future[bytes]()))
        if self._closed:
            done.cancel()
        self._wake()
        return done.result()

    def _paint(self, subject: Subject) -> None:
        finish = None
        self._stories.spend(subject == STORY)
        with self._faults.contained():
            finish = self._looks.painted(subject, self._at_table)
        self._kept[subject] = _Painting(finish, self._faults)
