"""What the window lends to the phones: its pictures, each under an address that tells nothing of it."""

from collections.abc import Callable, Hashable
from typing import Any, Literal, NamedTuple, Protocol

from game.core.views import Zone
from game.remote.protocol import Section


class Subject(NamedTuple):
    """Something to paint: a card's face, a back, a portrait, a drawing, or the story."""

    kind: Literal["face", "back", "portrait", "drawing", "story"]
    which: Hashable


class Described(NamedTuple):
    name: str
    text: str = ""
    shape: float = 1.4


class File(NamedTuple):
    media_type: str
    data: bytes
    saved_as: str = ""
    """The name of a file that is to be downloaded, and never shown as part of the page."""


AtTable = Callable[[Callable[[], bytes]], bytes]
"""Has the table's thread do a piece of work when it has the time, and waits for the result."""


class Looks(Protocol):
    """Each is called on the thread that owns the session."""

    def colour_of(self, seat: str) -> str: ...
    def backdrop(self) -> str:
        """The drawing behind the public table now."""

    def rules_page(self) -> tuple[Section, ...]: ...
    def back_in(self, seat: str, zone: Zone, slot: int) -> tuple[Hashable, float]:
        """The back that `seat` sees there, and its shape."""

    def described(self, card: Any) -> Described: ...
    def painted(self, subject: Subject, at_table: AtTable) -> Callable[[], File]:
        """What it gives does the slow encoding, and is called on another thread, where it may use `at_table`."""
