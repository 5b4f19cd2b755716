"""Users' pictures, decoded the right way up and at a size worth keeping. None of it needs a window."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from game import BadFile
from game.files import pictures

_LONGEST = 1920
_TURNS = {2: (0, True), 3: (180, False), 4: (180, True), 5: (-90, True), 6: (-90, False), 7: (90, True), 8: (90, False)}
"""For each Exif orientation, the angle that rights it, and whether it is then mirrored."""
_NOTES = (b"Exif", b"EXIF", b"eXIf", b"xmpmeta")


def decoded(key: str, longest: int = _LONGEST, name: str = "The picture") -> Surface:
    """With alpha, and no side longer than `longest`. Raises BadFile, which calls it by `name`."""
    if not pictures.has(key):
        raise BadFile(f"{name} is missing.")
    try:
        picture = pygame.image.load(io.BytesIO(pictures.bytes_of(key)))
        if picture.get_bitsize() < 24 or picture.get_colorkey():
            picture = _with_alpha(picture)
        if (zoom := longest / max(picture.size)) < 1:
            picture = pygame.transform.smoothscale(picture, [max(1, round(side * zoom)) for side in picture.size])
    except (pygame.error, MemoryError):
        raise BadFile(f"{name} is damaged, and cannot be shown. Save it again as PNG or JPEG.") from None
    angle, mirrored = _TURNS.get(pictures.header(key).orientation, (0, False))
    return pygame.transform.flip(pygame.transform.rotate(_with_alpha(picture), angle), mirrored, False)


def filling(key: str, size: tuple[int, int]) -> Surface | None:
    """Scaled to fill this size, with what is left over cut off evenly. None if it cannot be shown."""
    try:
        picture = decoded(key, longest=2**16)
    except BadFile:
        return None
    cut = pygame.Rect((0, 0), size).fit(picture.get_rect())
    cut.size = max(1, cut.width), max(1, cut.height)
    return pygame.transform.smoothscale(picture.subsurface(cut.clamp(picture.get_rect())), size)


def _with_alpha(picture: Surface) -> Surface:
    result = Surface(picture.size, pygame.SRCALPHA)
    result.blit(picture)
    return result


def solid_share(picture: Surface) -> float:
    """How much of it is opaque, from 0 to 1."""
    return pygame.mask.from_surface(picture, 250).count() / (picture.width * picture.height)


@lru_cache(maxsize=1024)
def portable(key: str, name: str = "The picture") -> str:
    """The key of a copy to pass on: upright, no larger than a screen, and with no camera's notes. Raises BadFile."""
    picture = decoded(key, name=name)
    header, data = pictures.header(key), pictures.bytes_of(key)
    if (
        max(header.width, header.height) <= _LONGEST
        and header.format != "bmp"
        and not any(map(data.__contains__, _NOTES))
    ):
        return key
    pygame.image.save(picture, copy := io.BytesIO(), "jpg" if solid_share(picture) == 1 else "png")
    return pictures.keep(copy.getvalue(), name)
