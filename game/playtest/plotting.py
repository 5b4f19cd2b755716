"""Chart layout: the few shapes that draw a chart in a box of any size, in the window and the report alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, floor
from typing import Literal, NamedTuple

from game.core.words import capitalised
from game.playtest import wording
from game.playtest.charts import Bar, Bars, Chart, Curve, Histogram, Ranking, Row, Trend, round_step, tick
from game.playtest.plan import SET_NAMES
from game.playtest.results import Figure

Point = tuple[float, float]
Area = tuple[float, float, float, float]
Ink = Literal["paper", "text", "muted", "grid", "first", "second", "third", "fourth", "fifth", "sixth"]
SERIES: tuple[Ink, ...] = ("first", "second", "third", "fourth", "fifth", "sixth")
Palette = Mapping[Ink, str]
_AXIS = 28
_LINE = 24
_RANK = 27
_LETTER = 8.6
"""About as wide as a letter is, on average."""


class Block(NamedTuple):
    area: Area
    ink: Ink
    hollow: bool = False
    """The second set's are hollow, so that colour is not all that tells them apart."""
    radius: float = 3


class Polyline(NamedTuple):
    points: Sequence[Point]
    ink: Ink
    width: float = 1


class Patch(NamedTuple):
    points: Sequence[Point]
    ink: Ink
    opacity: float = 1


class Label(NamedTuple):
    words: str
    at: Point
    """Its anchor, half-way up the letters."""
    anchor: Literal["start", "middle", "end"]
    width: float
    ink: Ink = "muted"
    bold: bool = False


class Spot(NamedTuple):
    """Hit area, where pointing gives a tip and a click leads to a match behind the `bar`."""

    area: Area
    tip: str
    bar: Bar | None = None


Shape = Block | Polyline | Patch


@dataclass
class Drawing:
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)


class Scale(NamedTuple):
    ticks: Sequence[float]
    start: float
    end: float

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def least_height(chart: Chart) -> float:
    if isinstance(chart, Ranking):
        return _LINE + _AXIS + _RANK * len(chart.ranks) if chart.ranks else 0
    if isinstance(chart, Curve):
        return 210
    if isinstance(chart, Bars):
        compares = len(chart.rows[0].figure.estimates) > 1
        return _AXIS + (_LINE + 40 * len(chart.rows) if compares else 32 * len(chart.rows))
    return max(180, _LINE * len(chart.lines) + 2 * _AXIS) if isinstance(chart, Trend) else 210


def drawn(chart: Chart, width: float, height: float) -> Drawing:
    if isinstance(chart, Bars):
        return _bars(chart, width, height)
    if isinstance(chart, Ranking):
        return _ranking(chart, width, height)
    if isinstance(chart, Curve):
        return _curve(chart, width, height)
    return _trend(chart, width, height) if isinstance(chart, Trend) else _histogram(chart, width, height)


def _bars(chart: Bars, width: float, height: float) -> Drawing:
    drawing, sides = Drawing(), len(chart.rows[0].figure.estimates)
    left = min(width * 0.38, _room(row.label for row in chart.rows) + 12)
    reach = [value for row in chart.rows for bar in row.bars for value in (0, bar.estimate.low, bar.estimate.high)]
    scale = _scale(reach, left, width - (184 if sides > 1 else 212), 4)
    top = _LINE * (sides > 1)
    pitch = min(64, (height - top - _AXIS) / len(chart.rows))
    bottom = top + pitch * len(chart.rows)
    for value in scale.ticks:
        drawing.shapes.append(Polyline([(scale.at(value), top), (scale.at(value), bottom)], "grid"))
        drawing.labels.append(Label(tick(value, chart.share), (scale.at(value), bottom + 15), "middle", 70))
    for side in range(sides if sides > 1 else 0):
        _key(drawing, side, (width - 140 + 78 * side, 10))
    for place, row in enumerate(chart.rows):
        middle, thick = top + pitch * (place + 0.5), min(26, pitch * 0.72 / sides)
        drawing.labels.append(Label(row.label, (left - 12, middle), "end", left - 12, "text"))
        if row.figure.help:
            drawing.spots.append(Spot((0, middle - pitch / 2, left - 8, pitch), row.figure.help))
        for bar in row.bars:
            y = middle + (bar.side - (sides - 1) / 2) * (thick + 3)
            start, end = sorted((scale.at(0), scale.at(bar.estimate.mean)))
            area = (start, y - thick / 2, max(2, end - start), thick)
            drawing.shapes.append(Block(area, SERIES[bar.side], hollow=bool(bar.side)))
            _whisker(drawing, (scale.at(bar.estimate.low), y), (scale.at(bar.estimate.high), y))
            spot = (left - 6, middle - pitch / 2 + bar.side * pitch / sides, scale.end - left + 12, pitch / sides)
            drawing.spots.append(Spot(spot, bar.tip, bar))
        _values(drawing, row, width, middle)
    return drawing


def _values(drawing: Drawing, row: Row, right: float, y: float) -> None:
    share, estimates = row.figure.metric.share, row.figure.estimates
    if len(estimates) == 1:
        drawing.labels.append(Label(wording.mean(estimates[0], share), (right - 130, y), "end", 70, "text", True))
        drawing.labels.append(Label(wording.interval(estimates[0], share), (right - 122, y), "start", 122))
        return
    for side, found in enumerate(estimates):
        at = (right - 102 + 78 * side, y)
        drawing.labels.append(Label(wording.mean(found, share), at, "end", 70, SERIES[side], True))
    _arrow(drawing, row.figure, (right - 9, y))


def _histogram(chart: Histogram, width: float, height: float) -> Drawing:
    drawing, figure, left = Drawing(), chart.figure, 56
    sides = len(figure.estimates)
    drawing.labels.append(Label("Matches", (0, 10), "start", 90))
    for side, found in enumerate(figure.estimates):
        x = 110 + side * (width - 130) / 2
        if sides > 1:
            _key(drawing, side, (x, 10))
        words = f"{'Average ' * (sides == 1)}{wording.in_full(found, False)}"
        drawing.labels.append(Label(words, (x + 48 * (sides > 1), 10), "start", 470 / sides, SERIES[side], True))
    _arrow(drawing, figure, (width - 9, 10))
    scale = _scale([0, *(bar.estimate.high for bars in chart.bins for bar in bars)], height - _AXIS, 42, 4)
    _grid(drawing, scale, left, width, True)
    pitch = min(110, (width - left - 24) / len(chart.bins))
    left_edge = (left + width - pitch * len(chart.bins)) / 2
    thick = (pitch - 6) / sides
    for place, bars in enumerate(chart.bins):
        for bar in bars:
            x, top = left_edge + place * pitch + 3 + bar.side * thick, min(scale.at(bar.estimate.mean), scale.start - 2)
            drawing.shapes.append(Block((x + 1, top, thick - 2, scale.start - top), SERIES[bar.side], bool(bar.side)))
            _whisker(drawing, *((x + thick / 2, scale.at(end)) for end in (bar.estimate.low, bar.estimate.high)))
            drawing.spots.append(Spot((x, scale.end, thick, scale.start - scale.end), bar.tip, bar))
    marks = [tick(edge) for edge in (chart.edges[:-1] if chart.whole else chart.edges)]
    every = ceil(_room(marks) / pitch)
    for place in range(0, len(marks), every):
        at = (left_edge + (place + chart.whole / 2) * pitch, scale.start + 15)
        drawing.labels.append(Label(marks[place], at, "middle", pitch * every))
    return drawing


def _trend(chart: Trend, width: float, height: float) -> Drawing:
    drawing, left = Drawing(), 56
    compares = len({line.side for line in chart.lines}) > 1
    names = list(dict.fromkeys(line.name for line in chart.lines))
    right = width - min(190, _room([*names, chart.unit]) + 14 + 24 * compares)
    scale, steps = _scale(chart.reach, height - _AXIS, 12, 5), max(len(line.points) for line in chart.lines)
    _grid(drawing, scale, left, right, False)
    time, every = Scale((0.5, steps + 0.5), left, right), max(1, int(round_step(steps, 10)))
    for step in range(every, steps + 1, every):
        drawing.labels.append(Label(str(step), (time.at(step), scale.start + 15), "middle", 50))
    drawing.labels.append(Label(capitalised(chart.unit), (right + 14, scale.start + 15), "start", width - right - 14))
    lines = sorted(chart.lines, key=lambda line: -line.points[-1].mean)
    ends = _spread([scale.at(line.points[-1].mean) for line in lines], scale.end, scale.start - 10)
    for line, end in zip(lines, ends, strict=True):
        ink = SERIES[line.side if len(names) == 1 else names.index(line.name) % len(SERIES)]
        second = compares and bool(line.side)
        means, lows, highs = (
            [(time.at(step), scale.at(point[part])) for step, point in enumerate(line.points, 1)] for part in range(3)
        )
        drawing.shapes += [Patch(lows + highs[::-1], ink, 0.2), Polyline(means, ink, 1.2 if second else 2.6)]
        dots = means if second or steps <= 20 else []
        drawing.shapes += [Block((x - 3.5, y - 3.5, 7, 7), ink, second, 3.5) for x, y in dots]
        name = f"{SET_NAMES[line.side]}: " * compares + line.name
        drawing.labels.append(Label(name, (right + 14, end), "start", width - right - 14, ink, True))
    for step in range(steps):
        said = [
            f"{line.name}{f' in {SET_NAMES[line.side]}' * compares} {wording.in_full(line.points[step], False)}"
            for line in chart.lines
            if step < len(line.points)
        ]
        bar = chart.behind[step] if step < len(chart.behind) else None
        area = (time.at(step + 0.5), scale.end, (right - left) / steps, scale.start - scale.end)
        drawing.spots.append(Spot(area, f"{capitalised(chart.unit)} {step + 1}: {'; '.join(said)}.", bar))
    return drawing


def _ranking(chart: Ranking, width: float, height: float) -> Drawing:
    drawing = Drawing()
    if not chart.ranks:
        return drawing
    right = width - sum(room for _, room in chart.headings)
    left = min(right * 0.5, _room(rank.label for rank in chart.ranks) + 12)
    scale = _scale([0, *chart.reach], left, right - 14, max(4, int((right - left) / 56)))
    pitch = min(40, (height - _LINE - _AXIS) / len(chart.ranks))
    bottom = _LINE + pitch * len(chart.ranks)
    for value in scale.ticks if any(rank.measured for rank in chart.ranks) else ():
        x, zero = scale.at(value), chart.signed and not value
        drawing.shapes.append(Polyline([(x, _LINE), (x, bottom)], "muted" if zero else "grid"))
        words = f"{value * 100:+g}" if chart.signed and value else tick(value, not chart.signed)
        drawing.labels.append(Label(words, (x, bottom + 15), "middle", 56))
    ends = [*accumulate((room for _, room in chart.headings), initial=right)][1:]
    for (heading, room), end in zip(chart.headings, ends, strict=True):
        drawing.labels.append(Label(heading, (end, 10), "end", room - 4))
    for side in range(2 * chart.compares):
        _key(drawing, side, (left + 60 * side, 10))
    for place, (label, bar, cells, measured, clear) in enumerate(chart.ranks):
        y, ink = _LINE + pitch * (place + 0.5), SERIES[bar.side]
        drawing.labels.append(Label(label, (left - 12, y), "end", left - 12, "text", clear))
        for index, (cell, (_, room), end) in enumerate(zip(cells, chart.headings, ends, strict=True)):
            marked = clear and not index
            drawing.labels.append(Label(cell, (end, y), "end", room - 4, ink if marked else "muted", marked))
        if measured:
            mean, low, high = (min(max(scale.at(each), scale.start), scale.end) for each in bar.estimate[:3])
            drawing.shapes.append(Polyline([(low, y), (high, y)], ink, 4 if clear else 1.6))
            dot = (mean - 5, y - 5, 10, 10)
            drawing.shapes += [Block(dot, "paper", radius=5), Block(dot, ink, bool(bar.side), 5)]
        drawing.spots.append(Spot((0, y - pitch / 2, width, pitch), bar.tip, bar))
    return drawing


def _curve(chart: Curve, width: float, height: float) -> Drawing:
    drawing, left = Drawing(), 56
    right = width - min(200, _room([*chart.lines, chart.unit]) + 14)
    reach = [end for bars in chart.lines.values() for bar in bars for end in (bar.estimate.low, bar.estimate.high)]
    scale, along = (
        _scale(reach + [0] * chart.share, height - _AXIS, 12, 5),
        Scale((-0.5, len(chart.values) - 0.5), left, right),
    )
    _grid(drawing, scale, left, right, chart.share)
    pitch = (right - left) / len(chart.values)
    every = ceil(_room(chart.values) / pitch) if len(chart.values) > 4 else 1
    for place in range(0, len(chart.values), every):
        drawing.labels.append(Label(chart.values[place], (along.at(place), scale.start + 15), "middle", pitch * every))
    drawing.labels.append(Label(chart.unit, (right + 14, scale.start + 15), "start", width - right - 14))
    names = sorted(chart.lines, key=lambda name: -chart.lines[name][-1].estimate.mean)
    ends = _spread([scale.at(chart.lines[name][-1].estimate.mean) for name in names], scale.end, scale.start - 10)
    for name, end in zip(names, ends, strict=True):
        bars, ink = chart.lines[name], SERIES[[*chart.lines].index(name) % len(SERIES)]
        means, lows, highs = ([(along.at(it.side), scale.at(it.estimate[part])) for it in bars] for part in range(3))
        drawing.shapes += [Patch(lows + highs[::-1], ink, 0.16), Polyline(means, ink, 2.6)]
        for bar, (x, y), low, high in zip(bars, means, lows, highs, strict=True):
            drawing.shapes += [Polyline([low, high], ink, 1.2), Block((x - 4, y - 4, 8, 8), ink, radius=4)]
            drawing.spots.append(Spot((x - 10, y - 10, 20, 20), bar.tip, bar))
        if name:
            drawing.labels.append(Label(name, (right + 14, end), "start", width - right - 14, ink, True))
    return drawing


def _room(labels: Iterable[str]) -> float:
    return _LETTER * max(map(len, labels)) + 18


def _scale(values: Sequence[float], start: float, end: float, most_steps: int) -> Scale:
    step = round_step(max(values) - min(values), most_steps)
    first = floor(min(values) / step + 1e-9)
    last = max(first + 1, ceil(max(values) / step - 1e-9))
    return Scale([place * step for place in range(first, last + 1)], start, end)


def _grid(drawing: Drawing, scale: Scale, left: float, right: float, share: bool) -> None:
    for value in scale.ticks:
        drawing.shapes.append(Polyline([(left, scale.at(value)), (right, scale.at(value))], "grid"))
        drawing.labels.append(Label(tick(value, share), (left - 8, scale.at(value)), "end", left - 8))


def _whisker(drawing: Drawing, low: Point, high: Point) -> None:
    across, down = (0, 4) if low[1] == high[1] else (4, 0)
    lines = [[low, high], *([(x - across, y - down), (x + across, y + down)] for x, y in (low, high))]
    drawing.shapes += [Polyline(line, "paper", 3.2) for line in lines] + [Polyline(line, "text", 1.8) for line in lines]


def _key(drawing: Drawing, side: int, at: Point) -> None:
    x, y = at
    drawing.shapes.append(Block((x, y - 7, 18, 14), SERIES[side], hollow=bool(side)))
    drawing.labels.append(Label(SET_NAMES[side], (x + 24, y), "start", 20, SERIES[side], True))


def _arrow(drawing: Drawing, figure: Figure, at: Point) -> None:
    """Marks a difference that is more than noise."""
    if figure.clear:
        (x, y), rise = at, 7 if figure.verdict == "higher" else -7
        drawing.shapes.append(Patch([(x - 8, y + rise), (x + 8, y + rise), (x, y - rise)], "text"))
        tip = f"{wording.VERDICTS[figure.verdict]}: {wording.gap(figure)}."
        drawing.spots.append(Spot((x - 12, y - 12, 24, 24), tip))


def _spread(wanted: Sequence[float], top: float, bottom: float) -> list[float]:
    """Heights for labels, from the top down, as near those `wanted` as leaves each a line of its own."""
    placed: list[float] = []
    for index, y in enumerate(wanted):
        lowest = bottom - _LINE * (len(wanted) - 1 - index)
        placed.append(max(min(y, lowest), placed[-1] + _LINE if placed else top))
    return placed


def as_svg(shapes: Iterable[Shape], palette: Palette) -> str:
    return "".join(_element(shape, palette[shape.ink]) for shape in shapes)


def _element(shape: Shape, colour: str) -> str:
    if isinstance(shape, Block):
        x, y, width, height = shape.area
        hollow = f' fill-opacity="0.25" stroke="{colour}" stroke-width="1.6"' * shape.hollow
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {place} rx="{min(shape.radius, width / 2, height / 2):.1f}" fill="{colour}"{hollow}/>'
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    if isinstance(shape, Patch):
        return f'<polygon points="{points}" fill="{colour}" fill-opacity="{shape.opacity}"/>'
    pen = f'stroke="{colour}" stroke-width="{shape.width}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<polyline points="{points}" fill="none" {pen}/>'
