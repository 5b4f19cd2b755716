"""What lies under the pieces: the cloth, a layout's backdrop, and its zones."""

import math
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.free.mat import CARD_HEIGHT, CARD_WIDTH, Mat, Zone
from scenes.ui import art, fonts, text, theme
from scenes.ui.boxes import box
from scenes.ui.theme import faded

_CLOTH = "#2e1e2e"
_TILE = 128
_NAME = theme.HEADING.sized(20).inked("#e3c48a")
_NAMED_FROM = 0.45


class Ground:
    """Everything here is in pixels of the whole table at one zoom. `corner` is where the surface begins."""

    def __init__(self, mat: Mat, backdrop: Surface | None, zoom: float, scale: float) -> None:
        self._mat, self._zoom, self._scale, self._density = mat, zoom, scale, zoom * scale
        self._backdrop = backdrop or art.drawing("scenes/baize", (1476, 618))
        self._tile = lru_cache(maxsize=160)(self._scaled_tile)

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

    def _scaled_tile(self, column: int, row: int, across: float, down: float) -> tuple[Surface, Rect]:
        cut = Rect(column * _TILE, row * _TILE, _TILE, _TILE).clip(self._backdrop.get_rect())
        left, top = round(cut.left * across), round(cut.top * down)
        place = Rect(left, top, round(cut.right * across) - left, round(cut.bottom * down) - top)
        return pygame.transform.smoothscale(self._backdrop.subsurface(cut), place.size), place

    def _draw_zone(self, surface: Surface, zone: Zone, rect: Rect, near: Rect, shift: tuple[int, int]) -> None:
        scale, part = self._scale, rect.clip(near)
        fill = faded(theme.INK, 0.18 if zone.kind == "area" else 0.4)
        surface.blit(art.plate(part.size, 10 * scale, fill, faded(theme.BRASS, 0.8), 1.5 * scale), part.move(shift))
        if zone.kind != "area":
            across, down = zone.cells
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


def _spanned(start: float, end: float, step: float, count: int) -> range:
    """Which of `count` equal steps lie between two places."""
    return range(max(0, int((start - 1) // step)), min(count, int((end + 1) // step) + 1))
