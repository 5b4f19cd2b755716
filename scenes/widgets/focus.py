"""Keyboard focus: the places on a screen that it can reach, and the way from one to the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from scenes.render import theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class FocusTarget(NamedTuple):
    name: object
    """The same from one composing of the screen to the next."""
    rect: FRect
    act: Callable[[], object] | None = None
    """What Enter does. A stop with nothing to do is only looked at: the arrows reach it, but Tab passes it by."""
    point: Point | None = None
    """Where a mouse would have to be, if not in the middle."""


def after(stops: Sequence[FocusTarget], present: FocusTarget | None, by: int) -> FocusTarget | None:
    ring = [stop for stop in stops if stop.act or stop == present]
    if present not in ring:
        return ring[0 if by > 0 else -1] if ring else None
    assert present
    return ring[(ring.index(present) + by) % len(ring)]


def toward(stops: Sequence[FocusTarget], present: FocusTarget, key: int) -> FocusTarget:
    """The nearest stop in an arrow's direction. Those in line with the present one come first."""
    way, here = Vector2(ARROWS[key]), present.rect

    def gap(stop: FocusTarget) -> Vector2:
        return Vector2(stop.rect.center) - here.center

    def distance(stop: FocusTarget) -> float:
        reach = (Vector2(stop.rect.size) + here.size) / 2
        aside = abs(gap(stop).cross(way))
        return gap(stop).dot(way) + 0.2 * aside + 4 * max(0, aside - abs(reach.cross(way)) + 8)

    return min((stop for stop in stops if gap(stop).dot(way) > 4), key=distance, default=present)


def draw_ring(canvas: Canvas, rect: FRect) -> None:
    canvas.plate(rect.inflate(14, 14), None, theme.INK, radius=14, width=8)
    canvas.plate(rect.inflate(10, 10), None, "#ffffff", radius=12, width=3.5)
