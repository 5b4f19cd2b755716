"""The card painter, and the faces of tokens. Measures are on a card of 200x280, whatever its size in pixels."""

import pygame
from pygame import Surface

from scenes.render import art, fonts, text, theme
from scenes.render.display_list import stretched
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style

CREAM = "#f9efd8"
_WORKING_WIDTHS = (96, 128, 160, 200, 256, 320)
_EDGES = 40
"""A blank card is drawn only this wide, and stretched."""
_STOCK = (
    '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="280">'
    '<stop offset="0" stop-color="#fbf2dc"/><stop offset="1" stop-color="#ead9b6"/></linearGradient></defs>'
    f'<rect width="{_EDGES}" height="280" rx="14" fill="url(#g)"/>'
    f'<rect x="8" y="8" width="{_EDGES - 16}" height="264" rx="8" fill="none" stroke="#b08d57" '
    'stroke-opacity="0.45" stroke-width="1.5"/>'
)
_INK = "#2a1f38"
_CORNERS, _OTHER_CORNERS, _SIDES = [(-1, -1), (1, 1)], [(1, -1), (-1, 1)], [(-1, 0), (1, 0)]


@cached_surface
def _blank(size: art.Size) -> Surface:
    narrow = (round(size[0] * _EDGES / 200), size[1])
    return stretched(art.svg(_STOCK, narrow, (_EDGES, 280)), size)


def working_width(width: int) -> int:
    """A small card is painted larger and shrunk, which places its parts more finely. A few sizes can share them."""
    return next((each for each in _WORKING_WIDTHS if each >= 1.5 * width), width)


class Painter:
    def __init__(self, width: int) -> None:
        self.zoom = width / 200
        self.card = _blank(self.size(200, 280)).copy()

    def size(self, width: float, height: float) -> art.Size:
        return max(1, round(width * self.zoom)), max(1, round(height * self.zoom))

    def put(self, picture: Surface, x: float, y: float) -> None:
        self.card.blit(picture, picture.get_rect(center=(round(x * self.zoom), round(y * self.zoom))))

    def drawing(self, name: str, x: float, y: float, size: float, tint: str | None = None) -> None:
        self.put(art.drawing(name, self.size(size, size), tint), x, y)

    def plate(self, x: float, y: float, width: float, height: float, radius: float, fill: str = CREAM) -> None:
        self.put(art.plate(self.size(width, height), radius * self.zoom, fill), x, y)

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
        painter.paragraph(label, Style("italic", 34, _INK), 102, 168, 156)
    elif name == "d6":
        pips = int(label)
        for across, down in [(0, 0)] * (pips % 2) + (_CORNERS + _OTHER_CORNERS + _SIDES)[: pips // 2 * 2]:
            painter.plate(100 + 40 * across, 97 + 40 * down, 30, 30, 15, _INK)
    elif name.startswith("pawn"):
        painter.plate(100, 146, 58, 58, 29, _INK)
        painter.text(label, Style("bold", 56, theme.PARCHMENT), 100, 144)
    elif name.startswith("chip"):
        painter.text(*text.fitted(label, Style("bold", 80, _INK), 96, smallest=0.5), 100, 95)
    else:
        painter.text(label, Style("bold", 74, theme.PARCHMENT), 100, 106 if name == "d4" else 98)
    return pygame.transform.smoothscale(painter.card, (width, width))
