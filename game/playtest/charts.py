"""The charts of a run, as data: what each one shows, and which matches lie behind each bar."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple

from game.playtest import wording
from game.playtest.intervals import Estimate, estimate
from game.playtest.match_result import CHOICES, ENDINGS, GENERAL, LENGTH, SKILL, WINS, plan_behind
from game.playtest.plan import SET_NAMES, Plan
from game.playtest.results import Figure, Results, group_name, tally

_MOST_ROWS = 12
_MOST_BINS = 12
_MOST_BEHIND, _MOST_SEARCHED = 20, 1000
_FEWEST_GOING, _LEAST_SHARE_GOING = 5, 0.1
"""A line over time stops when fewer of its matches than this are still going."""


class Bar(NamedTuple):
    side: int
    estimate: Estimate
    tip: str
    seeds: Sequence[int]
    """Some of the matches behind it, the most typical first."""
    key: str = ""
    """Its figure's, which says which bots played those matches."""

    def command(self, plan: Plan) -> str:
        """The command that opens the first of its matches."""
        return plan_behind(plan, self.key, self.seeds[0]).watch_command(self.side, self.seeds[0])


class Row(NamedTuple):
    figure: Figure
    label: str
    bars: Sequence[Bar]


class Bars(NamedTuple):
    title: str
    help: str
    share: bool
    rows: Sequence[Row]


class Histogram(NamedTuple):
    title: str
    help: str
    figure: Figure
    edges: Sequence[float]
    whole: bool
    """Whether each bin is one whole number, its lower edge."""
    bins: Sequence[Sequence[Bar]]


class Line(NamedTuple):
    name: str
    side: int
    points: Sequence[Estimate]
    key: str


class Trend(NamedTuple):
    title: str
    help: str
    unit: str
    lines: Sequence[Line]
    reach: tuple[float, float]
    """The lowest and highest values to make room for."""
    behind: Sequence[Bar] = ()
    """For each step of the first line, the matches that are most like it there."""


class Rank(NamedTuple):
    label: str
    bar: Bar
    cells: Sequence[str]
    measured: bool = True
    """If not, the bar has only its tip and its matches."""
    clear: bool = False


class Ranking(NamedTuple):
    """A dot and an interval on each line, with a few columns beside them."""

    title: str
    help: str
    headings: Sequence[tuple[str, float]]
    """Each with its width."""
    ranks: Sequence[Rank]
    reach: tuple[float, float]
    signed: bool
    """Whether it shows changes in points, and not shares."""
    compares: bool = False


class Curve(NamedTuple):
    """Figures against the values of a house rule."""

    title: str
    help: str
    share: bool
    unit: str
    values: Sequence[str]
    lines: Mapping[str, Sequence[Bar]]
    """A bar's side is its place among the values."""


Chart = Bars | Histogram | Trend | Ranking | Curve


def sections(results: Results) -> dict[str, list[Chart]]:
    """What every game has, and then this game's own."""
    by_family = groupby(results.figures.values(), lambda each: each.family)
    families = {family: list(related) for family, related in by_family}
    general = [*_bars(results, families[WINS]), *_bars(results, families[ENDINGS]), *_trend(results)]
    general += [_histogram(results, results.figures[LENGTH]), *_bars(results, families.get(CHOICES, ()))]
    general += _bars(results, families.get(SKILL, ()))
    own = [related for family, related in families.items() if family not in GENERAL]
    wholes = [related[0] for related in own if not related[0].group]
    charts = list(_bars(results, [figure for figure in wholes if figure.metric.share]))
    charts += [chart for related in own for chart in _bars(results, [figure for figure in related if figure.group])]
    charts += [_histogram(results, figure) for figure in wholes if not figure.metric.share]
    if results.plan.rules.engine:
        return {"Overview": general + charts}
    return {"Overview": general} | ({results.plan.rules.title: charts} if charts else {})


def example_of(results: Results, figure: Figure, side: int) -> Bar | None:
    return next((bar for bar in bars_of(results, figure) if bar.side == side and bar.seeds), None)


def trend_lines(results: Results, side: int) -> dict[str, list[Estimate]]:
    found = {}
    for name in sorted({name for match in results.matches[side] for name in match.lines}):
        lines = sorted((match.lines[name] for match in results.matches[side] if name in match.lines), key=len)
        steps = len(lines[-min(len(lines), max(_FEWEST_GOING, ceil(len(lines) * _LEAST_SHARE_GOING)))])
        points = (estimate([(line[at], 1) for line in lines if at < len(line)], False) for at in range(steps))
        found[name] = [point for point in points if point]
    return found


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2, 5, 10 and so on that covers `span` in at most this many steps."""
    rough = (span or 1) / most
    power = 10.0 ** floor(log10(rough))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= rough * 0.999)


def _trend(results: Results) -> Iterator[Chart]:
    lines = [
        Line(group_name(results.plan, name), side, points, name)
        for side in range(len(results.matches))
        for name, points in trend_lines(results, side).items()
    ]
    if not (lines and (trend := results.plan.rules.meter.trend)):
        return
    what, unit = trend
    ends = [value for line in lines for point in line.points for value in (0, point.low, point.high)]
    title, help = f"{what} by {unit}", "The average of the matches that are still going."
    # Two sets of several lines each would be a tangle, so each set gets a chart, on the same scale.
    tangled = len({line.name for line in lines}) > 1
    for where, own in groupby(lines, lambda line: _in_set(results, line.side) * tangled):
        shown = list(own)
        yield Trend(title + where, help, unit, shown, (min(ends), max(ends)), [*_behind(results, shown[0])])


def _behind(results: Results, line: Line) -> Iterator[Bar]:
    lines = {match.seed: match.lines.get(line.key, ()) for match in results.matches[line.side][:_MOST_SEARCHED]}
    for step, point in enumerate(line.points):
        values = {seed: points[step] for seed, points in lines.items() if step < len(points)}
        yield Bar(line.side, point, f"{line.name} {step}", _typical(values, point.mean))


def _bars(results: Results, figures: Sequence[Figure]) -> Iterator[Chart]:
    if not figures:
        return
    metric, grouped = figures[0].metric, bool(figures[0].group)
    mixed = not grouped and len(figures) > 1
    title, help = ("How often", "Point at a bar to see what it counts.") if mixed else metric[:2]
    rows = [Row(each, each.label if mixed else each.group, list(bars_of(results, each))) for each in figures]
    per_chart = ceil(len(rows) / ceil(len(rows) / _MOST_ROWS))
    for start in range(0, len(rows), per_chart):
        yield Bars(f"{title}, continued" if start else title, help, metric.share, rows[start : start + per_chart])


def bars_of(results: Results, figure: Figure) -> Iterator[Bar]:
    share = figure.metric.share
    for side, found in enumerate(figure.estimates):
        if found:
            values = {seed: value for seed, value in results.values(side, figure.key).items() if value or not share}
            tip = f"{figure.label}{_in_set(results, side)}: {wording.in_full(found, share)}."
            verdict = wording.verdict(figure) and f"{wording.verdict(figure)}."
            said = " ".join(filter(None, [tip, verdict, figure.gloss if figure.group else figure.help]))
            yield Bar(side, found, said, _typical(values, found.mean), figure.key)


def _histogram(results: Results, figure: Figure) -> Histogram:
    sides = [results.values(side, figure.key) for side in range(len(results.matches))]
    every = [value for values in sides for value in values.values()]
    counts = all(value.is_integer() for value in every)
    most = _MOST_BINS if counts else min(_MOST_BINS, max(1, len(set(every)) - 1))
    step = max(round_step(max(every) - min(every), most), 1 if counts else 0.01)
    first, last = (floor(value / step + 1e-9) for value in (min(every), max(every)))
    edges = [round(place * step, 6) for place in range(first, last + 2)]
    bins: list[list[Bar]] = [[] for _ in edges[1:]]
    for side, values in enumerate(sides):
        places = {seed: floor(value / step + 1e-9) - first for seed, value in values.items()}
        for place, low in enumerate(edges[:-1]):
            inside = {seed: values[seed] for seed in values if places[seed] == place}
            found = estimate([(1, 1)] * len(inside) + [(0, 1)] * (len(values) - len(inside)), True)
            if inside and found:
                span = " to ".join(dict.fromkeys(tick(each) for each in (low, edges[place + 1] - counts)))
                tip = f"{figure.label}, {span}: {wording.in_full(found, True)} of matches{_in_set(results, side)}."
                bins[place].append(Bar(side, found, tip, _typical(inside, low + step / 2)))
    averaged = any(tally(match, figure.key)[1] > 1 for side in results.matches for match in side)
    title = figure.label + ", by match average" * averaged
    return Histogram(title, figure.metric.help, figure, edges, counts and step == 1, bins)


def tick(value: float, share: bool = False) -> str:
    return f"{value * 100:zg}%" if share else f"{value:z,g}"


def _typical(values: Mapping[int, float], middle: float) -> list[int]:
    return nsmallest(_MOST_BEHIND, values, key=lambda seed: abs(values[seed] - middle))


def _in_set(results: Results, side: int) -> str:
    return f" in set {SET_NAMES[side]}" * results.plan.compares
