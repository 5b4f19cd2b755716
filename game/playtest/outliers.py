"""Outliers: the matches of a run that are most worth watching."""

from collections import Counter
from collections.abc import Iterator
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

from game.playtest import wording
from game.playtest.match_result import NEVER_ENDED
from game.playtest.results import Figure, Results, group_name

_MOST = 12
_MOST_NEVER_ENDED = 3
_RARE = 0.1
_FAR = 1.5
"""In standard deviations from the mean."""


class Outlier(NamedTuple):
    side: int
    seed: int
    what: str
    detail: str
    surprise: float


def outliers(results: Results) -> list[Outlier]:
    """The most surprising first, and each seed only once."""
    found = [each for side in range(len(results.matches)) for each in _candidates(results, side)]
    once: dict[int, Outlier] = {}
    for each in sorted(found, key=lambda each: -each.surprise):
        once.setdefault(each.seed, each)
    return list(once.values())[:_MOST]


def widest_apart(results: Results, key: str) -> int | None:
    """The seed on which the two sets of house rules came out most differently, if there is any."""
    first, second = results.values(0, key), results.values(1, key)
    gaps = {seed: second[seed] - first[seed] for seed in first if second.get(seed, first[seed]) != first[seed]}
    overall = results.figures[key].difference
    way = -1 if overall and overall.mean < 0 else 1
    return max(gaps, key=lambda seed: way * gaps[seed], default=None)


def _candidates(results: Results, side: int) -> Iterator[Outlier]:
    matches = results.matches[side]
    for match in [each for each in matches if each.ending == NEVER_ENDED][:_MOST_NEVER_ENDED]:
        yield Outlier(side, match.seed, "Never ended", f"Stopped after {match.moves:,} moves.", inf)
    for ending, times in Counter(match.ending for match in matches).items():
        if times <= _RARE * len(matches):
            seed = next(match.seed for match in matches if match.ending == ending)
            what = f"A rare ending: {group_name(results.plan, ending)}"
            yield Outlier(side, seed, what, f"{times:,} of {len(matches):,} matches.", sqrt(len(matches) / times - 1))
    for figure in results.figures.values():
        if not figure.group:
            yield from _extremes(results, side, figure)


def _extremes(results: Results, side: int, figure: Figure) -> Iterator[Outlier]:
    values, share = results.values(side, figure.key), figure.metric.share
    if len(set(values.values())) < (3 if share else 2):
        return
    usual = fmean(values.values())
    spread = sqrt(fmean((value - usual) ** 2 for value in values.values()))
    for word, pick in (("Highest", max), ("Lowest", min)):
        seed = pick(values, key=values.__getitem__)
        if (surprise := abs(values[seed] - usual) / spread) >= _FAR:
            value = values[seed]
            own = f"{value:,.0f}" if value.is_integer() and not share else wording.amount(value, share)
            detail = f"{own}, against {wording.mean(figure.estimates[side], share)} on average."
            yield Outlier(side, seed, f"{word}: {figure.label}", detail, surprise)
