"""Playtest metrics for Epic."""

from game.arbiter.match import Match
from game.core.messages import catalogue
from game.core.metrics import Meter, metrics_in
from game.core.moves import Move
from game.core.seats import TABLE
from game.epic.steps import Condition
from game.epic.view import EpicView

_POSITIONS = ("First", "Second", "Third", "Fourth")
_HEROES = 2
"""A party lists its heroes before any NPC."""
_SHARES = ("tie_breaks", "hero_wins", "turn_order_wins", "ventures_won", "cards_won", "camps")


class EpicMeter(Meter[EpicView]):
    metrics = metrics_in("epic-lab", shares=_SHARES)
    endings = catalogue("epic-lab")["endings"]
    trend = ("Score", "chapter")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._order = self.view().order

    def after(self, move: Move) -> None:
        """The last move of a route or a chapter hands over to the table, and only then is a view worth building."""
        if self.match.to_act not in (TABLE, None):
            return
        if move.verb == "lay":
            self._route_laid(self.view())
        elif move.verb in ("camp", "venture"):
            self._chapter_resolved(self.view())

    def finish(self) -> None:
        view = self.view()
        assert view.outcome
        winners = view.outcome.winners
        if not winners:
            return
        best, second, *_ = (party.points for party in view.ranked)
        self.note("margin", best - second)
        self.note("tie_breaks", best == second)
        for position, party in zip(_POSITIONS, map(view.seat, self._order), strict=False):
            share = (party.seat in winners) / len(winners)
            self.note("score", party.points)
            self.note("wounds", len(party.who_is(Condition.WOUNDED)))
            self.note("turn_order_wins", share, group=position)
            for hero in party.members[:_HEROES]:
                self.note("hero_wins", share, group=hero.card.title)

    def _route_laid(self, view: EpicView) -> None:
        self.note("complications_on_route", sum(stop.left + stop.right for stop in view.line))
        for party in view.seats:
            self.note("complications_left", party.complications)

    def _chapter_resolved(self, view: EpicView) -> None:
        for prize in view.prizes:
            self.note("cards_won", prize.venture is not None)
        for number, party in enumerate(view.seats, 1):
            self.plot(f"Seat {number}", party.points)
            self.note("camps", party.acted == "camp")
            if party.acted != "camp":
                self.note("ventures_won", party.acted != "outdone")
