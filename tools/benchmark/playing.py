"""The rules with no window: random play beside OpenSpiel's and RLCard's, and the lab on one core and on two."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from random import Random

from game import new_match
from game.playtest import report
from game.playtest.plan import planned
from game.playtest.running import Run
from game.registry import GAMES, examples, find_game
from tools.benchmark.figures import Figure, Options
from tools.duels import duel

Player = Callable[[Random], int]
"""Deals a match, plays it at random, and gives the number of moves."""

_DOMINOES, _UNO = "OpenSpiel's python_block_dominoes", "RLCard's uno"
_TIMES_DOMINOES = {"colossus": 2, "epic": 2, "ordeals": 1.5, "crazy-eights": 1.5}
_LAB_GAMES = 500


def at_random(options: Options) -> Iterator[Figure]:
    games = {**GAMES, "crazy-eights": find_game("crazy-eights")}
    players: dict[str, Player] = {rules.title: partial(_ours, game) for game, rules in games.items()}
    try:
        peers = {_DOMINOES: _dominoes(), _UNO: _uno()}
    except ImportError:
        print("OpenSpiel or RLCard is not installed, so there is nothing to compare with: pip install '.[bench]'")
        peers = {}
    players |= peers
    # They take turns, so that a busy spell slows them alike.
    rounds = [{name: _pace(play, seed, options) for name, play in players.items()} for seed in range(options.times(7))]
    paces = {name: statistics.median(each[name] for each in rounds) for name in players}
    for name in peers:
        yield Figure(f"Random play: {name}", paces[name], "moves/s")
    for game, rules in games.items():
        yield Figure(f"Random play: {rules.title}", paces[rules.title], "moves/s")
        for name, least in zip(peers, (_TIMES_DOMINOES.get(game), None), strict=False):
            yield Figure(f"    against {name}", paces[rules.title] / paces[name], "times", least=least)


def _pace(play: Player, seed: int, options: Options) -> float:
    rng, moves, seconds = Random(seed), [], 0.0
    while seconds < options.times(40) / 100:
        seconds += options.seconds(lambda: moves.append(play(rng)))
    return sum(moves) / seconds


def _ours(game: str, rng: Random) -> int:
    match, moves = new_match(game, seed=rng.getrandbits(32)), 0
    while match.outcome is None:
        match.play(rng.choice(match.legal_moves()))
        moves += 1
    return moves


def _uno() -> Player:
    uno = import_module("rlcard").make("uno", config={"seed": 0})

    def play(rng: Random) -> int:
        """Through `env.step`, which also encodes an observation for each move."""
        (state, _), moves = uno.reset(), 0
        while not uno.is_over():
            state, _ = uno.step(rng.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return play


def _dominoes() -> Player:
    import_module("open_spiel.python.games.block_dominoes")
    dominoes = import_module("pyspiel").load_game("python_block_dominoes")

    def play(rng: Random) -> int:
        """Each tile that it deals counts as a move, which favours it: our deals count for nothing."""
        state, moves = dominoes.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def thinking(options: Options) -> Iterator[Figure]:
    """A game at each size of table. Each includes a first move, before which the bot learns its habits."""
    for rules in map(find_game, examples()):
        counts = rules.players[:1] if options.quick else rules.players
        level = "sensible" if options.quick else "strong"
        slowest = max(duel(rules, level, "random", players, seed=players).slowest for players in counts)
        yield Figure(f"The {level} bot's slowest move: {rules.title}", slowest, "s", most=1)


def in_the_lab(options: Options) -> Iterator[Figure]:
    plan, seconds = planned("epic", None, games=2 * options.times(_LAB_GAMES // 2)), []
    for jobs in (1, 2):
        start = time.perf_counter()
        Run(plan).play(jobs)
        seconds.append(time.perf_counter() - start)
    yield Figure(f"The lab: {len(plan.seeds):,} games of Epic on one core", seconds[0], "s")
    yield Figure("    on two cores, against one", seconds[0] / seconds[1], "times", least=1.7)
    start = time.perf_counter()
    run = Run(planned("night-market", games=options.times(1000), bots=["random"], skill=True))
    run.play(2)
    results = run.results()
    assert results
    report.as_html(results)
    what = f"The lab: {results.games:,} random games of Night Market, with the report"
    yield Figure(what, time.perf_counter() - start, "s", most=60)
