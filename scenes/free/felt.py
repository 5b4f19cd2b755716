"""The felt: the cloth, backdrop, zones and resting pieces, kept as one surface and repainted in parts."""

import math
from collections.abc import Set
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.free.mat import CARD_HEIGHT, CARD_WIDTH, Mat, Zone
from game.free.pieces import Piece
from scenes.free.piece_cache import PieceCache
from scenes.free.shapes import BADGE_RADIUS, WINDOW, Camera, badge_of, body_of, reach_of, shapes_of
from scenes.render import art, fonts, text, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.display_list import Revision
from scenes.render.theme import faded

_CLOTH = "#2e1e2e"
_TILE = 128
_NAME = theme.HEADING.sized(20).inked("#e3c48a")
_NAMED_FROM = 0.45
_MOST_PATCHES = 24


class Ground:
    """Painter of the backdrop and zones, in the whole table's pixels at one zoom. A surface begins at `corner`."""

    def __init__(self, mat: Mat, backdrop: Surface | None, zoom: float, scale: float) -> None:
        self._mat, self._zoom, self._scale, self._density = mat, zoom, scale, zoom * scale
        self._backdrop = backdrop or art.drawing("scenes/baize", (1476, 618))
        # Not a method, or it would refer to itself, and the tiles of every zoom would wait for a full collection.
        self._tile = lru_cache(maxsize=160)(partial(_scaled_tile, self._backdrop))

    def draw(self, surface: Surface, area: Rect, corner: tuple[int, int]) -> None:
        shift = (-corner[0], -corner[1])
        surface.fill(_CLOTH, area.move(shift))
        # The backdrop is scaled a tile at a time, because all of it at once could be vast.
        across = self._mat.width * self._density / self._backdrop.width
        down = self._mat.height * self._density / self._backdrop.height
        for row in _spanned(area.top, area.bottom, _TILE * down, math.ceil(self._backdrop.height / _TILE)):
            for column in _spanned(area.left, area.right, _TILE * across, math.ceil(self._backdrop.width / _TILE)):
                tile, place = self._tile(column, row, across, down)
                surface.blit(tile, place.move(shift))
        near = area.inflate(120 * self._scale, 120 * self._scale)
        for zone in self._mat.zones:
            rect = self._pixels(FRect(zone.x, zone.y, zone.width, zone.height))
            if rect.colliderect(near):
                self._draw_zone(surface, zone, rect, near, shift)

    def _draw_zone(self, surface: Surface, zone: Zone, rect: Rect, near: Rect, shift: tuple[int, int]) -> None:
        scale, part = self._scale, rect.clip(near)
        fill = faded(theme.INK, 0.18 if zone.kind == "area" else 0.4)
        surface.blit(art.plate(part.size, 10 * scale, fill, faded(theme.BRASS, 0.8), 1.5 * scale), part.move(shift))
        if zone.kind != "area":
            across, down = zone.cells()
            width, height = zone.width / across, zone.height / down
            size = self._pixels(FRect(0, 0, CARD_WIDTH, CARD_HEIGHT)).size
            slot = art.plate(size, 7 * self._density, None, faded(theme.MUTED, 0.22), scale)
            for row in _spanned(part.top - rect.top, part.bottom - rect.top, height * self._density, down):
                for column in _spanned(part.left - rect.left, part.right - rect.left, width * self._density, across):
                    centre = (zone.x + (column + 0.5) * width, zone.y + (row + 0.5) * height)
                    surface.blit(slot, self._pixels(box((CARD_WIDTH, CARD_HEIGHT), "center", centre)).move(shift))
        if self._zoom >= _NAMED_FROM and zone.name:
            name = fonts.picture_of(*text.fitted(zone.name, _NAME, zone.width * self._zoom + 12, smallest=1), scale)
            surface.blit(name, name.get_rect(bottomleft=rect.topleft).move(shift))

    def _pixels(self, rect: FRect) -> Rect:
        x, y, width, height = (round(measure * self._density) for measure in rect)
        return Rect(x, y, max(1, width), max(1, height))


def _scaled_tile(backdrop: Surface, column: int, row: int, across: float, down: float) -> tuple[Surface, Rect]:
    cut = Rect(column * _TILE, row * _TILE, _TILE, _TILE).clip(backdrop.get_rect())
    left, top = round(cut.left * across), round(cut.top * down)
    place = Rect(left, top, round(cut.right * across) - left, round(cut.bottom * down) - top)
    return pygame.transform.smoothscale(backdrop.subsurface(cut), place.size), place


def _spanned(start: float, end: float, step: float, count: int) -> range:
    """Which of `count` equal steps lie between two places."""
    return range(max(0, int((start - 1) // step)), min(count, int((end + 1) // step) + 1))


class Hit(NamedTuple):
    piece: Piece
    place: int
    """Which of its cards, from 1 at the bottom, or 0 for the whole piece."""


class Felt:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.piece_cache = PieceCache()
        self._pieces: dict[int, Piece] = {}
        self._chosen: Set[int] = frozenset()
        self._place = 0
        self._reach: dict[int, FRect] = {}
        self._blits: dict[int, list[tuple[Surface, int, int]]] = {}
        self._patches: list[FRect] = []
        self._picture = Surface((0, 0))
        self._revision = Revision(self._picture)
        self._unshown: list[Rect] = []
        self._corner = (0, 0)
        self._density = 0.0
        self.lay(Mat(), None)

    def lay(self, mat: Mat, backdrop: Surface | None) -> None:
        self._mat, self._backdrop = mat, backdrop
        self._ground: Ground | None = None

    def show(self, pieces: dict[int, Piece], chosen: Set[int], place: int) -> None:
        before = self._pieces
        changed = {id for id, piece in pieces.items() if before.get(id) != piece} | (before.keys() - pieces.keys())
        for id in changed | (chosen ^ self._chosen) | (chosen if place != self._place else set()):
            self._blits.pop(id, None)
            if id in self._reach:
                self._patches.append(self._reach[id] if id in pieces else self._reach.pop(id))
            if id in changed and id in pieces:
                self._reach[id] = reach_of(pieces[id])
                self._patches.append(self._reach[id])
        self._pieces, self._chosen, self._place = pieces, frozenset(chosen), place

    def at(self, point: Point) -> Hit | None:
        """What is uppermost at a point of the screen."""
        spot = self.camera.to_table(point)
        for piece in reversed(self._touching(FRect(spot, (1, 1)))) if WINDOW.collidepoint(point) else ():
            shapes = shapes_of(piece)
            if (badge := badge_of(piece, shapes[-1])) and Vector2(badge).distance_to(spot) <= BADGE_RADIUS + 3:
                return Hit(piece, 0)
            for depth, shape in enumerate(reversed(shapes)):
                if shape.covers(spot):
                    return Hit(piece, piece.count - depth if piece.count > 1 else 0)
        return None

    def within(self, rect: FRect) -> set[int]:
        """The pieces that a rectangle of the table touches."""
        return {piece.id for piece in self._touching(rect) if body_of(piece).colliderect(rect)}

    def paint(self, scale: float) -> bool:
        """Bring the picture up to date. Returns whether it changed."""
        zoom, (x, y) = self.camera.zoom, self.camera.to_table(WINDOW.topleft)
        corner, density = (round(x * zoom * scale), round(y * zoom * scale)), zoom * scale
        resized = (zoom, scale) != (self.piece_cache.zoom, self.piece_cache.scale)
        if resized := resized or (self.piece_cache.too_many and corner != self._corner):
            self.piece_cache.resize(zoom, scale)
            self._blits = {}
        for id in self.piece_cache.catch_up() & self._reach.keys():
            self._blits.pop(id, None)
            self._patches.append(self._reach[id])
        whole = Rect(corner, (round(WINDOW.width * scale), round(WINDOW.height * scale)))
        if self._ground is None or resized:
            self._ground, self._density = Ground(self._mat, self._backdrop, zoom, scale), density
            self._picture, areas = Surface(whole.size), [whole]
        elif len(self._patches) > _MOST_PATCHES:
            areas = [whole]
        else:
            patches = {tuple(round(measure * density) for measure in patch) for patch in self._patches}
            areas = [*self._scrolled_to(whole), *(Rect(patch).inflate(14, 14).clip(whole) for patch in patches)]
        self._corner, self._patches = corner, []
        for area in filter(None, areas):
            self._paint_area(self._ground, area)
        self._unshown += [area.move(-corner[0], -corner[1]) for area in areas]
        return bool(areas)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas.scale)
        if self._revision.picture is not self._picture:
            self._revision = Revision(self._picture)
        elif self._unshown:
            self._revision = self._revision.next(self._unshown)
        self._unshown = []
        canvas.lay(self._revision, canvas.pixels(WINDOW).topleft)

    def _scrolled_to(self, whole: Rect) -> list[Rect]:
        """Slide the picture, and give the strips that have come into sight."""
        across, down = self._corner[0] - whole.left, self._corner[1] - whole.top
        if not (across or down):
            return []
        self._picture.scroll(across, down)
        self._unshown = [self._picture.get_rect()]
        return [
            Rect(whole.left if across > 0 else whole.right + across, whole.top, abs(across), whole.height).clip(whole),
            Rect(whole.left, whole.top if down > 0 else whole.bottom + down, whole.width, abs(down)).clip(whole),
        ]

    def _paint_area(self, ground: Ground, area: Rect) -> None:
        density, (left, top) = self._density, self._corner
        self._picture.set_clip(area.move(-left, -top))
        ground.draw(self._picture, area, self._corner)
        pieces = self._touching(FRect([measure / density for measure in area.inflate(14, 14)]))
        blits = [(picture, (x - left, y - top)) for piece in pieces for picture, x, y in self._blits_of(piece)]
        self._picture.fblits(blits)
        self._picture.set_clip(None)

    def _blits_of(self, piece: Piece) -> list[tuple[Surface, int, int]]:
        if piece.id not in self._blits:
            self._blits[piece.id] = [
                (picture, round(x * self._density) - picture.width // 2, round(y * self._density) - picture.height // 2)
                for picture, x, y in self.piece_cache.of(piece, piece.id in self._chosen, self._place)
            ]
        return self._blits[piece.id]

    def _touching(self, rect: FRect) -> list[Piece]:
        """Lowest first. No card or note ever buries a smaller piece."""
        pieces = (self._pieces[id] for id, _ in rect.collidedictall(self._reach, True))
        return sorted(pieces, key=lambda piece: (piece.kind not in ("", "note"), piece.level))
