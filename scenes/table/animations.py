"""Animations that play over a table which already shows how things stand: their effects, and the title of an ending."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Surface, Vector2

from scenes.cards import faces
from scenes.render import art, sound, text, theme
from scenes.render.boxes import Point, around, box, square
from scenes.render.canvas import Canvas
from scenes.render.display_list import Polygon, Ring
from scenes.render.preferences import chosen
from scenes.render.surface_cache import cached_backdrop, cached_surface

_CLOSEST_SECONDS = 1 / 3
"""However fast the moves come, nothing flashes more than three times a second."""
WHITE_HOT = "#fff4d0"
_FALLOFF = ((0, 1), (0.15, 0.8), (0.3, 0.5), (0.5, 0.22), (0.75, 0.06), (1, 0))
_CEREMONY_SECONDS = 2.4
_MIDDLE = Vector2(theme.WIDTH / 2, 420)
_TITLE = box((1400, 130), "center", (_MIDDLE.x, _MIDDLE.y))
_RAYS, _RAY_LENGTH = 18, 350
_ASH = "#d8d0e6"


@dataclass
class Actor:
    """Something that is drawn over the cards, and that an animation can stand in for."""

    rect: FRect
    draw: Callable[[Canvas], object]
    _pictures: dict[float, Surface] = field(default_factory=dict)

    def picture(self, canvas: Canvas) -> Surface:
        if canvas.scale not in self._pictures:
            self.draw(alone := Canvas(canvas.size))
            self._pictures[canvas.scale] = alone.picture(self.rect)
        return self._pictures[canvas.scale]


@dataclass(frozen=True)
class Animation:
    seconds: float = 0
    draw: Callable[[Canvas, float], object] = lambda canvas, progress: None
    """It is given its progress, from 0 to 1."""
    after: float = 0
    hides: tuple[str, ...] = ()
    """The actors that stay away until it is over."""
    under_cards: bool = False
    sound: "sound.Name | None" = None


class Animations:
    def __init__(self) -> None:
        self._playing: Sequence[Animation] = ()
        self._clock = _CLOSEST_SECONDS

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def start(self, animations: Sequence[Animation]) -> None:
        """These replace any that are playing. The first is drawn on top."""
        self.finish()
        if not chosen.reduced_motion and self._clock >= _CLOSEST_SECONDS:
            self._playing = [each for each in animations if each.seconds]
            self._clock = 0 if self._playing else self._clock

    def finish(self) -> None:
        self._playing = ()

    def hide(self, actor: str) -> bool:
        return any(actor in each.hides for each in self._playing)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        self._clock += seconds
        was_busy = self.busy
        self._playing = [each for each in self._playing if self._clock < each.after + each.seconds]
        return was_busy

    def draw(self, canvas: Canvas, under_cards: bool) -> None:
        for each in reversed(self._playing):
            if each.under_cards == under_cards and self._clock >= each.after:
                each.draw(canvas, (self._clock - each.after) / each.seconds)


def between(progress: float, start: float, end: float) -> float:
    """From 0 to 1 over one stretch of an animation."""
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


@cached_surface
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
    """The same every time, so that an animation shows nothing but its event."""
    rng = Random(count)
    return [Speck((index + rng.random()) / count, rng.random(), rng.random(), rng.random()) for index in range(count)]


def spark(canvas: Canvas, centre: Point | Vector2, size: float, colour: str, opacity: float) -> None:
    show(canvas, _spark(round((9 + 4 * round(size * 3)) * canvas.scale), colour), centre, opacity)


@cached_surface
def _spark(radius: int, colour: str) -> Surface:
    star = f'<path d="M100 30Q107 93 170 100Q107 107 100 170Q93 107 30 100Q93 93 100 30Z" fill="{WHITE_HOT}"/>'
    halo = '<circle cx="100" cy="100" r="100" fill="url(#g)"/>'
    return art.svg(radial(colour) + halo + star, (max(2, 2 * radius),) * 2, (200, 200))


def ring(canvas: Canvas, centre: Point, radius: float, colour: str, width: float) -> None:
    """It fades by growing thin, which costs far less than blending."""
    if (pixels := round(width * canvas.scale)) > 0:
        area = canvas.pixels(square(centre, 2 * radius)).inflate(6, 6)
        canvas.mark(Ring(colour, radius * canvas.scale, pixels), area)


def burst(centre: Point, radius: float, colour: str, after: float = 0) -> Animation:
    """Something has gone well here."""

    def draw(canvas: Canvas, progress: float) -> None:
        spread = eased(progress)
        light(canvas, centre, radius, colour, 0.8 * swell(progress, 0.15))
        ring(canvas, centre, radius * (0.3 + 0.7 * spread), colour, 6 * (1 - between(progress, 0, 0.6)))
        for speck in specks(12):
            away = Vector2(radius * (0.6 + 0.7 * speck.reach) * spread, 0).rotate(360 * speck.way)
            spark(canvas, away + centre + (0, 24 * progress**2), speck.size, colour, swell(progress, 0.3))

    return Animation(0.8, draw, after)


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


def hit(rect: FRect, after: float = 0) -> Animation:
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

    return Animation(0.8, draw, after, sound="wound")


def dust(ground: Point, after: float) -> Animation:
    def draw(canvas: Canvas, progress: float) -> None:
        spread = eased(progress)
        for speck in specks(14):
            across = (speck.way - 0.5) * 300
            at = (ground[0] + across * spread, ground[1] - (100 - abs(across) / 2) * speck.reach * spread)
            light(canvas, at, 40 + 14 * round(2 * speck.size), "#dcc3a4", 0.85 * swell(progress, 0.1))

    return Animation(0.7, draw, after)


def entrance(name: str, actor: Actor, after: float, seconds: float = 0.5) -> Animation:
    """It rises into its place."""

    def draw(canvas: Canvas, progress: float) -> None:
        show(canvas, actor.picture(canvas), actor.rect.move(0, 24 * (1 - eased(progress))).center, progress)

    return Animation(seconds, draw, after, hides=(name,))


def arc(start: Point, end: Point, progress: float) -> Vector2:
    """Where a leap has got to."""
    return Vector2(start).lerp(end, progress) - (0, 46 * math.sin(math.pi * progress))


def dealing(source: FRect, pile: FRect, design: str, count: int, after: float = 0.7) -> list[Animation]:
    """Cards go face down to a pile, one by one."""

    def draw(canvas: Canvas, progress: float) -> None:
        at = arc(source.center, pile.center, progress * progress * (3 - 2 * progress))
        faces.draw(canvas, faces.Back(design), (at.x, at.y), pile.width)

    cards = [Animation(0.55, draw, after + 0.25 * index) for index in range(count)]
    return [*cards, burst(pile.center, 80, theme.GOLD, cards[-1].after + 0.5)] if cards else []


def ceremony(title: str, triumph: bool) -> Animation:
    words, style = text.fitted(title, theme.HEADLINE.sized(92), _TITLE.width - 40, smallest=0.5)
    written = Actor(
        _TITLE, lambda canvas: canvas.text(words, style.inked(theme.GOLD if triumph else _ASH), _TITLE.center, "center")
    )
    draw = partial(_draw_ceremony, written, triumph)
    return Animation(_CEREMONY_SECONDS, draw, sound="triumph" if triumph else "defeat")


def _draw_ceremony(title: Actor, triumph: bool, canvas: Canvas, progress: float) -> None:
    veil = min(eased(between(progress, 0, 0.08)), 1 - between(progress, 0.86, 1) ** 2)
    shade = Color("white").lerp("#20141e" if triumph else "#0c0c1e", veil)
    canvas.wash(shade, pygame.BLEND_RGB_MULT)
    arrival = eased(between(progress, 0.06, 0.4 if triumph else 0.55))
    presence = min(arrival, 1 - between(progress, 0.8, 0.9))
    (_draw_glory if triumph else _draw_ash)(canvas, progress, presence)
    show(canvas, title.picture(canvas), _MIDDLE + Vector2(0, (40 if triumph else -40) * (1 - arrival)), presence)
    colour = theme.GOLD if triumph else theme.MUTED
    for side in (-1, 1):
        line = Surface((max(1, round(340 * arrival * canvas.scale)), max(1, round(2 * canvas.scale))))
        line.fill(colour)
        show(canvas, line, _MIDDLE + Vector2(side * (34 + 170 * arrival), 88), presence * 0.8)
    emblem = art.drawing(f"icons/{'star' if triumph else 'flag'}", (round(36 * canvas.scale),) * 2, colour)
    show(canvas, emblem, _MIDDLE + Vector2(0, 88), presence)


def _draw_glory(canvas: Canvas, progress: float, presence: float) -> None:
    show(canvas, _rays(round(_RAY_LENGTH * canvas.scale)), _MIDDLE, presence * 0.75)
    for speck in specks(56):
        life = between(progress, 0.05 + 0.3 * speck.lag, 0.7 + 0.3 * speck.lag)
        at = (200 + 1200 * speck.way, 760 - 420 * speck.reach - (140 + 120 * speck.size) * life)
        spark(canvas, at, speck.size, theme.GOLD, swell(life, 0.35))


def _draw_ash(canvas: Canvas, progress: float, presence: float) -> None:
    light(canvas, _MIDDLE, 340, theme.CRIMSON, presence * 0.5)
    for speck in specks(70):
        sway = 16 * math.sin(5 * progress + 9 * speck.lag)
        at = (100 + 1400 * speck.way + sway, 40 + 600 * speck.reach + (90 + 110 * speck.size) * progress)
        light(canvas, at, 5 + 2 * round(2 * speck.size), _ASH, presence * 0.8)


@cached_backdrop
def _rays(radius: int) -> Surface:
    """Drawn small and enlarged, which is quicker and leaves their edges soft."""
    tips = [Vector2(100, 0).rotate(180 * index / _RAYS + 5) + Vector2(100, 100) for index in range(2 * _RAYS)]
    wedges = "".join(f"M100 100L{a.x} {a.y}L{b.x} {b.y}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))
    shapes = f'<circle cx="100" cy="100" r="100" fill="url(#g)" opacity="0.5"/><path d="{wedges}" fill="url(#g)"/>'
    small = art.svg(radial("#d9822e") + shapes, (400, 400), (200, 200))
    return pygame.transform.smoothscale(small, (3 * radius, 2 * radius))
