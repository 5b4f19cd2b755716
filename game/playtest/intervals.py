"""Confidence intervals (95%) that take the match as the unit, however many notes each match made."""

from collections.abc import Sequence
from functools import cache
from math import atan, cos, erfc, fsum, inf, pi, sin, sqrt
from statistics import NormalDist
from typing import NamedTuple, Self

from game.playtest.match_result import Tally

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_ROUNDING = 1e-9
_FEW_EVENTS = 3.5
_MOST_FREEDOM = 300
"""Beyond this, Student's t changes by under half a percent."""


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    matches: int
    """How many it rests on."""


class _Scatter(NamedTuple):
    """Dispersion of the matches about their mean.

    A short run may have met too few of the matches that lie furthest out, and then it understates its own error too.
    So a mean that lies `gap` away is also judged by the variance that there would be with enough more such matches
    to put it there. For a figure that is 0 or 1 in each match, this is Wilson's score interval.
    """

    matches: int
    variance: float
    below: float
    above: float
    """How far out a match is taken to be able to lie."""

    @classmethod
    def of(cls, residuals: Sequence[float], matches: int, at_least: float) -> Self:
        variance = fsum(each * each for each in residuals) / matches
        return cls(matches, variance, max(at_least, -min(residuals)), max(at_least, *residuals))

    @property
    def error(self) -> float:
        return sqrt(self.variance / (self.matches - 1))

    def margin(self, furthest: float) -> float:
        """The wider of Student's and the score interval's, on one side."""
        score = score_margin(self.variance, furthest, _Z**2 / self.matches)
        return max(score, reach(self.matches - 1) * self.error)

    def p_value(self, gap: float, furthest: float) -> float:
        """At most RISK when `gap` is beyond the margin."""
        student = tails(gap / self.error, self.matches - 1) if self.error else float(not gap)
        variance = (1 - gap / furthest) * (self.variance + gap * furthest) if gap < furthest else 0
        return max(student, erfc(gap * sqrt(self.matches / variance / 2)) if variance else 0)


def score_margin(variance: float, furthest: float, pull: float) -> float:
    """`pull` is the square of how many standard errors it reaches, over the number of matches."""
    lean = pull * (furthest - variance / furthest) / 2 if furthest else 0
    return (lean + sqrt(lean**2 + (1 + pull) * pull * variance)) / (1 + pull)


def estimate(tallies: Sequence[Tally], share: bool) -> Estimate | None:
    """The mean of all the notes, or None if there are none. One match alone gives a plain number no interval."""
    noted = [tally for tally in tallies if tally[1]]
    if not noted:
        return None
    matches = len(noted)
    mean, residuals = _ratio(noted, matches)
    if matches == 1 and not share:
        return Estimate(mean, mean, mean, 1)
    scatter = _Scatter.of(residuals, matches, _least_step(noted, residuals))
    if share:
        worth = _independent_notes(noted, mean, scatter)
        low, high = _wilson_low(mean, worth), 1 - _wilson_low(1 - mean, worth)
        if matches > 1 and any(0 < total < count for total, count in noted):
            # Wilson's knows nothing of a few matches that hold most of the events.
            low, high = min(low, mean - scatter.margin(scatter.below)), max(high, mean + scatter.margin(scatter.above))
        return Estimate(mean, min(mean, max(0, low)), max(mean, min(1, high)), matches)
    low, high = mean - scatter.margin(scatter.below), mean + scatter.margin(scatter.above)
    return Estimate(mean, max(0, low) if all(total >= 0 for total, _ in noted) else low, high, matches)


def difference(first: Sequence[Tally], second: Sequence[Tally], share: bool) -> tuple[Estimate, float]:
    """The second less the first, paired seed by seed, and its p-value. Each needs notes from two matches or more."""
    matches = min(sum(count > 0 for _, count in side) for side in (first, second))
    (mean_a, residuals_a), (mean_b, residuals_b) = _ratio(first, matches), _ratio(second, matches)
    changed = sum(a != b for a, b in zip(first, second, strict=True))
    # While few seeds have changed, they say little of how large a change can be, or of which way it can go.
    span = 1 if share else max(1, *(max(side) - min(side) for side in (residuals_a, residuals_b)))
    unseen = span * (1 - changed / (len(first) + 1)) / (1 + changed)
    scatter = _Scatter.of([b - a for a, b in zip(residuals_a, residuals_b, strict=True)], matches, unseen)
    gap, widest = mean_b - mean_a, 1 if share else inf
    low, high = gap - scatter.margin(scatter.below), gap + scatter.margin(scatter.above)
    p = scatter.p_value(abs(gap), scatter.below if gap > 0 else scatter.above)
    all_one_way = 0.5 ** (changed - 1)
    return Estimate(gap, max(-widest, low), min(widest, high), matches), min(1, max(p, all_one_way))


def surviving(p_values: dict[str, float], risk: float = RISK) -> set[str]:
    """Holm's method: the chance that even one of these is mere noise is at most `risk`."""
    kept: set[str] = set()
    for key in sorted(p_values, key=p_values.__getitem__):
        if p_values[key] * (len(p_values) - len(kept)) > risk:
            break
        kept.add(key)
    return kept


def tails(t: float, freedom: int) -> float:
    """The chance that Student's t lies further than this from zero, by its finite series."""
    freedom = min(freedom, _MOST_FREEDOM)
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return max(0, 1 - (2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series))


@cache
def reach(freedom: int) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    low, high = _Z, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if tails(middle, freedom) > RISK else (low, middle)
    return high


def _ratio(tallies: Sequence[Tally], matches: int) -> tuple[float, list[float]]:
    """The mean of the notes, and how far from it each match lies, weighted by its share of the notes."""
    notes = sum(count for _, count in tallies)
    mean = fsum(total for total, _ in tallies) / notes
    return mean, [(total - mean * count) * matches / notes for total, count in tallies]


def _least_step(tallies: Sequence[Tally], residuals: Sequence[float]) -> float:
    """A count could always have been one more or one less, and so could a figure on which every match agreed."""
    if max(map(abs, residuals)) < _ROUNDING:
        return 1
    return len(tallies) / sum(count for _, count in tallies) if all(total % 1 == 0 for total, _ in tallies) else 0


def _independent_notes(tallies: Sequence[Tally], mean: float, scatter: _Scatter) -> float:
    """What a share's notes are worth: at most their own number, and at least one for each match."""
    notes = sum(count for _, count in tallies)
    fewest = notes**2 / sum(count**2 for _, count in tallies)
    if scatter.variance < _ROUNDING**2:
        return fewest
    margin = reach(scatter.matches - 1) * scatter.error
    return min(max(mean * (1 - mean) * (_Z / margin) ** 2, fewest), notes)


def _wilson_low(share: float, notes: float) -> float:
    """Wilson's bound is too high after very few events, so those count as half an event fewer."""
    share = min(1, max(0, share - 0.5 / notes if share * notes < _FEW_EVENTS else share))
    pull = _Z**2 / notes
    return (share + pull / 2 - sqrt(pull * share * (1 - share) + pull**2 / 4)) / (1 + pull) if share else 0
