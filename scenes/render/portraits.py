"""Each seat's round portrait and colour."""

import pygame
from pygame import Rect, Surface

from game import BadFile
from game.story.parts import Look
from scenes.render import art, own_pictures, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.render.surface_cache import cached_surface

HOST = "host"
_COLOURS = {"p1": "#f4a877", "p2": "#7cc0f0", "p3": "#c7a2f2", "p4": "#93d6a0", "p5": "#f29ab8", HOST: "#d9cfa8"}
_COLOURS |= {"p6": "#f0d965", "p7": "#6fd8d2", "p8": "#ee8078"}
_BUSTS = ("bun", "curls", "hood", "beard", "braid", "cap", "wrap", "locks", "hat", "crop")
_ABSENT = "#6d6580"
_LONGEST = 800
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


def worn(seat: str, look: Look | None, absent: bool = False) -> Look:
    """`look`, with whatever it lacks taken from the seat's portrait."""
    bust, colour, key = look or Look("", "")
    return Look(bust or bust_of(seat), _ABSENT if absent else colour or colour_of(seat), key)


def draw_portrait(
    canvas: Canvas, seat: str, centre: Point, size: float, absent: bool = False, look: Look | None = None
) -> None:
    """`look` is for somebody who does not wear their seat's portrait."""
    pixels = round(size * canvas.scale)
    canvas.put_later((pixels, pixels), centre, portrait, worn(seat, look, absent), pixels)


@cached_surface
def _squared(key: str) -> Surface:
    """The middle of a wide picture or the top of a tall one, where a face is likeliest."""
    whole = own_pictures.decoded(key, _LONGEST)
    side = min(whole.size)
    return whole.subsurface(Rect((whole.width - side) // 2, 0, side, side)).copy()


@cached_surface
def portrait(look: Look, size: int) -> Surface:
    picture, zoom = art.plate((size, size), 0, look.colour).copy(), size / 184
    try:
        own = pygame.transform.smoothscale(_squared(look.picture), (size, size))
        picture.blit(pygame.transform.grayscale(own) if look.colour == _ABSENT else own)
    except BadFile:  # it has none, or none that can be shown
        bust = art.drawing(f"busts/{look.bust}", (round(200 * zoom), round(280 * zoom)))
        picture.blit(bust, (-26 * zoom, -40 * zoom))
    picture = art.clipped(picture, size / 2)
    picture.blit(art.plate((size, size), size / 2, None, theme.PARCHMENT, max(1.5, size / 50)))
    return picture
