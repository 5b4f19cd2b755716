"""Plays uniformly random games at every size of table, scenario and length, and fails if any does not end."""

import argparse
import sys
from collections.abc import Iterator
from itertools import product

from game.playtest.match_result import LENGTH
from game.playtest.plan import MOST_GAMES, MOVE_CAP, Plan, planned, scenarios
from game.playtest.running import Run
from game.playtest.workers import cores
from game.registry import GAMES


def plans(game: str, games: int, move_cap: int) -> Iterator[Plan]:
    """A house rule whose choices are words, such as a length, makes as many different games."""
    rules = GAMES[game]
    worded = [rule for rule in rules.house_rules.values() if isinstance(rule.default, str)]
    versions = [{rule.key: choice} for rule in worded for choice in rule.choices] or [{}]
    named: list[str | None] = [*scenarios(rules, None)]
    for scenario, version, players in product(named or [None], versions, rules.players):
        yield planned(
            game, players, games=games, bots=["random"], house_rules=version, scenario=scenario, move_cap=move_cap
        )


def all_end(plan: Plan) -> bool:
    run = Run(plan)
    run.play(cores())
    results = run.results()
    assert results
    stuck, (length,) = results.never_ended(0), results.figures[LENGTH].estimates
    assert length
    ended = f"{results.games - len(stuck)} of {results.games} ended, in {length.mean:.0f} moves on average"
    seeds = f". Never ended: seeds {stuck[:10]}" if stuck else ""
    print(f"{plan.command(results.games)}\n    {ended}{seeds}", flush=True)
    return not stuck


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.random_play", description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="which to play (default: each in turn)")
    parser.add_argument("--games", type=int, default=1000, help="how many to play for each line (default: 1000)")
    asked = parser.parse_args(arguments)
    if not 1 <= asked.games <= MOST_GAMES:
        parser.error(f"--games must be from 1 to {MOST_GAMES}")
    games = [asked.game] if asked.game else GAMES
    ended = [all_end(plan) for game in games for plan in plans(game, asked.games, MOVE_CAP)]
    return 0 if all(ended) else 1


if __name__ == "__main__":
    sys.exit(main())
