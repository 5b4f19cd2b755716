"""Runner of a plan's matches in worker processes, which can also play one of them again."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from math import ceil

from game.arbiter.match import Match
from game.core.words import counted
from game.matches import use_our_words
from game.playtest import match_result
from game.playtest.match_result import BETTER, WORSE, MatchResult, plan_behind
from game.playtest.plan import Plan
from game.playtest.results import Figure, Results, absent_picks, picked_figures
from game.playtest.sequences import FIRST_LOOK, next_look
from game.playtest.sweep import Sweep
from game.playtest.workers import Breakdown, parallel_map

_ENOUGH_TO_FORECAST = 4
_PATIENCE = 500
"""After this many games, a run stops waiting for a picked figure that has never come up."""

Matches = Sequence[Sequence[MatchResult]]


class Run:
    """A run of a plan, on from any `earlier` matches. Another thread may ask how far it has come while it plays."""

    def __init__(self, plan: Plan, earlier: Matches = ()) -> None:
        self.plan = plan
        self._finished: dict[int, Sequence[MatchResult]] = dict(enumerate(zip(*earlier, strict=True)))
        self._earlier = self.done

    @property
    def done(self) -> int:
        return len(self._finished)

    @property
    def share(self) -> float:
        return (self.done - self._earlier) / (len(self.plan.seeds) - self._earlier)

    def progress(self, seconds: float) -> str:
        """In words, after this long."""
        words = f"{self.done:,} of {len(self.plan.seeds):,} games"
        if self.done - self._earlier < _ENOUGH_TO_FORECAST or self.share == 1:
            return words
        return f"{words}, about {_span(seconds / self.share - seconds)} to go"

    def play(self, jobs: int, wanted: Callable[[], bool] = lambda: True) -> None:
        """`wanted` is asked many times a second. Raises Breakdown."""
        play_seed = partial(match_result.on_every_side, self.plan)
        with closing(parallel_map(play_seed, self.plan.seeds[self._earlier :], jobs, wanted)) as finished:
            self._finished.update((self._earlier + place, row) for place, row in finished)

    def results(self) -> Results | None:
        matches = self._matches(len(self.plan.seeds))
        return Results.of(self.plan, matches) if matches else None

    def sweep(self) -> Sweep | None:
        """In place of `results`, if the plan is a sweep."""
        matches = self._matches(len(self.plan.seeds))
        return Sweep.of(self.plan, matches) if matches else None

    def _matches(self, most: int) -> Matches:
        """Only an unbroken row of seeds counts, or a run that was cut short would favour the quick matches."""
        rows = [self._finished[place] for place in takewhile(self._finished.__contains__, range(most))]
        return list(zip(*rows, strict=True))


class RunUntilSure(Run):
    """A run that ends as soon as its plan's goal is met, or when its time is up."""

    def __init__(self, plan: Plan, minutes: float, earlier: Matches = ()) -> None:
        super().__init__(plan, earlier)
        self.picked: list[Figure] = []
        """As they stood at the last look."""
        self._seconds, self._spent = 60 * minutes, 0.0
        self._unbroken, self._look = self._earlier, max(FIRST_LOOK, self._earlier)
        self._expected = len(plan.seeds)

    @property
    def share(self) -> float:
        by_games = (self.done - self._earlier) / max(1, self._expected - self._earlier)
        return min(0.99, max(by_games, self._spent / self._seconds))

    def progress(self, seconds: float) -> str:
        settled = f", {sum(each.settled for each in self.picked)} of {len(self.picked)} settled" * bool(self.picked)
        left = self._seconds - self._spent
        if (added := self.done - self._earlier) and (
            needed := (self._expected - self.done) * self._spent / added
        ) < left:
            return f"{self.done:,} games{settled}, about {_span(needed)} to go"
        return f"{self.done:,} games{settled}, at most {_span(left)} to go"

    def play(self, jobs: int, wanted: Callable[[], bool] = lambda: True) -> None:
        began = time.monotonic()

        def still_wanted() -> bool:
            self._spent = time.monotonic() - began
            return not self._sure() and self._spent < self._seconds and wanted()

        super().play(jobs, still_wanted)

    def _sure(self) -> bool:
        """Takes every look that is due. The first one that meets the goal ends the plan's seeds there."""
        self._unbroken = next(place for place in count(self._unbroken) if place not in self._finished)
        while self._look <= self._unbroken:
            self.picked = picked_figures(self.plan, self._matches(self._look))
            patient = self._look < _PATIENCE
            waiting = [each for each in self.picked if not each.settled and (patient or all(each.estimates))]
            if not waiting and not (patient and absent_picks(self.plan, self.picked)):
                self.plan = replace(self.plan, seeds=self.plan.seeds[: self._look])
                return True
            most = len(self.plan.seeds)
            self._expected = min(most, self._look + max((each.more_games or most for each in waiting), default=most))
            self._look = next_look(self._look)
        return False


def _span(seconds: float) -> str:
    left = max(1, ceil(seconds))
    return counted(left, "second") if left < 100 else counted(round(left / 60), "minute")


def replayed(
    results: Results, side: int, seed: int, wanted: Callable[[], bool] = lambda: True, key: str = ""
) -> Match | None:
    """The very match behind the figure with this `key`, or None if it stopped being `wanted`. Raises Breakdown."""
    plan, counted_then = plan_behind(results.plan, key, seed), results.matches[side][results.plan.seeds.index(seed)]
    if not (found := played_out(plan, side, seed, wanted)):
        return None
    again, match = found
    tallies = {name: tally for name, tally in counted_then.tallies.items() if name not in (BETTER, WORSE)}
    if plan is results.plan and again != counted_then._replace(tallies=tallies):
        raise Breakdown("This match no longer plays as it did. If your content file has changed, run the lab again.")
    return match


def played_out(
    plan: Plan, side: int, seed: int, wanted: Callable[[], bool] = lambda: True
) -> tuple[MatchResult, Match] | None:
    """Raises Breakdown."""
    answers = list(parallel_map(partial(match_result.with_moves, plan, side), [seed], 1, wanted))
    if not answers:
        return None
    _, (result, moves) = answers[0]
    match = plan.deal(side, seed)
    use_our_words(match)
    for move in moves:
        match.play(move)
    return result, match
