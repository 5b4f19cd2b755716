"""Runner of a plan's matches in worker processes, which can also play one of them again."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count, takewhile
from math import ceil

from game.arbiter.match import Match
from game.core.words import counted
from game.matches import use_our_words
from game.playtest import match_result
from game.playtest.match_result import MatchResult
from game.playtest.plan import Plan
from game.playtest.results import Results
from game.playtest.workers import Breakdown, parallel_map

_ENOUGH_TO_FORECAST = 4


class Run:
    """A run of a plan. Another thread may ask how far it has come while it plays."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._finished: dict[int, list[MatchResult]] = {}

    @property
    def done(self) -> int:
        return len(self._finished)

    @property
    def share(self) -> float:
        return self.done / len(self.plan.seeds)

    def progress(self, seconds: float) -> str:
        """In words, after this long."""
        words = f"{self.done:,} of {len(self.plan.seeds):,} games"
        if self.done < _ENOUGH_TO_FORECAST or self.share == 1:
            return words
        left = ceil(seconds / self.share - seconds)
        return f"{words}, about {counted(left, 'second') if left < 100 else counted(round(left / 60), 'minute')} to go"

    def play(self, jobs: int, wanted: Callable[[], bool] = lambda: True) -> None:
        """`wanted` is asked many times a second. Raises Breakdown."""
        play_seed = partial(match_result.on_every_side, self.plan)
        with closing(parallel_map(play_seed, self.plan.seeds, jobs, wanted)) as finished:
            self._finished.update(finished)

    def results(self) -> Results | None:
        """Only an unbroken row of seeds counts, or a run that was cut short would favour the quick matches."""
        rows = [self._finished[place] for place in takewhile(self._finished.__contains__, count())]
        return Results.of(self.plan, list(zip(*rows, strict=True))) if rows else None


def replayed(results: Results, side: int, seed: int, wanted: Callable[[], bool] = lambda: True) -> Match | None:
    """The very match behind a figure, or None if it stopped being `wanted`. Raises Breakdown."""
    plan = results.plan
    answers = list(parallel_map(partial(match_result.with_moves, plan, side), [seed], 1, wanted))
    if not answers:
        return None
    _, (again, moves) = answers[0]
    if again != results.matches[side][plan.seeds.index(seed)]:
        raise Breakdown("This match no longer plays as it did. If your content file has changed, run the lab again.")
    match = plan.deal(side, seed)
    use_our_words(match)
    for move in moves:
        match.play(move)
    return match
