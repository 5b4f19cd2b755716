"""The seats down the side of the generic table: who plays, their counters, and their cards in miniature."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game import Counter, View
from game.core.views import SeatView
from scenes.render import theme
from scenes.render.boxes import box, columns, square
from scenes.render.portraits import draw_portrait
from scenes.table.board import Board
from scenes.table.buttons import Choice, Command
from scenes.table.generic import tokens
from scenes.table.generic.trays import Shown

_HEAD, _LINE, _COIN = 54, 32, 28
_SHELF, _LEAST_SHELF = 112, 78
"""The height of the row of miniatures under a seat's name. With less than the least, they go beside it."""
_BESIDE, _AMPLY_BESIDE = 50, 200
_LABEL = theme.SMALL.sized(17)
_NARROW, _WIDE = 300, 400


class Plate(NamedTuple):
    seat: SeatView
    counters: Sequence[Counter]
    zones: Sequence[Shown]

    def head(self, width: float) -> float:
        return max(_HEAD + 8, 42 + _LINE * len(tokens.in_lines(self.counters, _COIN, width - 80)))

    def height(self, width: float, shelf: float) -> float:
        return self.head(width) + shelf * bool(self.zones)


class Miniature(NamedTuple):
    shown: Shown
    room: FRect
    plate: FRect


def width_for(plates: Sequence[Plate]) -> float:
    """Seats that are short of height take more width."""
    return _WIDE if len(plates) > 3 and any(len(each.counters) > 1 for each in plates) else _NARROW


def draw_plates(board: Board[View], plates: Sequence[Plate], room: FRect, may_peek: bool) -> Iterator[Miniature]:
    """One under another, or side by side in a room that is wide."""
    if room.width > 2 * room.height:
        for plate, rect in zip(plates, columns(room, len(plates)), strict=True):
            yield from _draw(board, plate, rect, may_peek)
        return
    most, y = (room.height + theme.GAP) / len(plates) - theme.GAP, room.top
    spare = room.height + theme.GAP - sum(each.head(room.width) + theme.GAP for each in plates)
    shelf = min(_SHELF, spare / max(1, sum(bool(each.zones) for each in plates)))
    for plate in plates:
        height = plate.height(room.width, shelf) if shelf >= _LEAST_SHELF else min(most, plate.height(room.width, 24))
        rect = FRect(room.left, y, room.width, height)
        yield from _draw(board, plate, rect, may_peek)
        y = rect.bottom + theme.GAP


def _draw(board: Board[View], plate: Plate, rect: FRect, may_peek: bool) -> Iterator[Miniature]:
    canvas, view, seat = board.canvas, board.view, plate.seat
    won = bool(view.outcome and seat.seat in view.outcome.winners)
    board.seat_plate(rect, acting=won or seat.seat == view.to_act)
    shelved = plate.height(rect.width, _LEAST_SHELF) <= rect.height + 0.1
    head = FRect(rect.topleft, (rect.width, plate.head(rect.width) if shelved and plate.zones else rect.height))
    ample = rect.width > _WIDE
    beside = 0 if shelved else min((_AMPLY_BESIDE if ample else _BESIDE) * len(plate.zones), rect.width * 0.45)
    _draw_face(board, seat, square((rect.left + 33, rect.top + min(33, rect.height / 2)), 48), won)
    x, width = rect.left + 66, rect.width - 72 - beside
    lines = tokens.in_lines(plate.counters, _COIN, width)
    shown = lines[: max(1, int((head.height - 28) // _LINE))]
    top = head.top + max(0, (head.height - 28 - _LINE * len(shown)) / 2)
    peek, on_a_phone = box((40, 28), "topright", (x + width, top + 2)), seat.seat in board.seating.phones
    if on_a_phone:
        board.phone_of(seat.seat, peek)
    elif may_peek and seat.seat not in board.seating.bots and not view.outcome:
        tip = f"{seat.name} looks at their cards: press and hold. Click to play one in private."
        board.offer(Choice("", Command("peek", seat.seat), icon="eye", tip=tip), peek)
    canvas.name(seat.name, theme.HEADING, (x, top + 15), "midleft", width - 44 * (may_peek or on_a_phone))
    for index, line in enumerate(shown):
        tokens.draw_line(canvas, line, (x, top + 42 + _LINE * index), _COIN)
    if shown != lines:
        canvas.text("…", theme.LABEL, (x + width, top + 42), "midright")
        board.tip(FRect(x, top + 30, width, _LINE - 4), tokens.in_words(plate.counters))
    if shelved:
        yield from _shelve(
            board, plate, FRect(rect.left + 12, head.bottom + 2, rect.width - 24, rect.bottom - head.bottom - 6), rect
        )
    elif plate.zones:
        room = box((beside, min(84 if ample else 60, rect.height - 14)), "midright", (rect.right - 8, rect.centery))
        for each, place in zip(plate.zones, columns(room, len(plate.zones), 6), strict=True):
            board.tip(place, f"{each.label}: {len(each.zone.cards)}")
            yield Miniature(each, place, rect)


def _draw_face(board: Board[View], seat: SeatView, rect: FRect, won: bool) -> None:
    canvas = board.canvas
    draw_portrait(canvas, seat.seat, rect.center, rect.width)
    if level := board.seating.bots.get(seat.seat):
        canvas.dot((rect.right - 6, rect.bottom - 8), 12, theme.INK)
        canvas.icon("bot", (rect.right - 6, rect.bottom - 8), 17, theme.MUTED)
        tip = f"A {level} bot plays {seat.name}. Click to change that."
        board.offer(Choice("", Command("sitters"), "bare", tip=tip), rect)
    if won:
        canvas.dot((rect.left + 4, rect.top + 6), 13, theme.CRIMSON, theme.GOLD)
        canvas.icon("star", (rect.left + 4, rect.top + 6), 16, theme.GOLD)


def _shelve(board: Board[View], plate: Plate, room: FRect, rect: FRect) -> Iterator[Miniature]:
    shares = [1 if each.zone.pile else 1.6 for each in plate.zones]
    x = room.left
    for each, share in zip(plate.zones, shares, strict=True):
        width = room.width * share / sum(shares)
        board.canvas.text(each.label, _LABEL, (x + width / 2, room.bottom), "midbottom", width - 4, most=_LABEL.size)
        yield Miniature(each, FRect(x + 4, room.top, width - 8, room.height - 26), rect)
        x += width
