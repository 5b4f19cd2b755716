"""An ending's title arrives: in gold, among rising sparks, or in grey under falling ash."""

import math
from functools import partial

import pygame
from pygame import Color, Surface, Vector2

from scenes.table.effects import between, eased, light, radial, show, spark, specks, swell
from scenes.table.flourishes import Actor, Flourish
from scenes.ui import art, text, theme
from scenes.ui.boxes import box
from scenes.ui.canvas import Canvas
from scenes.ui.kept import kept_whole

_SECONDS = 2.4
_MIDDLE = Vector2(theme.WIDTH / 2, 420)
_TITLE = box((1400, 130), "center", (_MIDDLE.x, _MIDDLE.y))
_RAYS, _RAY_LENGTH = 18, 350
_ASH = "#d8d0e6"


def ceremony(title: str, triumph: bool) -> Flourish:
    words, style = text.fitted(title, theme.HEADLINE.sized(92), _TITLE.width - 40, smallest=0.5)
    written = Actor(
        _TITLE, lambda canvas: canvas.text(words, style.inked(theme.GOLD if triumph else _ASH), _TITLE.center, "center")
    )
    return Flourish(_SECONDS, partial(_draw, written, triumph), sound="triumph" if triumph else "defeat")


def _draw(title: Actor, triumph: bool, canvas: Canvas, progress: float) -> None:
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


@kept_whole
def _rays(radius: int) -> Surface:
    """Drawn small and enlarged, which is quicker and leaves their edges soft."""
    tips = [Vector2(100, 0).rotate(180 * index / _RAYS + 5) + Vector2(100, 100) for index in range(2 * _RAYS)]
    wedges = "".join(f"M100 100L{a.x} {a.y}L{b.x} {b.y}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))
    shapes = f'<circle cx="100" cy="100" r="100" fill="url(#g)" opacity="0.5"/><path d="{wedges}" fill="url(#g)"/>'
    small = art.svg(radial("#d9822e") + shapes, (400, 400), (200, 200))
    return pygame.transform.smoothscale(small, (3 * radius, 2 * radius))
