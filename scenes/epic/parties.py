"""The parties along the table's edge: heroes, markers and sagas."""

from pygame import FRect

from game.core.words import counted
from game.epic.steps import Condition, Step
from game.epic.view import PartyView
from scenes.cards.faces import Tab, Token
from scenes.cards.pieces import Laid, Place, row
from scenes.epic.common import COMPLICATION, TIME, EpicBoard, lay_member
from scenes.render import theme
from scenes.render.boxes import Point, columns, square
from scenes.render.canvas import Canvas
from scenes.render.theme import faded

_CARD_HEIGHT = 134
_TAB_SHOWS = 29
"""Overlapping cards must be this far apart for their ranks and suits to show."""


def set_parties(board: EpicBoard) -> None:
    board.canvas.drawing("scenes/table", board.zones["table"])
    for party, rect in zip(board.view.seats, columns(board.zones["parties"], len(board.view.seats)), strict=True):
        acting = party.seat == board.view.to_act
        board.seat_plate(rect, acting)
        _set_heading(board, party, rect)
        if words := {"camp": "Camped", "outdone": "Outdone"}.get(party.acted or ""):
            board.canvas.pill(words, (rect.left + 12, rect.top - 10), theme.VIOLET, anchor="midleft")
        cards = FRect(rect.left + 8, rect.bottom - _CARD_HEIGHT - 7, rect.width - 16, _CARD_HEIGHT)
        heroes = row(cards, 2, gap=6, align=0)
        for member, place in zip(party.members, heroes, strict=False):
            movable = acting and board.view.step == Step.ACT
            lay_member(board, member, Laid(Place("hero", 0, party.seat, member.card.key), member.card, place, movable))
        left = heroes[1].right + 12
        _set_saga(board, party, FRect(left, cards.top, cards.right - left, cards.height))


def _set_heading(board: EpicBoard, party: PartyView, rect: FRect) -> None:
    canvas, view, y = board.canvas, board.view, rect.top + 24
    canvas.drawing(f"markers/pawn-{party.seat}", square((rect.left + 24, y), 36))
    wordy, x = rect.width > 700, rect.right - 14
    if view.lead:
        points = canvas.text(counted(party.points, "pt"), theme.LABEL.sized(21).inked(theme.GOLD), (x, y), "midright")
        x = points.left - 12
    for token, count, label in (
        (COMPLICATION, party.complications, counted(party.complications, "Complication")),
        (TIME, party.time, f"{party.time} Time"),
    ):
        x = canvas.text(label if wordy else str(count), theme.LABEL.sized(23), (x, y), "midright").left - 20
        _stack_markers(board, party.seat, token, count, (x, y))
        x -= 26
    leading = party.seat == view.lead and not view.outcome
    name = canvas.name(party.name, theme.HEADING, (rect.left + 44, y), "midleft", x - rect.left - 40 - 32 * leading)
    if leading:
        board.cards.append(Laid(Place("lead"), Token("lead"), square((name.right + 20, y), 30)))


def _stack_markers(board: EpicBoard, seat: str, token: Token, count: int, at: Point) -> None:
    rect = square(at, 32)
    board.canvas.drawing(f"markers/{token.name}", rect)
    board.canvas.drawing(f"markers/{token.name}", rect, tint=faded(theme.PANEL, 0.6))
    sources = ("line-time", "supply") if token == TIME else ("edge",)
    for index in range(count):
        goes_to = "supply" if token == TIME else None
        board.cards.append(Laid(Place(token.name, index, seat), token, rect, comes_from=sources, goes_to=goes_to))


def _set_saga(board: EpicBoard, party: PartyView, zone: FRect) -> None:
    count = len(party.saga)
    if not count:
        board.canvas.plate(zone, faded(theme.INK, 0.3), faded(theme.MUTED, 0.2), radius=8, width=1)
        board.canvas.text("No saga yet", theme.ASIDE.sized(20), zone.center, "center", zone.width - 8)
        return
    whole = row(zone, count, gap=6, align=0)
    cramped = count > 1 and whole[1].left - whole[0].left < _TAB_SHOWS
    conditions = {member.card: member.condition for member in party.members}
    for card, rect in zip(party.saga, _tabs(zone, count) if cramped else whole, strict=True):
        place = Place("saga", 0, party.seat, card.key)
        board.cards.append(
            Laid(place, Tab(card) if cramped else card, rect, comes_from=("prize",), goes_to="encounters")
        )
        if conditions.get(card, Condition.FRESH) != Condition.FRESH:
            _mark(board, conditions[card], (rect.left + 14, rect.bottom - (4 if cramped else 34)))


def _tabs(zone: FRect, count: int) -> list[FRect]:
    """In one row while they fit, and then in two."""
    rows = 1 if count * 28 <= zone.width else 2
    across = -(-count // rows)
    step = min(zone.width / across, 44 if rows == 1 else 29)
    width = min(step - 3, 25 if rows == 2 else step)
    height = width * 2.6
    top = zone.centery - (height * rows + 3 * (rows - 1)) / 2
    return [
        FRect(zone.left + step * (index % across), top + (height + 3) * (index // across), width, height)
        for index in range(count)
    ]


def _mark(board: EpicBoard, condition: Condition, at: Point) -> None:
    """A recruited NPC stays upright in the saga, so a mark shows how it is."""

    def draw(canvas: Canvas) -> None:
        if condition == Condition.WOUNDED:
            canvas.drawing("markers/wound", square(at, 26))
        else:
            canvas.dot(at, 12, theme.VIOLET, theme.PARCHMENT)
            canvas.text("z", theme.LABEL, (at[0], at[1] - 3), "center")

    board.tokens.append(draw)
