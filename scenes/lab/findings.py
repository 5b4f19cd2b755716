"""Findings of a playtest: waiting for them, their pages of charts and lists, and their export."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game import BadFile, Match
from game.core.messages import catalogue
from game.playtest import report, run_file, wording
from game.playtest.charts import Bar, Chart, example_of
from game.playtest.outliers import Outlier, outliers, widest_apart
from game.playtest.plan import (
    MOST_GAMES,
    MOST_MINUTES,
    SET_NAMES,
    USUAL_MARGIN,
    USUAL_MINUTES,
    WIDEST_MARGIN,
    Goal,
    above_zero,
)
from game.playtest.rankings import card_findings, every_section
from game.playtest.results import Figure, Results
from game.playtest.running import Run, RunUntilSure, replayed
from game.playtest.workers import Breakdown
from scenes.lab.chart_pages import PAGE, Page, chart_pages
from scenes.lab.figure_table import CELL, ROWS, SET_INKS, FigureTable
from scenes.menus.navigation import Navigation, draw_cover
from scenes.render import text, theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button, Look, look_of
from scenes.widgets.forms import Form
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene
from scenes.widgets.waiting import BAR, CANCEL, T, Waiting, Wanted

FOOT = 838
_WAYS_ON = FRect(PAGE.left + 28, PAGE.bottom - 90, PAGE.width - 56, 70)
_UNTIL_SURE = FRect(_WAYS_ON.right - 268, _WAYS_ON.top + 18, 268, 54)
WatchSeed = Callable[[int, int], None]
"""Takes the side and the seed."""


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
        if isinstance(self.run, RunUntilSure) and (unsure := [each for each in self.run.picked if not each.settled]):
            last = max(unsure, key=lambda each: each.more_games or MOST_GAMES)
            so_far = wording.gap(last) or wording.in_full(last.estimates[0], last.metric.share)
            canvas.text(f"{last.label}: {so_far}", theme.ASIDE.sized(20), (BAR.left, BAR.bottom + 38), width=BAR.width)


def export(manager: Manager, results: Results) -> None:
    def say_where(page: Path) -> None:
        words = f"The charts are in {page.name}, and a row for each match is in {page.stem}.csv. "
        words += f"The command line can add to {page.stem}{run_file.SUFFIX}."
        folder.say_where(manager, "Exported", words, page)

    heading = ("Exporting", "A report for any browser, and a CSV file")
    LabTask(manager, heading, lambda wanted: _write(results), say_where).begin()


def _write(results: Results) -> Path:
    page = user_folder.dated(user_folder.home() / "reports", results.plan.game, ".html")
    report.SHEET.check(sheet := page.with_suffix(".csv"))
    run_file.check_new(kept := page.with_suffix(run_file.SUFFIX))
    report.write_html(results, page)
    run_file.write(results, kept)
    report.write_csv(results, sheet)
    return page


def draw_note(canvas: Canvas, note: str, room: float) -> None:
    style = text.shrunk(note, theme.ASIDE.sized(20).inked(theme.PARCHMENT), room, 60)
    canvas.paragraph(note, style, (280, FOOT + 25 - text.height_of(note, style, room) / 2), room)


def watch(navigator: Navigation, back: Scene, results: Results, side: int, seed: int, key: str = "") -> None:
    """Replay the match behind the figure with this `key`."""

    def show(match: Match) -> None:
        navigator.watch(match, partial(navigator.manager.show, back))

    heading = (f"Playing seed {seed} again", results.plan.set_in_words(side))
    LabTask(navigator.manager, heading, partial(replayed, results, side, seed, key=key), show).begin()


class Findings(NamedTuple):
    """A playtest's results with all that is slow to derive from them, worked out off the window's thread."""

    results: Results
    sections: dict[str, list[Chart]]
    outliers: list[Outlier]
    telling: dict[str, int | None]
    """For each figure of a comparison, the seed on which the two sets differ most."""
    examples: dict[str, Bar | None]
    """For each figure of a single set, the matches that show it."""
    headlines: list[str]

    @classmethod
    def of(cls, results: Results) -> "Findings":
        telling = {key: widest_apart(results, key) for key in results.figures if results.plan.compares}
        alone = {} if results.plan.compares else results.figures
        examples = {key: example_of(results, figure, 0) for key, figure in alone.items()}
        return cls(results, every_section(results), outliers(results), telling, examples, wording.headlines(results))


class FindingsScene(Form):
    help = catalogue("tips")["lab"]

    def __init__(
        self,
        navigator: Navigation,
        findings: Findings,
        back: Callable[[], None],
        play: Callable[[Run], None],
        minutes: float = USUAL_MINUTES,
    ) -> None:
        results, plan = findings.results, findings.results.plan
        margin, more = plan.goal.margin if plan.goal else USUAL_MARGIN, len(plan.seeds) - results.games
        more = more if more and not plan.goal else results.games
        super().__init__({"more": more, "margin": f"{margin:g}", "minutes": f"{minutes:g}"})
        self._navigator, self.results, self._back, self._play = navigator, results, back, play
        self.minutes, self._headlines = minutes, findings.headlines
        self.picks = [figure.key for figure in results.picked]
        table = FigureTable(
            results, findings.telling, findings.examples, self.picks, self._pick, self._settle, self._watch
        )
        ordered = wording.in_order(results)
        tables: list[Page] = [
            partial(self._draw_table, table, ordered[at : at + ROWS]) for at in range(0, len(ordered), ROWS)
        ]
        tabs = {name: chart_pages(charts, self._watch_behind) for name, charts in findings.sections.items()}
        self._table_tab = "Differences" if plan.compares else "Figures"
        first = plan.compares or plan.goal
        tabs = {self._table_tab: tables, **tabs} if first else {**tabs, self._table_tab: tables}
        tabs["Outliers"] = [partial(outlier_page, self.results, findings.outliers, self._watch)]
        self.pages: list[tuple[str, Page]] = [(tab, page) for tab, pages in tabs.items() for page in pages]
        self._pager = Pager(self, goes_round=False)
        self._clicks = Counter[str]()

    def compose(self, canvas: Canvas) -> None:
        plan = self.results.plan
        draw_cover(canvas, self._navigator.skin_for(plan.rules).cover, dimming=0.7)
        self._draw_heading(canvas)
        ((tab, page),) = self._pager.shown(self.pages)
        self._add_tabs(canvas, tab)
        self.buttons.extend(page(canvas))
        self.buttons.append(Button(FRect(40, FOOT, 220, 50), "Change the set-up", self._back, icon="left"))
        note = f"{wording.about_intervals(self.results)} {wording.unmeasured(self.results)}"
        if tab != self._table_tab:
            note = f"Click a bar to watch a match. {note}"
            if tab == "Cards":
                note = " ".join(card_findings(self.results, side) for side in range(len(plan.sets)))
            tip = "Add games to this run: so many more, or until the figures that you pick are settled."
            self.buttons.append(Button(FRect(1148, FOOT, 180, 50), "Play on…", self._show_table, tip=tip))
        room = 1040 if tab == self._table_tab else 850
        draw_note(canvas, note, room)
        save = partial(export, self._navigator.manager, self.results)
        tip = "Write a report for any browser, a CSV file, and the run itself."
        self.buttons.append(Button(FRect(1340, FOOT, 220, 50), "Export", save, "main", tip=tip))

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_key(self, key: int, mod: int) -> None:
        step = {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}.get(key)
        if step and not self.focus:
            self._pager.turn(step)
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        self._back()

    def go_on_from(self, before: "FindingsScene") -> None:
        """Games were added to that run, so what was picked and typed there stays."""
        self.picks[:] = before.picks
        self.values["margin"] = before.typed("margin")
        self._show_table()

    def _show_table(self) -> None:
        self._pager.turn_to([tab for tab, _ in self.pages].index(self._table_tab))

    def _draw_table(self, table: FigureTable, figures: Sequence[Figure], canvas: Canvas) -> list[Button]:
        canvas.panel(PAGE)
        left, top, right = _WAYS_ON.left, _WAYS_ON.top, _WAYS_ON.right
        canvas.rule(FRect(left, top - 6, _WAYS_ON.width, 1))
        self.box(canvas, FRect(left, top, 200, 70), "more", "Games to add", longest=6)
        self.box(canvas, FRect(right - 720, top, 220, 70), "margin", "Margin: points or %", longest=5)
        self.box(canvas, FRect(right - 484, top, 200, 70), "minutes", "Minutes at most", longest=5)
        picked = f"{len(self.picks) or 'None'} picked"
        canvas.text(picked, theme.ASIDE.sized(21), (right - 740, top + 48), "midright")
        look: Look = "main" if self.picks else "plain"
        return [
            *table.draw(canvas, PAGE.inflate(-56, -28), figures),
            Button(FRect(left + 216, top + 26, 180, 44), "Play more", self._play_more),
            Button(_UNTIL_SURE, "Play until sure", self._play_until_sure, look, dim=not self.picks),
        ]

    def _pick(self, key: str) -> None:
        (self.picks.remove if key in self.picks else self.picks.append)(key)
        self.refresh()

    def _settle(self, key: str) -> None:
        if key not in self.picks:
            self._pick(key)
        self._play_until_sure()

    def _play_more(self) -> None:
        self.complaints = {}
        self._go_on(self.number("more", 1, MOST_GAMES), None)

    def _play_until_sure(self) -> None:
        if not self.picks:
            self.refuse("First click the figures that you want settled.", _UNTIL_SURE)
            return
        self.complaints = {}
        margin = self._amount("margin", WIDEST_MARGIN)
        self.minutes = self._amount("minutes", MOST_MINUTES) or self.minutes
        self._go_on(MOST_GAMES, Goal(tuple(self.picks), margin))

    def _amount(self, key: str, most: int) -> float:
        if (found := above_zero(self.typed(key), most)) is None:
            self.complaints[key] = f"Above 0, up to {most}."
        return found or 0

    def _go_on(self, games: int, goal: Goal | None) -> None:
        self.refresh()
        if self.complaints:
            return
        earlier = self.results.matches
        try:
            plan = self.results.continued(games, goal)
        except (Breakdown, BadFile) as trouble:
            self.refuse(str(trouble), _WAYS_ON)
            return
        self._play(RunUntilSure(plan, self.minutes, earlier) if goal else Run(plan, earlier))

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
        rect = FRect(PAGE.left, 110, 140, 44)
        for tab in dict.fromkeys(tabs):
            turn = partial(self._pager.turn_to, tabs.index(tab))
            self.buttons.append(Button(rect, tab, turn, look_of(tab == current)))
            rect = rect.move(146, 0)
        warnings = wording.warnings(self.results)
        if said := " ".join([*warnings, *self._headlines]):
            ink = theme.CORAL if warnings else theme.GOLD
            canvas.icon("warning", (rect.left + 22, rect.centery), 24, ink)
            style, room = theme.LABEL.sized(20).inked(ink), FRect(rect.left + 42, 110, 1290 - rect.left, 44)
            canvas.text(said, style, room.midleft, "midleft", room.width)
            self.buttons.append(Button(room, "", self.refresh, "bare", tip=said))
        back, on = (FRect(PAGE.right - x, 110, 52, 44) for x in (200, 52))
        self._pager.add_arrows(canvas, back, on, theme.LABEL.sized(22))

    def _watch_behind(self, bar: Bar, rect: FRect) -> None:
        """Each click on the same bar shows another of its matches."""
        if not bar.seeds:
            self.refuse("This never happened, so there is no match to watch.", rect)
            return
        self._watch(bar.side, bar.seeds[self._clicks[bar.tip] % len(bar.seeds)], bar.key)
        self._clicks[bar.tip] += 1

    def _watch(self, side: int, seed: int, key: str = "") -> None:
        watch(self._navigator, self, self.results, side, seed, key)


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
        said = canvas.text(detail, CELL, (card.left + 24, card.top + 52), width=340)
        canvas.text(f"{which} {seed}", theme.ASIDE.sized(21), (said.right + 14, said.top), width=546 - said.width)
        rect = FRect(card.right - 154, card.centery - 24, 130, 48)
        buttons.append(Button(rect, "Watch", partial(watch, side, seed), icon="eye", means=(side, seed)))
    return buttons
