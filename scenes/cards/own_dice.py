"""The face of a designer's own die, which is set like the text of their cards."""

import pygame
from pygame import FRect, Surface

from scenes.cards import typesetting
from scenes.cards.painter import Painter, working_width
from scenes.render import art

NAME = "own-die"
_ROOM = FRect(26, 26, 148, 138)


def picture_of(face: str, width: int) -> Surface:
    painter = Painter(working_width(width))
    painter.card = art.drawing(f"markers/{NAME}", painter.size(200, 200)).copy()
    if face:
        typesetting.fitted([typesetting.Passage(face, "bold")], _ROOM.size, 100, 22).paint(painter, _ROOM)
    return pygame.transform.smoothscale(painter.card, (width, width))
