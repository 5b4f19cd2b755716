"""Who is looking at the screen, and when the curtain must fall.

Once two people have sat at a match, nothing private is drawn unless that seat has just held the curtain, and a look
that the rules did not call for is logged. Every private screen opens through this module.
"""

from collections.abc import Callable

from scenes.table.curtain import Cords, Curtain
from scenes.table.session import Session
from scenes.ui.manager import Manager
from scenes.ui.scene import Scene

DWELL_SECONDS = 1.0
"""The shortest sitting, so that having nothing to think about does not show."""
IDLE_SECONDS = 60.0


class Privacy:
    def __init__(
        self,
        manager: Manager,
        table: Scene,
        session: Session,
        back_of: Callable[[str], str],
        on_change: Callable[[], None],
    ) -> None:
        self.viewer: str | None = None
        self._manager, self._table, self._session = manager, table, session
        self._back_of, self._on_change = back_of, on_change
        self._open_for = self._idle_for = 0.0

    @property
    def dwelling(self) -> bool:
        watched = self.viewer is not None and not self._session.alone
        return watched and self.viewer == self._session.sitting and self._open_for < DWELL_SECONDS

    def update(self, seconds: float) -> None:
        if self.viewer is None or self._session.alone:
            return
        was_dwelling = self.dwelling
        self._open_for += seconds
        self._idle_for += seconds
        if self._idle_for > IDLE_SECONDS:
            self.shield()
        elif was_dwelling and not self.dwelling:
            self._table.refresh()

    def stir(self) -> None:
        self._idle_for = 0

    def after_move(self) -> None:
        """Carry a sitting on, end it, or call the next. News for everybody gets its moment first."""
        sitter = self._session.sitting
        if sitter and sitter == self.viewer:
            return
        self._look(None)
        if sitter and (self._session.alone or not self._session.just_shown):
            self.draw_curtain(sitter)

    def shield(self) -> None:
        """Drop the curtain on whoever is looking in private."""
        if (seat := self.viewer) and not self._session.alone:
            self._table.leave_field()
            self.draw_curtain(seat)

    def look_away(self) -> None:
        self._look(None)

    def finish_look(self) -> None:
        if self.viewer == self._session.sitting:
            self.shield()
        else:
            self._look(None)

    def draw_curtain(self, seat: str | None, to_play: bool = False, then: Callable[[], object] | None = None) -> None:
        """For a seat whose sitting is due, for one that asks to peek, or with no seat before a resumed game.

        A peek `to_play` stays open after the hold. `then` is called once the seat's cards show.
        """
        self._manager.pop_to(self._table)
        if self._session.bots and not self._session.shared:
            self._look(seat)
            return
        self._look(None)
        peek = seat is not None and seat != self._session.sitting

        def show() -> None:
            if seat and peek:
                self._session.log_look(seat, "peek")
            self._look(seat)
            if then:
                then()

        def draw_aside() -> None:
            self._look(None)
            self._manager.pop_to(self._table)

        cords = Cords(show, lambda: self._look(None), lambda: self._manager.pop_to(self._table), draw_aside)
        design = self._back_of(seat) if seat else ""
        self._manager.push(
            Curtain(self._session.title, self._session.view(None), seat, design, cords, peek and not to_play)
        )

    def open_notes(self, seat: str, page: Callable[[], Scene]) -> None:
        """A seat's notes lie beside its cards, so they are a look like any other."""
        manager = self._manager

        def reveal() -> None:
            self._session.log_look(seat, "notes")
            self._table.refresh()
            manager.pop()
            manager.push(page())

        if seat in (self.viewer, self._session.alone):
            manager.push(page())
        else:
            cords = Cords(lambda: None, lambda: None, reveal, manager.pop)
            manager.push(Curtain(self._session.title, self._session.view(None), seat, "", cords, peek=False))

    def _look(self, seat: str | None) -> None:
        if seat != self.viewer:
            self.viewer, self._open_for, self._idle_for = seat, 0, 0
            self._on_change()
