"""The preview's two dialogs: what a column holds, and every warning."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.own_cards import Role
from game.files.decks import Column
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.pager import Pager

ROLES: dict[Role, tuple[str, str]] = {
    "name": ("Name", "The card's title."),
    "text": ("Text", "Its rules."),
    "count": ("Count", "How many copies of it the deck has."),
    "image": ("Picture", "A file in the deck's folder."),
    "back": ("Back", "A picture for the back of this card."),
    "type": ("Type", "The line under the title."),
    "flavour": ("Flavour", "Words in italics, under the rules."),
    "rank": ("Rank", "The number or letter in the corner."),
    "suit": ("Suit", "The mark in the corner."),
    "colour": ("Colour", "The colour of the frame."),
    "other": ("Other", "Shown on the card under its own heading."),
}
_ACROSS, _WARNINGS = 4, 10


class RolePicker(Overlay):
    def __init__(self, manager: Manager, column: Column, sample: str, choose: Callable[[Role], None]) -> None:
        super().__init__(manager)
        self._column, self._sample, self._choose = column, sample, choose

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((760, 330), "center", theme.SCREEN.center), dimming=0.4)
        inner = self.frame.inflate(-64, -44)
        title = f"What does “{self._column.heading}” hold?"
        canvas.text(title, theme.TITLE.inked(theme.GOLD), inner.topleft, width=inner.width - 50)
        canvas.text(self._sample, theme.ASIDE, (inner.left, inner.top + 44), width=inner.width)
        places = columns(FRect(inner.left, inner.top + 96, inner.width, 54), _ACROSS)
        for index, (role, (label, tip)) in enumerate(ROLES.items()):
            rect, look = places[index % _ACROSS].move(0, index // _ACROSS * 62), look_of(role == self._column.role)
            self.buttons.append(Button(rect, label, partial(self._pick, role), look, tip=tip))
        self.add_close_button()

    def _pick(self, role: Role) -> None:
        self.close()
        self._choose(role)


class WarningList(Overlay):
    def __init__(self, manager: Manager, warnings: Sequence[str]) -> None:
        super().__init__(manager)
        self._warnings, self._pager = warnings, Pager(self, _WARNINGS, goes_round=False)

    def compose(self, canvas: Canvas) -> None:
        rows = min(len(self._warnings), _WARNINGS)
        self.draw_frame(canvas, box((1100, 160 + 58 * rows), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-64, -44)
        canvas.text("Warnings", theme.TITLE.inked(theme.GOLD), inner.topleft)
        for index, warning in enumerate(self._pager.shown(self._warnings)):
            row = FRect(inner.left + 40, inner.top + 56 + 58 * index, inner.width - 40, 54)
            canvas.icon("warning", (inner.left + 14, row.centery), 22, theme.CORAL)
            canvas.fit(warning, theme.BODY.sized(21), row, "middle")
        last = box((48, 44), "bottomright", inner.bottomright)
        self._pager.add_arrows(canvas, last.move(-170, 0), last)
        self.add_close_button()

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)
