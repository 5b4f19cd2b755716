"""Privacy: whose secrets one shared screen may show."""

from collections.abc import Callable

from game import Move
from game.session import Session

DWELL_SECONDS = 1.0
"""The shortest sitting, so that having nothing to think about does not show."""
IDLE_SECONDS = 60.0


class Privacy:
    """Curtain state of one shared screen: who is looking, and when the curtain must fall.

    Once two people have sat at a match, nothing private shows unless that seat has just held the curtain, and a look
    that the rules did not call for is logged.
    """

    def __init__(self, session: Session, on_change: Callable[[], None] = lambda: None) -> None:
        """`on_change` is called whenever the viewer has changed."""
        self.viewer: str | None = None
        self.called: str | None = None
        """The seat for which the curtain has fallen, until it is lifted or drawn aside."""
        self._called_to_sit = False
        self._session, self._on_change = session, on_change
        self._open_for = self._idle_for = 0.0

    @property
    def eyes(self) -> str | None:
        """The seat whose secrets may be on the screen now."""
        return self.viewer or self._session.alone

    @property
    def dwelling(self) -> bool:
        watched = self.viewer is not None and not self._session.alone
        return watched and self.viewer == self._session.sitting and self._open_for < DWELL_SECONDS

    def update(self, seconds: float) -> None:
        if self.viewer is None or self._session.alone:
            return
        self._open_for += seconds
        self._idle_for += seconds
        if self._idle_for > IDLE_SECONDS:
            self.shield()

    def stir(self) -> None:
        self._idle_for = 0

    def after_move(self, call_next: bool = True) -> None:
        """Carry a sitting on, end it, or call the next. News for everybody gets its moment first."""
        sitter = self._session.sitting
        if sitter and sitter == self.viewer:
            return
        self.look_away()
        if sitter and call_next and (self._session.alone or not self._session.just_shown):
            self.draw_curtain(sitter)

    def shield(self) -> None:
        """Drop the curtain on whoever is looking in private."""
        if (seat := self.viewer) and not self._session.alone:
            self.draw_curtain(seat)

    def draw_curtain(self, seat: str | None) -> None:
        """For a seat whose sitting is due, or that asks to peek. With nobody to hide from, its cards simply show."""
        if self._is_for_a_phone(seat):
            self.look_away()
        elif self._needs_no_curtain:
            self._look(seat)
        else:
            self.look_away()
            self.called, self._called_to_sit = seat, seat == self._session.sitting

    def lift_curtain(self, seat: str | None) -> None:
        """`seat` has held the curtain."""
        if seat and seat != self._session.sitting:
            self._session.log_look(seat, "peek")
        self._look(seat)

    def follow_phones(self) -> None:
        """A seat that has gone to a phone looks no more, and a curtain that a phone has made pointless rises."""
        session, seat = self._session, self.viewer or self.called
        pointless = self.called and seat != session.sitting and not self._may_still_peek(self.called)
        if seat and (seat in session.phones or session.view(None).outcome or pointless):
            self.look_away()

    def look_away(self) -> None:
        self._look(None)

    def finish_look(self) -> None:
        if self.viewer == self._session.sitting:
            self.shield()
        else:
            self.look_away()

    @property
    def _needs_no_curtain(self) -> bool:
        return bool(self._session.bots) and not self._session.shared

    def _is_for_a_phone(self, seat: str | None) -> bool:
        return seat in self._session.phones if seat else self._session.all_on_phones

    def _may_still_peek(self, seat: str) -> bool:
        return not (self._called_to_sit or self._session.refusal((Move(seat, "peek"),)))

    def _look(self, seat: str | None) -> None:
        self.called = None
        if seat != self.viewer:
            self.viewer, self._open_for, self._idle_for = seat, 0, 0
            self._on_change()
