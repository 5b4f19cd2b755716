"""Characters' tokens, and what it means when the Referee drops one, or a piece from the tray, somewhere."""

from functools import partial

from pygame import FRect

from game import Move
from game.core.moves import Gesture
from game.ordeals.staging import DRAWN
from game.ordeals.steps import REFEREE, REFEREEING, Step
from game.ordeals.view import CharacterView
from scenes.cards.faces import Token
from scenes.cards.pieces import Laid, Place
from scenes.ordeals.common import OrdealBoard
from scenes.render import theme
from scenes.render.boxes import Point, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait, worn

TOKEN, NEWCOMER, PIECE = "token", "newcomer", "piece"
"""The piles: characters on the table, characters in the tray, and the tray's Stage, Obstacle and Trap."""
AS_ALLY, DIFFICULTY, OTHER_WAY_UP = "as an ally", "difficulty", "other way up"
_USUAL_DIFFICULTY = 8


def refereeing(board: OrdealBoard) -> bool:
    """Whether the Referee is at this screen with the tray open, in private or not."""
    seating = board.seating
    return board.view.step in REFEREEING and not board.waiting_for and REFEREE not in seating.hands_off


def show(board: OrdealBoard, who: CharacterView, centre: Point, size: float, movable: bool = False) -> None:
    rect = square(centre, size)
    board.faces.append((who.key, rect))
    if movable and refereeing(board) and not who.out:
        face = Token("", look=worn(who.seat, who.look))
        board.cards.append(Laid(Place(TOKEN, name=who.key), face, rect, movable=True))
    else:
        draw_portrait(board.canvas, who.seat, centre, size, bool(who.out), who.look)
    if who.number and size >= 24:
        board.tokens.append(partial(_draw_number, who.number, rect))


def _draw_number(number: str, face: FRect, canvas: Canvas) -> None:
    radius = min(20, max(11, face.width / 5))
    at = (face.right - radius * 0.6, face.bottom - radius * 0.7)
    canvas.dot(at, radius, theme.INK, theme.GOLD)
    canvas.text(number, theme.LABEL.sized(radius * 1.7), at, "center")


def face_down(board: OrdealBoard) -> bool:
    """How new cards are laid: at first, face down in private and face up in the open."""
    return (board.view.step == Step.PANEL) != bool(board.dials.get(OTHER_WAY_UP))


def difficulty(board: OrdealBoard) -> int:
    """A card that goes face down with everybody watching is left to chance."""
    if face_down(board) and board.view.step == Step.TRAY:
        return DRAWN
    return _USUAL_DIFFICULTY + board.dials.get(DIFFICULTY, 0)


def _adding(board: OrdealBoard, kind: str, place: int) -> Gesture:
    return (Move(REFEREE, "hide" if face_down(board) else "add", (kind, place, difficulty(board))),)


def take_drops(board: OrdealBoard, rect: FRect, index: int | None) -> None:
    """On the place with this index, or with None on the ground of a plain fight."""
    place = () if index is None else (index + 1,)

    def meaning(source: Place) -> Gesture:
        if source.pile == NEWCOMER:
            return (Move(REFEREE, "ally" if board.dials.get(AS_ALLY) else "enter", (source.name, *place)),)
        if source.pile == TOKEN and place:
            return (Move(REFEREE, "move", (source.name, *place)),)
        return _adding(board, source.name, (index or 0) + 1) if source.pile == PIECE and source.name != "stage" else ()

    if refereeing(board):
        board.target(rect, meaning)


def take_a_stage(board: OrdealBoard, rect: FRect, index: int) -> None:
    """In the gap where the place with this index would be."""
    if refereeing(board):
        board.target(rect, lambda source: _adding(board, "stage", index + 1) * (source == Place(PIECE, name="stage")))


def take_leavers(board: OrdealBoard, rect: FRect) -> None:
    board.target(rect, lambda source: (Move(REFEREE, "exit", (source.name,)),) * (source.pile == TOKEN))
