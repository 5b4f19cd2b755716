"""The parties along the table's edge: heroes, markers and sagas."""

from pygame import FRect

from game.core.decktet import DecktetCard
from game.core.words import counted
from game.epic.pieces import Member
from game.epic.steps import Condition, Step
from game.epic.view import PartyView
from scenes.cards.faces import Token
from scenes.cards.pieces import Laid, Place, card_in, row
from scenes.epic.common import COMPLICATION, TIME, EpicBoard, lay_member
from scenes.epic.telling import set_name_boxes
from scenes.render import fonts, theme
from scenes.render.boxes import Point, columns, square
from scenes.render.theme import faded

_CARD_HEIGHT = 134
_NARROW_SEAT, _SMALL_HERO = 400, 112
_SLIPS_IN_A_COLUMN = 6
_STATES = {Condition.FRESH: theme.MINT, Condition.WEARY: theme.VIOLET, Condition.WOUNDED: theme.CRIMSON}


def set_parties(board: EpicBoard) -> None:
    board.canvas.drawing("scenes/table", board.zones["table"])
    for party, rect in zip(board.view.seats, columns(board.zones["parties"], len(board.view.seats)), strict=True):
        acting = party.seat == board.view.to_act
        board.seat_plate(rect, acting)
        _set_heading(board, party, rect)
        board.phone_of(party.seat, FRect(rect.right - 46, rect.top - 22, 40, 28))
        if words := {"camp": "Camped", "outdone": "Outdone"}.get(party.acted or ""):
            board.canvas.pill(words, (rect.left + 12, rect.top - 10), theme.VIOLET, anchor="midleft")
        cards = FRect(rect.left + 8, rect.bottom - _CARD_HEIGHT - 7, rect.width - 16, _CARD_HEIGHT)
        heroes = row(cards.inflate(0, (_SMALL_HERO - _CARD_HEIGHT) * (rect.width < _NARROW_SEAT)), 2, gap=6, align=0)
        for member, place in zip(party.members, heroes, strict=False):
            movable = acting and board.view.step == Step.ACT
            lay_member(board, member, Laid(Place("hero", 0, party.seat, member.card.key), member.card, place, movable))
        left = heroes[1].right + 8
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
    view, count = board.view, len(party.saga)
    if view.leg == 1 and not view.chapter_number and party.seat not in board.seating.hands_off and not view.outcome:
        first = FRect(zone.left, zone.centery - theme.BUTTON_HEIGHT - 4, min(zone.width, 300), theme.BUTTON_HEIGHT)
        set_name_boxes(board, party, (first, first.move(0, first.height + 8)))
        return
    if not count:
        board.canvas.plate(zone, faded(theme.INK, 0.3), faded(theme.MUTED, 0.2), radius=8, width=1)
        board.canvas.text("No saga yet", theme.ASIDE.sized(20), zone.center, "center", zone.width - 8)
        return
    whole = row(zone, count, gap=4, align=0)
    cramped = count > 1 and whole[1].left < whole[0].right
    members = {member.card: member for member in party.members}
    for card, rect in zip(party.saga, _slips(zone, count) if cramped else whole, strict=True):
        place, member = Place("saga", 0, party.seat, card.key), members.get(card)
        face = card_in(FRect(rect.left + 2, rect.top + 1, rect.height * 0.7, rect.height - 2)) if cramped else rect
        laid = Laid(place, card, face, comes_from=("prize",), goes_to="encounters")
        if cramped:
            board.cards.append(laid)
            _draw_slip(board, card, member, FRect(rect), face.right + 4)
        elif member:
            lay_member(board, member, laid)
            if member.condition == Condition.FRESH:
                _mark_as_member(board, rect)
        else:
            board.cards.append(laid)


def _mark_as_member(board: EpicBoard, card: FRect) -> None:
    at = (card.centerx, card.bottom - 40)
    board.tokens.append(lambda canvas: canvas.pill("Member", at, theme.MINT, theme.INK, widest=card.width - 14))


def _slips(zone: FRect, count: int) -> list[FRect]:
    """A list, to be read down each column in turn."""
    across = max(-(-count // _SLIPS_IN_A_COLUMN), min(int(zone.width // 150), -(-count // 3)))
    down = -(-count // across)
    width, height = zone.width / across, min(44, zone.height / down)
    return [
        FRect(zone.left + width * (index // down), zone.top + height * (index % down), width - 3, height - 2)
        for index in range(count)
    ]


def _draw_slip(board: EpicBoard, card: DecktetCard, member: Member | None, rect: FRect, left: float) -> None:
    """A card by its name, where there is no room for its face. A member's has the colour of its condition."""
    canvas, fresh = board.canvas, member is not None and member.condition == Condition.FRESH
    canvas.plate(rect, _STATES[member.condition] if member else faded(theme.INK, 0.55), None, radius=4)
    style, right = (
        theme.LABEL.sized(min(21, rect.height - 2)).inked(theme.INK if fresh else theme.PARCHMENT),
        rect.right - 4,
    )
    if member and not fresh:
        _mark(board, member.condition, (right - 6, rect.centery))
        right -= 18
    room = right - left
    title = card.title if fonts.width_of(card.title, style) * 0.85 <= room else card.title.split()[-1]
    canvas.text(title, style, (left, rect.centery), "midleft", room, most=style.size)
    state = f" A member of the party, and {member.condition}." if member else ""
    board.tip(FRect(left, rect.top, rect.right - left, rect.height), f"{card.title}: {card.meaning}{state}")


def _mark(board: EpicBoard, condition: Condition, at: Point) -> None:
    if condition == Condition.WOUNDED:
        board.marker("wound", square(at, 20))
    else:
        board.canvas.text("z", theme.LABEL, (at[0], at[1] - 3), "center")
