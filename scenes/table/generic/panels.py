"""The generic table's words and buttons: the latest events, the moves that take up no card, and the ending."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game import Offer, View
from game.core.seats import EVERYTHING, TABLE
from scenes.render import fonts, text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import draw_portrait
from scenes.table.board import Board
from scenes.table.buttons import Choice, Command, Dial
from scenes.widgets.fields import field_height

MOST_ROWS = 3
_LOG, _ON_A_BUTTON = theme.BODY.sized(20), theme.LABEL.sized(21)
_HEADING = theme.HEADING.inked(theme.GOLD)
_ROW, _PAD, _PAGER = 50, 14, 250
_ENDING = (860, 214)


def draw_log(board: Board[View], room: FRect, box_to_type: FRect | None) -> None:
    """As many of the latest events as fit, with the older ones dimmed. Without a box, any line is typed below them."""
    view = board.view
    if blank := None if view.sitting or view.viewer else board.line_to_say("Add a line to the story"):
        rect = box_to_type or box((room.width, field_height(1)), "bottomleft", room.bottomleft)
        board.blanks.append((blank._replace(room=rect.union(room) if not box_to_type else rect), rect))
        room = room if box_to_type else FRect(room.topleft, (room.width, room.height - rect.height - 6))
    shown: list[tuple[str, theme.Style, float]] = []
    spare, style = room.height, text.grown(_LOG)
    for event in (each for each in reversed(board.seating.chronicle() or board.news) if each.text):
        height = text.height_of(event.text, style, room.width)
        if height > spare and shown:
            break
        fresh = not shown or any(event is each for each in board.news)
        shown.append((event.text, style if fresh else style.inked(theme.MUTED), min(height, spare)))
        spare -= height + 4
    y = room.top
    for words, style, height in reversed(shown):
        y = board.canvas.fit(words, style, FRect(room.left, y, room.width, height + 1)) + 4


def set_buttons(board: Board[View], offers: Sequence[Offer], corner: FRect, middle: FRect) -> float:
    """A few go in the `corner`, and any more on a panel at the foot of the `middle`. Returns the top of that."""
    view = board.view
    in_turn = [each for each in offers if each.move.seat == view.to_act]
    choices = [
        Choice(each.label, each.move, "main" if in_turn == [each] and (board.gathered or not each.source) else "plain")
        if each.move.seat in (view.to_act, TABLE)
        else Choice(f"{view.name_of(each.move.seat)}: {each.label}", each.move)
        for each in offers
    ]
    always = [board.hand_over()] if board.waiting_for else []
    if board.gathered:
        always.append(Choice("Put back", Command("put back")))
    if view.viewer not in (None, EVERYTHING, view.sitting):
        always.append(Choice("Hide my cards", Command("hide"), icon="eye"))
    fitting = (corner.height + theme.GAP) // (theme.MAIN_BUTTON_HEIGHT + theme.GAP) - len(always)
    few = len(choices) <= fitting and not any(map(_number_in, offers))
    few &= all(fonts.width_of(each.label, _ON_A_BUTTON) < 1.6 * corner.width for each in choices)
    stack = [each for each in (*choices * few, *always) if board.allows(each)]
    y = corner.centery - ((theme.MAIN_BUTTON_HEIGHT + theme.GAP) * len(stack) - theme.GAP) / 2
    for choice in stack:
        board.offer(choice, FRect(corner.left, y, corner.width, theme.MAIN_BUTTON_HEIGHT))
        y += theme.MAIN_BUTTON_HEIGHT + theme.GAP
    return middle.bottom if few or not choices else _set_panel(board, _items(offers, choices), middle)


class _Item(NamedTuple):
    """A button on the panel, or the heading of some that are only numbers."""

    what: Choice | str
    width: float


def _number_in(offer: Offer) -> str:
    last = offer.move.args[-1] if offer.move.args and not offer.source else None
    return str(last) if isinstance(last, int) and offer.label.split()[-1:] == [str(last)] else ""


def _items(offers: Sequence[Offer], choices: Sequence[Choice]) -> list[_Item]:
    def heading(pair: tuple[Offer, Choice]) -> str | None:
        number = _number_in(pair[0])
        return pair[1].label.removesuffix(number).rstrip(" :,") if number else None

    items = []
    for words, pairs in groupby(zip(offers, choices, strict=True), heading):
        run = [*pairs]
        if words is not None and len(run) > 1:
            items.append(_Item(words, min(400, fonts.width_of(words, _HEADING) + 12)))
            run = [(offer, choice._replace(label=_number_in(offer))) for offer, choice in run]
        for _, choice in run:
            width = _ROW + 8 * max(0, len(choice.label) - 2) if choice.label.lstrip("-").isdigit() else None
            items.append(_Item(choice, width or max(120, min(560, fonts.width_of(choice.label, _ON_A_BUTTON) + 40))))
    return items


def _width(row: Sequence[_Item]) -> float:
    return sum(each.width + theme.GAP for each in row) - theme.GAP


def _set_panel(board: Board[View], items: Sequence[_Item], middle: FRect) -> float:
    """A page at a time. A hint turns to its own page."""
    rows: list[list[_Item]] = [[]]
    for item in items:
        if rows[-1] and _width([*rows[-1], item]) > middle.width - 2 * _PAD:
            rows.append([])
        rows[-1].append(item)
    size = MOST_ROWS - (len(rows) > MOST_ROWS) or 1
    pages = [rows[first : first + size] for first in range(0, len(rows), size)]
    meant = ([it.what.means for row in page for it in row if isinstance(it.what, Choice)] for page in pages)
    hinted = [number for number, moves in enumerate(meant) if board.seating.hinted in moves]
    dial = "hinted page" if hinted else "page"
    number = (sum(hinted) + board.dials.get(dial, 0)) % len(pages)
    shown = pages[number]
    if len(pages) > 1:
        more = Choice(f"More ({number + 1} of {len(pages)})", Dial(dial, 1), icon="right")
        shown = [*shown, [_Item(Choice("Back", Dial(dial, -1), icon="left"), _PAGER), _Item(more, _PAGER)]]
    inside = (max(map(_width, shown)), (_ROW + theme.GAP) * len(shown) - theme.GAP)
    frame = box((inside[0] + 2 * _PAD, inside[1] + 2 * _PAD), "midbottom", middle.midbottom)
    board.canvas.panel(frame)
    for index, row in enumerate(shown):
        x, y = frame.centerx - _width(row) / 2, frame.top + _PAD + (_ROW + theme.GAP) * index
        for what, width in row:
            if isinstance(what, Choice):
                board.offer(what, FRect(x, y, width, _ROW))
            else:
                board.canvas.text(what, _HEADING, (x + 2, y + _ROW / 2), "midleft", width - 4, most=_HEADING.size)
            x += width + theme.GAP
    return frame.top - theme.GAP


def set_ending(board: Board[View], middle: FRect) -> float:
    """At the head of the `middle`. Returns the y below it."""
    canvas, outcome = board.canvas, board.view.outcome
    assert outcome
    frame = box((min(_ENDING[0], middle.width), _ENDING[1]), "midtop", middle.midtop)
    canvas.glow(frame, theme.faded(theme.GOLD, 0.35 * bool(outcome.winners)), 30)
    canvas.panel(frame, 0.97)
    step = min(70, 150 / max(1, len(outcome.winners) - 1))
    faces = 96 + step * (len(outcome.winners) - 1) + 24 if outcome.winners else 0
    words, style = outcome.text.removesuffix("."), theme.HEADLINE.sized(48).inked(theme.GOLD)
    width = min(frame.width - 60 - faces, max(fonts.width_of(words, style) + 2, 300))
    x = frame.centerx - (faces + width) / 2
    for index, seat in enumerate(outcome.winners):
        draw_portrait(canvas, seat, (x + 48 + step * index, frame.top + 68), 96)
    centre = x + faces + width / 2
    canvas.text(words, style, (centre, frame.top + 54), "center", width, smallest=0.4)
    canvas.text(outcome.title, theme.ASIDE.sized(26), (centre, frame.top + 100), "center", width)
    choices = [
        Choice("Keep the story", Command("story"), icon="scroll"),
        Choice("Play again", Command("again"), "main"),
        Choice("Finish", Command("leave")),
    ]
    row = box((frame.width - 2 * theme.PAD, 58), "midbottom", (frame.centerx, frame.bottom - 18))
    for choice, rect in zip(choices, columns(row, len(choices)), strict=True):
        board.offer(choice, rect)
    return frame.bottom + 14
