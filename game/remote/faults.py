"""Faults in work done for a phone. The table hears of them, and the game goes on.

A phone is never told the cause, which could name a hidden card.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.core.errors import BadFile
from game.session import Session


class Faults:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._new: deque[Exception] = deque(maxlen=16)
        self._reported: set[type[Exception]] = set()

    @contextmanager
    def contained(self) -> Iterator[None]:
        """On any thread, and only for work that changes nothing in the match."""
        try:
            yield
        except Exception as fault:
            self._new.append(fault)

    def report(self, to: Callable[[Exception], object]) -> None:
        """Only the first of each kind, so that a phone cannot fill a log."""
        while self._new:
            if isinstance(fault := self._new.popleft(), BadFile):
                self._session.mistake = self._session.mistake or fault
            elif type(fault) not in self._reported:
                self._reported.add(type(fault))
                to(fault)
