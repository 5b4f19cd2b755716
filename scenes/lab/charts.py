"""The lab's pages: charts on cards, the differences between two sets of house rules, and the outliers."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.playtest import wording
from game.playtest.charts import Bar, Chart
from game.playtest.outliers import Outlier
from game.playtest.plan import SET_NAMES
from game.playtest.plotting import Palette, as_svg, drawn, least_height
from game.playtest.results import Figure, Results
from scenes.render import art, text, theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button

PAGE = FRect(40, 166, 1520, 660)
PALETTE: Palette = {
    "text": theme.PARCHMENT,
    "paper": theme.PANEL,
    "muted": theme.MUTED,
    "grid": "#41365a",
    "first": "#f2ad44",
    "second": "#6fb7f0",
    "third": theme.MINT,
    "fourth": "#f08fb0",
    "fifth": "#b3a6ff",
    "sixth": theme.MUTED,
}
_GAP = 14
_INSET = 24
_HELP = theme.ASIDE.sized(19)
_WIDTH = (PAGE.width - _GAP) / 2 - 2 * _INSET
_MOST_STRETCH = 290
"""Cards grow to fill their column, unless that would take more than this."""
_ANCHORS = {"start": "midleft", "middle": "center", "end": "midright"}
Page = Callable[[Canvas], list[Button]]
Watch = Callable[[Bar, FRect], None]
_ROWS = 11
_ROW = 48
_COLUMNS = {"Figure": 390, "Set A": 215, "Set B": 215, "B less A": 250, "Verdict": 222, "Watch": 170}
_CELL = theme.BODY.sized(21)
SET_INKS = (PALETTE["first"], PALETTE["second"])
WatchSeed = Callable[[int, int], None]
"""Takes the side and the seed."""


def chart_pages(charts: Sequence[Chart], watch: Watch) -> list[Page]:
    """Each chart goes on the first page that has room for it, from left to right where it fits."""
    pages: list[list[list[Chart]]] = []
    for chart in charts:
        places = (column for page in pages for column in sorted(page, key=len))
        if (column := next((each for each in places if _filled([*each, chart]) <= PAGE.height), None)) is None:
            pages.append([column := [], []])
        column.append(chart)
    return [partial(_draw_page, page, watch) for page in pages]


def _heading_height(chart: Chart) -> float:
    return 54 + text.height_of(chart.help, text.grown(_HELP, 24), _WIDTH)


def _height(chart: Chart) -> float:
    return _heading_height(chart) + least_height(chart) + 10


def _filled(column: Sequence[Chart]) -> float:
    return sum(_height(chart) + _GAP for chart in column) - _GAP


def _draw_page(page: Sequence[Sequence[Chart]], watch: Watch, canvas: Canvas) -> list[Button]:
    buttons = []
    for column, room in zip(page, columns(PAGE, 2, _GAP), strict=True):
        stretch = (room.height - _filled(column)) / max(1, len(column))
        if stretch > _MOST_STRETCH:
            stretch = _MOST_STRETCH / 2
        for chart in column:
            room.height = _height(chart) + stretch
            buttons += _draw_card(canvas, room, chart, watch)
            room.top = room.bottom + _GAP
    return buttons


def _draw_card(canvas: Canvas, card: FRect, chart: Chart, watch: Watch) -> list[Button]:
    canvas.panel(card)
    left, heading = card.left + _INSET, _heading_height(chart)
    canvas.text(chart.title, theme.HEADING.inked(theme.GOLD), (left, card.top + 12), width=_WIDTH)
    canvas.paragraph(chart.help, text.grown(_HELP, 24), (left, card.top + 41), _WIDTH)
    plot = FRect(left, card.top + heading, _WIDTH, card.height - heading - 10)
    drawing = drawn(chart, *plot.size)
    canvas.put(art.svg(as_svg(drawing.shapes, PALETTE), canvas.pixels(plot).size, plot.size), plot.center)
    for label in drawing.labels:
        style = (theme.LABEL if label.bold else theme.SMALL).inked(PALETTE[label.ink])
        at = (plot.left + label.at[0], plot.top + label.at[1] - 1)
        canvas.text(label.words, style, at, _ANCHORS[label.anchor], label.width, most=22)
    buttons = []
    for area, tip, bar in drawing.spots:
        rect = FRect(area).move(plot.topleft)
        press = partial(watch, bar, rect) if bar else lambda: None
        invitation = " Click to watch a match behind it." if bar and bar.seeds else ""
        buttons.append(Button(rect, "", press, "bare", tip=tip + invitation, means=bar))
    return buttons


def difference_pages(results: Results, telling: dict[str, int | None], watch: WatchSeed) -> list[Page]:
    """Clear differences come first. `telling` holds the seed that shows each one best."""
    ordered = sorted(results.figures.values(), key=lambda figure: (not figure.clear, figure.verdict != "unsure"))
    return [
        partial(_draw_differences, wording.conclusion(results), ordered[start : start + _ROWS], telling, watch)
        for start in range(0, len(ordered), _ROWS)
    ]


def outlier_page(results: Results, outliers: Sequence[Outlier], watch: WatchSeed, canvas: Canvas) -> list[Button]:
    if not outliers:
        canvas.panel(FRect(PAGE.topleft, (PAGE.width, 120)))
        words = "No match stands out from the rest. Play more games to find some."
        canvas.text(words, theme.BODY, (PAGE.centerx, PAGE.top + 60), "center")
    buttons, sides = [], columns(FRect(PAGE.topleft, (PAGE.width, 100)), 2, gap=14)
    for place, (side, seed, what, detail, _) in enumerate(outliers):
        card = sides[place % 2].move(0, place // 2 * 112)
        canvas.panel(card)
        canvas.text(what, theme.LABEL.sized(24).inked(theme.GOLD), (card.left + 24, card.top + 16), width=560)
        which = f"Set {SET_NAMES[side]}, seed" if results.plan.compares else "Seed"
        said = canvas.text(detail, _CELL, (card.left + 24, card.top + 52), width=340)
        canvas.text(f"{which} {seed}", theme.ASIDE.sized(21), (said.right + 14, said.top), width=546 - said.width)
        rect = FRect(card.right - 154, card.centery - 24, 130, 48)
        buttons.append(Button(rect, "Watch", partial(watch, side, seed), icon="eye", means=(side, seed)))
    return buttons


def _draw_differences(
    conclusion: str, figures: Sequence[Figure], telling: dict[str, int | None], watch: WatchSeed, canvas: Canvas
) -> list[Button]:
    canvas.panel(PAGE)
    row = FRect(PAGE.left + 28, PAGE.top + 76, PAGE.width - 56, _ROW)
    canvas.text(conclusion, theme.LABEL.sized(26).inked(theme.GOLD), (row.left, PAGE.top + 14))
    canvas.text(wording.ABOUT_VERDICTS, theme.ASIDE.sized(20), (row.left, PAGE.top + 48), width=row.width)
    for heading, cell in zip(_COLUMNS, _cells(row), strict=True):
        ink = dict(zip(("Set A", "Set B"), SET_INKS, strict=True)).get(heading, theme.MUTED)
        canvas.text(heading, theme.LABEL.inked(ink), cell.midleft, "midleft", cell.width)
    row.top -= 6
    buttons = []
    for figure in figures:
        row.top += _ROW
        buttons += _draw_difference(canvas, row, figure, telling[figure.key], watch)
    return buttons


def _draw_difference(canvas: Canvas, row: FRect, figure: Figure, seed: int | None, watch: WatchSeed) -> list[Button]:
    label, *sets, gap, verdict, watching = _cells(row)
    canvas.rule(FRect(row.topleft, (row.width, 1)), theme.faded(theme.BRASS, 0.25))
    if figure.clear:
        canvas.plate(row.inflate(20, -6), theme.faded(theme.GOLD, 0.1), radius=8)
    canvas.text(figure.label, _CELL, label.midleft, "midleft", label.width)
    for found, cell, ink in zip(figure.estimates, sets, SET_INKS, strict=True):
        share = figure.metric.share
        mean = canvas.text(wording.mean(found, share), theme.LABEL.sized(21).inked(ink), cell.midleft, "midleft", 76)
        room = cell.right - mean.right - 14
        canvas.text(wording.interval(found, share), theme.SMALL, (mean.right + 6, cell.centery), "midleft", room)
    canvas.text(wording.gap(figure), _CELL, gap.midleft, "midleft", gap.width - 8)
    words = wording.VERDICTS[figure.verdict]
    if figure.clear:
        canvas.pill(words, verdict.midleft, theme.GOLD, theme.INK, "midleft", "check")
    else:
        canvas.text(words, theme.ASIDE.sized(21), verdict.midleft, "midleft", verdict.width - 8)
    buttons = [Button(label, "", lambda: None, "bare", tip=f"{figure.label}. {figure.help}")]
    if seed is None:
        return buttons
    for side, rect in enumerate(columns(watching.inflate(0, -8), 2, gap=4)):
        tip = f"Watch seed {seed}, where the two sets differ most, under set {SET_NAMES[side]}."
        press = partial(watch, side, seed)
        buttons.append(Button(rect, SET_NAMES[side], press, icon="eye", tip=tip, means=(figure.key, side)))
    return buttons


def _cells(row: FRect) -> list[FRect]:
    widths = list(_COLUMNS.values())
    return [FRect(row.left + sum(widths[:at]), row.top, width - 10, row.height) for at, width in enumerate(widths)]
