"""A Colossus apart from its landscape, so that it can crumble into light."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import FRect, Rect, Surface, Vector2

from scenes.table import effects, layout
from scenes.table.effects import between, swell
from scenes.ui import art, contrast, darkroom, theme
from scenes.ui.canvas import Canvas
from scenes.ui.kept import kept_whole
from scenes.ui.strokes import Picture

_SHARD = 70
_CRUMBLING = 0.42
"""The share of the whole time that one shard takes."""
_LIT = 0.25
"""The share of that in which it lights up, before it falls."""


class Shard(NamedTuple):
    stone: Surface
    light: Surface
    centre: Vector2
    corner: tuple[int, int]
    """In pixels."""
    turn: float
    """When it goes, from 0 at the weak spot to 1."""


def _source(silhouette: str, creature: bool) -> bytes:
    """The drawing's top-level group with the id "creature" alone, or all but that."""
    drawing = ElementTree.parse(art.ASSETS / "art" / "colossi" / f"{silhouette}.svg").getroot()
    for shape in drawing.iter():
        shape.tag = shape.tag.rpartition("}")[2]
    drawing[:] = [shape for shape in drawing if shape.tag == "defs" or (shape.get("id") == "creature") == creature]
    return bytes(ElementTree.tostring(drawing))


@lru_cache(maxsize=1)
def prepare(silhouette: str, size: art.Size) -> None:
    """While the fight goes on, so that the kill need not wait for its pictures."""
    for alone in (True, False):
        darkroom.order(partial(_source, silhouette, alone), size)


def creature(silhouette: str, size: art.Size) -> Surface:
    return darkroom.developed(_source(silhouette, creature=True), size).convert_alpha()


@kept_whole
def _aftermath(silhouette: str, size: art.Size, daylight: int) -> Surface:
    ghost = _in_light(creature(silhouette, size))
    picture = darkroom.developed(_source(silhouette, creature=False), size).convert()
    ghost.set_alpha(64)
    picture.blit(ghost)
    picture.fill((daylight,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_aftermath(canvas: Canvas, silhouette: str) -> None:
    """The landscape, with only a trace of light where the creature stood."""
    canvas.cover(_aftermath, silhouette, canvas.size, contrast.daylight())


def _in_light(stone: Surface) -> Surface:
    picture = stone.copy()
    picture.fill("#808080", special_flags=pygame.BLEND_RGB_MULT)
    picture.fill("#f0b464", special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _broken(silhouette: str, size: art.Size, daylight: int) -> list[Shard]:
    zones, scale = layout.shipped(f"colossus-{silhouette}"), size[0] / theme.WIDTH
    assert zones.backdrop
    # Cut from the whole picture, so that whatever stood in front of the creature still does.
    whole = creature(silhouette, size)
    whole.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    whole.blit(art.backdrop(zones.backdrop, size, daylight), special_flags=pygame.BLEND_RGB_MULT)
    whole.fill(0, (0, layout.shipped("colossus-table")["table"].top * scale, *size))
    whole.fill(0, (0, 0, zones["story"].right * scale, size[1]))
    rng, extent = Random(0), whole.get_bounding_rect()
    weak_spot = Vector2(zones["weak-spot"].center)
    farthest = weak_spot.distance_to(Vector2(extent.bottomleft) / scale)
    shards = []
    for corners in _triangles(extent, _SHARD * scale, rng):
        stone, area = _cut(whole, corners)
        if stone.get_bounding_rect(16):
            centre = Vector2(FRect(area).center) / scale
            turn = min(1, weak_spot.distance_to(centre) / farthest + 0.12 * rng.random())
            shards.append(Shard(stone, _in_light(stone), centre, area.topleft, turn))
    return sorted(shards, key=lambda shard: -shard.turn)


def _triangles(extent: Rect, step: float, rng: Random) -> list[list[Vector2]]:
    across, down = (int(length / step) + 3 for length in extent.size)
    mesh = {
        (x, y): Vector2(x - 0.8 + 0.6 * rng.random(), y - 0.8 + 0.6 * rng.random()) * step + extent.topleft
        for x, y in product(range(across + 1), range(down + 1))
    }
    return [
        [mesh[x, y + lean], mesh[x + 1, y + 1 - lean], third]
        for x, y in product(range(across), range(down))
        for lean in [(x + y) % 2]
        for third in (mesh[x + 1, y + lean], mesh[x, y + 1 - lean])
    ]


def _cut(whole: Surface, corners: list[Vector2]) -> tuple[Surface, Rect]:
    area = Rect(corners[0], (1, 1)).unionall([Rect(corner, (1, 1)) for corner in corners])
    piece, stencil = Surface(area.size, pygame.SRCALPHA), Surface(area.size, pygame.SRCALPHA)
    pygame.draw.polygon(stencil, "white", [(int(x) - area.left, int(y) - area.top) for x, y in map(tuple, corners)])
    piece.blit(whole, (-area.left, -area.top))
    piece.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return piece, area


def crumbling(silhouette: str, size: art.Size, struck_at: float) -> Callable[[Canvas, float], None]:
    """It stands until the progress is `struck_at`. Then light spreads from the wound, and each lit shard falls."""
    broken = lru_cache(maxsize=1)(_broken)  # the shards last only as long as the flourish
    broken(silhouette, size, contrast.daylight())  # now, or the sound would run ahead of the picture

    def draw(canvas: Canvas, progress: float) -> None:
        spread = between(progress, struck_at, 1)
        shards = broken(silhouette, canvas.size, contrast.daylight())
        for index, shard in enumerate(shards):
            age = (spread - shard.turn * (1 - _CRUMBLING)) / _CRUMBLING
            if age < _LIT:
                canvas.lay(Picture(shard.stone), shard.corner)
                effects.show(canvas, shard.light, shard.centre, age / _LIT)
            elif age < 1:
                fallen = between(age, _LIT, 1)
                drift = Vector2((index % 7 - 3) * 9 * fallen, (50 + index % 5 * 22) * fallen**2)
                effects.show(canvas, shard.light, shard.centre + drift, 1 - fallen)
                if index % 3 == 0:
                    mote = shard.centre - Vector2(0, 130 * fallen)
                    effects.spark(canvas, mote, index % 4 / 3, theme.GOLD, swell(fallen, 0.4))

    return draw
