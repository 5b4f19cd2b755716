"""The timeline: its cards, Time markers and Complications, and the pawns that walk it."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.epic.pieces import Stop
from game.epic.steps import Step
from scenes.epic.common import COMPLICATION, TIME, EpicBoard
from scenes.table.faces import Token
from scenes.table.pieces import CARD_SHAPE, Laid, Place
from scenes.ui import theme
from scenes.ui.boxes import box, square
from scenes.ui.canvas import Canvas
from scenes.ui.portraits import colour_of
from scenes.ui.theme import faded

_NARROWEST_CARD = 96
_GAP_SHARE = 0.55
"""How wide a Time marker or an opened join is, as a share of a card."""
_PAWN = 58


class Stops(NamedTuple):
    """Where each position of the line lies, and the join that has opened before it, by its index."""

    places: list[FRect]
    joins: dict[int, FRect]


def _spread(line: tuple[Stop, ...], opened: set[int], zone: FRect) -> Stops:
    cards = sum(stop.card is not None for stop in line)
    gaps = len(line) - cards + len(opened)
    spacing = 16 if not gaps else 8 if cards + gaps < 18 else 3
    room = zone.width - spacing * (cards + gaps - 1)
    width = min(zone.height / CARD_SHAPE, max(_NARROWEST_CARD, room / (cards + _GAP_SHARE * gaps)))
    gap = min(110, (room - width * cards) / gaps) if gaps else 0
    x = zone.left + (room - width * cards - gap * gaps) / 2
    stops = Stops([], {})
    for index, stop in enumerate(line):
        if index in opened:
            stops.joins[index] = box((gap, width * 1.1), "midleft", (x, zone.centery))
            x += gap + spacing
        size = (width, width * CARD_SHAPE) if stop.card else (gap, width * 1.1)
        stops.places.append(box(size, "midleft", (x, zone.centery)))
        x += size[0] + spacing
    return stops


def set_timeline(board: EpicBoard, zone: FRect) -> Stops:
    view = board.view
    stops = _spread(view.line, {spot.index for spot in view.spots if not spot.on_time}, zone)
    start, end = stops.places[0].centerx, stops.places[-1].centerx
    board.canvas.rule(FRect(start, zone.centery - 1.5, end - start, 3), faded(theme.GOLD, 0.6))
    for index, (stop, rect) in enumerate(zip(view.line, stops.places, strict=True)):
        if stop.card is None:
            marker = square(rect.center, min(56, rect.width - 2))
            board.cards.append(Laid(Place("line-time", stop.marker), TIME, marker))
            continue
        name = stop.card.key if index else "start"
        glow = theme.GOLD if index == view.chapter_number and view.prizes else None
        board.cards.append(Laid(Place("line", name=name), stop.card, rect, comes_from=("drawn",), glow=glow))
        for slot, (marked, x) in enumerate(((stop.left, rect.left - 4), (stop.right, rect.right + 4))):
            if marked:
                edge = square((x, rect.top + rect.height * 0.72), 46)
                board.cards.append(
                    Laid(Place("edge", slot, name=name), COMPLICATION, edge, False, ("complication", "edge"))
                )
        if 0 < index < view.chapter_number + (view.step == Step.KEEP):
            _mark_as_passed(board, rect, stop.won_by)
    return stops


def _mark_as_passed(board: EpicBoard, rect: FRect, winner: str | None) -> None:
    def draw(canvas: Canvas) -> None:
        canvas.plate(rect, faded(theme.INK, 0.5), colour_of(winner) if winner else None, rect.width * 0.07, width=4)
        if winner:
            canvas.drawing(f"markers/pawn-{winner}", square((rect.right - 20, rect.top + 22), 32))

    board.tokens.append(draw)


def set_pawns(board: EpicBoard, stops: Stops, prizes: Mapping[str, FRect]) -> None:
    """A pawn waits on the last card until its party acts, and then stands on this chapter's card or on its prize."""
    view = board.view
    standing: dict[tuple[float, float], list[str]] = {}
    for party in view.seats:
        doing = view.draft.prize if view.draft and view.draft.seat == party.seat else party.acted
        behind = bool(view.prizes) and doing is None
        card = prizes.get(doing or "") or stops.places[view.chapter_number - behind]
        standing.setdefault(card.midtop, []).append(party.seat)
    for (x, y), seats in standing.items():
        first = max(x - 31 * (len(seats) - 1) / 2, _PAWN / 2 + 8)
        for index, seat in enumerate(seats):
            rect = square((first + 31 * index, y - _PAWN / 2 + 6), _PAWN)
            movable = view.step == Step.ACT and seat == view.to_act
            board.cards.append(Laid(Place("pawn", 0, seat), Token(f"pawn-{seat}"), rect, movable))
