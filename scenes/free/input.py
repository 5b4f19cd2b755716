"""Mouse and keyboard on the free table: selecting, carrying, and looking round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import pygame
from pygame import FRect, Vector2

from game.free.mat import CARD_HEIGHT, CARD_WIDTH, CELL_HEIGHT, CELL_WIDTH
from game.free.pieces import Piece
from game.free.view import FreeView
from scenes.free.carrying import Load, Slot
from scenes.free.controller import Controller
from scenes.free.edge import Edge
from scenes.free.felt import Hit
from scenes.free.shapes import WINDOW, reach_of
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.widgets.focus import ARROWS
from scenes.widgets.scene import COMMAND, ENTER

_DRAG_FROM = 6
T = TypeVar("T")
_ZOOMS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
_PAN, _FINE_STEP = 60, 7


@dataclass
class _Press:
    point: Point
    spot: Point
    """Where on the table it began."""
    on: Hit | Slot | None
    sliding: bool
    dragged: bool = False


class Mouse:
    def __init__(self, controller: Controller, edge: Edge) -> None:
        self.hand_tool = False
        self.space_held = self.shift_held = False
        self._controller, self._edge = controller, edge
        self._press: _Press | None = None
        self._point: Point = (0, 0)

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        self._press = None
        self._controller.put_back()

    def forget_press(self) -> None:
        """What was pressed may have gone."""
        self._press = None

    def follow(self, before: FreeView) -> None:
        """Somebody else has moved. A press that has lifted nothing yet holds on to its piece as that now is."""
        press, view = self._press, self._controller.view
        if press and self._controller.load:
            self.point(self._point)
        elif press and isinstance(press.on, Slot) and before.hand(press.on.seat) != view.hand(press.on.seat):
            self._press = None
        elif press and isinstance(press.on, Hit) and (now := view.pieces.get(press.on.piece.id)) != press.on.piece:
            self._press = replace(press, on=Hit(now, press.on.place and now.count)) if now and not now.fanned else None

    def press(self, point: Point) -> bool:
        controller = self._controller
        if controller.load:
            self.point(point)
            self._drop(point)
            return True
        sliding = self.hand_tool or self.space_held
        controller.land()
        on = self._edge.slot_at(point) or (None if sliding else controller.felt.at(point))
        if on or WINDOW.collidepoint(point):
            self._press, self._point = _Press(point, controller.camera.to_table(point), on, sliding and not on), point
        return self.pressed

    def point(self, point: Point) -> None:
        controller, press, last = self._controller, self._press, self._point
        self._point = point
        if press and press.sliding:
            controller.pan(last[0] - point[0], last[1] - point[1])
        elif press and not press.dragged and Vector2(point).distance_to(press.point) > _DRAG_FROM:
            press.dragged = True
            if press.on and not controller.view.sitting:
                controller.pick_up(self._load_for(press.on, press.spot))
        if load := controller.load:
            x, y = controller.camera.to_table(point)
            if load.grip is None:
                load.grip = (load.pieces[-1].x, load.pieces[-1].y)
            load.shift = (x - load.grip[0], y - load.grip[1])
            load.seat = self._edge.seat_at(point) if load.only_cards else None
            load.aim(controller.view, controller.camera, point)

    def release(self, point: Point) -> None:
        controller, press, self._press = self._controller, self._press, None
        if press is None or press.sliding:
            return
        kept = controller.chosen if self.shift_held else set()
        if controller.load:
            self._drop(point)
        elif press.dragged and press.on:
            return
        elif isinstance(press.on, Slot):
            controller.select(slot=press.on)
        elif press.on:
            controller.select(kept ^ {press.on.piece.id}, press.on.place if press.on.piece.fanned and not kept else 0)
        else:
            controller.select(kept | controller.felt.within(self._box(press)) if press.dragged else kept)

    def draw(self, canvas: Canvas) -> None:
        if (press := self._press) and press.dragged and not press.on:
            rect = self._controller.camera.on_screen(self._box(press)).clip(WINDOW)
            if min(rect.size) > 4:
                canvas.plate(rect, faded(theme.GOLD, 0.12), theme.GOLD, radius=2)

    def _box(self, press: _Press) -> FRect:
        x, y = self._controller.camera.to_table(self._point)
        rect = FRect(press.spot, (x - press.spot[0], y - press.spot[1]))
        rect.normalize()
        return rect.inflate(1, 1)

    def _load_for(self, on: Hit | Slot, spot: Point) -> Load:
        controller = self._controller
        if isinstance(on, Slot):
            # Nobody means to show a card that they cannot see themselves.
            load = Load.from_hand(controller.view, on, on.seat == controller.viewer, spot)
        elif on.piece.id in controller.chosen and len(controller.chosen) > 1:
            load = Load(controller.selection)
        else:
            load = Load.from_pile(on.piece, on.place) if on.place and not self.shift_held else Load([on.piece])
        load.grip, load.dragged = spot, True
        return load

    def _drop(self, point: Point) -> None:
        controller = self._controller
        if controller.load and (controller.load.seat or WINDOW.collidepoint(point)):
            controller.put_down()
        else:
            controller.put_back()


def seat_for(controller: Controller, key: int) -> str | None:
    """The keys 1 to 5 stand for the seats."""
    return next((each.seat for number, each in enumerate(controller.view.seats) if key == pygame.K_1 + number), None)


def look_round(controller: Controller, key: int, mod: int) -> bool:
    """Returns whether the key meant anything."""
    shift = bool(mod & pygame.KMOD_SHIFT)
    if key in ARROWS and (shift or mod & COMMAND):
        _select_toward(controller, Vector2(ARROWS[key]), adding=shift)
    elif key in ARROWS:
        controller.pan(*(way * _PAN for way in ARROWS[key]))
    elif key in _ZOOMS:
        controller.zoom(_ZOOMS[key])
    elif key == pygame.K_HOME:
        controller.show_all()
    elif key == pygame.K_a and mod & COMMAND:
        controller.select(controller.view.pieces)
    elif mod & COMMAND:
        return False  # such as Cmd+H, which hides the window
    elif key == pygame.K_n and controller.view.pieces:
        pieces = sorted(controller.view.pieces.values(), key=lambda piece: (piece.y // CELL_HEIGHT, piece.x, piece.id))
        _select(controller, _next(pieces, controller.selection[-1] if controller.chosen else None, shift), adding=False)
    elif key == pygame.K_h and (slots := _slots(controller)):
        controller.select(slot=_next(slots, controller.slot, shift))
    elif key in (pygame.K_COMMA, pygame.K_PERIOD) and len(controller.chosen) == 1 and controller.selection[0].fanned:
        places = range(1, controller.selection[0].count + 1)
        controller.select(controller.chosen, _next(places, controller.place, key == pygame.K_COMMA))
    else:
        return False
    return True


def carry(controller: Controller, load: Load, key: int, mod: int) -> None:
    shift = bool(mod & pygame.KMOD_SHIFT)
    if key in ARROWS:
        (x, y), (across, down) = load.at, ARROWS[key]
        steps = (_FINE_STEP, _FINE_STEP) if shift else (CELL_WIDTH / 2, CELL_HEIGHT / 2)
        _carry_to(controller, load, (x + across * steps[0], y + down * steps[1]))
    elif key == pygame.K_n and (stops := _stops(controller, load)):
        _carry_to(controller, load, _next(stops, load.at, shift))
    elif key in _ZOOMS:
        controller.zoom(_ZOOMS[key])
    elif key == pygame.K_f:
        load.face_up = not load.face_up
    elif key == pygame.K_v:
        load.for_bottom = not load.for_bottom
        controller.aim(load)
    elif key in ENTER:
        controller.put_down()
    elif (seat := seat_for(controller, key)) and load.only_cards:
        load.seat, load.under = seat, None
        controller.put_down()
    elif key == pygame.K_ESCAPE:
        controller.put_back()


def _carry_to(controller: Controller, load: Load, spot: tuple[float, float]) -> None:
    load.carry_to(*spot)
    load.seat = None
    controller.bring_into_sight(box((CARD_WIDTH + 40, CARD_HEIGHT + 40), "center", load.at))
    controller.aim(load)


def _stops(controller: Controller, load: Load) -> list[tuple[int, int]]:
    """Every other pile, and the first cell of every zone."""
    piles = {(piece.x, piece.y) for piece in load.left_behind(controller.view.pieces).values() if piece.count}
    zones = {zone.cell_at(zone.x, zone.y) for zone in controller.view.mat.zones}
    return sorted(piles | zones, key=lambda spot: (spot[1] // CELL_HEIGHT, spot))


def _slots(controller: Controller) -> list[Slot]:
    seats = [each for each in controller.view.seats if controller.viewer in (None, each.seat)]
    return [Slot(each.seat, number) for each in seats for number in range(1, len(each.cards) + 1)]


def _next(items: Sequence[T], present: T | None, backwards: bool) -> T:
    if present is None or present not in items:
        return items[-1 if backwards else 0]
    return items[(items.index(present) + (-1 if backwards else 1)) % len(items)]


def _select_toward(controller: Controller, way: Vector2, adding: bool) -> None:
    """The nearest piece in that direction, from the selected piece that is furthest along it."""
    spots = [Vector2(piece.x, piece.y) for piece in controller.selection]
    start = max(spots, key=way.dot, default=Vector2(controller.middle))

    def distance(piece: Piece) -> float:
        gap = Vector2(piece.x, piece.y) - start
        return abs(gap.dot(way)) + 2 * abs(gap.cross(way))

    others = (piece for piece in controller.view.pieces.values() if piece.id not in controller.chosen)
    if ahead := [piece for piece in others if not spots or (Vector2(piece.x, piece.y) - start).dot(way) > 0]:
        _select(controller, min(ahead, key=distance), adding)


def _select(controller: Controller, piece: Piece, adding: bool) -> None:
    controller.select({piece.id, *(controller.chosen if adding else ())})
    controller.bring_into_sight(reach_of(piece))
