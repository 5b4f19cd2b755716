"""The party in the landscape: a small figure for each living character, with their seat's colour and head."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, FRect, Surface, Vector2

from scenes.render import art, preferences, theme
from scenes.render.canvas import Canvas
from scenes.render.portraits import bust_of, colour_of
from scenes.render.surface_cache import cached_surface

_BOX = FRect(-110, -210, 220, 220)
"""Of each drawing in assets/art/figures, which faces right and has its feet at 0, 0."""
_NECKS = {"rider": (3, -141), "leader": (3, -141), "sitter": (4, -60), "narrator": (4, -60), "stander": (0, -80)}
_BUST, _BUST_NECK, _HEAD_ZOOM = Vector2(200, 280), Vector2(118, 186), 0.25
_SHADOWS = {"rider": 66, "leader": 66, "horse": 66, "grazing": 66, "bedroll": 26}


class Figure(NamedTuple):
    pose: str
    x: float
    y: float
    zoom: float
    """Negative for one that faces left."""


_SITTERS = ((896, 706, 1.12), (1228, 708, -1.12), (972, 664, 0.92), (1148, 664, -0.92), (790, 716, 1.16))
_HORSES = ((1350, 668, -0.7), (1490, 664, -0.66), (1440, 722, -0.74), (1560, 716, -0.7), (1270, 634, 0.52))
_BEDROLLS = ((690, 704), (640, 716), (1310, 724), (590, 702), (706, 724))
_AT_THE_TEMPLE = ((1040, 700, 0.95), (1126, 702, -0.95), (968, 712, 1), (1198, 714, -1), (896, 722, 1.04))


def on_the_road(seats: Sequence[str]) -> list[tuple[Figure, str]]:
    step = min(130, 360 / max(1, len(seats) - 1))
    front = 810 + step * (len(seats) - 1) / 2
    return [
        (Figure("rider" if place else "leader", front - step * place, 698 + 16 * (place % 2), 0.66), seat)
        for place, seat in enumerate(seats)
    ]


def round_the_fire(seats: Sequence[str], narrator: str | None) -> list[tuple[Figure, str]]:
    figures = []
    for place, seat in enumerate(seats):
        figures += [
            (Figure("narrator" if seat == narrator else "sitter", *_SITTERS[place]), seat),
            (Figure("grazing" if place % 2 else "horse", *_HORSES[place]), seat),
            (Figure("bedroll", *_BEDROLLS[place], 0.9), seat),
        ]
    return figures


def breaking_camp(seats: Sequence[str]) -> list[tuple[Figure, str]]:
    """Each stands at their horse's head, and those beyond the signpost are in the saddle."""
    figures = []
    for place, seat in enumerate(seats):
        figures.append((Figure("bedroll", 676 - 34 * place, 722 - 9 * (place % 2), 0.85), seat))
        if place < 2:
            x, y = 1060 - 152 * place, 704 + 12 * place
            figures += [(Figure("horse", x - 74, y - 4, 0.62), seat), (Figure("stander", x, y, 0.86), seat)]
        else:
            figures.append((Figure("rider", 1236 + 112 * (place - 2), 708 + 8 * (place % 2), 0.64), seat))
    return figures


def at_the_temple(seats: Sequence[str]) -> list[tuple[Figure, str]]:
    return [(Figure("stander", *place), seat) for place, seat in zip(_AT_THE_TEMPLE, seats, strict=False)]


def draw(canvas: Canvas, figures: Sequence[tuple[Figure, str]], light: str) -> None:
    """`light` is the colour that catches their edges."""
    for (pose, x, y, zoom), seat in sorted(figures, key=lambda each: each[0].y):
        side = round(_BOX.width * abs(zoom) * canvas.scale)
        look = (bust_of(seat), colour_of(seat), light, preferences.daylight())
        canvas.put_later((side, side), (x, y + _BOX.centery * abs(zoom)), _picture, pose, side, zoom < 0, *look)
        if pose == "narrator":
            mouth = (x + 30 * zoom, y - 108 * abs(zoom))
            canvas.dot(mouth, 17, colour_of(seat), theme.PARCHMENT)
            canvas.icon("speech", mouth, 20, theme.INK)


@cache
def _shapes(pose: str) -> str:
    source = (art.ASSETS / "art" / "figures" / f"{pose}.svg").read_text(encoding="utf-8")
    return source.partition(">")[2].rpartition("<")[0]


def _drawn(shapes: str, side: int) -> Surface:
    return art.svg(f'<g transform="translate({-_BOX.x} {-_BOX.y})">{shapes}</g>', (side, side), _BOX.size)


@cached_surface
def _picture(pose: str, side: int, flipped: bool, bust: str, colour: str, light: str, daylight: int) -> Surface:
    cloth, zoom = Color(colour).lerp(theme.INK, 0.16).hex[:7], side / _BOX.width
    figure = _drawn(_shapes(pose).replace("currentColor", cloth), side)
    if pose in _NECKS:
        width, height = _BUST * _HEAD_ZOOM * zoom
        corner = (Vector2(_NECKS[pose]) - _BOX.topleft - _BUST_NECK * _HEAD_ZOOM) * zoom
        head = art.drawing(f"busts/{bust}", (round(width), round(height)))
        figure.blit(head, (round(corner.x), round(corner.y)), (0, 0, width, _BUST_NECK.y * _HEAD_ZOOM * zoom + 1))
    picture = _drawn(f'<ellipse rx="{_SHADOWS.get(pose, 34)}" ry="6" fill="{theme.INK}" opacity="0.3"/>', side)
    reach = max(1, round(1.6 * zoom))
    picture.blit(art.tinted(figure.copy(), light), (reach, -reach))
    picture.blit(figure)
    return art.dimmed(pygame.transform.flip(picture, flipped, False), daylight)
