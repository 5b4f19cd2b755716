"""Board type, tokens and member cards that the scenes of Epic share."""

from dataclasses import replace

from game.epic.pieces import Member
from game.epic.steps import Condition
from game.epic.view import EpicView
from scenes.cards.faces import Token
from scenes.cards.pieces import Laid, card_at
from scenes.render import theme
from scenes.render.boxes import square
from scenes.table.board import Board

EpicBoard = Board[EpicView]

TIME, COMPLICATION = Token("time"), Token("complication")


def lay_member(board: EpicBoard, member: Member, laid: Laid) -> None:
    """A weary member lies sideways, and a wounded one carries a mark. Each also says so in a word."""
    rect, foot = laid.rect, (laid.rect.centerx, laid.rect.bottom - 14)
    if member.condition == Condition.WEARY:
        sideways = card_at((rect.centerx, rect.centery - 16), rect.width / 1.36)
        board.cards.append(replace(laid, rect=sideways, tilt=90))
        board.tokens.append(lambda canvas: canvas.pill("Weary", foot, theme.VIOLET))
        return
    board.cards.append(laid)
    if member.condition == Condition.WOUNDED:
        board.marker("wound", square((rect.right - 22, rect.top + 22), 42))
        above, widest = (foot[0], foot[1] - 26), rect.width - 14
        board.tokens.append(lambda canvas: canvas.pill("Wounded", above, theme.CRIMSON, widest=widest))
