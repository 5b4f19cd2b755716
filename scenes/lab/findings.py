"""Findings of a playtest: waiting for them, their pages of charts and lists, and their export."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game import BadFile, Match
from game.playtest import report, wording
from game.playtest.charts import Bar, Chart, sections
from game.playtest.outliers import Outlier, outliers, widest_apart
from game.playtest.results import Results
from game.playtest.running import Run, replayed
from game.playtest.workers import Breakdown
from scenes.lab import charts
from scenes.lab.charts import PAGE, SET_INKS, Page, chart_pages
from scenes.menus.navigation import Navigation, draw_cover
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene
from scenes.widgets.waiting import BAR, CANCEL, T, Waiting, Wanted

_FOOT = 838


class LabTask(Waiting[T]):
    def fail(self, trouble: Exception) -> None:
        if not isinstance(trouble, Breakdown | BadFile):
            raise trouble
        self.manager.push(Dialog(self.manager, "The lab had to stop", str(trouble)))


class RunProgress(LabTask[T]):
    def __init__(
        self, manager: Manager, run: Run, work: Callable[[Wanted], T | None], then: Callable[[T], object]
    ) -> None:
        super().__init__(manager, (f"Playing {run.plan.rules.title}", run.plan.table_in_words()), work, then)
        self.run = run

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        note = "If you cancel, you still get the figures so far."
        canvas.text(note, theme.ASIDE.sized(20), (BAR.left, CANCEL.centery), "midleft", CANCEL.left - BAR.left - 16)

    def draw_moving(self, canvas: Canvas) -> None:
        fill = BAR.inflate(-8, -8)
        fill.width = max(fill.height, fill.width * self.run.share)
        canvas.plate(fill, theme.GOLD, radius=9)
        words = "Adding up…" if self.cancelled or self.run.share == 1 else self.run.progress(self.seconds)
        canvas.text(words, theme.BODY, (BAR.left, BAR.bottom + 8), width=BAR.width)


def export(manager: Manager, results: Results) -> None:
    def say_where(page: Path) -> None:
        words = f"The charts are in {page.name}, and a row for each match is in {page.stem}.csv."
        folder.say_where(manager, "Exported", words, page)

    heading = ("Exporting", "A report for any browser, and a CSV file")
    LabTask(manager, heading, lambda wanted: _write(results), say_where).begin()


def _write(results: Results) -> Path:
    page = user_folder.dated(user_folder.home() / "reports", results.plan.game, ".html")
    report.SHEET.check(sheet := page.with_suffix(".csv"))
    report.write_html(results, page)
    report.write_csv(results, sheet)
    return page


class Findings(NamedTuple):
    """A playtest's results with all that is slow to derive from them, worked out off the window's thread."""

    results: Results
    sections: dict[str, list[Chart]]
    outliers: list[Outlier]
    telling: dict[str, int | None]
    """For each figure of a comparison, the seed on which the two sets differ most."""

    @classmethod
    def of(cls, results: Results) -> "Findings":
        telling = {key: widest_apart(results, key) for key in results.figures if results.plan.compares}
        return cls(results, sections(results), outliers(results), telling)


class FindingsScene(Scene):
    def __init__(self, navigator: Navigation, findings: Findings, back: Callable[[], None]) -> None:
        super().__init__()
        self._navigator, self.results, self._back = navigator, findings.results, back
        tabs = {name: chart_pages(charts, self._watch_behind) for name, charts in findings.sections.items()}
        if self.results.plan.compares:
            tabs = {"Differences": charts.difference_pages(self.results, findings.telling, self._watch), **tabs}
        tabs["Outliers"] = [partial(charts.outlier_page, self.results, findings.outliers, self._watch)]
        self.pages: list[tuple[str, Page]] = [(tab, page) for tab, pages in tabs.items() for page in pages]
        self._pager = Pager(self, goes_round=False)
        self._clicks = Counter[str]()

    def compose(self, canvas: Canvas) -> None:
        plan = self.results.plan
        draw_cover(canvas, self._navigator.skins[plan.game].cover, dimming=0.7)
        self._draw_heading(canvas)
        ((tab, page),) = self._pager.shown(self.pages)
        self._add_tabs(canvas, tab)
        self.buttons += page(canvas)
        self.buttons.append(Button(FRect(40, _FOOT, 220, 50), "Change the set-up", self._back, icon="left"))
        note = f"{wording.ABOUT_INTERVALS} Click a bar to watch a match. {wording.unmeasured(self.results)}"
        canvas.text(note, theme.ASIDE.sized(20), (280, _FOOT + 25), "midleft", width=1040)
        save = partial(export, self._navigator.manager, self.results)
        tip = "Write a report for any browser, and a CSV file."
        self.buttons.append(Button(FRect(1340, _FOOT, 220, 50), "Export", save, "main", tip=tip))

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_key(self, key: int, mod: int) -> None:
        if step := {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}.get(key):
            self._pager.turn(step)
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._back()

    def _draw_heading(self, canvas: Canvas) -> None:
        plan = self.results.plan
        canvas.text(f"The Lab: {plan.rules.title}", theme.TITLE.sized(36), (44, 18), width=820)
        about = f"{plan.table_in_words()} · {wording.extent(self.results)}"
        canvas.text(about, theme.ASIDE.inked(theme.PARCHMENT), (44, 66), width=880)
        for side, ink in enumerate(SET_INKS[: len(plan.sets)]):
            words = plan.set_heading(side)
            at = (PAGE.right, 46 + 34 * (side if plan.compares else 1))
            style = theme.LABEL.sized(22).inked(ink if plan.compares else theme.PARCHMENT)
            rect = canvas.text(words, style, at, "midright", width=620)
            if len(plan.changes(side)) > 1:
                self.buttons.append(Button(rect.inflate(12, 0), "", self.refresh, "bare", tip=words))

    def _add_tabs(self, canvas: Canvas, current: str) -> None:
        tabs = [tab for tab, _ in self.pages]
        rect = FRect(PAGE.left, 110, 160, 44)
        for tab in dict.fromkeys(tabs):
            turn = partial(self._pager.turn_to, tabs.index(tab))
            self.buttons.append(Button(rect, tab, turn, look_of(tab == current)))
            rect = rect.move(166, 0)
        if warnings := wording.warnings(self.results):
            canvas.icon("warning", (rect.left + 22, rect.centery), 24, theme.CORAL)
            style, room = theme.LABEL.sized(20).inked(theme.CORAL), FRect(rect.left + 42, 110, 1290 - rect.left, 44)
            canvas.text(" ".join(warnings), style, room.midleft, "midleft", room.width)
            self.buttons.append(Button(room, "", self.refresh, "bare", tip=" ".join(warnings)))
        back, on = (FRect(PAGE.right - x, 110, 52, 44) for x in (200, 52))
        self._pager.add_arrows(canvas, back, on, theme.LABEL.sized(22))

    def _watch_behind(self, bar: Bar, rect: FRect) -> None:
        """Each click on the same bar shows another of its matches."""
        if not bar.seeds:
            self.refuse("This never happened, so there is no match to watch.", rect)
            return
        self._watch(bar.side, bar.seeds[self._clicks[bar.tip] % len(bar.seeds)])
        self._clicks[bar.tip] += 1

    def _watch(self, side: int, seed: int) -> None:
        manager = self._navigator.manager

        def show(match: Match) -> None:
            self._navigator.watch(match, partial(manager.show, self))

        heading = (f"Playing seed {seed} again", self.results.plan.set_in_words(side))
        LabTask(manager, heading, partial(replayed, self.results, side, seed), show).begin()
