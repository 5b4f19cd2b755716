"""The faces of a designer's own cards, and what they cannot show."""

import re

import pygame
from pygame import Color, FRect, Surface

from game.core.own_cards import OwnCard
from game.core.words import listed
from scenes.cards import scenery, symbols
from scenes.cards.layout import Layout, is_pale, layout_of, printed_cells
from scenes.cards.painter import CREAM, Painter, mixed, round_off
from scenes.render import art, fonts, own_pictures, theme

_GILT = "#e0b468"
_LETTERS_NAMED = 6


def faults(card: OwnCard) -> list[str]:
    """What its face and back cannot show, as sentences that do not name the card. It needs no window."""
    sides = (("picture", card.image), ("back", card.back))
    found = [f"Its {side} is {trouble}." for side, key in sides if key and (trouble := own_pictures.trouble_with(key))]
    if is_all_picture(card):
        return found
    layout = layout_of(card)
    if layout.title.cut:
        found.append("Its name is too long to fit, and is cut short.")
    if layout.body.cut:
        found.append("Its text is too long to fit, and is cut short.")
    if lacking := fonts.missing("".join(cell.heading + cell.text for cell in printed_cells(card))):
        letters = [*lacking[:_LETTERS_NAMED], *["more"] * (len(lacking) > _LETTERS_NAMED)]
        found.append(f"No font on this computer has {listed(letters)}.")
    return found


def try_pictures(card: OwnCard) -> None:
    """Decode them, which is slow, so that `faults` knows of any damage."""
    for key in filter(None, (card.image, card.back)):
        own_pictures.at_least(key, 1)


def is_all_picture(card: OwnCard) -> bool:
    return card.whole_face and bool(card.image) and not own_pictures.trouble_with(card.image)


def paint(painter: Painter, card: OwnCard, detailed: bool) -> None:
    if card.whole_face and painter.cover_with(card.image):
        return
    layout = layout_of(card, detailed)
    colour = layout.colours[0]
    _paint_frame(painter, layout)
    layout.title.paint(painter, layout.title_box)
    if layout.art.height > 14:
        _paint_art(painter, card, layout.art, layout.colours[1])
    if layout.page.height:
        painter.plate(*layout.page.center, *layout.page.size, 5, CREAM, _GILT)
    _paint_rows(painter, layout)
    layout.body.paint(painter, layout.body_box, 0 if layout.body.is_prose else 0.5)
    if layout.type_line.lines:
        painter.plate(*layout.ribbon.center, *layout.ribbon.size, 8, mixed(colour, theme.INK, 0.68), _GILT)
        layout.type_line.paint(painter, layout.ribbon.move(0, -0.4))
    for badge, (x, y) in layout.badges:
        badge.paint(painter, x, y, colour)


def _paint_frame(painter: Painter, layout: Layout) -> None:
    corners, pale = Surface((2, 2), pygame.SRCALPHA), is_pale(layout.colours[0])
    for x, colour in enumerate(layout.colours):
        for y, depth in enumerate((0, 0.2) if pale else (0.6, 0.7) if is_pale(colour) else (0.36, 0.62)):
            corners.set_at((x, y), mixed(colour, theme.INK, depth))
    frame = pygame.transform.smoothscale(corners, painter.size(188, painter.height - 12))
    painter.put(round_off(frame, 9 * painter.zoom), 100, painter.height / 2)


def _paint_art(painter: Painter, card: OwnCard, rect: FRect, colour: str) -> None:
    size, colour = painter.size(*rect.size), mixed(colour, theme.INK, 0.35 * is_pale(colour))
    own = own_pictures.at_least(card.image, painter.card.width) if card.image else None
    if own and not own_pictures.is_cut_out(own):
        picture = own_pictures.filling(own, size, above=0.35)
    else:
        words = re.findall(r"\w+", f"{card.name} {card.suit}") if rect.height > 40 and not own else []
        emblem = next(filter(None, map(symbols.named, words)), None)
        seed = card.name or "".join(cell.text for cell in printed_cells(card))
        picture = scenery.landscape(seed, colour, rect.size, size, emblem=bool(emblem))
        if own:
            if Color(pygame.transform.average_color(own, consider_alpha=True)).grayscale().r < 128:
                picture.blit(art.plate(size, 0, theme.faded(CREAM, 0.6)))
            inset = own_pictures.within(own, painter.size(rect.width - 8, rect.height - 12))
            picture.blit(inset, inset.get_rect(center=picture.get_rect().center))
        elif emblem:
            x, y, radius = scenery.disc_of(rect.size)
            tint = mixed(colour, theme.INK, 0.5) if emblem.drawing.startswith("icons") else None
            mark = art.drawing(emblem.drawing, painter.size(radius * 1.3, radius * 1.3), tint)
            picture.blit(mark, mark.get_rect(center=painter.size(x, y)))
    painter.put(round_off(picture, 5 * painter.zoom), *rect.center)
    painter.plate(*rect.center, *rect.size, 5, None, _GILT)


def _paint_rows(painter: Painter, layout: Layout) -> None:
    marks = [symbols.named(cell.heading) for cell, *_ in layout.rows]
    if 2 * marks.count(None) > len(marks):
        marks = [None] * len(marks)
    for index, (_, heading, value, rect) in enumerate(layout.rows):
        if index % 2 == 0:
            painter.plate(*rect.center, *rect.size, 3, theme.faded(layout.colours[0], 0.13))
        if mark := marks[index]:
            mark.paint(painter, rect.left + 12, rect.centery, min(16, rect.height * 0.75))
        inner = rect.inflate(-12, 0)
        heading.paint(painter, FRect(inner.left + 18 * any(marks), inner.top, heading.width, inner.height))
        value.paint(painter, inner, align=1)
