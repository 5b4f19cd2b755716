"""What flourishes are made of: light, rings, sparks, dust and the stroke of a blade."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from scenes.table.flourishes import Actor, Flourish
from scenes.ui import art, theme
from scenes.ui.boxes import Point, around, square
from scenes.ui.canvas import Canvas
from scenes.ui.kept import kept
from scenes.ui.strokes import Polygon, Ring

WHITE_HOT = "#fff4d0"
_FALLOFF = ((0, 1), (0.15, 0.8), (0.3, 0.5), (0.5, 0.22), (0.75, 0.06), (1, 0))


def between(progress: float, start: float, end: float) -> float:
    """From 0 to 1 over one stretch of a flourish."""
    return max(0, min(1, (progress - start) / (end - start)))


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def swell(progress: float, peak: float) -> float:
    """Up from 0 to 1 at `peak`, and gently down again."""
    return min(between(progress, 0, peak), (1 - between(progress, peak, 1)) ** 1.5)


def show(canvas: Canvas, picture: Surface, centre: Point | Vector2, opacity: float = 1, tilt: float = 0) -> None:
    if opacity > 0:
        picture = pygame.transform.rotozoom(picture, tilt, 1) if tilt else picture
        canvas.put(picture, (centre[0], centre[1]), opacity)


def light(canvas: Canvas, centre: Point | Vector2, radius: float, colour: str, opacity: float) -> None:
    show(canvas, _light(max(1, round(radius * canvas.scale)), colour), centre, opacity)


def radial(colour: str) -> str:
    """An SVG gradient, "g", that fades from the middle of a 200x200 drawing."""
    stops = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{level}"/>' for at, level in _FALLOFF)
    return (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100" '
        f'gradientTransform="translate(100 100)">{stops}</radialGradient></defs>'
    )


@kept
def _light(radius: int, colour: str) -> Surface:
    return art.svg(radial(colour) + '<circle cx="100" cy="100" r="100" fill="url(#g)"/>', (2 * radius,) * 2, (200, 200))


class Speck(NamedTuple):
    """Four chances, each from 0 to 1."""

    way: float
    reach: float
    size: float
    lag: float


@cache
def specks(count: int) -> list[Speck]:
    """The same every time, so that a flourish shows nothing but its event."""
    rng = Random(count)
    return [Speck((index + rng.random()) / count, rng.random(), rng.random(), rng.random()) for index in range(count)]


def spark(canvas: Canvas, centre: Point | Vector2, size: float, colour: str, opacity: float) -> None:
    show(canvas, _spark(round((9 + 4 * round(size * 3)) * canvas.scale), colour), centre, opacity)


@kept
def _spark(radius: int, colour: str) -> Surface:
    star = f'<path d="M100 30Q107 93 170 100Q107 107 100 170Q93 107 30 100Q93 93 100 30Z" fill="{WHITE_HOT}"/>'
    halo = '<circle cx="100" cy="100" r="100" fill="url(#g)"/>'
    return art.svg(radial(colour) + halo + star, (max(2, 2 * radius),) * 2, (200, 200))


def ring(canvas: Canvas, centre: Point, radius: float, colour: str, width: float) -> None:
    """It fades by growing thin, which costs far less than blending."""
    if (pixels := round(width * canvas.scale)) > 0:
        area = canvas.pixels(square(centre, 2 * radius)).inflate(6, 6)
        canvas.mark(Ring(colour, radius * canvas.scale, pixels), area)


def burst(centre: Point, radius: float, colour: str, after: float = 0) -> Flourish:
    """Something has gone well here."""

    def draw(canvas: Canvas, progress: float) -> None:
        spread = eased(progress)
        light(canvas, centre, radius, colour, 0.8 * swell(progress, 0.15))
        ring(canvas, centre, radius * (0.3 + 0.7 * spread), colour, 6 * (1 - between(progress, 0, 0.6)))
        for speck in specks(12):
            away = Vector2(radius * (0.6 + 0.7 * speck.reach) * spread, 0).rotate(360 * speck.way)
            spark(canvas, away + centre + (0, 24 * progress**2), speck.size, colour, swell(progress, 0.3))

    return Flourish(0.8, draw, after)


def slash(canvas: Canvas, centre: Point, length: float, colour: str, progress: float) -> None:
    """A blade's stroke, down from the right."""
    along = Vector2(-0.8, 0.6) * length
    head, tail = (along * (eased(between(progress, *span)) - 0.5) + centre for span in ((0, 0.3), (0.45, 1)))
    for ink, share in ((theme.INK, 0.075), (colour, 0.055), (WHITE_HOT, 0.024)):
        middle, across = head.lerp(tail, 0.4), (head - tail).rotate(90) * share
        corners = [each * canvas.scale for each in (head, middle + across, tail, middle - across * 0.3)]
        if head.distance_to(tail) > 6:
            area = around(corners).inflate(6, 6)
            canvas.mark(Polygon(ink, tuple((each.x - area.x, each.y - area.y) for each in corners)), area)


def hit(rect: FRect, after: float = 0) -> Flourish:
    """Whoever is here has been wounded."""
    size = max(90, rect.width)

    def draw(canvas: Canvas, progress: float) -> None:
        light(canvas, rect.center, size * 1.1, theme.CORAL, swell(progress, 0.15))
        flung = between(progress, 0.1, 1)
        for speck in specks(9) if flung else ():
            away = Vector2(size * (0.4 + 0.5 * speck.reach) * eased(flung), 0).rotate(170 + 200 * speck.way)
            drop = art.drawing("icons/drop", (round((16 + 5 * round(2 * speck.size)) * canvas.scale),) * 2, theme.CORAL)
            show(canvas, drop, away + rect.center + (0, size * 0.7 * flung**2), 1 - flung**3)
        slash(canvas, rect.center, size * 1.6, theme.CORAL, between(progress, 0, 0.75))

    return Flourish(0.8, draw, after, sound="wound")


def dust(ground: Point, after: float) -> Flourish:
    def draw(canvas: Canvas, progress: float) -> None:
        spread = eased(progress)
        for speck in specks(14):
            across = (speck.way - 0.5) * 300
            at = (ground[0] + across * spread, ground[1] - (100 - abs(across) / 2) * speck.reach * spread)
            light(canvas, at, 40 + 14 * round(2 * speck.size), "#dcc3a4", 0.85 * swell(progress, 0.1))

    return Flourish(0.7, draw, after)


def entrance(name: str, actor: Actor, after: float, seconds: float = 0.5) -> Flourish:
    """It rises into its place."""

    def draw(canvas: Canvas, progress: float) -> None:
        show(canvas, actor.picture(canvas), actor.rect.move(0, 24 * (1 - eased(progress))).center, progress)

    return Flourish(seconds, draw, after, hides=(name,))


def arc(start: Point, end: Point, progress: float) -> Vector2:
    """Where a leap has got to."""
    return Vector2(start).lerp(end, progress) - (0, 46 * math.sin(math.pi * progress))
