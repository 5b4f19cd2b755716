"""Each seat's round portrait and colour."""

from functools import lru_cache

from pygame import Surface

from scenes.ui import art, theme
from scenes.ui.canvas import Canvas, Point

_LOOKS = {
    "p1": ("bun", "#f4a877"),
    "p2": ("curls", "#7cc0f0"),
    "p3": ("hood", "#c7a2f2"),
    "p4": ("beard", "#93d6a0"),
    "p5": ("braid", "#f29ab8"),
}
_HOST = ("cap", "#d9cfa8")


def colour_of(seat: str) -> str:
    return _LOOKS.get(seat, _HOST)[1]


def draw_portrait(
    canvas: Canvas, seat: str, centre: Point, size: float, absent: bool = False, look: tuple[str, str] | None = None
) -> None:
    """`look` is a bust and a colour, for somebody who has no seat of their own."""
    bust, colour = look or _LOOKS.get(seat, _HOST)
    canvas.put(_portrait(bust, "#6d6580" if absent else colour, round(size * canvas.scale)), centre)


@lru_cache(maxsize=32)
def _portrait(bust: str, colour: str, size: int) -> Surface:
    picture = art.plate((size, size), 0, colour).copy()
    zoom = size / 184
    picture.blit(art.drawing(f"busts/{bust}", (round(200 * zoom), round(280 * zoom))), (-26 * zoom, -40 * zoom))
    picture = art.clipped(picture, size / 2)
    picture.blit(art.plate((size, size), size / 2, None, theme.PARCHMENT, max(1.5, size / 50)))
    return picture
