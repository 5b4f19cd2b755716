"""Faces of cards and tokens: everything that can lie on a table, and its picture at any size."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.own_cards import OwnCard
from game.story.parts import Look
from scenes.cards import own_cards, stock_cards
from scenes.cards.painter import Painter, token_picture, working_width
from scenes.render import art, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.portraits import portrait
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style

DETAILED_FROM = 130
"""A card narrower than this on the table is painted more boldly, with less on it."""


class Back(NamedTuple):
    design: str
    number: int | None = None


class Token(NamedTuple):
    """A marker, pawn, chip, die or note from assets/art/markers, and anything written on it."""

    name: str
    label: str = ""
    look: Look | None = None
    """For a character's token, which is their portrait."""


Side = Card | DecktetCard | OwnCard | Back | Token


@cached_surface
def picture_of(side: Side, width: int, detailed: bool) -> Surface:
    if isinstance(side, Token):
        return portrait(side.look, width) if side.look else token_picture(side.name, side.label, width)
    painter = Painter(working_width(width))
    if isinstance(side, Back):
        plain = side.number is not None and (art.ASSETS / "art" / "backs" / f"{side.design}-plain.svg").is_file()
        design = side.design + "-plain" * plain
        painter.card = art.drawing(f"backs/{design}", painter.size(200, 280)).copy()
        if side.number is not None:
            if not plain:
                painter.plate(100, 140, 156, 156, 78, theme.INK)
            painter.text(str(side.number), Style("bold", 112 if side.number < 10 else 88), 100, 140)
    elif isinstance(side, DecktetCard):
        stock_cards.paint_decktet(painter, side, detailed)
    elif isinstance(side, OwnCard):
        own_cards.paint(painter, side, detailed)
    else:
        stock_cards.paint_standard(painter, side, detailed)
    return pygame.transform.smoothscale(painter.card, _card_size(width))


def draw(canvas: Canvas, side: Side, centre: Point, width: float, detailed: bool = False) -> None:
    """For a card or a token that is only a picture, and never moves."""
    pixels = max(1, round(width * canvas.scale))
    size = (pixels, pixels) if isinstance(side, Token) else _card_size(pixels)
    canvas.put_later(size, centre, picture_of, side, pixels, detailed)


def _card_size(width: int) -> art.Size:
    return width, round(width * 1.4)


def back_of(side: Side) -> Side:
    """How it looks as it leaves a face-down pile."""
    if isinstance(side, Card):
        return Back("players")
    return Back("decktet") if isinstance(side, DecktetCard) else side


def described(side: Side) -> tuple[str, str] | None:
    """A heading and a line for a card that does not explain itself."""
    if isinstance(side, OwnCard):
        return (side.name, side.text) if side.text else None
    return stock_cards.described(side) if isinstance(side, DecktetCard) else None
