"""95% intervals that take the match as the unit, however many notes each match made."""

from collections.abc import Sequence
from functools import cache
from math import atan, cos, fsum, pi, sin, sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.playtest.trial import Tally

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_MOST_FREEDOM = 300
"""Beyond this, Student's t changes by under half a percent."""


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    matches: int
    """How many it rests on."""


def estimate(tallies: Sequence[Tally], share: bool) -> Estimate | None:
    """The mean of all the notes, or None if there are none. One match alone gives a plain number no interval."""
    noted = [tally for tally in tallies if tally[1]]
    if not noted:
        return None
    matches, notes = len(noted), sum(count for _, count in noted)
    mean, pulls = _ratio(noted)
    margin = reach(matches - 1) * sqrt(_variance(pulls, matches)) if matches > 1 else 0
    if not share:
        never_negative = all(total >= 0 for total, _ in noted)
        return Estimate(mean, max(0, mean - margin) if never_negative else mean - margin, mean + margin, matches)
    # The notes are worth at most their own number of independent ones, and at least one for each match.
    spread, fewest = max(0, mean * (1 - mean)), notes**2 / sum(count**2 for _, count in noted)
    worth = min(max(spread * (_Z / margin) ** 2, fewest), notes) if margin > 1e-12 else fewest
    pull = _Z**2 / worth
    middle, half = (mean + pull / 2) / (1 + pull), sqrt(pull * spread + pull**2 / 4) / (1 + pull)
    return Estimate(mean, min(mean, max(0, middle - half)), max(mean, min(1, middle + half)), matches)


def difference(first: Sequence[Tally], second: Sequence[Tally], share: bool) -> tuple[Estimate, float]:
    """The second less the first, paired seed by seed, and its p-value. Each needs notes from two matches or more."""
    (mean_a, pulls_a), (mean_b, pulls_b) = _ratio(first), _ratio(second)
    matches = min(sum(count > 0 for _, count in side) for side in (first, second))
    variance = _variance([b - a for a, b in zip(pulls_a, pulls_b, strict=True)], matches)
    if share:
        # As if one more note had gone each way, so that a rare event does not look certain.
        variance += fsum(sum(count for _, count in side) ** -2 for side in (first, second))
    gap, error = mean_b - mean_a, sqrt(variance)
    margin = reach(matches - 1) * error
    p = tails(abs(gap) / error, matches - 1) if error else float(not gap)
    # If only a few seeds came out differently, they could all have fallen one way by chance.
    changed = sum(a != b for a, b in zip(first, second, strict=True))
    widest = 1 if share else float("inf")
    interval = Estimate(gap, max(-widest, gap - margin), min(widest, gap + margin), matches)
    return interval, min(1, max(p, 0.5 ** (changed - 1)))


def surviving(p_values: dict[str, float]) -> set[str]:
    """Holm's method: the chance that even one of these is mere noise is at most RISK."""
    kept: set[str] = set()
    for key in sorted(p_values, key=p_values.__getitem__):
        if p_values[key] * (len(p_values) - len(kept)) > RISK:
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


def _ratio(tallies: Sequence[Tally]) -> tuple[float, list[float]]:
    """The mean of the notes, and how far each match pulls it."""
    notes = sum(count for _, count in tallies)
    mean = fsum(total for total, _ in tallies) / notes
    return mean, [(total - mean * count) / notes for total, count in tallies]


def _variance(pulls: Sequence[float], matches: int) -> float:
    return fsum(pull * pull for pull in pulls) * matches / (matches - 1)
