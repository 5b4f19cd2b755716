"""Pictures at the size they are shown: drawings from the assets, and plates, shadows and glows. All in pixels."""

import io
from functools import lru_cache
from importlib import resources
from pathlib import Path

import pygame
from pygame import Rect, Surface

from scenes.ui import darkroom
from scenes.ui.kept import kept, kept_if_small, kept_whole

Size = tuple[int, int]
ASSETS = Path(str(resources.files("assets")))
_WHOLE_SCREEN = b'viewBox="0 0 1600 900"'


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
        return darkroom.developed(path.read_bytes(), size)
    picture = pygame.image.load(path).convert_alpha()
    return picture if picture.get_size() == size else pygame.transform.smoothscale(picture, size)


def order_backdrops(size: Size) -> None:
    for folder in ("scenes", "colossi"):
        for path in sorted((ASSETS / "art" / folder).glob("*.svg")):
            if _WHOLE_SCREEN in path.read_bytes():
                darkroom.order(path.read_bytes, size)


@kept_whole
def backdrop(path: Path, size: Size, daylight: int = 255) -> Surface:
    picture = _loaded(path, size)
    picture.set_alpha(None)
    if daylight < 255:
        picture = picture.convert()
        picture.fill((daylight,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@kept
def drawing(name: str, size: Size, tint: str | None = None) -> Surface:
    """One of assets/art. `tint` recolours it flat."""
    picture = _loaded(ASSETS / "art" / f"{name}.svg", size).convert_alpha()
    if tint:
        picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def clipped(picture: Surface, radius: float) -> Surface:
    result = picture.copy()
    result.blit(plate(picture.get_size(), radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return result


@kept_if_small
def plate(size: Size, radius: float, fill: str | None, rim: str | None = None, rim_width: float = 0) -> Surface:
    corner = int(radius + rim_width) + 1
    seed = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    return _stretched(_small_plate(seed, radius, fill, rim, rim_width), size)


@lru_cache(maxsize=128)
def _small_plate(size: Size, radius: float, fill: str | None, rim: str | None, rim_width: float) -> Surface:
    inset = rim_width / 2
    return svg(
        f'<rect x="{inset}" y="{inset}" width="{size[0] - rim_width}" height="{size[1] - rim_width}" '
        f'rx="{min(radius, min(size) / 2) - inset}" {paint("fill", fill)} {paint("stroke", rim)} '
        f'stroke-width="{rim_width}"/>',
        size,
    )


@kept_if_small
def glow(size: Size, blur: int, colour: str) -> Surface:
    """A soft plate, `blur` larger than `size` on every side."""
    seed = (min(size[0], 3 * blur + 1), min(size[1], 3 * blur + 1))
    return _stretched(_small_glow(seed, blur, colour), (size[0] + 2 * blur, size[1] + 2 * blur))


@lru_cache(maxsize=128)
def _small_glow(size: Size, blur: int, colour: str) -> Surface:
    picture = Surface((size[0] + 2 * blur, size[1] + 2 * blur), pygame.SRCALPHA)
    picture.fill(colour[:7] + "00")
    pygame.draw.rect(picture, colour, (blur, blur, *size), border_radius=blur // 2)
    return pygame.transform.gaussian_blur(picture, max(1, blur * 3 // 4))


def _stretched(seed: Surface, size: Size) -> Surface:
    """Grow a picture by repeating its middle row and column, which leaves its corners sharp."""
    if seed.get_size() == size:
        return seed
    result = Surface(size, pygame.SRCALPHA)
    for from_x, from_width, x, width in _thirds(seed.width, size[0]):
        for from_y, from_height, y, height in _thirds(seed.height, size[1]):
            piece = seed.subsurface(from_x, from_y, from_width, from_height)
            pygame.transform.scale(piece, (width, height), result.subsurface(x, y, width, height))
    return result


def _thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
    half = have // 2
    rest = have - half - 1
    spans = [(0, half, 0, half), (half, 1, half, want - have + 1), (half + 1, rest, want - rest, rest)]
    return [span for span in spans if span[1]]


@kept
def detail(name: str, size: Size, radius: float) -> Surface:
    """A rounded thumbnail cut from the right of a landscape, where its subject is."""
    height = round(size[1] * 1.3)
    whole = _loaded(ASSETS / "art" / f"{name}.svg", (round(height * 16 / 9), height))
    cut = Rect((0, 0), size)
    cut.center = (round(whole.width * 0.73), round(height * 0.44))
    return clipped(whole.subsurface(cut.clamp(whole.get_rect())).convert_alpha(), radius)
