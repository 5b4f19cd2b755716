"""Geometry of the free table: which part is in sight, and how a piece lies on it."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.words import capitalised, counted
from game.free.mat import AN_INCH, FURTHEST, KINDS, NEAREST, fan_offset
from game.free.pieces import Hidden, Piece, Seen
from scenes.cards import markup, own_dice
from scenes.cards.faces import Back, Side, Token, inches_of, shape_of
from scenes.render.boxes import Point, box

WINDOW = FRect(72, 88, 1476, 618)
"""Where on the screen the table shows."""
_SMALLEST, _LARGEST, _STEP = 0.1, 2.5, 1.25
BADGE_RADIUS = 20
_TOKEN_WIDTHS = {"die": 72, "chip": 64, "pawn": 76, "marker": 60, "note": 170}
_SHADOW = 22


class Camera:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.middle: Point = (WINDOW.width / 2, WINDOW.height / 2)

    def to_screen(self, x: float, y: float) -> Point:
        return WINDOW.centerx + (x - self.middle[0]) * self.zoom, WINDOW.centery + (y - self.middle[1]) * self.zoom

    def to_table(self, point: Point) -> Point:
        across, down = (point[0] - WINDOW.centerx) / self.zoom, (point[1] - WINDOW.centery) / self.zoom
        return self.middle[0] + across, self.middle[1] + down

    def on_screen(self, rect: FRect) -> FRect:
        return FRect(self.to_screen(*rect.topleft), (rect.width * self.zoom, rect.height * self.zoom))

    def pan(self, across: float, down: float) -> None:
        """By this much of the screen."""
        x, y = self.middle[0] + across / self.zoom, self.middle[1] + down / self.zoom
        self.middle = max(NEAREST, min(x, FURTHEST)), max(NEAREST, min(y, FURTHEST))

    def zoom_by(self, steps: float, about: Point = WINDOW.center) -> None:
        held = self.to_table(about)
        self.zoom = max(_SMALLEST, min(self.zoom * _STEP ** max(-20, min(steps, 20)), _LARGEST))
        x, y = self.to_screen(*held)
        self.pan(x - about[0], y - about[1])

    def fit(self, rect: FRect) -> None:
        self.zoom = max(_SMALLEST, min(1, WINDOW.width / rect.width, WINDOW.height / rect.height))
        self.middle = rect.center

    def bring_into_sight(self, rect: FRect) -> None:
        shown = self.on_screen(rect)
        inside = shown.clamp(WINDOW)
        self.pan(shown.left - inside.left, shown.top - inside.top)


class Shape(NamedTuple):
    side: Side
    x: float
    y: float
    width: float
    turn: int = 0

    @property
    def size(self) -> Point:
        return self.width, self.width * shape_of(self.side)

    @property
    def rect(self) -> FRect:
        """Upright, and just large enough to hold it."""
        if not self.turn:
            return box(self.size, "center", (self.x, self.y))
        corners = [Vector2(self.size[0], self.size[1] * way).rotate(self.turn) for way in (1, -1)]
        size = max(abs(each.x) for each in corners), max(abs(each.y) for each in corners)
        return box(size, "center", (self.x, self.y))

    def covers(self, point: Point) -> bool:
        across, down = Vector2(point[0] - self.x, point[1] - self.y).rotate(-self.turn)
        return abs(across) <= self.size[0] / 2 and abs(down) <= self.size[1] / 2


def side_of(card: Seen, number: int | None = None) -> Side:
    return Back(card.back, number, card.size) if isinstance(card, Hidden) else card


def token_of(kind: str, value: int, text: str = "") -> Token:
    family = KINDS[kind].family
    if family == "pawn":
        return Token(f"pawn-p{value}", str(value))
    name = "complication" if kind == "danger" else kind
    return Token(name, text if family in ("note", "marker") else str(value))


def own_die(face: str) -> Token:
    return Token(own_dice.NAME, face)


def family_of(piece: Piece) -> str:
    return KINDS[piece.kind].family if piece.kind else "cards"


def shapes_of(piece: Piece) -> list[Shape]:
    """From the bottom. A squared pile is its top card."""
    if piece.kind:
        token = own_die(piece.label) if piece.faces else token_of(piece.kind, piece.value, piece.text)
        return [Shape(token, piece.x, piece.y, _TOKEN_WIDTHS[family_of(piece)], piece.turn)]
    cards = piece.cards if piece.fanned else piece.cards[-1:]
    offsets = (fan_offset(piece, index) for index in range(len(cards)))
    return [
        Shape(side, piece.x + across, piece.y + down, inches_of(side)[0] * AN_INCH, piece.turn)
        for side, (across, down) in zip(map(side_of, cards), offsets, strict=True)
    ]


def badge_of(piece: Piece, top: Shape) -> Point | None:
    return (top.rect.right - 4, top.rect.top + 6) if piece.count > 1 else None


def body_of(piece: Piece) -> FRect:
    lowest, *others = (shape.rect for shape in shapes_of(piece))
    return lowest.unionall(others)


def reach_of(piece: Piece) -> FRect:
    """All that it draws on, with its shadow and its number."""
    return body_of(piece).inflate(2 * _SHADOW + 12, 2 * _SHADOW + 12)


def in_words(pieces: list[Piece]) -> str:
    if len(pieces) > 1:
        return counted(len(pieces), "piece")
    (piece,) = pieces
    if piece.faces:
        return f"{piece.text}, showing {piece.label or 'a blank'}"
    if piece.kind:
        return capitalised(KINDS[piece.kind].name) if family_of(piece) == "pawn" else f"The {KINDS[piece.kind].name}"
    if piece.count > 1:
        return f"A {'fan' if piece.fanned else 'pile'} of {piece.count}"
    card = piece.cards[-1]
    return "A face-down card" if isinstance(card, Hidden) else capitalised(markup.plain(card.name) or "a card")
