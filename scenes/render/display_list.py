"""The display list that a canvas records. Each operation is a value, and equal ones paint the same pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from scenes.render.surface_cache import cached_surface

_BAND = 32
"""The rows of a stretched part are all alike, so this many are made and then repeated."""
Box = tuple[int, int, int, int]
_WORTH_KEEPING = 50_000
"""The most pixels of a stretched picture that is kept whole."""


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


_cached_stretched = cached_surface(stretched)


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.w, rect.h


class Mark(Struct, frozen=True, gc=False):
    def get_ready(self) -> None:
        """Do now whatever would make `paint` slow."""

    def paint(self, surface: Surface, area: Box) -> None:
        raise NotImplementedError


class Picture(Mark, frozen=True):
    picture: Surface
    opacity: int = 255

    def paint(self, surface: Surface, area: Box) -> None:
        if self.opacity == 255:
            surface.blit(self.picture, area)
            return
        self.picture.set_alpha(self.opacity)
        surface.blit(self.picture, area)
        self.picture.set_alpha(255)


class Revision(Picture, frozen=True):
    """One revision of a picture that is painted on between frames."""

    number: int = 0
    patches: tuple[Box, ...] = ()
    """Where it differs from the revision before."""

    def next(self, patches: Iterable[Rect]) -> "Revision":
        return Revision(self.picture, number=self.number + 1, patches=tuple(map(box_of, patches)))

    def follows(self, other: Mark) -> bool:
        return isinstance(other, Revision) and (other.picture, other.number + 1) == (self.picture, self.number)


class LazyPicture(Mark, frozen=True):
    """A cached picture, which is not drawn until it is needed."""

    draw: Callable[..., Surface]
    args: tuple[Hashable, ...]

    def get_ready(self) -> None:
        self.draw(*self.args)

    def paint(self, surface: Surface, area: Box) -> None:
        surface.blit(self.draw(*self.args), area)


class Stretched(LazyPicture, frozen=True):
    """A small picture, stretched to fill its area."""

    def picture(self, size: tuple[int, int]) -> Surface:
        return stretched(self.draw(*self.args), size)

    def paint(self, surface: Surface, area: Box) -> None:
        seed, size = self.draw(*self.args), area[2:]
        if seed.size == size:
            surface.blit(seed, area)
        elif size[0] * size[1] <= _WORTH_KEEPING:
            surface.blit(_cached_stretched(seed, size), area)
        else:
            lay_stretched(surface, seed, Rect(area))


class Wash(Mark, frozen=True):
    colour: tuple[int, ...]
    blend: int = 0

    def paint(self, surface: Surface, area: Box) -> None:
        surface.fill(self.colour, area, self.blend)


class Ring(Mark, frozen=True):
    colour: str
    radius: float
    width: int

    def paint(self, surface: Surface, area: Box) -> None:
        pygame.draw.aacircle(surface, self.colour, Rect(area).center, self.radius, self.width)


class Polygon(Mark, frozen=True):
    colour: str
    corners: tuple[tuple[float, float], ...]
    """From the top left of its area."""

    def paint(self, surface: Surface, area: Box) -> None:
        corners = [Vector2(corner) + area[:2] for corner in self.corners]
        pygame.draw.polygon(surface, self.colour, corners)
        pygame.draw.aalines(surface, self.colour, True, corners)


class DrawOp(Struct, frozen=True, gc=False, cache_hash=True):
    mark: Mark
    area: Box
    covers: Box
    """The part of its area that is not clipped away."""
