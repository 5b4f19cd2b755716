"""Uniformly random games at every size of table, which must all end."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor
from functools import partial
from random import Random
from statistics import mean

from game import new_match
from game.core.seats import TABLE
from game.registry import GAMES

LONGEST_GAME = 50_000
UNFINISHED = "unfinished"


def random_game(game: str, players: int, house_rules: Mapping[str, object], seed: int) -> tuple[str, int]:
    """The ending and the number of moves, with every listed move equally likely, out of turn or not."""
    match, rng = new_match(game, players, seed, house_rules), Random(seed)
    for moves in range(LONGEST_GAME):
        if match.outcome:
            return match.outcome.ending, moves
        match.play(rng.choice([move for seat in (*match.seats, TABLE) for move in match.legal_moves(seat)]))
    return UNFINISHED, LONGEST_GAME


def report(pool: Executor, game: str, house_rules: Mapping[str, object], games: int) -> bool:
    """Print a line for each number of players, and say whether every game ended."""
    version = "".join(f", {key} {choice}" for key, choice in house_rules.items())
    print(f"{GAMES[game].title}: uniformly random play{version}\n  Players  Ended  Mean moves  Endings")
    unfinished = 0
    for players in GAMES[game].players:
        results = list(pool.map(partial(random_game, game, players, house_rules), range(games), chunksize=10))
        endings = Counter(ending for ending, _ in results)
        unfinished += endings[UNFINISHED]
        tally = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
        print(f"  {players:7}  {games - endings[UNFINISHED]:5}  {mean(moves for _, moves in results):10.0f}  {tally}")
    return not unfinished
