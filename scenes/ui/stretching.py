"""Growing a small picture by repeating its middle row and column, which leaves its corners sharp."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

_BAND = 32
"""The rows of a stretched part are all alike, so this many are made and then repeated."""


def stretched(seed: Surface, size: tuple[int, int]) -> Surface:
    if seed.get_size() == size:
        return seed
    result = Surface(size, pygame.SRCALPHA)
    for piece, place in _pieces(seed, result.get_rect()):
        pygame.transform.scale(piece, place.size, result.subsurface(place))
    return result


def lay_stretched(surface: Surface, seed: Surface, area: Rect) -> None:
    """As blitting the stretched picture would, but without making it, and only as far as the clip reaches."""
    clip = surface.get_clip()
    for piece, place in _pieces(seed, area):
        if not (part := place.clip(clip)) or (piece.size == (1, 1) and not piece.get_at((0, 0)).a):
            continue
        if piece.height > 1:
            surface.blit(pygame.transform.scale(piece, place.size), place)
            continue
        across = part if piece.width == 1 else place
        band = pygame.transform.scale(piece, (across.width, min(_BAND, part.height)))
        for y in range(part.top, part.bottom, _BAND):
            surface.blit(band, (across.left, y), (0, 0, band.width, part.bottom - y))


def _pieces(seed: Surface, area: Rect) -> Iterator[tuple[Surface, Rect]]:
    columns, rows = _thirds(seed.width, area.width), _thirds(seed.height, area.height)
    for (from_x, from_width, x, width), (from_y, from_height, y, height) in product(columns, rows):
        yield seed.subsurface(from_x, from_y, from_width, from_height), Rect(area.x + x, area.y + y, width, height)


def _thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
    """Where each part starts and how long it is, before and after."""
    if have == want:
        return [(0, have, 0, want)]
    half = have // 2
    rest = have - half - 1
    spans = [(0, half, 0, half), (half, 1, half, want - have + 1), (half + 1, rest, want - rest, rest)]
    return [span for span in spans if span[1]]
