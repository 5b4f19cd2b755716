"""The dialog in which a deck is printed or exported."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import BadFile
from game.core.own_cards import OwnCard, Role
from game.core.words import counted
from game.files.decks import DeckFile, Question
from game.free.decks import Deck
from scenes.cards.proofreading import Proofreader
from scenes.printing import last_print
from scenes.printing.pack import Pack, pack_of
from scenes.printing.pages import PAPER_NAMES, Options, Plan
from scenes.printing.press import Done, Job
from scenes.printing.preview import draw_page
from scenes.render import theme
from scenes.render.boxes import Point, box, columns
from scenes.render.canvas import Canvas
from scenes.storage import decks, user_folder
from scenes.widgets import folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog, Overlay
from scenes.widgets.page import Page, Passage
from scenes.widgets.scene import Scene

_FRAME = box((1300, 820), "center", theme.SCREEN.center)
_PAGE = FRect(_FRAME.left + 32, _FRAME.top + 32, 560, _FRAME.height - 64)
_SIDE = FRect(_PAGE.right + 36, _PAGE.top, _FRAME.right - _PAGE.right - 72, _PAGE.height)
_FOOT = box((_SIDE.width, theme.MAIN_BUTTON_HEIGHT), "bottomleft", _SIDE.bottomleft)
_BAR = box((_SIDE.width - 184, 26), "midleft", _FOOT.midleft)
_Choice = tuple[str, bool, Callable[[], None]]
"""Its label, whether it is chosen, and what chooses it."""
_ROW = 104
_ANSWERS: tuple[tuple[str, Role], ...] = (("No", "other"), ("Yes", "count"))
_WORK_SECONDS = 0.08
"""Between one frame and the next."""


def open_printing(manager: Manager, deck: Deck | DeckFile) -> None:
    """Give a designer's deck as its file if there is one, so that the window and `taletop print` share a last print."""
    if isinstance(deck, DeckFile) and (question := next((it for it in deck.questions if it.role == "count"), None)):
        answers = [Answer(label, partial(_answer, manager, deck, question, role)) for label, role in _ANSWERS]
        manager.push(Dialog(manager, "How many of each card?", question.text, answers))
    else:
        manager.push(PrintDialog(manager, pack_of(deck)))


def _answer(manager: Manager, deck: DeckFile, question: Question, role: Role) -> None:
    choices = decks.choices_for(deck.path, deck.sheet)
    try:
        decks.remember(deck.path, replace(choices, roles=choices.roles | {question.heading: role}))
        open_printing(manager, decks.open_deck(deck.path, deck.sheet))
    except BadFile as trouble:
        manager.push(Dialog(manager, "The deck cannot be printed", str(trouble)))


class PrintDialog(Overlay):
    def __init__(self, manager: Manager, pack: Pack) -> None:
        super().__init__(manager)
        self.pack, self._last, self._faults = pack, last_print.recall(pack), list(pack.warnings)
        self._proofreader = Proofreader(card for card in pack.copies if isinstance(card, OwnCard))
        self.options = self._last.options if self._last else Options()
        self.changed_only = False
        self.job: Job | None = None
        self._share, self._target = 0.0, Path()

    @property
    def plan(self) -> Plan:
        last = self._last if self.changed_only else None
        return Plan(self.pack, last.changed(self.pack, self.options.backs) if last else self.pack.copies, self.options)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        plan, title = self.plan, theme.TITLE.sized(32).inked(theme.GOLD)
        canvas.text(f"Print {self.pack.name}", title, _SIDE.topleft, width=_SIDE.width - 50, most=36)
        self._add_choices(canvas)
        if page := next(plan.pages(), None):
            draw_page(canvas, page, self.options, _PAGE)
            words = f"{plan.summary()} {plan.advice()}"
        else:
            canvas.plate(_PAGE, theme.INK, theme.faded(theme.BRASS, 0.35))
            canvas.text("Nothing to print", theme.ASIDE, _PAGE.center, "center", _PAGE.width)
            words = "No card has changed since the last print." if self.pack.copies else "This deck has no cards."
        canvas.fit(words, theme.BODY, _row(4).move(0, 16))
        if self.job:
            canvas.plate(_BAR, theme.INK, theme.faded(theme.BRASS, 0.7), radius=13)
            self.buttons.append(Button(box((160, 50), "midright", _FOOT.midright), "Cancel", self._stop))
            return
        self.add_close_button()
        if self._faults:
            rect, label = FRect(_SIDE.left, _FOOT.top - 62, _SIDE.width, 44), counted(len(self._faults), "warning")
            self.buttons.append(
                Button(rect, f"{label}: read before you print", self._warn, icon="warning", means="warnings")
            )
        export, to_pdf = columns(_FOOT, 2, gap=16)
        tip = "A PNG for each card, and the whole deck for Tabletop Simulator"
        self.buttons.append(Button(export, "Export pictures", self._export, dim=not self.pack.copies, tip=tip))
        self.buttons.append(Button(to_pdf, "Make the PDF", self._print, "main", dim=not plan.total))

    def _add_choices(self, canvas: Canvas) -> None:
        def option(name: str, labels: Mapping[Any, str]) -> list[_Choice]:
            now = getattr(self.options, name)
            return [(label, value == now, partial(self._set, name, value)) for value, label in labels.items()]

        only = self.changed_only
        which: list[_Choice] = [
            ("All", not only, partial(self._narrow, False)),
            ("Changed", only, partial(self._narrow, True)),
        ]
        switch = {False: "Off", True: "On"}
        rows = (
            ("Paper", "Cards are true size at 300 dpi, with crop marks.", option("paper", PAPER_NAMES)),
            ("Bleed", "An extra 1/8 inch round each card hides a crooked cut.", option("bleed", switch)),
            ("Backs", "A page of backs after each page of faces, lined up for duplex.", option("backs", switch)),
            ("Cards", "Changed: only those edited or added since the last print.", which),
        )
        for index, (heading, about, choices) in enumerate(rows):
            row = _row(index)
            canvas.rule(FRect(row.topleft, (row.width, 1)), theme.faded(theme.BRASS, 0.25))
            canvas.text(heading, theme.LABEL.sized(26), (row.left, row.top + 16), width=300, most=32)
            canvas.fit(about, theme.SMALL.sized(21), FRect(row.left, row.top + 62, row.width, 40))
            places = columns(box((264, 44), "topright", (row.right, row.top + 12)), 2, gap=4)
            for rect, (label, chosen, press) in zip(places, choices, strict=True):
                dim = not chosen and (bool(self.job) or (heading == "Cards" and not self._last))
                self.buttons.append(Button(rect, label, press, look_of(chosen), dim=dim, means=(heading, label)))

    def draw_moving(self, canvas: Canvas) -> None:
        if self.job:
            track = _BAR.inflate(-8, -8)
            canvas.plate(FRect(track.topleft, (max(18, track.width * self._share), 18)), theme.GOLD, radius=9)

    def _warn(self) -> None:
        self.manager.push(_Warnings(self.manager, self._faults))

    def _set(self, name: str, value: object) -> None:
        if not self.job:
            self.options = replace(self.options, **{name: value})
            self.refresh()

    def _narrow(self, changed_only: bool) -> None:
        if changed_only and not self._last:
            self.refuse("This deck has not been printed yet, so every card is new.", _row(3))
        elif not self.job:
            self.changed_only = changed_only
            self.refresh()

    def _print(self) -> None:
        from scenes.printing.printer import print_to

        if (plan := self.plan).total:
            self._start(file := self._new_name("prints", ".pdf"), print_to(file, plan))

    def _export(self) -> None:
        from scenes.printing.exporter import Export

        if self.pack.copies:
            self._start(place := self._new_name("exports", ""), Export(self.pack, place, self.options.bleed).run())

    def _new_name(self, within: str, suffix: str) -> Path:
        return user_folder.dated(user_folder.home() / within, self.pack.prefix, suffix)

    def _start(self, target: Path, job: Job) -> None:
        self.job, self._target, self._share = job, target, 0
        self.refresh()

    def _stop(self) -> None:
        if self.job:
            self.job.close()
        self.job = None
        self.refresh()

    def update(self, seconds: float) -> bool:
        if not self.job or self.manager.top is not self:
            self._proofread()
            return super().update(seconds) or self._proofreader.busy
        until = perf_counter() + _WORK_SECONDS
        try:
            while perf_counter() < until:
                self._share = next(self.job)
        except StopIteration as end:
            self._finish(end.value)
        except BadFile as trouble:
            self._stop()
            self.manager.push(Dialog(self.manager, "Nothing was written", str(trouble)))
        return True

    def _proofread(self) -> None:
        for card in self._proofreader.read_on():
            if faults := self.pack.faults_of(card):
                self._faults += faults
                self.refresh()

    def _finish(self, done: Done) -> None:
        self._stop()
        self.close()
        target, is_pdf = self._target, self._target.suffix == ".pdf"
        show_folder = partial(folder.open_folder, self.manager, target.parent if is_pdf else target)
        answers = [Answer("Close"), Answer("Open the folder", show_folder, "plain" if is_pdf else "main")]
        answers += [Answer("Open the PDF", partial(folder.open_file, self.manager, target), "main")] * is_pdf
        title = "The PDF is ready" if is_pdf else "The pictures are ready"
        self.manager.push(Dialog(self.manager, title, f"{done.words} You will find it at {target}", answers))
        if unseen := [fault for fault in done.faults if fault not in self._faults]:
            self.manager.push(_Warnings(self.manager, unseen))

    def close(self) -> None:
        if self.job:
            self._stop()
        else:
            super().close()

    def on_press(self, point: Point) -> bool:
        """A stray click outside must not throw the work away."""
        return Scene.on_press(self, point) if self.job else super().on_press(point)


def _row(index: int) -> FRect:
    return FRect(_SIDE.left, _SIDE.top + 64 + index * _ROW, _SIDE.width, _ROW)


class _Warnings(Page):
    def __init__(self, manager: Manager, warnings: list[str]) -> None:
        passages = [Passage(((words, theme.BODY),), bullet=theme.GOLD) for words in warnings]
        super().__init__(manager, passages, FRect(400, 154, 810, 650))

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, FRect(370, 74, 860, 752))
        canvas.text("Warnings", theme.TITLE.sized(32), (400, 92))
        self.add_close_button()
        self.draw_column(canvas)
