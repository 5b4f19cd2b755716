"""Plays many games of Colossus: at random, to see that they all end, and sensibly, to see that the odds are sane."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean

from game import Match, new_match
from game.colossus.rules import COLOSSUS
from game.colossus.steps import DAYS_TO_FIND, Step
from game.colossus.view import QuestView
from game.core.seats import TABLE

LONGEST_GAME = 50_000
UNFINISHED = "unfinished"
PLAYERS = 3

EXPECTED = {
    "Tests passed": 80,
    "Fate-weighted by day 5": 55,
    "Trust on day 5": 20,
    "First fight won on day 5": 60,
    "Three Colossi finished": 95,
}
"""From a rough model of the rules. All are percentages, except Trust, which is a number of cards."""

Sample = tuple[str, int]


def random_game(players: int, seed: int) -> tuple[str, int]:
    """The ending and the number of moves, with every listed move equally likely, out of turn or not."""
    match, rng = new_match("colossus", players, seed), Random(seed)
    for moves in range(LONGEST_GAME):
        if match.outcome:
            return match.outcome.ending, moves
        match.play(rng.choice([move for seat in (*match.seats, TABLE) for move in match.legal_moves(seat)]))
    return UNFINISHED, LONGEST_GAME


def sensible_game(seed: int) -> list[Sample]:
    """What one loyal party's quest for three Colossi adds to each figure. It gives up only after a month on one."""
    match, rng = new_match("colossus", PLAYERS, seed, {"dormin": False, "colossi": 3}), Random(seed)
    samples: list[Sample] = []
    view = _view(match)
    while view.slain < 3 and not match.outcome:
        move = COLOSSUS.bot(view, match.legal_moves(), rng)
        match.play(move)
        before, view = view, _view(match)
        samples += _measured(before, view, move.verb)
    return [*samples, ("Three Colossi finished", 100 * (view.slain == 3))]


def _view(match: Match) -> QuestView:
    view = match.view(match.to_act)
    assert isinstance(view, QuestView)
    return view


def _measured(before: QuestView, view: QuestView, verb: str) -> Iterator[Sample]:
    if view.slain or before.days > DAYS_TO_FIND:
        return
    if before.test and not view.test:
        yield "Tests passed", 100 * (not view.failed_today)
    if view.step == Step.MORNING and view.days == DAYS_TO_FIND:
        yield "Trust on day 5", view.piles.trust
        yield from (("Fate-weighted by day 5", 100 * seat.character.weighted) for seat in view.party if seat.character)
    if view.step == Step.SLAIN or verb == "retreat":
        yield "First fight won on day 5", 100 * (view.step == Step.SLAIN)


def report_random_games(pool: Executor, games: int) -> bool:
    """Print a line for each number of players, and say whether every game ended."""
    print("Uniformly random play\n  Players  Ended  Mean moves  Endings")
    unfinished = 0
    for players in COLOSSUS.players:
        results = list(pool.map(partial(random_game, players), range(games), chunksize=10))
        endings = Counter(ending for ending, _ in results)
        unfinished += endings[UNFINISHED]
        tally = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
        print(f"  {players:7}  {games - endings[UNFINISHED]:5}  {mean(moves for _, moves in results):10.0f}  {tally}")
    return not unfinished


def report_figures(games: Iterable[list[Sample]]) -> None:
    print(f"Sensible play, {PLAYERS} players, no Dormin\n  {'Figure':26}Measured  Expected")
    samples = [sample for game in games for sample in game]
    for figure, expected in EXPECTED.items():
        values = [value for name, value in samples if name == figure]
        unit = " " if figure.startswith("Trust") else "%"
        measured = f"{mean(values):.1f}{unit}" if values else "none"
        print(f"  {figure:26}{measured:>8}  {expected:7}{unit}".rstrip())


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.figures", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many to play for each line (default: 1000)")
    games = parser.parse_args(arguments).games
    if games < 1:
        parser.error("--games must be at least 1")
    with ProcessPoolExecutor() as pool:
        all_ended = report_random_games(pool, games)
        report_figures(pool.map(sensible_game, range(games), chunksize=10))
    return 0 if all_ended else 1


if __name__ == "__main__":
    sys.exit(main())
