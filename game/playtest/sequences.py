"""Confidence sequences: intervals that hold at every number of games at once, so a run may stop whenever it likes.

The method is the asymptotic confidence sequence of Waudby-Smith, Arbour, Sinha, Kennedy and Ramdas (2024), which is
Robbins's normal mixture with an estimated variance. That variance is the score interval's, as in `intervals`.
"""

from collections.abc import Mapping
from math import ceil, floor, fsum, log, log10
from typing import Literal, NamedTuple, Self

from game.playtest.intervals import RISK, Estimate, score_margin
from game.playtest.match_result import Tally

OPENING_RISK = LATER_RISK = RISK / 2
"""One half is for what a run first asks: a single look at every figure, or the figures that were picked before any
game. The other is spread over every figure, and pays for each later look and for picks made with the figures in view.
"""
FIRST_LOOK = 100
"""Fewer games than this say too little of rare matches to settle anything."""
_UNVARIED_LOOK = 400
"""A figure that has never varied waits this long, by when an event of one game in a hundred has likely come."""
_MIXTURE = 100
"""Makes the sequence tightest at about a thousand matches."""

Settled = Literal["higher", "lower", "within"]


class Evidence(NamedTuple):
    """What the seeds so far say of one figure: of its mean, or with two sets of B less A."""

    mean: float
    variance: float
    furthest: float
    """How far out a match is taken to be able to lie, on either side."""
    matches: int
    games: int
    compares: bool

    @classmethod
    def of(cls, seeds: Mapping[tuple[Tally, ...], int]) -> Self:
        """`seeds` counts the seeds that gave each row of tallies, one for each set. Every set needs a note."""
        times, sides = list(seeds.values()), list(zip(*seeds, strict=True))
        matches = min(sum(n for (_, count), n in zip(side, times, strict=True) if count) for side in sides)
        means, residuals, one_note = [], [], 0.0
        for side in sides:
            notes = sum(count * n for (_, count), n in zip(side, times, strict=True))
            one_note = max(one_note, matches / notes)
            means.append(mean := fsum(total * n for (total, _), n in zip(side, times, strict=True)) / notes)
            residuals.append([(total - mean * count) * matches / notes for total, count in side])
        if compares := len(sides) > 1:
            means.append(means[1] - means[0])
            residuals.append([b - a for a, b in zip(*residuals, strict=True)])
        variance = fsum(each * each * n for each, n in zip(residuals[-1], times, strict=True)) / matches
        # While the matches have hardly varied, they say little of how far one can.
        furthest = max(one_note, 1 / len(set(residuals[-1])), *(max(map(abs, side)) for side in residuals))
        return cls(means[-1], variance, furthest, matches, sum(times), compares)

    def reach(self, risk: float) -> float:
        """The chance that the mean is ever further than this from the truth, at any look, is about `risk` at most."""
        errors_squared = (1 + _MIXTURE / self.matches) * log((1 + self.matches / _MIXTURE) / risk**2)
        return score_margin(self.variance, self.furthest, errors_squared / self.matches)

    def interval(self, risk: float, least: float, most: float) -> Estimate:
        reach = self.reach(risk)
        return Estimate(self.mean, max(least, self.mean - reach), min(most, self.mean + reach), self.matches)

    def settled(self, risk: float, margin: float) -> Settled | None:
        if self.games < FIRST_LOOK:
            return None
        reach, gap = self.reach(risk), abs(self.mean) * self.compares
        if gap > reach:
            return "higher" if self.mean > 0 else "lower"
        seen_enough = self.variance > 0 or self.games >= _UNVARIED_LOOK
        return "within" if gap + reach <= margin and seen_enough else None

    def more_games(self, risk: float, margin: float, most: int) -> int | None:
        """About how many more would settle it if the figures held, or None if `most` in all would not."""
        if self.settled(risk, margin):
            return 0
        games = self.games
        while (games := next_look(games)) <= most:
            if self._replace(games=games, matches=self.matches * games // self.games).settled(risk, margin):
                step: int = 10 ** max(1, floor(log10(games - self.games)) - 1)
                return ceil((games - self.games) / step) * step
        return None


def next_look(games: int) -> int:
    """Looks fall on set numbers of games, so where a run stops does not depend on how fast they are played."""
    return max(FIRST_LOOK, games + max(10, games // 20))
