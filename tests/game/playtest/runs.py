"""Results made in this process: from real matches, or from notes made up to order."""

from functools import cache

from game.playtest.match_result import LENGTH, WINS, MatchResult, play
from game.playtest.plan import planned
from game.playtest.results import Results
from game.registry import GAMES


def played(plan):
    return Results.of(plan, [[play(plan, side, seed) for seed in plan.seeds] for side in range(len(plan.sets))])


@cache
def sample(game):
    """A few real matches under two sets of house rules."""
    rule = list(GAMES[game].house_rules.values())[-1]
    other = next(choice for choice in rule.choices if choice != rule.default)
    return played(planned(game, GAMES[game].players[0], games=3, versus={rule.key: other}))


def trial(seed, ending="won", moves=10, lines=None, **notes):
    tallies = {key: (sum(values), len(values)) for key, values in notes.items()}
    return MatchResult(seed, ending, moves, {f"{WINS}.p1": (1, 1), LENGTH: (moves, 1), **tallies}, lines or {})


def made_up(*sides):
    versus = {"link_points": 5} if len(sides) > 1 else None
    return Results.of(planned("epic", games=len(sides[0]), versus=versus), sides)
