"""Playtest metrics for Epic."""

from game.arbiter.match import Match
from game.core.metrics import Meter, Metric
from game.core.moves import Move
from game.core.seats import TABLE
from game.epic.steps import Condition
from game.epic.view import EpicView

_POSITIONS = ("First", "Second", "Third", "Fourth")
_HEROES = 2
"""A party lists its heroes before any NPC."""


class EpicMeter(Meter[EpicView]):
    metrics = {
        "complications_left": Metric("Complications left", "The markers that a player holds when the route is laid."),
        "complications_on_route": Metric("Complications on the route", "The markers that lie on a finished route."),
        "score": Metric("Score", "A player's final score."),
        "margin": Metric("Winning margin", "The points between the best score and the next."),
        "tie_breaks": Metric("Tie-breaks", "Games in which the best scores were level.", share=True),
        "hero_wins": Metric("Wins by hero", "Games won by the party that was dealt this hero.", share=True),
        "turn_order_wins": Metric(
            "Wins by turn order", "Games won by the first to lay, the second, and so on.", share=True
        ),
        "ventures_won": Metric("Ventures won", "Announced ventures that nobody outdid.", share=True),
        "cards_won": Metric("Cards won", "Places and encounters that some party won.", share=True),
        "camps": Metric("Camps", "Turns that were spent in camp.", share=True),
        "wounds": Metric("Wounds", "A party's wounded members at the end."),
    }
    endings = {
        "won": "One party had the best score.",
        "tie_break": "The best scores were level, and the latest win of a card decided it.",
        "shared": "The best scores were level, and nothing could break the tie.",
        "route": "Only the route was played, so nobody wins.",
    }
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
