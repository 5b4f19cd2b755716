"""Table of a playtest's figures with their verdicts, on which the designer picks those to settle."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.playtest import wording
from game.playtest.charts import Bar
from game.playtest.plan import SET_NAMES
from game.playtest.results import Figure, Results
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button

ROWS = 10
SET_INKS = ("#f2ad44", "#6fb7f0")
CELL = theme.BODY.sized(21)
_ROW = 45
_COMPARING = {"Figure": 345, "Set A": 200, "Set B": 200, "B less A": 235, "Verdict": 370, "Watch": 124}
_ALONE = {"Figure": 560, "Mean": 300, "Matches": 150, "Verdict": 340, "Watch": 124}
_HOW = "Click figures to pick them, then Play until sure."


class FigureTable(NamedTuple):
    results: Results
    telling: Mapping[str, int | None]
    """The seed that shows each difference best."""
    examples: Mapping[str, Bar | None]
    picks: Collection[str]
    pick: Callable[[str], None]
    settle: Callable[[str], None]
    watch: Callable[[int, int, str], None]

    def draw(self, canvas: Canvas, zone: FRect, figures: Sequence[Figure]) -> list[Button]:
        headline = wording.conclusion(self.results)
        about = f"{_HOW} {wording.about_verdicts(self.results)}" if headline else _HOW
        canvas.text(headline or "Every figure", theme.LABEL.sized(26).inked(theme.GOLD), zone.topleft, width=zone.width)
        canvas.text(about, theme.ASIDE.sized(20), (zone.left, zone.top + 34), width=zone.width)
        row = FRect(zone.left, zone.top + 60, zone.width, _ROW)
        for heading, cell in self._cells(row).items():
            ink = dict(zip(("Set A", "Set B"), SET_INKS, strict=True)).get(heading, theme.MUTED)
            canvas.text(heading, theme.LABEL.inked(ink), cell.midleft, "midleft", cell.width)
        row.top -= 6
        buttons = []
        for figure in figures:
            row.top += _ROW
            buttons += self._draw_row(canvas, row, figure)
        return buttons

    def _cells(self, row: FRect) -> dict[str, FRect]:
        cells, left = {}, row.left
        for heading, width in (_COMPARING if self.results.plan.compares else _ALONE).items():
            cells[heading] = FRect(left, row.top, width - 10, row.height)
            left += width
        return cells

    def _draw_row(self, canvas: Canvas, row: FRect, figure: Figure) -> list[Button]:
        cells, share = self._cells(row), figure.metric.share
        canvas.rule(FRect(row.topleft, (row.width, 1)), theme.faded(theme.BRASS, 0.25))
        if figure.settled:
            canvas.plate(row.inflate(20, -6), theme.faded(theme.GOLD if figure.clear else theme.MINT, 0.1), radius=8)
        for found, cell, ink in zip(figure.estimates, [*cells.values()][1:], SET_INKS, strict=False):
            style = theme.LABEL.sized(21).inked(ink)
            mean = canvas.text(wording.mean(found, share), style, cell.midleft, "midleft", 76)
            room = cell.right - mean.right - 6
            canvas.text(wording.interval(found, share), theme.SMALL, (mean.right + 6, cell.centery), "midleft", room)
        if gap := cells.get("B less A"):
            canvas.text(wording.gap(figure), CELL, gap.midleft, "midleft", gap.width)
        elif found := figure.estimates[0]:
            canvas.text(f"{found.matches:,}", CELL, cells["Matches"].midleft, "midleft")
        buttons = [self._draw_label(canvas, cells["Figure"], figure)]
        buttons += self._draw_verdict(canvas, cells["Verdict"], figure)
        if (seed := self.telling.get(figure.key)) is not None:
            for side, rect in enumerate(columns(cells["Watch"].inflate(0, -8), 2, gap=4)):
                tip = f"Watch seed {seed}, where the two sets differ most, under set {SET_NAMES[side]}."
                press = partial(self.watch, side, seed, figure.key)
                buttons.append(Button(rect, SET_NAMES[side], press, icon="eye", tip=tip, means=(figure.key, side)))
        elif example := self.examples.get(figure.key):
            press, tip = partial(self.watch, 0, example.seeds[0], figure.key), "Watch a match that shows this."
            buttons.append(Button(cells["Watch"].inflate(0, -8), "", press, icon="eye", tip=tip, means=(figure.key, 0)))
        return buttons

    def _draw_label(self, canvas: Canvas, cell: FRect, figure: Figure) -> Button:
        tick, picked = box((24, 24), "midleft", (cell.left + 4, cell.centery)), figure.key in self.picks
        canvas.plate(tick, theme.GOLD if picked else theme.INK, theme.BRASS, radius=5)
        if picked:
            canvas.icon("check", tick.center, 18, theme.INK)
        canvas.text(figure.label, CELL, (tick.right + 10, cell.centery), "midleft", cell.width - 40)
        tip = f"{figure.label}. {figure.help}"
        return Button(cell, "", partial(self.pick, figure.key), "bare", tip=tip, means=("pick", figure.key))

    def _draw_verdict(self, canvas: Canvas, cell: FRect, figure: Figure) -> list[Button]:
        if not (words := wording.verdict(figure)):
            return []
        buttons = []
        if figure.verdict == "unsure":
            cell.width -= 88
            rect, tip = FRect(cell.right + 4, cell.top + 4, 84, cell.height - 8), "Pick this, and play until sure."
            press = partial(self.settle, figure.key)
            buttons.append(Button(rect, "Settle", press, tip=tip, means=("settle", figure.key)))
        if figure.settled:
            canvas.pill(words, cell.midleft, theme.GOLD if figure.clear else theme.MINT, theme.INK, "midleft", "check")
        else:
            style = theme.ASIDE.sized(21).inked(theme.PARCHMENT if buttons else theme.MUTED)
            canvas.text(words, style, cell.midleft, "midleft", cell.width)
        return [
            *buttons,
            Button(cell.move(-4, 0).inflate(8, 0), "", lambda: None, "bare", tip=wording.meaning(figure), inert=True),
        ]
