"""Whether the seats of Epic are even, what a saga scores, and whether skill tells."""

from collections.abc import Container
from functools import partial
from random import Random

from game import new_match
from game.core.seats import player_seats
from game.epic.bot import greedy
from game.epic.rules import EPIC
from game.epic.view import EpicView
from tools.figures.random_play import Version
from tools.figures.study import Sample, Study

_MEAN_SCORES = {2: "50", 3: "45", 4: "39"}


def greedy_game(players: int, seed: int) -> list[Sample]:
    end = _played(players, seed, greedy_seats=player_seats(players))
    assert end.outcome
    return [
        *((f"Seat {number} wins", _share_of_win(end, seat)) for number, seat in enumerate(end.order, 1)),
        *(("Mean score", party.points) for party in end.seats),
        ("Tie-breaks", end.outcome.ending != "won"),
    ]


def duel(seed: int) -> list[Sample]:
    return [("Greedy wins", _share_of_win(_played(2, seed, greedy_seats=["p1"]), "p1"))]


def _played(players: int, seed: int, greedy_seats: Container[str]) -> EpicView:
    """The last view of a game in which the other seats play at random."""
    match, rng = new_match("epic", players, seed), Random(seed)
    while True:
        view, moves = match.view(), match.legal_moves()
        assert isinstance(view, EpicView)
        if view.outcome:
            return view
        match.play(greedy(view, moves, rng) if moves[0].seat in greedy_seats else rng.choice(moves))


def _share_of_win(end: EpicView, seat: str) -> float:
    assert end.outcome
    return (seat in end.outcome.winners) / len(end.outcome.winners)


def _all_greedy(players: int) -> Study:
    even_shares = {f"Seat {number} wins": f"{1 / players:.0%}" for number in range(1, players + 1)}
    expected = {**even_shares, "Mean score": _MEAN_SCORES[players], "Tie-breaks": "5%"}
    return Study(f"Epic: greedy play, {players} players", partial(greedy_game, players), expected)


VERSIONS = [Version({"length": length}) for length in EPIC.house_rules["length"].choices]
STUDIES = [*map(_all_greedy, EPIC.players), Study("Epic: greedy against random", duel, {"Greedy wins": "over 95%"})]
