"""The lab's metrics for Colossus. Each is noted as soon as it is known."""

from game.arbiter.match import Match
from game.colossus.steps import DAYS_TO_FIND, GUIDE, Step
from game.colossus.view import QuestView
from game.core.messages import catalogue
from game.core.metrics import Meter, metrics_in
from game.core.moves import Move

_TELLING = frozenset({"ride", "done", "onward", "retreat", "yield", "resolve", "concede", "pass", "abandon"})
"""No other verb ends a Test, a climb or a night, so no other needs a look at the table."""
_SHARES = (
    "quest_won",
    "dormin_wins",
    "dormin_player",
    "dormin_guide",
    "dormin_none",
    "tests_passed",
    "first_fight_won",
    "shadow_slain",
    "weighted_day_5",
)


class QuestMeter(Meter[QuestView]):
    metrics = metrics_in("colossus-lab", shares=_SHARES)
    endings = catalogue("colossus-lab")["endings"]
    trend = ("Trust", "day")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._seats = match.seats
        dormin = self._dormin()
        self.note("dormin_player", dormin not in (None, GUIDE))
        self.note("dormin_guide", dormin == GUIDE)
        self.note("dormin_none", dormin is None)
        for total in ("deaths", "colossi_slain", "days", "retreats", "falls"):
            self.note(total, 0)
        self._sitter = match.sitting
        self._sittings = 0
        self._testing = False

    def after(self, move: Move) -> None:
        sitter = self.match.sitting
        if move.verb in ("ride", "retreat"):
            self._sittings = 0
        self._sittings += sitter not in (None, self._sitter)
        self._sitter = sitter
        self._testing |= move.verb == "test"
        if move.verb in _TELLING:
            view = self.view()
            self._watch_the_road(move, view)
            self._watch_the_fight(move, view)

    def finish(self) -> None:
        """These go by the roles at the end, since a redraw may have changed them."""
        view, dormin = self.view(), self._dormin()
        assert view.outcome
        if dormin in (None, GUIDE):
            self.note("quest_won", view.slain == view.house.colossi)
        else:
            self.note("dormin_wins", dormin in view.outcome.winners)

    def _dormin(self) -> str | None:
        return next((seat for seat in self._seats if self.view(seat).seat(seat).role == "dormin"), None)

    def _watch_the_road(self, move: Move, view: QuestView) -> None:
        if self._testing and not view.test:
            self._testing = False
            self.note("tests_passed", not view.failed_today)
        if move.verb in ("done", "onward") and view.step == Step.MORNING:
            self._add("days")
            self.note("sittings_per_day", self._sittings)
            self.plot("Trust", view.piles.trust)
            if self.notes["days"] == [DAYS_TO_FIND]:
                self.note("trust_day_5", view.piles.trust)
                self.note("weighted_day_5", sum(seat.weighted for seat in view.party) / len(view.party))

    def _watch_the_fight(self, move: Move, view: QuestView) -> None:
        killed = move.verb == "resolve" and view.step == Step.SLAIN
        if killed:
            self._add("deaths", len(view.just_fallen))
            self._add("colossi_slain", bool(view.fight and view.fight.keeper == GUIDE))
        elif move.verb == "retreat":
            self._add("retreats")
        elif move.verb == "resolve" and view.step == Step.MUSTER and view.fight:
            # The first strike also sends the climber down, to a Path that nobody has seen.
            self._add("falls", view.fight.path[0].turned)
        if (killed or move.verb in ("retreat", "yield", "abandon")) and "first_fight_won" not in self.notes:
            self.note("first_fight_won", killed)
        if view.fight and view.fight.keeper != GUIDE and (killed or move.verb in ("yield", "abandon")):
            self.notes["shadow_slain"] = [float(killed)]

    def _add(self, total: str, count: int = 1) -> None:
        """A total is one note, kept up to date, so that it stands even if the match never ends."""
        self.notes[total][0] += count
