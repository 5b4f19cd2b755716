"""The static layer: all of a scene that does not move, kept as one surface."""

from collections.abc import Sequence

from pygame import SRCALPHA, Rect, Surface

from scenes.render import pacing
from scenes.render.canvas import Canvas, Written
from scenes.render.dirty_painter import DirtyPainter
from scenes.render.display_list import DrawOp, Edition
from scenes.widgets.controls import Button

_spare: list[Edition] = []
"""The picture of a scene that has gone out of sight, for the next to paint over."""


class StaticLayer:
    def __init__(self, size: tuple[int, int], opaque: bool) -> None:
        self.size = size
        self.labels: list[Written] = []
        """What the buttons say."""
        self.urgent = True
        """Whether the next frame must show it up to date, however long that takes."""
        self._opaque = opaque
        self._composed: list[DrawOp] = []
        self._buttons: Sequence[Button] = ()
        self._pointed: tuple[Button | None, bool] | None = None
        self._painted: tuple[DirtyPainter, Edition] | None = None
        self._unshown: list[Rect] = []

    def take(self, composed: Canvas, buttons: Sequence[Button]) -> None:
        self._composed, self._buttons, self._pointed = composed.ops, buttons, None

    def draw(self, canvas: Canvas, hovered: Button | None, pressed: bool) -> None:
        sheet, edition = self._painted or self._blank()
        if self._pointed != (hovered, pressed) and (self.urgent or pacing.in_time()):
            over = Canvas(self.size)
            for button in self._buttons:
                button.draw(over, button is hovered, button is hovered and pressed)
            self._unshown += sheet.take(self._composed + over.ops)
            self._pointed, self.labels = (hovered, pressed), over.written
        if self.urgent:
            sheet.paint()
        # The window takes up a new edition all at once, and so does not show half of a change.
        if self._unshown and (self.urgent or (sheet.paint_in_time() and pacing.in_time())):
            edition, self._unshown = edition.next(self._unshown), []
        self._painted, self.urgent = (sheet, edition), False
        canvas.lay(edition)

    def give_up(self) -> None:
        if self._painted and self._opaque:
            _spare[:] = [self._painted[1]]

    def _blank(self) -> tuple[DirtyPainter, Edition]:
        spare = _spare.pop() if _spare and self._opaque else None
        if not spare or spare.picture.size != self.size:
            spare = Edition(Surface(self.size) if self._opaque else Surface(self.size, SRCALPHA))
        return DirtyPainter(spare.picture), spare
