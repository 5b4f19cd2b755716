"""Markers, and what is written on dice, chips, pawns and notes."""

import pygame
from pygame import Surface

from scenes.table.painter import Painter, working_width
from scenes.ui import art, text, theme
from scenes.ui.theme import Style

_INK = "#2a1f38"
_CORNERS, _OTHER_CORNERS, _SIDES = [(-1, -1), (1, 1)], [(1, -1), (-1, 1)], [(-1, 0), (1, 0)]


def picture_of(name: str, label: str, width: int) -> Surface:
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
