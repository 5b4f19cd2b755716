"""Cached pictures at the size they are shown: drawings from the assets, plates, shadows and glows. All in pixels."""

import io
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.core.assets import ASSETS as ASSETS
from scenes.render import own_pictures, svg_cache
from scenes.render.display_list import Stretched
from scenes.render.surface_cache import cached_backdrop, cached_if_small, cached_surface, room_made_for
from scenes.render.theme import INK

Size = tuple[int, int]
COVER = "colossi/giant"
"""The drawing behind the menus that belong to no one game."""
OWN = "picture:"
"""How the key of a user's picture begins."""
_WHOLE_SCREEN = b'viewBox="0 0 1600 900"'
_LARGE_CARD = (320, 448)
_FEATHER = 12
_WIDEST_BLUR = 12
"""Blurring is slow, so a wider glow is made small and enlarged."""


def svg(body: str, size: Size, box: tuple[float, float] | None = None) -> Surface:
    width, height = box or size
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / width} {size[1] / height})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(source.encode()), "drawing.svg").convert_alpha()


def paint(attribute: str, colour: str | None) -> str:
    """An SVG fill or stroke, from a colour that may carry its opacity."""
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def _loaded(path: Path, size: Size) -> Surface:
    if path.suffix.lower() == ".svg":
        return svg_cache.rasterised(path.read_bytes(), size)
    picture = pygame.image.load(path).convert_alpha()
    return picture if picture.get_size() == size else pygame.transform.smoothscale(picture, size)


def prerender(window: Size) -> None:
    """The scenes that every launch may need, the table's edge, and the pictures on cards."""
    svg_cache.cancel_prerendering()
    for path in (*sorted((ASSETS / "art" / "scenes").glob("*.svg")), ASSETS / "art" / f"{COVER}.svg"):
        if _WHOLE_SCREEN in path.read_bytes():
            svg_cache.prerender(path.read_bytes, window)
    svg_cache.prerender((ASSETS / "art" / "scenes" / "table.svg").read_bytes, (window[0], window[1] // 5))
    for folder in ("backs", "courts", "decktet"):
        for path in sorted((ASSETS / "art" / folder).glob("*.svg")):
            svg_cache.prerender(path.read_bytes, _LARGE_CARD)


def prerender_backdrop(path: Path, size: Size) -> None:
    if path.suffix.lower() == ".svg":
        svg_cache.prerender(path.read_bytes, size)


def prefetch_backdrop(path: Path, size: Size, daylight: int) -> None:
    if path.suffix.lower() == ".svg" and room_made_for(backdrop, path, size, daylight):
        svg_cache.prefetch(path.read_bytes(), size)


@cached_backdrop
def backdrop(path: Path, size: Size, daylight: int = 255) -> Surface:
    picture = _loaded(path, size)
    picture.set_alpha(None)
    return dimmed(picture.convert(), daylight) if daylight < 255 else picture


@lru_cache(maxsize=64)
def name_of(path: Path | None) -> str:
    """Its name in assets/art, or nothing if it is not one of those drawings."""
    folder, path = (ASSETS / "art").resolve(), path and path.resolve()
    ours = path and path.suffix == ".svg" and path.is_relative_to(folder)
    return path.relative_to(folder).with_suffix("").as_posix() if path and ours else ""


def landscape(name: str, size: Size) -> Surface:
    """One of assets/art, or a user's picture by its key, filling this size. It is not kept."""
    if not name.startswith(OWN):
        return _loaded(ASSETS / "art" / f"{name}.svg", size).convert_alpha()
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(INK)
    if own := own_pictures.at_least(name, size[1]):
        picture.blit(own_pictures.filling(own, size))
    return picture


@cached_backdrop
def own_backdrop(key: str, size: Size, daylight: int) -> Surface:
    return dimmed(landscape(key, size).convert(), daylight)


def dimmed(picture: Surface, daylight: int) -> Surface:
    """It is changed in place."""
    if daylight < 255:
        picture.fill((daylight,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cached_surface
def drawing(name: str, size: Size, tint: str | None = None) -> Surface:
    """One of assets/art. `tint` recolours it flat."""
    picture = _loaded(ASSETS / "art" / f"{name}.svg", size).convert_alpha()
    return tinted(picture, tint) if tint else picture


def tinted(picture: Surface, tint: str) -> Surface:
    """It is changed in place."""
    picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def feathered(picture: Surface, reach: float) -> Surface:
    """It is changed in place, to fade away over this many pixels towards each edge."""
    across, down = (max(2 * _FEATHER + 1, round(side * _FEATHER / max(reach, 1))) for side in picture.size)
    veil = Surface((across, down), pygame.SRCALPHA)
    veil.fill("#ffffff00")
    veil.fill("white", veil.get_rect().inflate(-_FEATHER, -_FEATHER))
    veil = pygame.transform.gaussian_blur(veil, _FEATHER // 4)
    picture.blit(pygame.transform.smoothscale(veil, picture.size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def clipped(picture: Surface, radius: float) -> Surface:
    result = picture.copy()
    result.blit(plate(picture.get_size(), radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached_if_small
def plate(size: Size, radius: float, fill: str | None, rim: str | None = None, rim_width: float = 0) -> Surface:
    return plate_seed(size, radius, fill, rim, rim_width).picture(size)


@lru_cache(maxsize=256)
def plate_seed(size: Size, radius: float, fill: str | None, rim: str | None, rim_width: float) -> Stretched:
    least = 2 * int(radius + rim_width) + 3
    return Stretched(_small_plate, ((min(size[0], least), min(size[1], least)), radius, fill, rim, rim_width))


@lru_cache(maxsize=128)
def _small_plate(size: Size, radius: float, fill: str | None, rim: str | None, rim_width: float) -> Surface:
    inset = rim_width / 2
    return svg(
        f'<rect x="{inset}" y="{inset}" width="{size[0] - rim_width}" height="{size[1] - rim_width}" '
        f'rx="{min(radius, min(size) / 2) - inset}" {paint("fill", fill)} {paint("stroke", rim)} '
        f'stroke-width="{rim_width}"/>',
        size,
    )


@cached_if_small
def glow(size: Size, blur: int, colour: str) -> Surface:
    """A soft plate, `blur` larger than `size` on every side."""
    return glow_seed(size, blur, colour).picture((size[0] + 2 * blur, size[1] + 2 * blur))


def glow_seed(size: Size, blur: int, colour: str) -> Stretched:
    least = 3 * blur + 1
    return Stretched(_small_glow, ((min(size[0], least), min(size[1], least)), blur, colour))


@lru_cache(maxsize=128)
def _small_glow(size: Size, blur: int, colour: str) -> Surface:
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    if blur > _WIDEST_BLUR:
        width, height = (max(1, round(length * _WIDEST_BLUR / blur)) for length in size)
        return pygame.transform.smoothscale(_small_glow((width, height), _WIDEST_BLUR, colour), whole)
    picture = Surface(whole, pygame.SRCALPHA)
    picture.fill(colour[:7] + "00")
    pygame.draw.rect(picture, colour, (blur, blur, *size), border_radius=blur // 2)
    return pygame.transform.gaussian_blur(picture, max(1, blur * 3 // 5))


@cached_surface
def detail(name: str, size: Size, radius: float) -> Surface:
    """A rounded thumbnail cut from the right of a landscape, where its subject is."""
    height = round(size[1] * 1.3)
    whole = landscape(name, (round(height * 16 / 9), height))
    cut = Rect((0, 0), size)
    cut.center = (round(whole.width * 0.73), round(height * 0.44))
    return clipped(whole.subsurface(cut.clamp(whole.get_rect())).convert_alpha(), radius)
