"""Each seat's round portrait and colour."""

from pygame import Surface

from scenes.render import art, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.render.surface_cache import cached_surface

HOST = "host"
_COLOURS = {"p1": "#f4a877", "p2": "#7cc0f0", "p3": "#c7a2f2", "p4": "#93d6a0", "p5": "#f29ab8", HOST: "#d9cfa8"}
_BUSTS = ("bun", "curls", "hood", "beard", "braid", "cap", "wrap", "locks", "hat", "crop")
_USUAL = dict(zip(_COLOURS, _BUSTS, strict=False))


def key_of(seat: str) -> str:
    """The Guide and the Referee share one portrait."""
    return seat if seat in _COLOURS else HOST


def colour_of(seat: str) -> str:
    return _COLOURS[key_of(seat)]


def bust_of(seat: str) -> str:
    wanted = chosen.portraits.get(key_of(seat))
    return wanted if wanted in _BUSTS else _USUAL[key_of(seat)]


def change(seat: str) -> None:
    chosen.portraits[key_of(seat)] = _BUSTS[(_BUSTS.index(bust_of(seat)) + 1) % len(_BUSTS)]


def draw_portrait(
    canvas: Canvas, seat: str, centre: Point, size: float, absent: bool = False, look: tuple[str, str] | None = None
) -> None:
    """`look` is a bust and a colour, for somebody who has no seat of their own."""
    bust, colour = look or (bust_of(seat), colour_of(seat))
    pixels = round(size * canvas.scale)
    canvas.put_later((pixels, pixels), centre, _portrait, bust, "#6d6580" if absent else colour, pixels)


@cached_surface
def _portrait(bust: str, colour: str, size: int) -> Surface:
    picture = art.plate((size, size), 0, colour).copy()
    zoom = size / 184
    picture.blit(art.drawing(f"busts/{bust}", (round(200 * zoom), round(280 * zoom))), (-26 * zoom, -40 * zoom))
    picture = art.clipped(picture, size / 2)
    picture.blit(art.plate((size, size), size / 2, None, theme.PARCHMENT, max(1.5, size / 50)))
    return picture
