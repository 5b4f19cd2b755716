"""A list to choose one thing from, of any length."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Overlay
from scenes.widgets.pager import Pager

_ROW, _MOST_ROWS = 58, 9


class Chooser(Overlay):
    def __init__(self, manager: Manager, title: str, answers: Sequence[Answer]) -> None:
        super().__init__(manager)
        self._title, self._answers = title, answers
        self._rows = min(_MOST_ROWS, ceil(len(answers) / 2))
        self._pager = Pager(self, 2 * self._rows, goes_round=False)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((920, 116 + _ROW * self._rows), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-64, -48)
        canvas.text(self._title, theme.TITLE.inked(theme.GOLD), inner.topleft, width=inner.width - 280)
        self.add_close_button()
        sides = columns(FRect(inner.left, inner.top + 68, inner.width, 50), 2)
        for index, answer in enumerate(self._pager.shown(self._answers)):
            rect = sides[index % 2].move(0, index // 2 * _ROW)
            self.buttons.append(Button(rect, answer.label, partial(self._choose, answer), answer.look))
        back = FRect(inner.right - 260, inner.top - 4, 48, 44)
        self._pager.add_arrows(canvas, back, back.move(140, 0))

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def _choose(self, answer: Answer) -> None:
        self.close()
        if answer.then:
            answer.then()
