"""Findings of a sweep: pages of curves, whose points lead to matches."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pygame
from pygame import FRect

from game.playtest import report, sweep_report
from game.playtest.charts import Bar, Chart
from game.playtest.sweep import ABOUT, Sweep
from scenes.lab.chart_pages import PAGE, chart_pages
from scenes.lab.findings import FOOT, LabTask, draw_note, watch
from scenes.menus.navigation import Navigation, draw_cover
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene


class SweepScene(Scene):
    def __init__(
        self, navigator: Navigation, sweep: Sweep, sections: Mapping[str, Sequence[Chart]], back: Callable[[], None]
    ) -> None:
        super().__init__()
        self._navigator, self.sweep, self._back = navigator, sweep, back
        self._pages = chart_pages([chart for charts in sections.values() for chart in charts], self._watch_behind)
        self._pager = Pager(self, goes_round=False)
        self._warnings = " ".join(sweep.warnings)
        self._clicks = Counter[str]()

    def compose(self, canvas: Canvas) -> None:
        rules = self.sweep.plan.rules
        draw_cover(canvas, self._navigator.skin_for(rules).cover, dimming=0.7)
        canvas.text(f"The Lab: {rules.title}", theme.TITLE.sized(36), (44, 18), width=1500)
        canvas.text(self.sweep.extent, theme.ASIDE.inked(theme.PARCHMENT), (44, 66), width=1500)
        heading = canvas.text(self.sweep.heading, theme.LABEL.sized(24).inked(theme.GOLD), (44, 132), "midleft", 640)
        style = theme.LABEL.sized(20).inked(theme.CORAL)
        canvas.text(self._warnings, style, (heading.right + 24, 132), "midleft", 1310 - heading.right)
        (page,) = self._pager.shown(self._pages)
        self.buttons.extend(page(canvas))
        back, on = (FRect(PAGE.right - x, 110, 52, 44) for x in (200, 52))
        self._pager.add_arrows(canvas, back, on, theme.LABEL.sized(22))
        self.buttons.append(Button(FRect(40, FOOT, 220, 50), "Change the set-up", self._back, icon="left"))
        draw_note(canvas, f"Click a point to watch a match. {ABOUT} {rules.meter.remark}", 1040)
        tip = "Write a report for any browser."
        self.buttons.append(Button(FRect(1340, FOOT, 220, 50), "Export", self._export, "main", tip=tip))

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_key(self, key: int, mod: int) -> None:
        if step := {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}.get(key):
            self._pager.turn(step)
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._back()

    def _watch_behind(self, bar: Bar, rect: FRect) -> None:
        if not bar.seeds:
            self.refuse("This never happened, so there is no match to watch.", rect)
            return
        seed = bar.seeds[self._clicks[bar.tip] % len(bar.seeds)]
        self._clicks[bar.tip] += 1
        watch(self._navigator, self, self.sweep.steps[bar.side], 0, seed, bar.key)

    def _export(self) -> None:
        manager = self._navigator.manager

        def write(_: object) -> Path:
            page = user_folder.dated(user_folder.home() / "reports", self.sweep.plan.game, ".html")
            report.PAGE.write(page, sweep_report.as_html(self.sweep).encode())
            return page

        def say_where(page: Path) -> None:
            folder.say_where(manager, "Exported", f"The curves are in {page.name}.", page)

        LabTask(manager, ("Exporting", "A report for any browser"), write, say_where).begin()
