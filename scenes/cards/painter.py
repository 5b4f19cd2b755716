"""The card painter, and the faces of tokens. Measures are on a card 200 wide, whatever its size in pixels."""

import math
from itertools import pairwise, product

import pygame
from pygame import Color, FRect, Surface

from scenes.render import art, fonts, own_pictures, text, theme
from scenes.render.display_list import stretched
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style

CREAM, INK = "#f9efd8", "#2a1f38"
_WORKING_WIDTHS = (96, 128, 160, 200, 256, 320)
_EDGES = 40
"""A blank card is drawn only this wide, and stretched."""
_CORNER = 14
_TRIMMED = 0.06
"""A picture that is this near to the shape of its card is trimmed to it."""
_BACK_EDGE, _BACK_FRAME, _BACK_EMBLEM = "#e9d8b4", 46, 156
_CORNERS, _OTHER_CORNERS, _SIDES = [(-1, -1), (1, 1)], [(1, -1), (-1, 1)], [(-1, 0), (1, 0)]


@cached_surface
def _blank(size: art.Size, rounded: bool) -> Surface:
    height = 200 * size[1] / size[0]
    stock = (
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height}">'
        '<stop offset="0" stop-color="#fbf2dc"/><stop offset="1" stop-color="#ead9b6"/></linearGradient></defs>'
        f'<rect width="{_EDGES}" height="{height}" rx="{_CORNER * rounded}" fill="url(#g)"/>'
        f'<rect x="8" y="8" width="{_EDGES - 16}" height="{height - 16}" rx="8" fill="none" stroke="#b08d57" '
        'stroke-opacity="0.45" stroke-width="1.5"/>'
    )
    return stretched(art.svg(stock, (round(size[0] * _EDGES / 200), size[1]), (_EDGES, height)), size)


def round_off(picture: Surface, radius: float) -> Surface:
    """It is changed in place, and only at its corners, which at the size of print is much quicker than a mask."""
    side = min(math.ceil(radius), min(picture.size) // 2)
    disc = art.plate((2 * side, 2 * side), radius, "#ffffff")
    for across, down in product((0, 1), repeat=2) if side else ():
        corner = across * (picture.width - side), down * (picture.height - side)
        picture.blit(disc, corner, (across * side, down * side, side, side), pygame.BLEND_RGBA_MULT)
    return picture


def mixed(colour: str, other: str, share: float) -> str:
    blend = Color(colour).lerp(other, share)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"


def working_width(width: int) -> int:
    """A small card is painted larger and shrunk, which places its parts more finely. A few sizes can share them."""
    return next((each for each in _WORKING_WIDTHS if each >= 1.5 * width), width)


class Painter:
    def __init__(self, width: int, height: float = 280, rounded: bool = True, shown_at: int = 0) -> None:
        self.shown = (shown_at or width) / 200
        """The zoom once it has been shrunk."""
        self.zoom, self.height, self.rounded = width / 200, height, rounded
        self.card = _blank(self.size(200, height), rounded).copy()

    def clear(self, width: float, height: float) -> None:
        """Paint on nothing, in place of a card."""
        self.card = Surface(self.size(width, height), pygame.SRCALPHA)

    def cover_with(self, key: str, crop: bool = False) -> bool:
        """With a user's picture. One of another shape is cropped, or shown whole. False if it cannot be shown."""
        picture, size = own_pictures.at_least(key, self.card.width), self.card.size
        if picture is None:
            return False
        if crop or abs(picture.height / picture.width * 200 / self.height - 1) < _TRIMMED:
            picture = own_pictures.filling(picture, size)
        else:
            picture = own_pictures.within(picture, size)
        face = Surface(size, pygame.SRCALPHA)
        edge = Color(pygame.transform.average_color(picture, (0, 0, picture.width, 1)))
        face.fill(edge[:3] if edge.a > 200 else CREAM)
        face.blit(picture, picture.get_rect(center=face.get_rect().center))
        self.card = round_off(face, _CORNER * self.zoom) if self.rounded else face
        return True

    def lay_back(self, name: str) -> None:
        """Backs are drawn for poker cards. For another shape the frame is stretched, and the emblem stays round."""
        back = art.drawing(name, self.size(200, 280))
        self.card.fill((0, 0, 0, 0) if self.rounded else _BACK_EDGE)
        if back.size == self.card.size:
            self.card.blit(back)
            return
        emblem = round(_BACK_EMBLEM * self.zoom)
        frame = min(round(_BACK_FRAME * self.zoom), (self.card.height - emblem) // 2)
        before, after = (
            [0, frame, (h - emblem) // 2, (h + emblem) // 2, h - frame, h] for h in (back.height, self.card.height)
        )
        for (start, end), (top, bottom) in zip(pairwise(before), pairwise(after), strict=True):
            band = back.subsurface(0, start, back.width, end - start)
            self.card.blit(pygame.transform.smoothscale(band, (back.width, max(0, bottom - top))), (0, top))

    def size(self, width: float, height: float) -> art.Size:
        return max(1, round(width * self.zoom)), max(1, round(height * self.zoom))

    def put(self, picture: Surface, x: float, y: float) -> None:
        self.card.blit(picture, picture.get_rect(center=(round(x * self.zoom), round(y * self.zoom))))

    def drawing(self, name: str, x: float, y: float, size: float, tint: str | None = None) -> None:
        self.put(art.drawing(name, self.size(size, size), tint), x, y)

    def plate(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: str | None = CREAM,
        rim: str | None = None,
    ) -> None:
        self.put(
            art.plate(self.size(width, height), radius * self.zoom, fill, rim, 0.8 * self.zoom if rim else 0), x, y
        )

    def stroke(self, rect: FRect, colour: str) -> None:
        """A faint bar, in place of words."""
        bar = Surface(self.size(*rect.size), pygame.SRCALPHA)
        bar.fill(theme.faded(colour, 0.5))
        self.put(bar, *rect.center)

    def text(self, words: str, style: Style, x: float, y: float) -> None:
        self.put(fonts.picture_of(words, style, self.zoom), x, y)

    def paragraph(self, words: str, style: Style, y: float, width: float, height: float) -> None:
        """Centred on the card at `y`, as large as will fit."""
        style = text.shrunk(words, style, width, height)
        lines = [run for line in text.wrapped(((words, style),), width) for run in line]
        lines = lines[: int(height // style.leading)]
        for index, (line, directed) in enumerate(lines):
            self.text(line.strip(), directed, 100, y + (index - (len(lines) - 1) / 2) * style.leading)

    def turn_round(self) -> None:
        self.card = pygame.transform.rotate(self.card, 180)


def token_picture(name: str, label: str, width: int) -> Surface:
    if not label:
        return art.drawing(f"markers/{name}", (width, width))
    painter = Painter(working_width(width))
    painter.card = art.drawing(f"markers/{name}", painter.size(200, 200)).copy()
    if name == "note":
        painter.paragraph(label, Style("italic", 34, INK), 102, 168, 156)
    elif name == "d6":
        pips = int(label)
        for across, down in [(0, 0)] * (pips % 2) + (_CORNERS + _OTHER_CORNERS + _SIDES)[: pips // 2 * 2]:
            painter.plate(100 + 40 * across, 97 + 40 * down, 30, 30, 15, INK)
    elif name.startswith("pawn"):
        painter.plate(100, 146, 58, 58, 29, INK)
        painter.text(label, Style("bold", 56, theme.PARCHMENT), 100, 144)
    elif name.startswith("chip"):
        painter.text(*text.fitted(label, Style("bold", 80, INK), 96, smallest=0.5), 100, 95)
    else:
        painter.text(label, Style("bold", 74, theme.PARCHMENT), 100, 106 if name == "d4" else 98)
    return pygame.transform.smoothscale(painter.card, (width, width))
