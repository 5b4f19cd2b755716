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
from scenes.ui.boxes import around
from scenes.ui.canvas import Canvas
from scenes.ui.kept import kept_whole, room_made_for
from scenes.ui.strokes import Edition

_SHARD = 70
_GLANCE = 4
"""The creature's outline is sought in a picture this many times smaller."""
_CRUMBLING = 0.42
"""The share of the whole time that one shard takes."""
_LIT = 0.25
"""The share of that in which it lights up, before it falls."""


Corners = tuple[tuple[int, int], ...]


class Shard(NamedTuple):
    corners: Corners
    turn: float
    """When it goes, from 0 at the weak spot to 1."""


@lru_cache(maxsize=2)
def _source(silhouette: str, alone: bool) -> bytes:
    """The drawing's top-level group with the id "creature" alone, or all but that."""
    drawing = ElementTree.parse(art.ASSETS / "art" / "colossi" / f"{silhouette}.svg").getroot()
    for shape in drawing.iter():
        shape.tag = shape.tag.rpartition("}")[2]
    drawing[:] = [shape for shape in drawing if shape.tag == "defs" or (shape.get("id") == "creature") == alone]
    return bytes(ElementTree.tostring(drawing))


@lru_cache(maxsize=1)
def prepare(silhouette: str, size: art.Size) -> None:
    """While the fight goes on, so that the kill need not wait for its pictures."""
    for alone in (True, False):
        darkroom.order(partial(_source, silhouette, alone), size)


def creature(silhouette: str, size: art.Size) -> tuple[Surface, Rect]:
    """It alone, and where it stands."""
    whole = darkroom.developed(_source(silhouette, True), size)
    area = pygame.transform.scale(whole, (size[0] // _GLANCE, size[1] // _GLANCE)).get_bounding_rect()
    area = Rect([measure * _GLANCE for measure in area.inflate(6, 6)]).clip(whole.get_rect())
    return whole.subsurface(area).copy(), area


@kept_whole
def _aftermath(silhouette: str, size: art.Size, daylight: int) -> Surface:
    stone, area = creature(silhouette, size)
    ghost = _in_light(stone)
    picture = darkroom.developed(_source(silhouette, False), size).convert()
    ghost.set_alpha(64)
    picture.blit(ghost, area)
    if daylight < 255:
        picture.fill((daylight,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_aftermath(canvas: Canvas, silhouette: str) -> None:
    """The landscape, with only a trace of light where the creature stood."""
    if room_made_for(_aftermath, silhouette, canvas.size, contrast.daylight()):
        darkroom.send_for(_source(silhouette, False), canvas.size)
    canvas.cover(_aftermath, silhouette, canvas.size, contrast.daylight())


def _in_light(stone: Surface) -> Surface:
    picture = stone.copy()
    picture.fill("#808080", special_flags=pygame.BLEND_RGB_MULT)
    picture.fill("#f0b464", special_flags=pygame.BLEND_RGB_ADD)
    return picture


class _Ruin:
    """The creature while it comes apart. Each shard is cut from it only when its turn comes."""

    def __init__(self, silhouette: str, size: art.Size, daylight: int) -> None:
        zones, self._scale = layout.shipped(f"colossus-{silhouette}"), size[0] / theme.WIDTH
        assert zones.backdrop
        left, top = zones["story"].right * self._scale, layout.shipped("colossus-table")["table"].top * self._scale
        stone, stands = creature(silhouette, size)
        area = stands.clip(left, 0, size[0], top)
        # Cut from the whole picture, so that whatever stood in front of the creature still does.
        self._whole = whole = stone.subsurface(area.move(-stands.x, -stands.y))
        whole.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        whole.blit(art.backdrop(zones.backdrop, size, daylight), (0, 0), area, pygame.BLEND_RGB_MULT)
        self._corner, self._standing = Vector2(area.topleft), Edition(whole.copy())
        rng = Random(0)
        weak_spot = Vector2(zones["weak-spot"].center) * self._scale - self._corner
        farthest = weak_spot.distance_to((0, whole.height))
        self.shards = [
            Shard(corners, min(1, weak_spot.distance_to(around(corners).center) / farthest + 0.12 * rng.random()))
            for corners in _triangles(whole.size, _SHARD * self._scale, rng)
        ]
        self.shards.sort(key=lambda shard: -shard.turn)
        self._lit: dict[Shard, Surface | None] = {}
        self._fallen: set[Shard] = set()

    def centre_of(self, shard: Shard) -> Vector2:
        return (self._corner + FRect(around(shard.corners)).center) / self._scale

    def lit(self, shard: Shard) -> Surface | None:
        """None for a shard with no stone in it."""
        if shard not in self._lit:
            stone = _cut(self._whole, shard.corners)
            self._lit[shard] = _in_light(stone) if stone.get_bounding_rect(16) else None
        return self._lit[shard]

    def draw_without(self, canvas: Canvas, fallen: set[Shard]) -> None:
        if newly := fallen - self._fallen:
            for shard in newly:
                pygame.draw.polygon(self._standing.picture, (0, 0, 0, 0), shard.corners)
            self._fallen, self._standing = fallen, self._standing.next(around(each.corners) for each in newly)
        canvas.lay(self._standing, (int(self._corner.x), int(self._corner.y)))


def _triangles(size: art.Size, step: float, rng: Random) -> list[Corners]:
    def near(place: int) -> int:
        return int((place - 0.8 + 0.6 * rng.random()) * step)

    across, down = (int(length / step) + 3 for length in size)
    mesh = {(x, y): (near(x), near(y)) for x, y in product(range(across + 1), range(down + 1))}
    return [
        (mesh[x, y + lean], mesh[x + 1, y + 1 - lean], third)
        for x, y in product(range(across), range(down))
        for lean in [(x + y) % 2]
        for third in (mesh[x + 1, y + lean], mesh[x, y + 1 - lean])
    ]


def _cut(whole: Surface, corners: Corners) -> Surface:
    area = around(corners)
    piece, stencil = Surface(area.size, pygame.SRCALPHA), Surface(area.size, pygame.SRCALPHA)
    pygame.draw.polygon(stencil, "white", [(x - area.left, y - area.top) for x, y in corners])
    piece.blit(whole, (-area.left, -area.top))
    piece.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return piece


def crumbling(silhouette: str, size: art.Size, struck_at: float) -> Callable[[Canvas, float], None]:
    """It stands until the progress is `struck_at`. Then light spreads from the wound, and each lit shard falls."""
    ruin_of = lru_cache(maxsize=1)(_Ruin)  # it lasts only as long as the flourish
    ruin_of(silhouette, size, contrast.daylight())  # now, or the sound would run ahead of the picture

    def draw(canvas: Canvas, progress: float) -> None:
        ruin, spread = ruin_of(silhouette, canvas.size, contrast.daylight()), between(progress, struck_at, 1)
        ages = {shard: (spread - shard.turn * (1 - _CRUMBLING)) / _CRUMBLING for shard in ruin.shards}
        ruin.draw_without(canvas, {shard for shard, age in ages.items() if age >= _LIT})
        for index, (shard, age) in enumerate(ages.items()):
            if 0 < age < 1 and (light := ruin.lit(shard)):
                _draw_shard(canvas, light, ruin.centre_of(shard), age, index)

    return draw


def _draw_shard(canvas: Canvas, light: Surface, centre: Vector2, age: float, index: int) -> None:
    fallen = between(age, _LIT, 1)
    drift = Vector2((index % 7 - 3) * 9 * fallen, (50 + index % 5 * 22) * fallen**2)
    effects.show(canvas, light, centre + drift, min(age / _LIT, 1 - fallen))
    if index % 3 == 0:
        effects.spark(canvas, centre - Vector2(0, 130 * fallen), index % 4 / 3, theme.GOLD, swell(fallen, 0.4))
