"""Layouts: a designer's Tiled map as the free table's mat and backdrop."""

import math
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game import BadFile
from game.files.disk import fingerprint
from game.free.mat import CELL_HEIGHT, CELL_WIDTH, LARGEST_MAT, MOST_ZONES, Mat, Zone
from scenes.maps import layout, tiled
from scenes.maps.layout import fills_the_map
from scenes.maps.tiled import Picture, Shown
from scenes.maps.tiled_files import Art

_LARGEST_FILE = 32 * 2**20
_SHARPEST = 2400
_WIDEST = 4 * _SHARPEST
_MOST_REPEATS = 10**6
SUFFIX = ".tmx"
KINDS = ("pile", "grid", "area")
_LONGEST_NAME = 80


def backdrop_of(shown: Shown) -> Surface | None:
    """Raises BadFile."""
    if not shown.pictures:
        return None
    zoom = min(2, _SHARPEST / max(shown.size))
    whole = Surface([max(1, round(side * zoom)) for side in shown.size], pygame.SRCALPHA)
    loaded = cache(_loaded)
    for place, picture in enumerate(shown.pictures):
        path = picture.art.file
        try:
            if fills_the_map(picture, place):
                _paint(whole, loaded(path, whole.size), picture._replace(size=Vector2(shown.size)), zoom)
            else:
                _paint(whole, loaded(path), picture, zoom)
        except BadFile:
            raise
        except (pygame.error, OSError, MemoryError):
            raise BadFile(
                f"The backdrop {path.name} is not a picture that Taletop can read. Use PNG or JPEG."
            ) from None
        except (ValueError, TypeError, ArithmeticError):
            raise BadFile(f"The {picture.source} that shows {path.name} has no usable size or place.") from None
    return whole


def _loaded(path: Path, sharp_at: tuple[int, int] | None = None) -> Surface:
    if path.stat().st_size > _LARGEST_FILE:
        raise BadFile(f"The backdrop {path.name} is larger than {_LARGEST_FILE // 2**20} MiB. Shrink it.")
    if sharp_at and path.suffix.lower() == ".svg":
        return pygame.image.load_sized_svg(path, sharp_at)
    return pygame.image.load(path)


def _paint(whole: Surface, sheet: Surface, picture: Picture, zoom: float) -> None:
    piece = _cut_out(sheet, picture.art)
    across, down, diagonally = picture.flips
    if diagonally:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
    if across or down:
        piece = pygame.transform.flip(piece, across, down)
    at, size = picture.at * zoom, Vector2(picture.size or piece.size) * zoom
    if not max(size) < _WIDEST:
        raise BadFile(f"The {picture.source} that shows {picture.art.file.name} is far larger than the map. Shrink it.")
    # Rounded up, so that no seam opens between neighbours.
    piece = pygame.transform.smoothscale(piece, [math.ceil(side - 1e-6) for side in size])
    if min(picture.tint) < 255:
        piece.fill(picture.tint, special_flags=pygame.BLEND_RGBA_MULT)
    if picture.turn:
        by = -picture.turn
        piece = pygame.transform.rotozoom(piece, by, 1) if by % 90 else pygame.transform.rotate(piece, by)
        at += (size / 2).rotate(picture.turn) - Vector2(piece.size) / 2
    lefts, tops = (_starts(at[axis], size[axis], whole.size[axis], picture.repeats[axis]) for axis in (0, 1))
    if len(lefts) * len(tops) > _MOST_REPEATS:
        raise BadFile(f"The backdrop {picture.art.file.name} is too small to repeat over this map. Enlarge it.")
    whole.fblits((piece, corner) for corner in product(lefts, tops))


def _cut_out(sheet: Surface, art: Art) -> Surface:
    """Unlike `convert_alpha`, this needs no window, which `taletop check` does not have."""
    cut = Rect(art.cut or sheet.get_rect())
    piece = Surface(cut.clip(sheet.get_rect()).size, pygame.SRCALPHA)
    piece.blit(sheet, (0, 0), cut)
    if art.clear:
        pygame.PixelArray(piece).replace(pygame.Color(f"#{art.clear.lstrip('#')}"), (0, 0, 0, 0))
    return piece


def _starts(first: float, step: float, room: int, repeats: bool) -> list[int]:
    places = range(math.floor(-first / step), math.ceil((room - first) / step)) if repeats else [0]
    return [math.floor(first + place * step + 1e-6) for place in places]


class Opened(NamedTuple):
    mat: Mat
    shown: Shown
    files: list[Path]
    """All that it was made from."""


def open_layout(path: Path) -> Opened:
    """Raises BadFile."""
    shown = layout.load(path).shown
    width, height = shown.size
    if max(width, height) > LARGEST_MAT:
        raise BadFile(f"{path.name} is {width} by {height} pixels. The free table takes up to {LARGEST_MAT} each way.")
    if len(shown.shapes) > MOST_ZONES:
        raise BadFile(f"{path.name} has {len(shown.shapes):,} zones. The free table takes up to {MOST_ZONES}.")
    pictures = list(dict.fromkeys(picture.art.file for picture in shown.pictures))
    if not (shown.shapes or pictures):
        raise BadFile(f"{path.name} has no zones. Add named rectangles on an object layer that is not hidden.")
    if lost := next((file for file in pictures if not fingerprint(file)), None):
        raise BadFile(f"{path.name} has the picture {lost.name[:_LONGEST_NAME]}, which cannot be found.")
    file = str(path.resolve()).encode(errors="replace").decode()
    mat = Mat(file, width, height, tuple(map(_zone, shown.shapes)))
    return Opened(mat, shown, shown.files + pictures)


def _zone(drawn: tiled.Shape) -> Zone:
    """With no class that we know, it is a pile if it has room for only one card, and otherwise a grid."""
    x, y, width, height = map(round, drawn.bounds)
    name = drawn.name[:_LONGEST_NAME]
    if drawn.kind == "area":
        return Zone(name, "area", x, y, width, height)
    roomy = width >= 2 * CELL_WIDTH or height >= 2 * CELL_HEIGHT
    return Zone(name, "grid" if roomy and drawn.kind != "pile" else "pile", x, y, width, height)
