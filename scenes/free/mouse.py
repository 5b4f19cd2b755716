"""The mouse on the free table: a click selects, and a drag carries, draws a box or slides the table."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from scenes.free.camera import WINDOW
from scenes.free.carrying import Load, Slot
from scenes.free.desk import Desk
from scenes.free.edge import Edge
from scenes.free.felt import Hit
from scenes.ui import theme
from scenes.ui.boxes import Point
from scenes.ui.canvas import Canvas
from scenes.ui.theme import faded

_DRAG_FROM = 6


@dataclass
class _Press:
    point: Point
    spot: Point
    """Where on the table it began."""
    on: Hit | Slot | None
    sliding: bool
    dragged: bool = False


class Mouse:
    def __init__(self, desk: Desk, edge: Edge) -> None:
        self.hand_tool = False
        self.space_held = self.shift_held = False
        self._desk, self._edge = desk, edge
        self._press: _Press | None = None
        self._point: Point = (0, 0)

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        self._press = None
        self._desk.put_back()

    def forget_press(self) -> None:
        """What was pressed may have gone."""
        self._press = None

    def press(self, point: Point) -> bool:
        desk = self._desk
        if desk.load:
            self.point(point)
            self._drop(point)
            return True
        sliding = self.hand_tool or self.space_held
        if desk.motion.finish():
            desk.repaint()
        on = self._edge.slot_at(point) or (None if sliding else desk.felt.at(point))
        if on or WINDOW.collidepoint(point):
            self._press, self._point = _Press(point, desk.camera.to_table(point), on, sliding and not on), point
        return self.pressed

    def point(self, point: Point) -> None:
        desk, press, last = self._desk, self._press, self._point
        self._point = point
        if press and press.sliding:
            desk.pan(last[0] - point[0], last[1] - point[1])
        elif press and not press.dragged and Vector2(point).distance_to(press.point) > _DRAG_FROM:
            press.dragged = True
            if press.on and not desk.view.sitting:
                desk.pick_up(self._load_for(press.on, press.spot))
        if load := desk.load:
            x, y = desk.camera.to_table(point)
            if load.grip is None:
                load.grip = (load.pieces[-1].x, load.pieces[-1].y)
            load.shift = (x - load.grip[0], y - load.grip[1])
            load.seat = self._edge.seat_at(point) if load.only_cards else None

    def release(self, point: Point) -> None:
        desk, press, self._press = self._desk, self._press, None
        if press is None or press.sliding:
            return
        kept = desk.chosen if self.shift_held else set()
        if desk.load:
            self._drop(point)
        elif press.dragged and press.on:
            return
        elif isinstance(press.on, Slot):
            desk.select(slot=press.on)
        elif press.on:
            desk.select(kept ^ {press.on.piece.id}, press.on.place if press.on.piece.fanned and not kept else 0)
        else:
            desk.select(kept | desk.felt.within(self._box(press)) if press.dragged else kept)

    def draw(self, canvas: Canvas) -> None:
        if (press := self._press) and press.dragged and not press.on:
            rect = self._desk.camera.on_screen(self._box(press)).clip(WINDOW)
            if min(rect.size) > 4:
                canvas.plate(rect, faded(theme.GOLD, 0.12), theme.GOLD, radius=2)

    def _box(self, press: _Press) -> FRect:
        x, y = self._desk.camera.to_table(self._point)
        rect = FRect(press.spot, (x - press.spot[0], y - press.spot[1]))
        rect.normalize()
        return rect.inflate(1, 1)

    def _load_for(self, on: Hit | Slot, spot: Point) -> Load:
        desk = self._desk
        if isinstance(on, Slot):
            # Nobody means to show a card that they cannot see themselves.
            load = Load.from_hand(desk.view, on, on.seat == desk.viewer, spot)
        elif on.piece.id in desk.chosen and len(desk.chosen) > 1:
            load = Load(desk.selection)
        else:
            load = Load.from_pile(on.piece, on.place) if on.place and not self.shift_held else Load([on.piece])
        load.grip, load.dragged = spot, True
        return load

    def _drop(self, point: Point) -> None:
        desk = self._desk
        if desk.load and (desk.load.seat or WINDOW.collidepoint(point)):
            desk.put_down()
        else:
            desk.put_back()
