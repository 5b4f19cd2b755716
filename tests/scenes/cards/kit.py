"""Cards and pictures made by hand."""

import io

import pygame

from game.core.own_cards import Cell, OwnCard
from game.files import pictures

ROLES = {"Name": "name", "Text": "text", "Type": "type", "Flavour": "flavour", "Suit": "suit", "Colour": "colour"}


def card(image="", back="", whole_face=False, size="poker", **cells):
    row = tuple(Cell(heading, str(text), ROLES.get(heading, "other")) for heading, text in cells.items())
    name, text, suit = (cells.get(heading, "") for heading in ("Name", "Text", "Suit"))
    return OwnCard(name, text, suit=suit, cells=row, image=image, back=back, whole_face=whole_face, size=size)


def picture(colour, size=(50, 70), margin=None):
    surface = pygame.Surface(size)
    surface.fill(margin or colour)
    surface.fill(colour, surface.get_rect().inflate(-size[0] // 5, 0))
    pygame.image.save(surface, file := io.BytesIO(), "png")
    return pictures.keep(file.getvalue(), "picture.png")


def near(one, other):
    return all(abs(a - b) < 12 for a, b in zip(one[:3], pygame.Color(other)[:3], strict=True))
