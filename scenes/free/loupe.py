"""A closer look at the card or note that is pointed at."""

from scenes.free.camera import WINDOW
from scenes.free.desk import Desk
from scenes.free.shapes import Shape, family_of, shapes_of, side_of
from scenes.table import faces
from scenes.table.faces import Back, Side
from scenes.ui import bubbles
from scenes.ui.boxes import Point, box
from scenes.ui.canvas import Canvas
from scenes.ui.theme import faded

_WIDTH, _WAIT = 250, 0.45


class Loupe:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._side: Side | None = None
        self._on_left = False
        self._waited = 0.0

    def aim(self, pointer: Point | None) -> None:
        """At what is under the pointer, or with no pointer at what the keyboard has selected."""
        desk = self._desk
        side: Side | None = None
        if pointer:
            piece, place = desk.felt.at(pointer) or (None, 0)
        else:
            piece, place = desk.selection[0] if len(desk.chosen) == 1 else None, desk.place
        if piece and family_of(piece) in ("cards", "note"):
            shape = shapes_of(piece)[place - 1 if piece.fanned else -1]
            side = None if isinstance(shape.side, Back) else shape.side
            self._on_left = desk.camera.to_screen(shape.x, shape.y)[0] > WINDOW.right - _WIDTH - 300
        elif not pointer and desk.slot and desk.slot.seat == desk.viewer:
            side = side_of(desk.view.hand(desk.slot.seat)[desk.slot.number - 1])
        if side != self._side:
            self._side, self._waited = side, 0

    def put_away(self) -> None:
        self._side = None

    def update(self, seconds: float) -> bool:
        was_waiting, self._waited = self._waited < _WAIT, self._waited + seconds
        return self._side is not None and was_waiting and self._waited >= _WAIT

    def draw(self, canvas: Canvas) -> None:
        if self._side is None or self._waited < _WAIT:
            return
        x = WINDOW.left + 90 + _WIDTH / 2 if self._on_left else WINDOW.right - 90 - _WIDTH / 2
        rect = box(Shape(self._side, 0, 0, _WIDTH).size, "midbottom", (x, WINDOW.bottom - 20))
        canvas.glow(rect, faded("#000000", 0.7), 20)
        faces.draw(canvas, self._side, rect.center, rect.width, detailed=True)
        if about := faces.described(self._side):
            bubbles.draw_tip(canvas, about[1], rect, heading=about[0])
