"""The keyboard on the free table: finding a piece, carrying it, and looking round. The toolbar has keys of its own."""

from collections.abc import Sequence
from typing import TypeVar

import pygame
from pygame import Vector2

from game.free.mat import CARD_HEIGHT, CARD_WIDTH, CELL_HEIGHT, CELL_WIDTH
from game.free.view import Piece
from scenes.free.carrying import Load, Slot
from scenes.free.desk import Desk
from scenes.free.shapes import reach_of
from scenes.ui.boxes import box
from scenes.ui.scene import COMMAND, ENTER
from scenes.ui.stops import ARROWS

T = TypeVar("T")
_ZOOMS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
_PAN, _FINE_STEP = 60, 7


def seat_for(desk: Desk, key: int) -> str | None:
    """The keys 1 to 5 stand for the seats."""
    return next((each.seat for number, each in enumerate(desk.view.seats) if key == pygame.K_1 + number), None)


def look_round(desk: Desk, key: int, mod: int) -> bool:
    """Returns whether the key meant anything."""
    shift = bool(mod & pygame.KMOD_SHIFT)
    if key in ARROWS and (shift or mod & COMMAND):
        _select_toward(desk, Vector2(ARROWS[key]), adding=shift)
    elif key in ARROWS:
        desk.pan(*(way * _PAN for way in ARROWS[key]))
    elif key in _ZOOMS:
        desk.zoom(_ZOOMS[key])
    elif key == pygame.K_HOME:
        desk.show_all()
    elif key == pygame.K_a and mod & COMMAND:
        desk.select(desk.view.pieces)
    elif mod & COMMAND:
        return False  # such as Cmd+H, which hides the window
    elif key == pygame.K_n and desk.view.pieces:
        pieces = sorted(desk.view.pieces.values(), key=lambda piece: (piece.y // CELL_HEIGHT, piece.x, piece.id))
        _select(desk, _next(pieces, desk.selection[-1] if desk.chosen else None, shift), adding=False)
    elif key == pygame.K_h and (slots := _slots(desk)):
        desk.select(slot=_next(slots, desk.slot, shift))
    elif key in (pygame.K_COMMA, pygame.K_PERIOD) and len(desk.chosen) == 1 and desk.selection[0].fanned:
        desk.select(desk.chosen, _next(range(1, desk.selection[0].count + 1), desk.place, key == pygame.K_COMMA))
    else:
        return False
    return True


def carry(desk: Desk, load: Load, key: int, mod: int) -> None:
    shift = bool(mod & pygame.KMOD_SHIFT)
    if key in ARROWS:
        (x, y), (across, down) = load.at, ARROWS[key]
        steps = (_FINE_STEP, _FINE_STEP) if shift else (CELL_WIDTH / 2, CELL_HEIGHT / 2)
        _carry_to(desk, load, (x + across * steps[0], y + down * steps[1]))
    elif key == pygame.K_n and (stops := _stops(desk, load)):
        _carry_to(desk, load, _next(stops, load.at, shift))
    elif key in _ZOOMS:
        desk.zoom(_ZOOMS[key])
    elif key == pygame.K_f:
        load.face_up = not load.face_up
    elif key in ENTER:
        desk.put_down()
    elif (seat := seat_for(desk, key)) and load.only_cards:
        load.seat = seat
        desk.put_down()
    elif key == pygame.K_ESCAPE:
        desk.put_back()


def _carry_to(desk: Desk, load: Load, spot: tuple[float, float]) -> None:
    load.carry_to(*spot)
    load.seat = None
    desk.bring_into_sight(box((CARD_WIDTH + 40, CARD_HEIGHT + 40), "center", load.at))


def _stops(desk: Desk, load: Load) -> list[tuple[int, int]]:
    """Every other pile, and the first cell of every zone."""
    piles = {(piece.x, piece.y) for piece in load.left_behind(desk.view.pieces).values() if piece.count}
    zones = {zone.cell_at(zone.x, zone.y) for zone in desk.view.mat.zones}
    return sorted(piles | zones, key=lambda spot: (spot[1] // CELL_HEIGHT, spot))


def _slots(desk: Desk) -> list[Slot]:
    seats = [each for each in desk.view.seats if desk.viewer in (None, each.seat)]
    return [Slot(each.seat, number) for each in seats for number in range(1, len(each.cards) + 1)]


def _next(items: Sequence[T], present: T | None, backwards: bool) -> T:
    if present is None or present not in items:
        return items[-1 if backwards else 0]
    return items[(items.index(present) + (-1 if backwards else 1)) % len(items)]


def _select_toward(desk: Desk, way: Vector2, adding: bool) -> None:
    """The nearest piece in that direction, from the selected piece that is furthest along it."""
    spots = [Vector2(piece.x, piece.y) for piece in desk.selection]
    start = max(spots, key=way.dot, default=Vector2(desk.middle))

    def distance(piece: Piece) -> float:
        gap = Vector2(piece.x, piece.y) - start
        return abs(gap.dot(way)) + 2 * abs(gap.cross(way))

    others = (piece for piece in desk.view.pieces.values() if piece.id not in desk.chosen)
    if ahead := [piece for piece in others if not spots or (Vector2(piece.x, piece.y) - start).dot(way) > 0]:
        _select(desk, min(ahead, key=distance), adding)


def _select(desk: Desk, piece: Piece, adding: bool) -> None:
    desk.select({piece.id, *(desk.chosen if adding else ())})
    desk.bring_into_sight(reach_of(piece))
