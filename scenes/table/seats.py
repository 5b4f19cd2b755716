"""The seats along the table's edge, as everybody sees them, and one seat's cards as only its owner does."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from pygame import FRect

from game.core.piles import Slots
from game.core.views import SeatView
from scenes.cards.pieces import Laid, Place, row
from scenes.render import fonts, theme
from scenes.render.boxes import box
from scenes.render.canvas import pill_width
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.table.board import Board, side_of
from scenes.table.buttons import Choice, Command

_USUAL_SLOTS = 5
_WIDEST = 380
_CARD_HEIGHT = 81
_RAISED = 18
_ABOUT = theme.BODY.sized(18).inked(theme.MUTED)
_LEGIBLE_STEP = 40
"""Overlapping backs must be this far apart for their numbers to show."""


class Badge(NamedTuple):
    words: str
    fill: str
    icon: str | None = None


class Cards(NamedTuple):
    """A row of numbered slots, and how its cards come and go."""

    pile: str
    seat: str
    slots: Slots
    design: str
    comes_from: tuple[str, ...] = ()
    goes_to: str | None = None
    may_spill: bool = False


def seat_places(zone: FRect, count: int) -> list[FRect]:
    width = min(_WIDEST, (zone.width - theme.GAP * (count - 1)) / count)
    left = zone.centerx - (width * count + theme.GAP * (count - 1)) / 2
    return [FRect(left + index * (width + theme.GAP), zone.top, width, zone.height) for index in range(count)]


def draw_seat(
    board: Board[Any],
    rect: FRect,
    seat: SeatView,
    hand: Cards,
    badges: Sequence[Badge],
    about: Sequence[tuple[str, str]],
    absent: bool = False,
) -> None:
    """`about` has an icon and a line for each thing to say between the name and the cards."""
    draw_seat_head(board, rect, seat, badges, absent=absent, head=44)
    for index, (icon, line) in enumerate(about):
        y = rect.top + 50 + 19 * index
        board.canvas.icon(icon, (rect.left + 19, y + 1), 15, theme.BRASS)
        board.canvas.text(line, _ABOUT, (rect.left + 32, y), "midleft", rect.width - 40, 0.9, most=_ABOUT.size)
    _lay_hand(board, FRect(rect.left + 10, rect.bottom - 4 - _CARD_HEIGHT, rect.width - 20, _CARD_HEIGHT), hand)


def draw_seat_head(
    board: Board[Any],
    rect: FRect,
    seat: SeatView,
    badges: Sequence[Badge],
    may_peek: bool = True,
    absent: bool = False,
    head: float = 52,
) -> None:
    canvas = board.canvas
    board.seat_plate(rect, acting=seat.seat == board.view.to_act)
    middle = rect.top + head / 2
    draw_portrait(canvas, seat.seat, (rect.left + 30, middle), head * 0.73, absent)
    peek = box((42, 36), "midright", (rect.right - 8, middle))
    room = peek.left - rect.left - 62
    needed = fonts.width_of(seat.name, theme.HEADING) + sum(pill_width(each.words, each.icon) + 6 for each in badges)
    if rect.width > 300 and needed + 54 <= room:
        peek = box((96, 36), "midright", peek.midright)
    tip = f"{seat.name} looks at their cards: press and hold. Click to play one in private."
    if level := board.seating.bots.get(seat.seat):
        canvas.icon("bot", (peek.right - 21, middle), 26, theme.MUTED)
        about = Choice("", Command("sitters"), "bare", tip=f"A {level} bot plays {seat.name}. Click to change that.")
        board.offer(about, box((42, 36), "midright", peek.midright))
    elif seat.seat in board.seating.phones:
        board.phone_of(seat.seat, peek)
    elif may_peek and not board.view.outcome:
        label, tip = ("Mine", "Your cards and your role, close up.") if board.seating.alone else ("Peek", tip)
        board.offer(Choice(label * (peek.width > 50), Command("peek", seat.seat), icon="eye", tip=tip), peek)
    name = canvas.name(seat.name, theme.HEADING, (rect.left + 56, middle), "midleft", room)
    x, y = (name.right + 8, middle) if needed <= room else (rect.left + 10, rect.top - 11)
    for badge in badges:
        x = canvas.pill(badge.words, (x, y), badge.fill, anchor="midleft", icon=badge.icon).right + 6


def _lay_hand(board: Board[Any], zone: FRect, hand: Cards) -> None:
    """An outsize hand drops its gaps, and may spill onto the shelf."""
    if len(hand.slots) <= _USUAL_SLOTS:
        lay_slots(board, zone, hand, range(1, _USUAL_SLOTS + 1))
        return
    filled = filled_slots(hand.slots)
    fitting = max(_USUAL_SLOTS, int((zone.width - 58) / _LEGIBLE_STEP) + 1) if hand.may_spill else len(filled)
    lay_slots(board, zone, hand, filled[:fitting])
    if extra := filled[fitting:]:
        shelf = board.zones["shelf"]
        places = row(shelf, len(extra), gap=4, align=1)
        board.canvas.plate(places[0].union(places[-1]).inflate(16, 14), faded(theme.PANEL, 0.9), theme.BRASS, 10)
        lay_slots(board, shelf, hand, extra, gap=4, align=1)


def filled_slots(slots: Slots) -> list[int]:
    return [number for number, card in enumerate(slots, 1) if card]


def lay_slots(
    board: Board[Any],
    zone: FRect,
    cards: Cards,
    numbers: Sequence[int],
    gap: float = theme.GAP,
    align: float = 0.5,
    hinted: Sequence[int] = (),
) -> None:
    """Lay the slots with these numbers in a row, gaps included. The `hinted` ones stand out of it."""
    places = row(zone, len(numbers), gap, align)
    tagged = board.view.viewer == cards.seat and not any(a.right - b.left > 2 for a, b in pairwise(places))
    for number, rect in zip(numbers, places, strict=True):
        card = cards.slots[number - 1] if number <= len(cards.slots) else None
        if card is None:
            board.canvas.plate(rect, faded(theme.INK, 0.35), faded(theme.MUTED, 0.2), radius=6, width=1)
            continue
        side = side_of(card, cards.design, number)
        board.cards.append(
            Laid(
                Place(cards.pile, number, cards.seat),
                side,
                rect.move(0, -_RAISED * (number in hinted)),
                movable=not board.view.outcome,
                comes_from=cards.comes_from,
                goes_to=cards.goes_to,
                glow=theme.GOLD if number in hinted else None,
                tag=str(number) if side is card and tagged else "",
            )
        )
