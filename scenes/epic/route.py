"""Laying the route: the drawn Location, and what each gap would cost and gain."""

from itertools import groupby

from pygame import FRect

from game import Move
from game.epic.pieces import Spot
from game.epic.steps import Step
from scenes.epic.common import EpicBoard
from scenes.epic.timeline import Stops
from scenes.table.choices import Choice, Errand
from scenes.table.layout import Layout
from scenes.table.pieces import Laid, Place, card_in
from scenes.table.story import Story
from scenes.ui import fonts, text, theme
from scenes.ui.boxes import box, square
from scenes.ui.canvas import Canvas
from scenes.ui.theme import faded

_TAG = theme.LABEL.sized(21)


def set_scene(board: EpicBoard, zones: Layout, stops: Stops) -> None:
    view, drawn = board.view, card_in(zones["drawn"])
    _set_story(board, zones["story"])
    if view.step == Step.DRAW:
        board.target(drawn, lambda place: (board.move("draw"),) * (place.pile == "locations"))
    if view.drawn is None:
        return
    board.cards.append(Laid(Place("drawn"), view.drawn, drawn, True, ("locations", "line"), glow=theme.GOLD))
    least_short = min(spot.short for spot in view.spots)
    for _, group in groupby(enumerate(view.spots, 1), key=lambda numbered: numbered[1].neighbours):
        places = []
        for number, spot in group:
            places.append(stops.places[spot.index] if spot.on_time else stops.joins[spot.index])
            _set_gap(board, places[-1], board.move("lay", number), spot, legal=spot.short == least_short)
        _draw_tag(board.canvas, places, spot, spot.short == least_short, top=stops.places[0].bottom + 14)


def _set_story(board: EpicBoard, zone: FRect) -> None:
    view = board.view
    if view.outcome:
        story = Story(board, zone, view.outcome.title)
        story.say(view.outcome.text)
        story.say("This is where the author's rules stop.", theme.ASIDE)
        story.choices(Choice("Finish", Errand("leave"), "main"))
    elif view.step == Step.SET_OUT:
        story = Story(board, zone, "The Journey")
        story.say(" ".join(event.text for event in board.news if event.kind == "provisions"), theme.BODY.sized(21))
        story.say(
            "Each chapter offers two cards to win. From here the rules are our own completion of Epic.", theme.ASIDE
        )
        story.choices(board.choice("Set out", "onward", look="main"))
    else:
        story = Story(board, zone, "The route")
        story.say(
            "Each neighbour that shares no suit costs a Complication. Markers that you hold will score.",
            theme.BODY.sized(22),
        )
        story.say(" ".join(event.text for event in board.news if event.kind == "lay"), theme.ASIDE.sized(20))
        if view.step == Step.DRAW:
            story.choices(board.choice("Draw a Location", "draw", look="main"))
    story.show()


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
    colour, paid = theme.MINT if legal else theme.CORAL, spot.cost - spot.short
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
