"""The Hint button: what a sensible player would do, and why. A hint that rests on a hand is given in private."""

from game import Move
from game.core.bots import Advice
from game.core.seats import TABLE
from scenes.table.privacy import Privacy
from scenes.table.session import Session


class Hints:
    def __init__(self, session: Session, privacy: Privacy) -> None:
        self._session, self._privacy = session, privacy
        self._asked: tuple[int, str | None] | None = None
        """When the hint was asked for, and whose eyes it is for."""
        self._advice: Advice | None = None

    def ask(self) -> None:
        session, privacy = self._session, self._privacy
        to_act = session.view(None).to_act or TABLE
        may_peek = session.refusal((Move(to_act, "peek"),)) is None and len(session.moves()) > 1
        if privacy.viewer != to_act and (session.sitting or (may_peek and not session.alone)):
            privacy.draw_curtain(to_act, to_play=True, then=lambda: self._give(to_act))
        else:
            self._give(privacy.viewer)

    def forget(self) -> None:
        self._asked = None

    def advice(self) -> Advice | None:
        session, viewer = self._session, self._privacy.viewer
        if self._asked != (session.changes, viewer):
            return None
        self._advice = self._advice or session.hint(session.alone or viewer)
        return self._advice

    def _give(self, viewer: str | None) -> None:
        self._asked, self._advice = (self._session.changes, viewer), None
