"""Measures each stock Ordeal for each number of heroes, and writes the figures that set-up shows."""

import argparse
import sys
from hashlib import sha256
from itertools import product

import msgspec

from game.ordeals.content import FILE, Scenario, find
from game.ordeals.rules import ORDEALS
from game.ordeals.setup import usual_heroes
from game.playtest import match_result
from game.playtest.plan import MOST_GAMES, Plan, planned
from game.playtest.running import Run
from game.playtest.workers import cores
from scenes.ordeals.odds import STOCK_FILE, Measured, Odds, as_played, stock

PATH = STOCK_FILE
GAMES, FIRST_SEED = 150, 1000
_HEADING = "# How hard each stock Ordeal is for sensible bots. Written by: python -m tools.odds\n\nruns = [\n"


def plan_for(scenario: Scenario, heroes: int, games: int = GAMES) -> Plan:
    return planned("ordeals", heroes, games=games, seed=FIRST_SEED, scenario=scenario.name)


def fingerprint(scenario: Scenario, heroes: int) -> str:
    """Of the content and the house rules, and of every move of one game, which stands for the rules and the bots."""
    plan, cast = plan_for(scenario, heroes), FILE.shipped.cast
    foes = [find(cast, foe.name) for foe in scenario.foes_against(heroes)]
    content = as_played(scenario, heroes)
    result, moves = match_result.with_moves(plan, 0, FIRST_SEED)
    facts = content, foes, usual_heroes(FILE.shipped, scenario, heroes), plan.sets, [*map(str, moves)], result.ending
    return sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:12]


def measure(scenario: Scenario, heroes: int, games: int, jobs: int) -> Measured:
    """Figures that are still true, and rest on enough games, are kept."""
    mark, old = fingerprint(scenario, heroes), stock().get((scenario.name, heroes))
    if old and old.fingerprint == mark and old.odds.games >= games:
        return old
    run = Run(plan_for(scenario, heroes, games))
    run.play(jobs)
    results = run.results()
    odds = results and Odds.of(results)
    assert odds
    return Measured(scenario.name, heroes, FIRST_SEED, mark, odds)


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(each)}" for key, each in value.items()) + " }"
    return msgspec.json.encode(value).decode()


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.odds", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help=f"how many for each figure (default: {GAMES})")
    parser.add_argument("--jobs", type=int, default=cores(), help="how many processes (default: one for each core)")
    asked, wanted = parser.parse_args(arguments), list(product(FILE.shipped.scenarios, ORDEALS.players))
    if not GAMES <= asked.games <= MOST_GAMES:
        parser.error(f"--games must be from {GAMES} to {MOST_GAMES}")
    runs = {(scenario.name, heroes): stock().get((scenario.name, heroes)) for scenario, heroes in wanted}
    for scenario, heroes in wanted:
        runs[scenario.name, heroes] = run = measure(scenario, heroes, asked.games, asked.jobs)
        # Written as it goes, so that a long run can be stopped and taken up again.
        lines = [f"    {_inline(msgspec.to_builtins(each))},\n" for each in runs.values() if each]
        PATH.write_text(f"{_HEADING}{''.join(lines)}]\n", encoding="utf-8", newline="\n")
        print(f"{scenario.name}, for {heroes}: {run.odds.won:.0%} of {run.odds.games} games", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
