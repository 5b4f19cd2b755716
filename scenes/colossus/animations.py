"""Animations for the quest's great moments, and the Colossus's body, which crumbles into light."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Surface, Vector2

from scenes.colossus import bodies
from scenes.colossus.bodies import Body, creature
from scenes.colossus.common import QuestBoard
from scenes.colossus.fight import PROCLAMATION
from scenes.colossus.path import CLIMBER, CLIMBERS_NAME
from scenes.maps import layout
from scenes.render import art, preferences, theme
from scenes.render.boxes import Point, around
from scenes.render.canvas import Canvas
from scenes.render.display_list import Revision
from scenes.render.portraits import colour_of, draw_portrait
from scenes.render.surface_cache import cached_backdrop, room_made_for
from scenes.table import animations
from scenes.table.animations import WHITE_HOT, Actor, Animation, arc, between, ceremony, eased, light, show, swell
from scenes.table.skin import Cue, sounding

_SHARD = 70
_CRUMBLING = 0.42
"""The share of the whole time that one shard takes."""
_LIT = 0.25
"""The share of that in which it lights up, before it falls."""
Corners = tuple[tuple[int, int], ...]
_FALL_SECONDS, _LUNGE_SECONDS, _CRUMBLE_SECONDS = 0.65, 0.3, 1.7


class Shard(NamedTuple):
    corners: Corners
    turn: float
    """When it goes, from 0 at the weak spot to 1."""


@cached_backdrop
def _aftermath(body: Body, size: art.Size, daylight: int) -> Surface:
    stone, area = creature(body, size)
    creature.cache_clear()  # the crumbling, which comes first, has had its use of it
    ghost = _in_light(art.feathered(stone, min(area.size) / 2) if body.is_photograph else stone)
    picture = bodies.ground(body, size)
    ghost.set_alpha(64)
    picture.blit(ghost, area)
    return art.dimmed(picture, daylight)


def draw_aftermath(canvas: Canvas, body: Body) -> None:
    """The landscape, with only a trace of light where the creature stood."""
    if room_made_for(_aftermath, body, canvas.size, preferences.daylight()):
        bodies.prefetch_ground(body, canvas.size)
    canvas.cover(_aftermath, body, canvas.size, preferences.daylight())


def _in_light(stone: Surface) -> Surface:
    """It is changed in place."""
    stone.fill("#808080", special_flags=pygame.BLEND_RGB_MULT)
    stone.fill("#f0b464", special_flags=pygame.BLEND_RGB_ADD)
    return stone


class _Ruin:
    """The crumbling creature. Each shard is cut from it only when its turn comes."""

    def __init__(self, body: Body, size: art.Size, daylight: int) -> None:
        zones, self._scale = body.zones, size[0] / theme.WIDTH
        left, top = zones["story"].right * self._scale, layout.shipped("colossus-table")["table"].top * self._scale
        stone, stands = creature(body, size)
        area = stands.clip(left, 0, size[0], top)
        # Cut from the whole picture, so that whatever stood in front of the creature still does.
        self._whole = whole = stone.subsurface(area.move(-stands.x, -stands.y)).copy()
        whole.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        whole.blit(body.scene(size, daylight), (0, 0), area, pygame.BLEND_RGB_MULT)
        self._corner, self._standing = Vector2(area.topleft), Revision(whole.copy())
        rng = Random(0)
        weak_spot = Vector2(zones["weak-spot"].center) * self._scale - self._corner
        farthest = max(weak_spot.distance_to((x, y)) for x in (0, whole.width) for y in (0, whole.height)) or 1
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


def crumbling(body: Body, size: art.Size, struck_at: float) -> Callable[[Canvas, float], None]:
    """It stands until the progress is `struck_at`. Then light spreads from the wound, and each lit shard falls."""
    ruin_of = lru_cache(maxsize=1)(_Ruin)  # it lasts only as long as the animation
    ruin_of(body, size, preferences.daylight())  # now, or the sound would run ahead of the picture

    def draw(canvas: Canvas, progress: float) -> None:
        ruin, spread = ruin_of(body, canvas.size, preferences.daylight()), between(progress, struck_at, 1)
        ages = {shard: (spread - shard.turn * (1 - _CRUMBLING)) / _CRUMBLING for shard in ruin.shards}
        ruin.draw_without(canvas, {shard for shard, age in ages.items() if age >= _LIT})
        for index, (shard, age) in enumerate(ages.items()):
            if 0 < age < 1 and (light := ruin.lit(shard)):
                _draw_shard(canvas, light, ruin.centre_of(shard), age, index)

    return draw


def _draw_shard(canvas: Canvas, light: Surface, centre: Vector2, age: float, index: int) -> None:
    fallen = between(age, _LIT, 1)
    drift = Vector2((index % 7 - 3) * 9 * fallen, (50 + index % 5 * 22) * fallen**2)
    animations.show(canvas, light, centre + drift, min(age / _LIT, 1 - fallen))
    if index % 3 == 0:
        animations.spark(canvas, centre - Vector2(0, 130 * fallen), index % 4 / 3, theme.GOLD, swell(fallen, 0.4))


def _fall(before: QuestBoard, now: QuestBoard) -> Iterator[Animation]:
    if not (climber := before.actors.get(CLIMBER)):
        return
    start, ground = Vector2(climber.rect.center), (climber.rect.centerx - 40, now.zones["table"].top - 34)

    def draw(canvas: Canvas, progress: float) -> None:
        # A stagger upwards, and then the drop.
        y = start.y + (ground[1] - start.y) * progress * (1.35 * progress - 0.35)
        at = (start.x + (ground[0] - start.x) * progress, y)
        show(canvas, climber.picture(canvas), at, 1 - between(progress, 0.93, 1), tilt=130 * progress**1.3)

    yield animations.dust(ground, after=_FALL_SECONDS - 0.05)
    yield Animation(_FALL_SECONDS, draw, sound="fall")


def _cleared(before: QuestBoard, now: QuestBoard) -> Iterator[Animation]:
    if not (climber := before.actors.get(CLIMBER)):
        return
    if not (arrived := now.actors.get(CLIMBER)):
        yield from _strike(climber, _weak_spot(before))
        return

    def draw(canvas: Canvas, progress: float) -> None:
        at = arc(climber.rect.center, arrived.rect.center, progress * progress * (3 - 2 * progress))
        show(canvas, climber.picture(canvas), at, tilt=-14 * swell(progress, 0.4))

    yield Animation(0.5, draw, hides=(CLIMBER, CLIMBERS_NAME), sound="passed")
    yield animations.burst(climber.rect.move(0, 54).midbottom, 80, theme.MINT)


def _weak_spot(board: QuestBoard) -> Point:
    assert board.view.fight
    return Body.of(board.view.fight).zones["weak-spot"].center


def _strike(climber: Actor, spot: Point) -> Iterator[Animation]:
    def lunge(canvas: Canvas, progress: float) -> None:
        at = arc(climber.rect.center, (spot[0] - 20, spot[1] + 10), between(progress, 0, 0.5) ** 1.5)
        show(canvas, climber.picture(canvas), at, 1 - between(progress, 0.6, 1), tilt=-40 * between(progress, 0, 0.5))

    def slash(canvas: Canvas, progress: float) -> None:
        animations.slash(canvas, spot, 340, theme.GOLD, progress)

    yield Animation(0.45, slash, after=_LUNGE_SECONDS - 0.05, sound="passed")
    yield animations.burst(spot, 130, theme.GOLD, after=_LUNGE_SECONDS)
    yield Animation(2 * _LUNGE_SECONDS, lunge)


def _kill(before: QuestBoard, now: QuestBoard) -> Iterator[Animation]:
    if not (now.view.fight and (title := now.actors.get(PROCLAMATION))):
        return

    def flash(canvas: Canvas, progress: float) -> None:
        canvas.wash(Color("black").lerp("#483a2a", swell(progress, 0.15)), pygame.BLEND_RGB_ADD)

    crumble = crumbling(Body.of(now.view.fight), now.canvas.size, _LUNGE_SECONDS / _CRUMBLE_SECONDS)
    title.picture(now.canvas)  # painted now, so that nothing stalls half-way
    yield Animation(_CRUMBLE_SECONDS, crumble, under_cards=True, sound="kill")
    yield Animation(0.35, flash, after=_LUNGE_SECONDS)
    yield animations.entrance(PROCLAMATION, title, after=1.1)


def _death(before: QuestBoard, now: QuestBoard) -> Iterator[Animation]:
    for seat in now.view.just_fallen:
        if dead := now.actors.get(seat):
            yield from _taken(seat, dead)


def _taken(seat: str, dead: Actor) -> Iterator[Animation]:
    """They appear as they lived, Fate closes on them, and their colour leaves as a light."""
    face = dead.rect.center
    living = Actor(dead.rect, lambda canvas: draw_portrait(canvas, seat, face, 120))

    def draw(canvas: Canvas, progress: float) -> None:
        gone = between(progress, 0.45, 1)
        light(canvas, face, 150, theme.WINE, swell(progress, 0.45))
        show(canvas, dead.picture(canvas), face, between(progress, 0.35, 0.5))
        show(canvas, living.picture(canvas), face, min(between(progress, 0, 0.15), 1 - between(progress, 0.45, 0.7)))
        closing = between(progress, 0.1, 0.45)
        animations.ring(canvas, face, 130 - 68 * closing**2, theme.CRIMSON, 8 * min(closing, 1 - eased(gone)))
        for radius, colour in ((54, colour_of(seat)), (20, WHITE_HOT)):
            light(canvas, (face[0], face[1] - 190 * gone), radius, colour, swell(gone, 0.3))

    yield Animation(1.2, draw, after=1.2, hides=(seat,))


def _ending(before: QuestBoard, now: QuestBoard) -> Iterator[Animation]:
    """The party's victory is a triumph. So is the Dormin's, if nobody else is here to mourn it."""
    if outcome := now.view.outcome:
        cheering = [each for each in now.view.seats if each.seat not in now.seating.bots and now.seating.alone]
        cheering = cheering or [each for each in now.view.seats if each.role != "dormin"]
        yield ceremony(outcome.title, any(each.seat in outcome.winners for each in cheering))


CUES: Mapping[str, Cue] = {
    "ending": _ending,
    "death": _death,
    "kill": _kill,
    "fall": _fall,
    "cleared": _cleared,
    "failed": sounding("failed"),
    "passed": sounding("passed"),
}
