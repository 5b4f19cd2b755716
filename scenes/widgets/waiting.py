"""Progress dialog for slow work on a thread of its own. It keeps the window alive, and can stop the work."""

import threading
from collections.abc import Callable
from math import cos
from typing import Generic, TypeVar

from pygame import FRect

from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.scene import Scene

T = TypeVar("T")
Wanted = Callable[[], bool]

_FRAME = box((720, 300), "center", theme.SCREEN.center)
BAR = FRect(_FRAME.left + 40, _FRAME.top + 124, _FRAME.width - 80, 26)
CANCEL = box((160, 50), "bottomright", (BAR.right, _FRAME.bottom - 28))
_REDRAW_SECONDS = 1 / 20
"""Each frame takes time from the work."""


class Waiting(Overlay, Generic[T]):
    """Progress dialog. `work` must soon end once it is not wanted. Its result, unless None, goes to `then`."""

    def __init__(
        self,
        manager: Manager,
        heading: tuple[str, str],
        work: Callable[[Wanted], T | None],
        then: Callable[[T], object],
    ) -> None:
        super().__init__(manager)
        self.heading, self._then = heading, then
        self.thread = threading.Thread(target=self._work, args=(work,))
        self.cancelled = False
        self.seconds = self._drawn_at = 0.0
        self._result: T | None = None
        self._trouble: Exception | None = None

    def begin(self) -> None:
        self.manager.push(self)
        self.thread.start()

    def fail(self, trouble: Exception) -> None:
        """The work raised this, and the dialog has gone."""
        raise trouble

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        title, detail = self.heading
        canvas.text(title, theme.TITLE.inked(theme.GOLD), (BAR.left, _FRAME.top + 28), width=BAR.width)
        canvas.text(detail, theme.ASIDE, (BAR.left, _FRAME.top + 68), width=BAR.width)
        canvas.plate(BAR, theme.INK, theme.faded(theme.BRASS, 0.7), radius=13)
        self.buttons.append(Button(CANCEL, "Cancel", self.close, dim=self.cancelled))

    def draw_moving(self, canvas: Canvas) -> None:
        track = BAR.inflate(-8, -8)
        left = track.left + (track.width - 120) * (1 - cos(2 * self.seconds)) / 2
        canvas.plate(FRect(left, track.top, 120, track.height), theme.GOLD, radius=9)

    def update(self, seconds: float) -> bool:
        self.seconds += seconds
        if self.thread.ident and not self.thread.is_alive() and self.manager.top is self:
            self._finish()
        elif self.seconds - self._drawn_at < _REDRAW_SECONDS:
            return super().update(seconds)
        self._drawn_at = self.seconds
        return True

    def close(self) -> None:
        self.cancelled = True
        self.refresh()

    def on_press(self, point: Point) -> bool:
        """A stray click outside must not throw a long run away."""
        return Scene.on_press(self, point)

    def _wanted(self) -> bool:
        on_show = self.manager.running and self in self.manager.scenes and threading.main_thread().is_alive()
        return on_show and not self.cancelled

    def _work(self, work: Callable[[Wanted], T | None]) -> None:
        try:
            self._result = work(self._wanted)
        except Exception as error:
            self._trouble = error

    def _finish(self) -> None:
        self.manager.pop()
        if self._trouble:
            self.fail(self._trouble)
        elif self._result is not None:
            self._then(self._result)
