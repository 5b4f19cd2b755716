"""Pages of charts in the window, whose bars lead to matches."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.playtest.charts import Bar, Chart, Ranking
from game.playtest.plotting import Palette, as_svg, drawn, least_height
from scenes.lab.figure_table import SET_INKS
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
    "first": SET_INKS[0],
    "second": SET_INKS[1],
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


def chart_pages(charts: Sequence[Chart], watch: Watch) -> list[Page]:
    """Each chart goes on the first page that has room for it, from left to right where it fits."""
    pages: list[list[list[Chart]]] = []
    for chart in charts:
        places = (column for page in pages for column in sorted(page, key=len))
        if isinstance(chart, Ranking) and chart.signed:  # a ranking must be read in order
            places = (column for page in pages[-1:] for column in page if not column)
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
    if [len(column) for column in page] == [1, 0] and isinstance(page[0][0], Ranking) and page[0][0].signed:
        return _draw_card(canvas, PAGE, page[0][0], watch)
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
    canvas.paragraph(chart.help, text.grown(_HELP, 24), (left, card.top + 41), card.width - 2 * _INSET)
    plot = FRect(left, card.top + heading, card.width - 2 * _INSET, card.height - heading - 10)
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
