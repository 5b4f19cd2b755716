"""Uniformly random games at every size of table, which must all end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import mean

from game import new_match
from game.core.seats import TABLE
from game.registry import GAMES

LONGEST_GAME = 50_000
UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Version:
    house_rules: Mapping[str, object] = field(default_factory=dict)
    setup: Mapping[str, object] = field(default_factory=dict)
    players: Sequence[int] = ()
    """The sizes of table to play it at, if not all of them."""


def random_game(game: str, players: int, version: Version, seed: int) -> tuple[str, int]:
    """The ending and the number of moves, with every listed move equally likely, out of turn or not."""
    match, rng = new_match(game, players, seed, version.house_rules, version.setup), Random(seed)
    for moves in range(LONGEST_GAME):
        if match.outcome:
            return match.outcome.ending, moves
        match.play(rng.choice([move for seat in (*match.seats, TABLE) for move in match.legal_moves(seat)]))
    return UNFINISHED, LONGEST_GAME


def report(pool: Executor, game: str, version: Version, games: int) -> bool:
    """Print a line for each number of players that the version is for, and say whether every game ended."""
    choices = "".join(f", {key} {choice}" for key, choice in {**version.house_rules, **version.setup}.items())
    print(f"{GAMES[game].title}: uniformly random play{choices}\n  Players  Ended  Mean moves  Endings")
    unfinished = 0
    for players in version.players or GAMES[game].players:
        results = list(pool.map(partial(random_game, game, players, version), range(games), chunksize=10))
        endings = Counter(ending for ending, _ in results)
        unfinished += endings[UNFINISHED]
        tally = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
        print(f"  {players:7}  {games - endings[UNFINISHED]:5}  {mean(moves for _, moves in results):10.0f}  {tally}")
    return not unfinished
