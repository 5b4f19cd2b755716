"""Slow work on a thread of its own, behind a card that shows how far it has come and can stop it."""

import threading
from collections.abc import Callable
from math import cos
from typing import Generic, TypeVar

from pygame import FRect

from game import BadFile
from game.playtest.crew import Breakdown
from game.playtest.running import Run
from scenes.ui import theme
from scenes.ui.canvas import Canvas, Point, box
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog, Overlay
from scenes.ui.scene import Scene

T = TypeVar("T")
Wanted = Callable[[], bool]

_FRAME = box((720, 300), "center", theme.SCREEN.center)
_BAR = FRect(_FRAME.left + 40, _FRAME.top + 124, _FRAME.width - 80, 26)
_REDRAW_SECONDS = 1 / 20
"""Each frame takes time from the workers."""


class Waiting(Overlay, Generic[T]):
    """`work` must soon end once it is not wanted. Unless it gives None, its result goes to `then`."""

    def __init__(
        self,
        manager: Manager,
        heading: tuple[str, str],
        work: Callable[[Wanted], T | None],
        then: Callable[[T], object],
        run: Run | None = None,
    ) -> None:
        super().__init__(manager)
        self.heading, self.run, self._then = heading, run, then
        self.thread = threading.Thread(target=self._work, args=(work,))
        self._result: T | None = None
        self._trouble: Exception | None = None
        self._cancelled = False
        self._seconds = self._drawn_at = 0.0

    def begin(self) -> None:
        self.manager.push(self)
        self.thread.start()

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        title, detail = self.heading
        canvas.text(title, theme.TITLE.inked(theme.GOLD), (_BAR.left, _FRAME.top + 28), width=_BAR.width)
        canvas.text(detail, theme.ASIDE, (_BAR.left, _FRAME.top + 68), width=_BAR.width)
        canvas.plate(_BAR, theme.INK, theme.faded(theme.BRASS, 0.7), radius=13)
        cancel = box((160, 50), "bottomright", (_BAR.right, _FRAME.bottom - 28))
        self.buttons.append(Button(cancel, "Cancel", self.close, dim=self._cancelled))
        if self.run:
            note = "If you cancel, you still get the figures so far."
            canvas.text(
                note, theme.ASIDE.sized(20), (_BAR.left, cancel.centery), "midleft", cancel.left - _BAR.left - 16
            )

    def draw_moving(self, canvas: Canvas) -> None:
        fill = _BAR.inflate(-8, -8)
        if self.run:
            fill.width = max(fill.height, fill.width * self.run.share)
            words = "Adding up…" if self._cancelled or self.run.share == 1 else self.run.progress(self._seconds)
            canvas.text(words, theme.BODY, (_BAR.left, _BAR.bottom + 8), width=_BAR.width)
        else:
            fill = FRect(fill.left + (fill.width - 120) * (1 - cos(2 * self._seconds)) / 2, fill.top, 120, fill.height)
        canvas.plate(fill, theme.GOLD, radius=9)

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        if self.thread.ident and not self.thread.is_alive() and self.manager.top is self:
            self._finish()
        elif self._seconds - self._drawn_at < _REDRAW_SECONDS:
            return super().update(seconds)
        self._drawn_at = self._seconds
        return True

    def close(self) -> None:
        self._cancelled = True
        self.refresh()

    def on_press(self, point: Point) -> bool:
        """A stray click outside must not throw a long run away."""
        return Scene.on_press(self, point)

    def _wanted(self) -> bool:
        on_show = self.manager.running and self in self.manager.scenes and threading.main_thread().is_alive()
        return on_show and not self._cancelled

    def _work(self, work: Callable[[Wanted], T | None]) -> None:
        try:
            self._result = work(self._wanted)
        except Exception as error:
            self._trouble = error

    def _finish(self) -> None:
        self.manager.pop()
        if isinstance(self._trouble, Breakdown | BadFile):
            self.manager.push(Dialog(self.manager, "The lab had to stop", str(self._trouble)))
        elif self._trouble:
            raise self._trouble
        elif self._result is not None:
            self._then(self._result)
