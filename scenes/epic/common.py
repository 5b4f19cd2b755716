"""Board type, tokens and member cards that the scenes of Epic share."""

from dataclasses import replace

from pygame import FRect

from game import Event
from game.core.events import this_chapter
from game.epic.pieces import Member
from game.epic.steps import Condition
from game.epic.view import EpicView
from scenes.cards.faces import Token
from scenes.cards.pieces import Laid, card_at
from scenes.render import theme
from scenes.render.boxes import box, square
from scenes.render.canvas import Canvas
from scenes.table.board import Board

EpicBoard = Board[EpicView]

TIME, COMPLICATION = Token("time"), Token("complication")


def foot_of(panel: FRect) -> FRect:
    """The row of buttons, which is in the same place at every step."""
    return box((panel.width - 2 * theme.PAD, theme.MAIN_BUTTON_HEIGHT), "midbottom", (panel.centerx, panel.bottom - 18))


def news_of_the_chapter(board: EpicBoard) -> list[Event]:
    """Unlike the latest news, it outlasts a choice of how to tell a line."""
    return this_chapter(board.seating.chronicle() or board.news)


def lay_member(board: EpicBoard, member: Member, laid: Laid) -> None:
    """A weary member lies sideways, and a wounded one carries a mark. Each also says so in a word."""
    rect, above = laid.rect, (laid.rect.centerx, laid.rect.bottom - 42)
    if name := board.view.name_given(member.card) or member.card.title * (member.condition == Condition.WEARY):
        plate = box((rect.width - 4, 26), "midbottom", (rect.centerx, rect.bottom - 2))
        board.tokens.append(lambda canvas: _draw_name(canvas, name, plate))
    if member.condition == Condition.WEARY:
        sideways = card_at((rect.centerx, rect.centery - 26), rect.width / 1.36)
        board.cards.append(replace(laid, rect=sideways, tilt=90))
        board.tokens.append(lambda canvas: canvas.pill("Weary", above, theme.VIOLET))
        return
    board.cards.append(laid)
    if member.condition == Condition.WOUNDED:
        board.marker("wound", square((rect.right - 22, rect.top + 22), 42))
        widest = max(rect.width - 14, 76)
        board.tokens.append(lambda canvas: canvas.pill("Wounded", above, theme.CRIMSON, widest=widest))


def _draw_name(canvas: Canvas, name: str, plate: FRect) -> None:
    canvas.plate(plate, theme.PARCHMENT, None, radius=6)
    canvas.text(name, theme.LABEL.sized(20).inked(theme.INK), plate.center, "center", plate.width - 10, most=20)
