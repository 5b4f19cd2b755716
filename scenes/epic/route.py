"""The timeline with its cards, markers and pawns, and laying the route along it."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game import Move
from game.epic.pieces import Spot, Stop, allowed
from game.epic.steps import Step
from scenes.cards.faces import Token
from scenes.cards.pieces import CARD_SHAPE, Laid, Place, card_in
from scenes.epic.common import COMPLICATION, TIME, EpicBoard
from scenes.maps.layout import Layout
from scenes.render import fonts, text, theme
from scenes.render.boxes import box, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import colour_of
from scenes.render.theme import faded
from scenes.table.buttons import Choice, Command
from scenes.table.side_panel import SidePanel

_NARROWEST_CARD = 96
_GAP_SHARE = 0.55
"""How wide a Time marker or an opened join is, as a share of a card."""
_PAWN = 58
_TAG = theme.LABEL.sized(21)


class Stops(NamedTuple):
    """The timeline's rectangles: each position, and the join that has opened before it, by its index."""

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
                place = Place("edge", slot, name=name)
                board.cards.append(Laid(place, COMPLICATION, edge, comes_from=("complication", "edge")))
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


def set_scene(board: EpicBoard, zones: Layout, stops: Stops) -> None:
    view, drawn = board.view, card_in(zones["drawn"])
    _set_panel(board, zones["story"])
    if view.step == Step.DRAW:
        board.target(drawn, lambda place: (board.move("draw"),) * (place.pile == "locations"))
    if view.drawn is None:
        return
    board.cards.append(Laid(Place("drawn"), view.drawn, drawn, True, ("locations", "line"), glow=theme.GOLD))
    legal = allowed(view.spots)
    for _, group in groupby(enumerate(view.spots, 1), key=lambda numbered: numbered[1].neighbours):
        places = []
        for number, spot in group:
            places.append(stops.places[spot.index] if spot.on_time else stops.joins[spot.index])
            _set_gap(board, places[-1], board.move("lay", number), spot, spot in legal)
        _draw_tag(board.canvas, places, spot, spot in legal, top=stops.places[0].bottom + 14)


def _set_panel(board: EpicBoard, zone: FRect) -> None:
    view = board.view
    if view.outcome:
        panel = SidePanel(board, zone, view.outcome.title)
        panel.say(view.outcome.text)
        panel.say("This is where the author's rules stop.", theme.ASIDE)
        panel.choices(Choice("Finish", Command("leave"), "main"))
    else:
        panel = SidePanel(board, zone, "The route")
        how = "Each neighbour that shares no suit costs a Complication. Markers that you hold will score."
        panel.say(how, theme.BODY.sized(22))
        panel.say(" ".join(event.text for event in board.news if event.kind == "lay"), theme.ASIDE.sized(20))
        if view.step == Step.DRAW:
            panel.choices(board.choice("Draw a Location", "draw", look="main"))
    panel.show(fill=True)


def _set_gap(board: EpicBoard, rect: FRect, move: Move, spot: Spot, legal: bool) -> None:
    canvas, colour = board.canvas, theme.MINT if legal else theme.CORAL
    canvas.plate(rect, faded("#1d5a52" if legal else "#4a2438", 0.75), colour, radius=10, width=2.5)
    if not legal:
        cross = square((rect.centerx, rect.top + 22 if spot.on_time else rect.centery), 52)
        canvas.drawing("markers/cross", cross)
    elif not spot.on_time:
        canvas.icon("plus", rect.center, 26, colour)
    board.offer(Choice("", move, "bare"), rect)
    board.target(rect, lambda place: (move,) * (place.pile == "drawn"))


def _draw_tag(canvas: Canvas, gaps: list[FRect], spot: Spot, legal: bool, top: float) -> None:
    """One tag serves a run of Time markers, since they have the same neighbours."""
    colour, paid = theme.MINT if legal else theme.CORAL, spot.paid
    lines = [(f"Needs {spot.cost}", "complication")]
    if legal:
        lines = [("Take 1", "complication")] * spot.picked_up + [(f"Pay {paid}", "complication")] * bool(paid)
        lines += [("Gain 1", "time")] * spot.on_time
    style = text.grown(_TAG, 24)
    left, right = gaps[0].centerx, gaps[-1].centerx
    tag = box((118, 26 * max(1, len(lines)) + 10), "midtop", ((left + right) / 2, top))
    for gap in gaps:
        canvas.rule(FRect(gap.centerx - 1, gap.bottom, 2, top - 10 - gap.bottom), colour)
    canvas.rule(FRect(left - 1, top - 11, right - left + 2, 2), colour)
    canvas.rule(FRect(tag.centerx - 1, top - 10, 2, 10), colour)
    canvas.plate(tag, faded(theme.INK, 0.94), colour, radius=9)
    if not lines:
        canvas.text("Free", style, tag.center, "center")
    for index, (words, marker) in enumerate(lines):
        x, y = tag.centerx + fonts.width_of(words, style) / 2 - 15, tag.top + 18 + 26 * index
        canvas.text(words, style if legal else style.inked("#ffc4ba"), (x, y), "midright")
        canvas.drawing(f"markers/{marker}", square((x + 17, y), 25))
