"""Where the parts of the generic table go, round whatever a map has placed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.render import theme
from scenes.render.boxes import box

_TOP, _RIGHT, _SEATS_TOP = 88, 1544, 122
_EDGE, _SLIM_EDGE = 652, 812
"""Where the table's edge begins, with hands to lie on it and without."""
_CORNER, _NARROWEST_BAND = 280, 900


class Rooms(NamedTuple):
    edge: float
    band: FRect
    """For the hand, with the log to its left and the buttons to its right."""
    hand: FRect
    log: FRect
    buttons: FRect
    seats: FRect
    middle: FRect


def plan(placed: Sequence[FRect], hands: Sequence[FRect], seats: FRect | float, slim: bool, has_story: bool) -> Rooms:
    """A map has `placed` some things, and perhaps `hands` and the `seats`, for which there is otherwise a width."""
    edge: float = _SLIM_EDGE if slim else _EDGE
    usual = FRect(16, edge + 12, theme.WIDTH - 32, theme.HEIGHT - edge - 22)
    band = usual
    if in_the_way := [each for each in placed if each.colliderect(usual)]:
        above = FRect(16, _TOP, usual.width, usual.bottom - _TOP)
        parts = [it for it in _parts(above, placed) if it.width >= _NARROWEST_BAND and it.height >= 0.7 * usual.height]
        if parts:
            lowest = max(parts, key=lambda it: it.bottom)
            band = box((lowest.width, min(usual.height, lowest.height)), "midbottom", lowest.midbottom)
        if band.bottom < usual.bottom:
            edge = max(band.bottom + 4, min(each.top for each in in_the_way) - 10)
    left = 0 if has_story and band != usual else _CORNER + 12
    hand = FRect(band.left + left, band.top, band.width - left - _CORNER - 12, band.height)
    log = FRect(band.left + 6, band.top, (640 if slim else _CORNER) - 6, band.height)
    taken = [*placed, *hands, band.inflate(0, 4)]
    middle = FRect(18, _TOP, _RIGHT - 18, edge - 12 - _TOP)
    if not isinstance(seats, FRect):
        column = FRect(16, _SEATS_TOP, seats, edge - 10 - _SEATS_TOP)
        if column.collidelist([*placed, *hands, band]) >= 0:
            free = _clear_of(column.union(middle).clip(FRect(0, _SEATS_TOP, *theme.SCREEN.size)), taken)
            column = FRect(free.topleft, (min(seats, free.width), free.height))
        seats = column
        taken.append(column.inflate(16, 80))
    buttons = box((_CORNER, band.height), "topright", band.topright)
    return Rooms(edge, band, _clear_of(hand, hands), log, buttons, seats, _clear_of(middle, taken))


def _clear_of(room: FRect, furniture: Sequence[FRect]) -> FRect:
    return next(iter(_parts(room, furniture)), room)


def _usable_area(part: FRect) -> float:
    """A long strip holds only small cards."""
    return min(part.width, 3 * part.height) * min(part.height, 3 * part.width)


def _parts(room: FRect, furniture: Sequence[FRect]) -> list[FRect]:
    """The parts of `room` that are to one side of each piece, roomiest first."""
    parts = [room]
    for piece in (each.inflate(20, 20) for each in furniture):
        sides = (
            FRect(0, 0, piece.left, theme.HEIGHT),
            FRect(piece.right, 0, theme.WIDTH, theme.HEIGHT),
            FRect(0, 0, theme.WIDTH, piece.top),
            FRect(0, piece.bottom, theme.WIDTH, theme.HEIGHT),
        )
        cut = [
            it for part in parts for it in ([part.clip(side) for side in sides] if part.colliderect(piece) else [part])
        ]
        parts = sorted((it for it in cut if min(it.size) > 70), key=_usable_area, reverse=True)[:12]
    return parts
