"""Faces of cards and tokens: everything that can lie on a table, and its picture at any size."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.own_cards import INCHES, OwnCard, Size
from game.story.parts import Look
from scenes.cards import markup, own_cards, own_dice, stock_cards
from scenes.cards.painter import Painter, token_picture, working_width
from scenes.render import art, own_pictures, theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.portraits import portrait
from scenes.render.surface_cache import cached_if_small, cached_surface
from scenes.render.theme import Style

DETAILED_FROM = 130
"""A card narrower than this on the table is painted more boldly, with less on it."""


class Back(NamedTuple):
    design: str
    """One of assets/art/backs, or the key of a picture."""
    number: int | None = None
    size: Size = "poker"


class Token(NamedTuple):
    """A marker, pawn, chip, die or note from assets/art/markers, and anything written on it."""

    name: str
    label: str = ""
    look: Look | None = None
    """For a character's token, which is their portrait."""


Side = Card | DecktetCard | OwnCard | Back | Token


@cached_surface
def picture_of(side: Side, width: int, detailed: bool) -> Surface:
    if isinstance(side, Token) and side.name == own_dice.NAME:
        return own_dice.picture_of(side.label, width)
    if isinstance(side, Token):
        return portrait(side.look, width) if side.look else token_picture(side.name, side.label, width)
    card = _painted(side, width, detailed)
    return pygame.transform.smoothscale(card, pixels_of(side, width))


@cached_if_small
def in_passing(side: Side, width: int) -> Surface:
    """For a large picture that the window does not show, and that must not push out those which it does."""
    return pygame.transform.smoothscale(_painted(side, width, detailed=True), pixels_of(side, width))


def prepared(side: Side, width: int) -> bool:
    """Whether painting it would not wait for a user's picture. If it would, that is decoded in the background."""
    key = side.image if isinstance(side, OwnCard) else side.design if isinstance(side, Back) else ""
    return own_pictures.prepared(key, working_width(width))


def printed(side: Side, size: art.Size, bleed: int = 0) -> Surface:
    """Uncached, opaque and square-cornered, with `bleed` more pixels on every side. A display mode must be set."""
    card = _painted(side, size[0], detailed=True, rounded=False)
    if card.size != size:
        card = pygame.transform.smoothscale(card, size)
    width, height = size
    sheet = Surface((width + 2 * bleed, height + 2 * bleed))
    sheet.blit(card, (bleed, bleed))
    for step in range(bleed):
        sheet.blit(sheet, (step, bleed), (bleed, bleed, 1, height))
        sheet.blit(sheet, (bleed + width + step, bleed), (bleed + width - 1, bleed, 1, height))
    for step in range(bleed):
        sheet.blit(sheet, (0, step), (0, bleed, sheet.width, 1))
        sheet.blit(sheet, (0, bleed + height + step), (0, bleed + height - 1, sheet.width, 1))
    return sheet


def _painted(side: Side, width: int, detailed: bool, rounded: bool = True) -> Surface:
    painter = Painter(working_width(width), 200 * shape_of(side), rounded, shown_at=width)
    if isinstance(side, Back):
        _paint_back(painter, side)
    elif isinstance(side, DecktetCard):
        stock_cards.paint_decktet(painter, side, detailed)
    elif isinstance(side, OwnCard):
        own_cards.paint(painter, side, detailed)
    elif isinstance(side, Card):
        stock_cards.paint_standard(painter, side, detailed)
    return painter.card


def _paint_back(painter: Painter, back: Back) -> None:
    plain, middle = False, painter.height / 2
    if not (back.design.startswith("picture:") and painter.cover_with(back.design, crop=True)):
        design = back.design if _is_drawn(back.design) else "players"
        plain = back.number is not None and _is_drawn(f"{design}-plain")
        painter.lay_back(f"backs/{design}{'-plain' * plain}")
    if back.number is not None:
        if not plain:
            painter.plate(100, middle, 156, 156, 78, theme.INK)
        painter.text(str(back.number), Style("bold", 112 if back.number < 10 else 88), 100, middle)


def _is_drawn(design: str) -> bool:
    return design.replace("-", "").isalpha() and (art.ASSETS / "art" / "backs" / f"{design}.svg").is_file()


def draw(canvas: Canvas, side: Side, centre: Point, width: float, detailed: bool = False) -> None:
    """For a card or a token that is only a picture, and never moves."""
    pixels = max(1, round(width * canvas.scale))
    canvas.put_later(pixels_of(side, pixels), centre, picture_of, side, pixels, detailed)


def inches_of(side: Side) -> tuple[float, float]:
    return INCHES[side.size if isinstance(side, OwnCard | Back) else "poker"]


def shape_of(side: Side) -> float:
    """Its height, in widths."""
    width, height = inches_of(side)
    return 1 if isinstance(side, Token) else height / width


def pixels_of(side: Side, width: int) -> art.Size:
    return width, round(width * shape_of(side))


def back_of(side: Side) -> Side:
    """How it looks as it leaves a face-down pile, and on paper."""
    if isinstance(side, OwnCard):
        return Back(side.back or "players", size=side.size)
    if isinstance(side, Card):
        return Back("players")
    return Back("decktet") if isinstance(side, DecktetCard) else side


def described(side: Side) -> tuple[str, str] | None:
    """A heading and a line for a card that does not explain itself."""
    if isinstance(side, OwnCard):
        return (markup.plain(side.name), markup.plain(side.text)) if side.text else None
    return stock_cards.described(side) if isinstance(side, DecktetCard) else None
