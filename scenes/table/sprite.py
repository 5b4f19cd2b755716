"""One card in motion: it glides, turns and flips towards where it has been laid."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from scenes.table import faces
from scenes.table.faces import Back, Side, Tab, Token
from scenes.table.pieces import Laid, card_at
from scenes.ui import art, pacing, theme
from scenes.ui.canvas import Canvas
from scenes.ui.kept import kept
from scenes.ui.preferences import chosen
from scenes.ui.theme import faded

_FLIP_SECONDS = 0.24
AGES = 60.0
"""Seconds enough for anything to arrive."""
LIFTED_TILT = 6
_TOO_FINE_TO_SMOOTH = 300
"""A turning card that is wider than this, in pixels, shows no steps at its edges."""


class _Painted(NamedTuple):
    side: Side
    width: float
    scale: float
    picture: Surface


class Sprite:
    def __init__(self, laid: Laid, start: FRect, side: Side, delay: float = 0) -> None:
        self.laid = laid
        self.centre = Vector2(start.center)
        self.width = start.width
        self.tilt = laid.tilt
        self.side = side
        self.delay = delay
        self.edge_on = 0.0
        """From 0, lying flat, to 1, half-way through a flip."""
        self.moving = False
        self._painted: _Painted | None = None

    def update(self, seconds: float, goal: FRect, tilt: float, pace: float) -> None:
        at_rest = not self.moving and self.delay <= 0 and self.side == self.laid.side
        if at_rest and (self.width, self.tilt, *self.centre) == (goal.width, tilt, *goal.center):
            return
        seconds = AGES if chosen.reduced_motion else seconds
        self.delay -= seconds
        self.moving = True
        if self.delay > 0:
            return
        self._flip(seconds)
        share = 1 - math.exp(-pace * seconds)
        self.centre += (Vector2(goal.center) - self.centre) * share
        self.width, self.tilt = _toward(self.width, goal.width, share), _toward(self.tilt, tilt, share)
        gap = self.centre.distance_to(goal.center) + abs(goal.width - self.width) + abs(tilt - self.tilt)
        if gap < 1.5:
            self.centre, self.width, self.tilt = Vector2(goal.center), goal.width, tilt
            self.moving = self.edge_on > 0

    def _flip(self, seconds: float) -> None:
        turned = seconds * 2 / _FLIP_SECONDS
        if isinstance(self.side, Back) and isinstance(self.laid.side, Back):
            self.side = self.laid.side
        if self.side == self.laid.side:
            self.edge_on = max(0, self.edge_on - turned)
        elif (edge_on := self.edge_on + turned) < 1:
            self.edge_on = edge_on
        else:
            self.side, self.edge_on = self.laid.side, max(0, 2 - edge_on)

    def picture(self, width: float, scale: float) -> Surface:
        side = self.side.card if isinstance(self.side, Tab) and width > self.laid.rect.width else self.side
        return _shadowed(side, round(width * scale), width >= faces.DETAILED_FROM)

    def _to_show(self, width: float, scale: float) -> _Painted:
        """Painted for the size at which it will rest. While a frame has no time for that, the last one is scaled."""
        last = self._painted
        if last and (last.side, last.scale) == (self.side, scale) and (last.width == width or not pacing.in_time()):
            return last
        self._painted = _Painted(self.side, width, scale, self.picture(width, scale))
        return self._painted

    def _posed(self, picture: Surface, zoom: float) -> Surface:
        size = (max(1, picture.width * zoom * (1 - self.edge_on)), picture.height * zoom)
        if abs(self.tilt) <= 0.1:
            return picture if size == picture.size else pygame.transform.smoothscale(picture, size)
        if size == picture.size and self.tilt in (self.laid.tilt, LIFTED_TILT):
            return _tilted(picture, self.tilt)
        if size[0] > _TOO_FINE_TO_SMOOTH:
            return pygame.transform.rotate(pygame.transform.scale(picture, size), self.tilt)
        if self.edge_on:
            picture, zoom = pygame.transform.smoothscale(picture, size), 1
        return pygame.transform.rotozoom(picture, self.tilt, zoom)

    def draw(self, canvas: Canvas, goal_width: float, glow: str | None) -> None:
        rect = card_at((self.centre.x, self.centre.y), self.width)
        _, painted_width, _, picture = self._to_show(goal_width, canvas.scale)
        if glow:
            canvas.glow(rect.inflate(8, 8), faded(glow, 0.9), 14)
        canvas.put(self._posed(picture, self.width / painted_width), rect.center)
        if self.laid.tag:
            canvas.dot((rect.right - 10, rect.top + 12), 16, theme.INK, theme.GOLD)
            canvas.text(self.laid.tag, theme.LABEL.sized(22), (rect.right - 10, rect.top + 12), "center")


def _toward(now: float, goal: float, share: float) -> float:
    return goal if abs(goal - now) * (1 - share) < 0.5 else now + (goal - now) * share


@kept
def _tilted(picture: Surface, tilt: float) -> Surface:
    return pygame.transform.rotozoom(picture, tilt, 1)


@kept
def _shadowed(side: Side, width: int, detailed: bool) -> Surface:
    face, blur = faces.picture_of(side, width, detailed), max(3, width // 12)
    if isinstance(side, Token):
        return face
    picture = Surface((face.width + 4 * blur, face.height + 4 * blur), pygame.SRCALPHA)
    picture.blit(art.glow(face.get_size(), blur, faded("#000000", 0.55)), (blur, blur * 1.5))
    picture.blit(face, (2 * blur, 2 * blur))
    return picture
