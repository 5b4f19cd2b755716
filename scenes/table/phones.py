"""What a table and the phones ask of each other. Nothing here needs the network."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.session import Session
from scenes.table.curtain import Curtains

if TYPE_CHECKING:
    from game.remote.host import Played


class PhoneControls(Protocol):
    @property
    def in_use(self) -> bool: ...
    def use(self) -> None:
        """Start listening, if need be, and show how to join."""

    def release(self, seat: str) -> None:
        """Give a phone's seat back to the curtain."""

    def stop(self) -> None: ...


@runtime_checkable
class FollowsPhones(Protocol):
    """A table scene. Either call may come while it is covered, or while somebody drags, types or looks in private."""

    session: Session
    privacy: Curtains

    def follow_phone(self, played: Played) -> None:
        """A phone's gesture has just been made, or undone."""

    def follow_seats(self) -> None:
        """A seat has gone to a phone or come back from one. `privacy` has already hidden what it must."""
