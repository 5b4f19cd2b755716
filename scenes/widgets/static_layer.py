"""The static layer: all of a scene that does not move, kept as one surface."""

from collections.abc import Sequence

from pygame import SRCALPHA, Rect, Surface

from scenes.render import pacing
from scenes.render.canvas import Canvas, Written
from scenes.render.dirty_painter import DirtyPainter
from scenes.render.display_list import DrawOp, Revision
from scenes.widgets.controls import Button

_SHOWING_SECONDS = 0.001
_spare: list[Revision] = []
"""The picture of a scene that has gone out of sight, for the next to paint over."""


class StaticLayer:
    def __init__(self, size: tuple[int, int], opaque: bool) -> None:
        self.size = size
        self.labels: list[Written] = []
        """What the buttons say."""
        self.shown: Sequence[Button] = ()
        """The buttons of the picture in the window, which may lag behind those last composed."""
        self.urgent = True
        """Whether the next frame must show it up to date, however long that takes."""
        self._opaque = opaque
        self._composed: list[DrawOp] = []
        self._buttons: Sequence[Button] = ()
        self._pointed: tuple[Button | None, bool] | None = None
        self._painted: tuple[DirtyPainter, Revision] | None = None
        self._unshown: list[Rect] = []

    def take(self, composed: Canvas, buttons: Sequence[Button]) -> None:
        self._composed, self._buttons, self._pointed = composed.ops, buttons, None

    def draw(self, canvas: Canvas, hovered: Button | None, pressed: bool) -> None:
        painter, revision = self._painted or self._blank()
        if self._pointed != (hovered, pressed) and (self.urgent or pacing.in_time()):
            over = Canvas(self.size)
            for button in self._buttons:
                button.draw(over, button is hovered, button is hovered and pressed)
            self._unshown += painter.take(self._composed + over.ops)
            self._pointed, self.labels = (hovered, pressed), over.written
        # The window takes up a new revision all at once, and so does not show half of a change.
        if self._unshown and painter.paint(paced=not self.urgent) and (self.urgent or pacing.in_time(_SHOWING_SECONDS)):
            revision, self._unshown = revision.next(self._unshown), []
        if self._pointed and not self._unshown:
            self.shown = self._buttons
        self._painted, self.urgent = (painter, revision), False
        canvas.lay(revision)

    def give_up(self) -> None:
        if self._painted and self._opaque:
            _spare[:] = [self._painted[1]]

    def _blank(self) -> tuple[DirtyPainter, Revision]:
        spare = _spare.pop() if _spare and self._opaque else None
        if not spare or spare.picture.size != self.size:
            spare = Revision(Surface(self.size) if self._opaque else Surface(self.size, SRCALPHA))
        return DirtyPainter(spare.picture), spare
