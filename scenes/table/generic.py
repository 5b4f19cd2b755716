"""The table for a game that has no scenes of its own. Its Tiled map says where everything goes.

A zone named for one of the view's spreads shows those cards. A zone named for a verb takes a card from the hand,
as `VERB SLOT`. Every other listed move is a button.
"""

from functools import partial
from typing import Any

from pygame import FRect

from game import Move, View
from game.core.cards import FACE_DOWN
from game.core.moves import Gesture
from game.core.rules import Rules
from game.core.seats import EVERYTHING
from game.core.views import Spread
from game.core.words import capitalised
from scenes.cards.pieces import Laid, Place, card_in, row
from scenes.render import theme
from scenes.table.board import Board, side_of
from scenes.table.buttons import Choice, Command
from scenes.table.seats import Cards, draw_seat, seat_places
from scenes.table.side_panel import SidePanel
from scenes.table.skin import TableSkin

_BACK = "players"
_NEWS = 4


def generic_skin(rules: Rules[Any]) -> TableSkin:
    return TableSkin(
        set_table=partial(_set_table, rules),
        layouts={f"{rules.key}-table": ("prompt", "story", "seats")},
        cover="scenes/campfire",
        back_of=lambda seat: _BACK,
        rules_section=lambda view: "",
    )


def _set_table(rules: Rules[Any], board: Board[View]) -> None:
    view, zones = board.view, board.zones
    board.landscape(zones)
    board.canvas.drawing("scenes/table", FRect(0, zones["seats"].top - 14, theme.WIDTH, zones["seats"].height + 28))
    piles = tuple(spread.zone for spread in view.spreads)
    for spread in view.spreads:
        _set_spread(board, spread)
    for seat, rect in zip(view.seats, seat_places(zones["seats"], len(view.seats)), strict=True):
        draw_seat(board, rect, seat, Cards("hand", seat.seat, seat.hand, _BACK, piles), [])
    dragged = {action.verb for action in rules.actions.all} & zones.zones.keys()
    for verb in dragged:
        board.target(zones[verb], partial(_from_hand, verb))
    _set_story(board, [move for move in board.seating.moves() if move.verb not in dragged])


def _from_hand(verb: str, place: Place) -> Gesture:
    return (Move(place.seat, verb, (place.slot,)),) * (place.pile == "hand")


def _set_spread(board: Board[View], spread: Spread) -> None:
    zone = board.zones[spread.zone]
    if set(spread.cards) == {FACE_DOWN}:
        board.pile(spread.zone, card_in(zone), len(spread.cards), _BACK)
    else:
        board.spot(zone, live=False)
        places = row(zone.inflate(-20, -20), len(spread.cards))
        for slot, (card, rect) in enumerate(zip(spread.cards, places, strict=True)):
            board.cards.append(Laid(Place(spread.zone, slot), side_of(card, _BACK), rect, comes_from=("hand",)))
    board.caption(spread.label, zone)


def _set_story(board: Board[View], moves: list[Move]) -> None:
    view = board.view
    story = SidePanel(board, board.zones["story"], view.outcome.title if view.outcome else view.chapter)
    for event in board.news[-_NEWS:]:
        story.say(event.text)
    story.line_to_type()
    story.choices_in_rows([Choice(capitalised(str(move).partition(" ")[2]), move) for move in moves])
    if view.outcome:
        story.say(view.outcome.text)
        story.choices(Choice("Finish", Command("leave"), "main"))
    elif view.viewer not in (None, EVERYTHING):
        story.choices(Choice("Hide my cards", Command("hide"), icon="eye"))
    story.show()
