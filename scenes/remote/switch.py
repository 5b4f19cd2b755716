"""The switch for phones. Until somebody turns it on, nothing listens and the server is not even imported."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.core.rules import Rules
from game.session import Session
from scenes.storage import phone_seats
from scenes.table.skin import TableSkin
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog

if TYPE_CHECKING:
    from scenes.remote.hosting import Hosting

_NO_SERVER = "Taletop cannot listen for phones: {cause}. Every seat can still use the curtain."


class PhoneSwitch:
    def __init__(
        self, manager: Manager, seated: Callable[[], Session | None], skin_for: Callable[[Rules[Any]], TableSkin]
    ) -> None:
        self._manager, self._seated, self._skin_for = manager, seated, skin_for
        self.hosting: Hosting | None = None

    @property
    def in_use(self) -> bool:
        return self.hosting is not None

    def use(self) -> None:
        if not self.hosting and (session := self._seated()):
            phone_seats.tidy()
            self._start(session, phone_seats.kept_for(session))
        if self.hosting:
            self.hosting.show_panel(self.stop)

    def offer_again(self, session: Session) -> None:
        """For a match that was left with seats on phones."""

        def decline() -> None:
            phone_seats.forget(session)
            for seat in kept.hashes:
                session.take_from_phone(seat)
            self._manager.refresh_all()

        if (kept := phone_seats.kept_for(session)).hashes and not (self.hosting or session.view(None).outcome):
            words = "This game was being played on phones. One scan brings each of them back to its seat."
            answers = [Answer("Use the curtain", decline), Answer("Use phones", self.use, "main")]
            self._manager.push(Dialog(self._manager, "Phones again?", words, answers))

    def move_to(self, session: Session) -> None:
        """The same people have dealt again, and keep their phones."""
        if hosting := self.hosting:
            kept, self.hosting = phone_seats.carried_to(session, hosting.kept), None
            hosting.close(for_good=False)
            self._start(session, kept)
            for seat in sorted(session.phones):
                session.hand_to_phone(seat)

    def attend(self) -> None:
        if self.hosting:
            self.hosting.attend()

    def release(self, seat: str) -> None:
        if self.hosting:
            self.hosting.release(seat)

    def stop(self) -> None:
        """The match goes on without them."""
        if self.hosting:
            self.hosting.release(*self.hosting.session.phones)
            self.close()

    def close(self) -> None:
        """The match is being left, and each phone may come back to its seat when it is taken up again."""
        if hosting := self.hosting:
            self.hosting = None
            hosting.close()

    def _start(self, session: Session, kept: phone_seats.Kept) -> None:
        from scenes.remote.hosting import Hosting

        try:
            self.hosting = Hosting(self._manager, session, self._skin_for(session.rules), kept)
        except OSError as error:
            self._manager.push(Dialog(self._manager, "No phones", _NO_SERVER.format(cause=error.strerror or error)))
