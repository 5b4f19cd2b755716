"""A deck's cards in pages, each once with its number of copies. The one pointed at is shown large."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.free.decks import Face
from scenes.cards import close_up, faces
from scenes.render import pacing, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_GAP, _CAPTION = 14, 34
_CLOSE_UP = theme.SCREEN.inflate(-104, -220)


class Exhibit(NamedTuple):
    face: Face
    copies: int
    faulty: bool = False


class Gallery:
    def __init__(self, scene: Scene) -> None:
        self.pager = Pager(scene, goes_round=False)
        self._scene = scene
        self._places: list[tuple[FRect, Face]] = []
        self._awaited: dict[Face, int] = {}
        """The cards whose pictures are being decoded, each with its width in pixels."""
        self._decoded: set[Face] = set()

    def update(self) -> bool:
        """Returns whether a card is still awaited."""
        if self._awaited:
            self._decoded |= {face for face, width in self._awaited.items() if faces.prepared(face, width)}
            self._awaited = {face: width for face, width in self._awaited.items() if face not in self._decoded}
            if not self._awaited:
                self._scene.refresh_soon()
        return bool(self._awaited)

    def compose(self, canvas: Canvas, zone: FRect, exhibits: Sequence[Exhibit], arrows: FRect, rows: int = 2) -> None:
        """A few cards that fit in one row have the room of two."""
        shape = faces.shape_of(exhibits[0].face) if exhibits else 1.4
        width = (zone.height / rows - _CAPTION) / shape
        if exhibits:
            in_one_row = min((zone.height - _CAPTION) / shape, (zone.width + _GAP) / len(exhibits) - _GAP, 300)
            rows, width = (1, in_one_row) if in_one_row >= width else (rows, width)
        across = int((zone.width + _GAP + 1) // (width + _GAP))
        self.pager.per_page, self._places, self._awaited = across * rows, [], {}
        left = zone.centerx - (min(across, len(exhibits)) * (width + _GAP) - _GAP) / 2
        top = zone.centery - rows * (width * shape + _CAPTION) / 2
        for index, exhibit in enumerate(self.pager.shown(exhibits)):
            corner = left + index % across * (width + _GAP), top + index // across * (width * shape + _CAPTION)
            self._add(canvas, FRect(corner, (width, width * shape)), exhibit, index)
        self.pager.add_arrows(
            canvas, box((44, 40), "midleft", arrows.midleft), box((44, 40), "midright", arrows.midright), name="cards"
        )

    def clear(self) -> None:
        self._places = []

    def draw_close_up(self, canvas: Canvas) -> None:
        for rect, face in self._places:
            if rect.collidepoint(self._scene.pointer):
                close_up.draw(canvas, face, _CLOSE_UP, on_left=rect.centerx > _CLOSE_UP.centerx)

    def _add(self, canvas: Canvas, rect: FRect, exhibit: Exhibit, index: int) -> None:
        face, pixels = exhibit.face, round(rect.width * canvas.scale)
        if face in self._decoded or not pacing.in_frame() or faces.prepared(face, pixels):
            self._decoded.add(face)
            faces.draw(canvas, face, rect.center, rect.width, detailed=rect.width >= faces.DETAILED_FROM)
        else:
            self._awaited[face] = pixels
            canvas.plate(rect, theme.faded(theme.INK, 0.55), theme.faded(theme.BRASS, 0.35))
        below = rect.centerx, rect.bottom + 15
        canvas.text(f"× {exhibit.copies:,}", theme.LABEL.inked(theme.GOLD), below, "center")
        if exhibit.faulty:
            canvas.icon("warning", (rect.right - 14, below[1]), 22, theme.CORAL)
        self._places.append((rect, exhibit.face))
        self._scene.buttons.append(Button(rect, "", self._scene.refresh, "bare", means=("card", index), inert=True))
