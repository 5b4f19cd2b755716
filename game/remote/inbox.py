"""What phones have said and the table has yet to hear. They take turns, so a noisy one delays only itself."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Protocol
from weakref import WeakSet

from game.remote.protocol import FromPhone, Message

MOST_UNHEARD = 64


class Link(Protocol):
    """One phone's connection. No method ever waits."""

    @property
    def peer(self) -> str: ...
    def send(self, message: Message | Callable[[], Message]) -> None:
        """A message that is slow to make is given as a function, which is called on another thread."""

    def close(self) -> None: ...


class Inbox:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._unheard: dict[Link, deque[FromPhone | None]] = {}
        self._ignored = WeakSet[Link]()

    def __bool__(self) -> bool:
        return bool(self._unheard)

    def put(self, link: Link, message: FromPhone | None) -> None:
        """From any thread. None says that the link has closed, and one that is too far ahead is closed here."""
        with self._lock:
            if link in self._ignored:
                return
            queue = self._unheard.setdefault(link, deque())
            if flooding := len(queue) >= MOST_UNHEARD:
                self._ignored.add(link)
                queue.clear()
            queue.append(None if flooding else message)
        if flooding:
            link.close()

    def take(self) -> tuple[Link, FromPhone | None]:
        with self._lock:
            queue = self._unheard.pop(link := next(iter(self._unheard)))
            message = queue.popleft()
            if queue:
                self._unheard[link] = queue
            return link, message

    def ignore(self, link: Link) -> None:
        """With whatever it has said already."""
        with self._lock:
            self._ignored.add(link)
            self._unheard.pop(link, None)
