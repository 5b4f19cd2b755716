"""Cache of pictures of pieces at the present zoom, so that a table of a thousand is only so many blits."""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.core.cards import Card
from game.core.own_cards import OwnCard
from game.free.pieces import Piece
from scenes.cards.faces import DETAILED_FROM, Side, Token, prepared
from scenes.cards.pieces import Laid, Place, card_at
from scenes.cards.sprites import Sprite
from scenes.free.shapes import BADGE_RADIUS, Shape, badge_of, shapes_of
from scenes.render import pacing, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import faded

_FACES_A_FRAME = 10
_LONGEST_PAINTING = 0.02
"""Seconds in one frame, after which a designer's faces wait for the next."""
_LOOKED_AHEAD = 24
_MOST_BYTES = 28 * 2**20
"""At a scale of 1."""
_LONG_FAN, _CORNER = 40, 8


class Look(NamedTuple):
    side: Side
    width: float
    turn: int
    fanned: bool
    strip: int = 0
    """If only so much of its left side shows. A long fan of whole faces could take all the memory there is."""


def _drawn(size: Point, scale: float, draw: Callable[[Canvas, FRect], object], turn: int = 0) -> Surface:
    """What `draw` makes of a rectangle of this size, with a margin round it."""
    margin = size[0] * 0.16 + 4
    width, height = (round((length + 2 * margin) * scale / 2) * 2 for length in size)
    draw(canvas := Canvas((width, height), scale), box(size, "center", (width / scale / 2, height / scale / 2)))
    if turn % 90:
        return pygame.transform.rotozoom(canvas.picture(), -turn, 1)
    return pygame.transform.rotate(canvas.picture(), -turn) if turn else canvas.picture()


def _face(look: Look, zoom: float, scale: float) -> Surface:
    def draw(canvas: Canvas, rect: FRect) -> None:
        place = card_at((rect.left + width / 2, rect.centery), width)
        Sprite(Laid(Place("table"), look.side, place), place, look.side).draw(canvas, width, None)

    if look.fanned and isinstance(look.side, Card):
        # Only the detailed face has its suit in the strip that a fan shows.
        zoom, scale = DETAILED_FROM / look.width, scale * zoom * look.width / DETAILED_FROM
    width, height = Shape(look.side, 0, 0, look.width * zoom).size
    return _drawn((look.strip * zoom or width, height), scale, draw, look.turn)


def _strip_of(shapes: list[Shape]) -> int:
    if len(shapes) < _LONG_FAN or len({shape.size for shape in shapes}) > 1:
        return 0
    return _CORNER * math.ceil(math.dist(shapes[0][1:3], shapes[1][1:3]) / _CORNER + 1)


@cached_surface
def _plate(size: Point, turn: int, scale: float, fill: str | None, rim: str, radius: float, width: float) -> Surface:
    return _drawn(size, scale, lambda canvas, rect: canvas.plate(rect, fill, rim, radius, width), turn)


@cached_surface
def _badge(count: int, scale: float) -> Surface:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.dot(rect.center, BADGE_RADIUS, theme.GOLD, theme.INK)
        style = theme.LABEL.sized(24 if count < 100 else 20 if count < 1000 else 16).inked(theme.INK)
        canvas.text(str(count), style, rect.center, "center")

    return _drawn((2 * BADGE_RADIUS, 2 * BADGE_RADIUS), scale, draw)


class PieceCache:
    """Cache of faces. They are slow to paint, so a few are painted in each frame and the rest have rough stand-ins."""

    def __init__(self) -> None:
        self.zoom = self.scale = 1.0
        self.wanted: dict[Look, set[int]] = {}
        """The faces still to paint, and the pieces that are waiting for each."""
        self._ready: dict[Look, Surface] = {}
        self._earlier: dict[Look, tuple[Surface, float]] = {}
        self._allowance, self._spent, self._bytes = _FACES_A_FRAME, 0.0, 0

    @property
    def too_many(self) -> bool:
        return self._bytes > _MOST_BYTES * self.scale**2

    def resize(self, zoom: float, scale: float) -> None:
        if self._ready:
            self._earlier = {look: (picture, self.zoom * self.scale) for look, picture in self._ready.items()}
        self.zoom, self.scale, self._ready, self.wanted, self._bytes = zoom, scale, {}, {}, 0

    def catch_up(self) -> set[int]:
        """Paint the next few faces, and give the pieces that were waiting for them."""
        self._allowance, self._spent = _FACES_A_FRAME, 0
        served: set[int] = set()
        for look in list(filter(self._prepared, islice(self.wanted, _LOOKED_AHEAD))):
            if self._has_time_for(look):
                served |= self.wanted.pop(look)
                self._paint(look)
        if not self.wanted and not served:
            self._earlier = {}
        return served

    def of(self, piece: Piece, chosen: bool = False, place: int = 0) -> Iterator[tuple[Surface, float, float]]:
        """The pictures that make up a piece, lowest first, each with its middle. `place` picks out a card of a fan."""
        shapes, scale = shapes_of(piece), self.zoom * self.scale
        top = shapes[-1]
        edges = 0 if piece.fanned else min(5, (piece.count + 6) // 8)
        for depth in range(edges, 0, -1):
            edge = _plate(top.size, top.turn, scale, "#cbb994", faded(theme.INK, 0.8), 7, 1)
            yield edge, top.x + 1.6 * depth, top.y + 2 * depth
        for shape in shapes if chosen else ():
            yield self._outline(shape, theme.GOLD), shape.x, shape.y
        strip = _strip_of(shapes)
        for shape in shapes[:-1]:
            across, down = Vector2((strip - shape.width) / 2 if strip else 0, 0).rotate(shape.turn)
            yield self._face(shape, piece, strip), shape.x + across, shape.y + down
        yield self._face(top, piece), top.x, top.y
        if chosen and piece.fanned and 0 < place <= len(shapes):
            shape = shapes[place - 1]
            yield self._face(shape, piece), shape.x, shape.y
            yield self._outline(shape, theme.MINT), shape.x, shape.y
        if badge := badge_of(piece, top):
            yield _badge(piece.count, scale), *badge

    def _outline(self, shape: Shape, colour: str) -> Surface:
        size = (shape.size[0] + 14, shape.size[1] + 14)
        return _plate(size, shape.turn, self.zoom * self.scale, None, colour, 13, max(4, 2 / self.zoom))

    def _face(self, shape: Shape, piece: Piece, strip: int = 0) -> Surface:
        look = Look(shape.side, shape.width, shape.turn, piece.fanned, strip)
        if look in self._ready:
            return self._ready[look]
        if self._has_time_for(look) and self._prepared(look):
            return self._paint(look)
        self.wanted.setdefault(look, set()).add(piece.id)
        if look in self._earlier:
            picture, scale = self._earlier[look]
            return pygame.transform.scale_by(picture, self.zoom * self.scale / scale)
        size, radius = (strip or shape.width, shape.size[1]), 30 if isinstance(look.side, Token) else 7
        return _plate(size, look.turn, self.zoom * self.scale, "#efe0c0", theme.BRASS, radius, 1)

    def _has_time_for(self, look: Look) -> bool:
        late = isinstance(look.side, OwnCard) and self._spent > _LONGEST_PAINTING and _in_a_window()
        return self._allowance > 0 and not late

    def _prepared(self, look: Look) -> bool:
        return not _in_a_window() or prepared(look.side, round(look.width * self.zoom * self.scale))

    def _paint(self, look: Look) -> Surface:
        began = perf_counter()
        picture = self._ready[look] = _face(look, self.zoom, self.scale)
        self._earlier.pop(look, None)
        self._allowance -= 1
        self._spent += perf_counter() - began
        self._bytes += 4 * picture.width * picture.height
        return picture


def _in_a_window() -> bool:
    return math.isfinite(pacing.time_left())
