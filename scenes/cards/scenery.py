"""A landscape for a card that brings no picture, in its colour. The same words always give the same one."""

import math
import zlib
from collections.abc import Iterator
from random import Random

from pygame import Surface

from scenes.cards.painter import mixed
from scenes.render import art, theme

_GLOW = "#ffe6b8"
_RIDGES = ((0.66, -0.3), (0.76, 0.1), (0.86, 0.42), (0.96, 0.72))
"""How far down each lies, and how much darker than the card's colour it is."""


def disc_of(box: tuple[float, float]) -> tuple[float, float, float]:
    """The middle and the radius of the sun, when it carries an emblem."""
    return box[0] / 2, box[1] * 0.42, min(box[1] * 0.29, 44)


def landscape(seed: str, colour: str, box: tuple[float, float], size: art.Size, emblem: bool) -> Surface:
    rng, (width, height) = Random(zlib.crc32(seed.encode())), box
    x, y, radius = disc_of(box)
    if not emblem:
        x, y, radius = width * rng.uniform(0.3, 0.8), height * rng.uniform(0.3, 0.5), radius * rng.uniform(0.45, 0.8)
    stars = ((rng.uniform(0, width), rng.uniform(0, height * 0.4), rng.uniform(0.3, 0.8)) for _ in range(16))
    parts = [
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height * 0.72}">'
        f'<stop offset="0" stop-color="{mixed(colour, theme.INK, 0.15)}"/>'
        f'<stop offset="1" stop-color="{mixed(colour, _GLOW, 0.8)}"/></linearGradient></defs>'
        f'<rect width="{width}" height="{height}" fill="url(#g)"/>',
        *(f'<circle cx="{a:.1f}" cy="{b:.1f}" r="{r:.1f}" fill="#ffffff" opacity="0.7"/>' for a, b, r in stars),
        *(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius * reach:.1f}" fill="#fff6dc" opacity="{opacity}"/>'
            for reach, opacity in ((1.6, 0.1), (1.25, 0.18), (1, 1))
        ),
        *_land(rng, colour, width, height, relief=min(height, 130) * (0.12 if emblem else 0.24)),
    ]
    return art.svg("".join(parts), size, box)


def _land(rng: Random, colour: str, width: float, height: float, relief: float) -> Iterator[str]:
    kind = rng.choice(("peaks", "woods", "shore"))
    for index, (level, depth) in enumerate(_RIDGES):
        fill = mixed(colour, theme.INK if depth > 0 else _GLOW, abs(depth))
        if kind == "shore" and index:
            phase = rng.uniform(0, 6)
            rises = [abs(math.sin(step * math.pi / (4 + 2 * index) + phase)) * -1.6 * index + 4 for step in range(65)]
        else:
            rises = _ridge(rng, relief / (1 + index * 0.6), roughness=0.42 if kind == "woods" else 0.58)
        points = [(width * step / (len(rises) - 1), height * level - rise) for step, rise in enumerate(rises)]
        path = f"M0 {height}{''.join(f'L{x:.1f} {y:.1f}' for x, y in points)}V{height}Z"
        yield f'<path d="{path}" fill="{fill}"/>'
        if kind == "woods" and index > 1:
            pines = "".join(_pine(x, y + 2, rng.uniform(4, 7) * index) for x, y in rng.sample(points, 9))
            yield f'<path d="{pines}" fill="{fill}"/>'


def _ridge(rng: Random, relief: float, roughness: float) -> list[float]:
    """By midpoint displacement."""
    rises = [rng.uniform(-0.3, 1) * relief for _ in range(5)]
    for _ in range(3):
        relief *= roughness
        for index in range(len(rises) - 1, 0, -1):
            rises.insert(index, (rises[index - 1] + rises[index] + rng.uniform(-relief, relief)) / 2)
    return rises


def _pine(x: float, y: float, tall: float) -> str:
    tiers = ((y - tall * rise, tall * half) for rise, half in ((0, 0.28), (0.25, 0.22), (0.5, 0.15)))
    return "".join(f"M{x - half:.1f} {foot:.1f}h{2 * half:.1f}L{x:.1f} {foot - tall / 2:.1f}Z" for foot, half in tiers)
