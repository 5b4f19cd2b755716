"""The lab's metrics for Colossus. Each is noted as soon as it is known."""

from typing import ClassVar

from game.arbiter.match import Match
from game.colossus.endings import ENDINGS
from game.colossus.steps import DAYS_TO_FIND, GUIDE, MESSAGES, Step
from game.colossus.view import QuestView
from game.core.metrics import Meter, Metric
from game.core.moves import Move

_TELLING = frozenset({"ride", "done", "retreat", "yield", "resolve", "concede", "pass", "abandon"})
"""No other verb ends a Test, a climb or a night, so no other needs a look at the table."""


class QuestMeter(Meter[QuestView]):
    metrics: ClassVar = {
        "dormin_player": Metric("Dormin is a player", "At the first deal.", share=True),
        "dormin_guide": Metric("Dormin is the Guide", "At the first deal.", share=True),
        "dormin_none": Metric("No Dormin", "At the first deal.", share=True),
        "tests_passed": Metric("Tests passed", "Of all Tests. One that is conceded is failed.", share=True),
        "first_fight_won": Metric("First fight won", "The first Colossus fell with no retreat.", share=True),
        "shadow_slain": Metric("Shadow slain", "Of the matches in which a traitor rose.", share=True),
        "weighted_day_5": Metric("Weighted by day 5", "Characters under Fate after the fifth night.", share=True),
        "trust_day_5": Metric("Trust on day 5", "Cards in Trust after the fifth night."),
        "deaths": Metric("Deaths", "Characters taken by Fate in a match."),
        "colossi_slain": Metric("Colossi slain", "In a match, not counting the Shadow."),
        "days": Metric("Days", "Days on the road in a match."),
        "retreats": Metric("Retreats", "In a match."),
        "falls": Metric("Falls", "Climbs that ended in a fall, in a match."),
        "sittings_per_day": Metric("Sittings a day", "Private looks at the screen from setting out to next morning."),
    }
    endings: ClassVar = {ending: MESSAGES.words(f"ending.lab.{ending}") for ending in ENDINGS}
    trend: ClassVar = ("Trust", "day")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        dormin = next((seat for seat in match.seats if self.view(seat).seat(seat).role == "dormin"), None)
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

    def _watch_the_road(self, move: Move, view: QuestView) -> None:
        if self._testing and not view.test:
            self._testing = False
            self.note("tests_passed", not view.failed_today)
        if move.verb == "done" and view.step == Step.MORNING:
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
