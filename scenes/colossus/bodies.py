"""How a Colossus looks: one of our drawings or a Guide's own picture, the ground under it, and the route up it."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game import BadFile
from game.colossus.content import Route, Spot
from game.colossus.steps import STAGES
from game.colossus.view import FightView, FoeView
from game.files import pictures
from scenes.maps import layout
from scenes.maps.layout import Layout
from scenes.render import art, own_pictures, preferences, svg_cache, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_backdrop

SPOTS = (*(f"stage-{number}" for number in range(1, STAGES + 1)), "weak-spot")
_GROUND = art.ASSETS / "art" / "scenes" / "road.svg"
"""What a cut-out stands on."""
_ROOM = FRect(590, 88, 960, 628)
"""Where a Guide's picture stands, between the panel, the prompt and the table's edge."""
_STAGE_ROOM, _WEAK_SPOT_ROOM = FRect(636, 200, 780, 430), FRect(620, 110, 900, 570)
"""Where a middle can be, so that the climber, the caption and a boost are all in sight."""
_CLEARANCE = (110, 190)
_SOLID = 0.97
"""A picture with less of it opaque than this is a cut-out."""
_DOWNSCALE = 4
"""The creature's outline is sought in a picture this many times smaller."""


class Body(NamedTuple):
    silhouette: str
    picture: str = ""
    route: Route | None = None

    @classmethod
    def of(cls, foe: FoeView | FightView) -> "Body":
        """The silhouette stands in for a picture that cannot be shown."""
        shown = pictures.has(foe.picture) and _readable(foe.picture)
        return cls(foe.silhouette, foe.picture, foe.route) if shown else cls(foe.silhouette)

    @property
    def zones(self) -> Layout:
        drawn = layout.shipped(f"colossus-{self.silhouette}")
        if not self.picture:
            return drawn
        moved = {name: box(drawn[name].size, "center", spot) for name, spot in zip(SPOTS, self.spots, strict=True)}
        return replace(drawn, zones=drawn.zones | moved)

    @property
    def spots(self) -> Route:
        return tuple(within_reach(*each) for each in enumerate(self.route or _usual_route(self.picture)))

    @property
    def is_photograph(self) -> bool:
        return bool(self.picture) and not _own(self.picture).cut_out

    def scene(self, size: art.Size, daylight: int = 255) -> Surface:
        """It and all that is round it."""
        if self.picture:
            return _staged(self._replace(route=None), size, daylight)
        assert self.zones.backdrop
        return art.backdrop(self.zones.backdrop, size, daylight)

    def painted(self, size: art.Size) -> Surface:
        """The same for a small picture, which would push a backdrop out of its cache."""
        return _stage(self, size) if self.picture else art.drawing(f"colossi/{self.silhouette}", size)

    def draw(self, canvas: Canvas) -> None:
        if self.picture:
            canvas.cover(_staged, self._replace(route=None), canvas.size, preferences.daylight())
        elif backdrop := self.zones.backdrop:
            canvas.backdrop(backdrop)
        else:
            canvas.wash(theme.PANEL)


def within_reach(index: int, point: Point) -> Spot:
    """The nearest place to `point` for this spot of a route."""
    room = _STAGE_ROOM if index < STAGES else _WEAK_SPOT_ROOM
    x, y = box((0, 0), "center", point).clamp(room).center
    return round(x), round(y)


class _Own(NamedTuple):
    picture: Surface
    cut_out: bool
    place: FRect


@lru_cache(maxsize=16)
def _readable(key: str) -> bool:
    try:
        return bool(_own(key))
    except BadFile:
        return False


@lru_cache(maxsize=1)
def _own(key: str) -> _Own:
    picture = own_pictures.decoded(key)
    if cut_out := own_pictures.solid_share(picture) < _SOLID:
        picture = picture.subsurface(picture.get_bounding_rect(16) or picture.get_rect())
    place = FRect(picture.get_rect()).fit(_ROOM)
    if cut_out:
        place.bottom = _ROOM.bottom
    return _Own(picture, cut_out, place)


@lru_cache(maxsize=4)
def _usual_route(key: str) -> Route:
    """From its foot to its head, on the creature wherever the cards have room there."""
    own = _own(key)
    place, solid = own.place, pygame.mask.from_surface(own.picture)
    zoom = own.picture.width / max(1, place.width)
    grid = [(x, y) for x in range(6, int(place.width), 12) for y in range(6, int(place.height), 12)]
    on_it = [Vector2(place.topleft) + at for at in grid if solid.get_at((int(at[0] * zoom), int(at[1] * zoom)))]
    top = min((point.y for point in on_it), default=place.top) + 0.12 * place.height * (not own.cut_out)
    crown = [point for point in on_it if top <= point.y < top + 90] or [Vector2(place.center)]
    head = min(crown, key=(sum(crown, Vector2()) / len(crown)).distance_to)
    anywhere = [Vector2(x, y) for x in range(640, 1410, 32) for y in range(200, 630, 32)]
    foot = Vector2(place.left + 0.15 * place.width if head.x > place.centerx - 60 else place.right, _STAGE_ROOM.bottom)
    route = [head]
    for stage in range(STAGES):
        ideal = foot.lerp(head, stage / STAGES) + Vector2((60 if stage % 2 else -30) * (place.width < 600), 0)
        clear = partial(_is_clear, route)
        route.append(min([*filter(clear, on_it)] or filter(clear, anywhere), key=ideal.distance_to))
    stages = sorted(route[1:], key=lambda point: -point.distance_to(head))
    return tuple((round(x), round(y)) for x, y in (*stages, head))


def _is_clear(taken: list[Vector2], point: Vector2) -> bool:
    apart = all(abs(point.x - x) >= _CLEARANCE[0] or abs(point.y - y) >= _CLEARANCE[1] for x, y in taken)
    return apart and _STAGE_ROOM.collidepoint(point)


@lru_cache(maxsize=2)
def _source(silhouette: str, alone: bool) -> bytes:
    """The drawing's top-level group with the id "creature" alone, or all but that."""
    drawing = ElementTree.parse(art.ASSETS / "art" / "colossi" / f"{silhouette}.svg").getroot()
    for shape in drawing.iter():
        shape.tag = shape.tag.rpartition("}")[2]
    drawing[:] = [shape for shape in drawing if shape.tag == "defs" or (shape.get("id") == "creature") == alone]
    return bytes(ElementTree.tostring(drawing))


@lru_cache(maxsize=1)
def prepare(body: Body, size: art.Size) -> None:
    """From when it is sighted, so that neither the fight nor the kill need wait for its pictures."""
    creature.cache_clear()  # the one before may still be there, if its aftermath was never drawn
    if body.picture:
        svg_cache.prerender(_GROUND.read_bytes, size)
        return
    if backdrop := body.zones.backdrop:
        art.prerender_backdrop(backdrop, size)
    for alone in (True, False):
        svg_cache.prerender(partial(_source, body.silhouette, alone), size)


@lru_cache(maxsize=1)
def creature(body: Body, size: art.Size) -> tuple[Surface, Rect]:
    """It alone, and where it stands."""
    if body.picture:
        own, area = _own(body.picture), Canvas(size).pixels(_own(body.picture).place)
        picture = pygame.transform.smoothscale(own.picture, area.size)
        return picture if own.cut_out else art.feathered(picture, min(area.size) / 14), area
    whole = svg_cache.rasterised(_source(body.silhouette, True), size)
    area = pygame.transform.scale(whole, (size[0] // _DOWNSCALE, size[1] // _DOWNSCALE)).get_bounding_rect()
    area = Rect([measure * _DOWNSCALE for measure in area.inflate(6, 6)]).clip(whole.get_rect())
    return whole.subsurface(area).copy(), area


def prefetch_ground(body: Body, size: art.Size) -> None:
    if not body.picture:
        svg_cache.prefetch(_source(body.silhouette, False), size)


def ground(body: Body, size: art.Size) -> Surface:
    """The scene without it. A photograph brings its own, out of focus."""
    if not body.is_photograph:
        source = _GROUND.read_bytes() if body.picture else _source(body.silhouette, False)
        return svg_cache.rasterised(source, size).convert()
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(_own(body.picture).picture, (96, 54)), 4)
    small.fill("#8c84a0", special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small.convert(), size)


@cached_backdrop
def _staged(body: Body, size: art.Size, daylight: int) -> Surface:
    return art.dimmed(_stage(body, size), daylight)


def _stage(body: Body, size: art.Size) -> Surface:
    picture, (figure, area) = ground(body, size), creature(body, size)
    if not body.is_photograph:
        blur = max(1, size[1] // 45)
        shadow = art.glow((area.width * 4 // 5 + 1, blur), blur, theme.faded(theme.INK, 0.8))
        picture.blit(shadow, shadow.get_rect(center=area.midbottom))
    picture.blit(figure, area)
    return picture
