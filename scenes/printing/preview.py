"""A page as a picture in the window."""

import pygame
from pygame import FRect, Surface

from scenes.cards import faces
from scenes.cards.faces import Side
from scenes.printing.grid import INCH, PAPERS
from scenes.printing.pack import BLEED
from scenes.printing.pages import NOTE_SIZE, Note, Options, Page
from scenes.render import fonts, theme
from scenes.render.boxes import around, box
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.render.theme import Style

_NOTE = Style("body", NOTE_SIZE * 1.15, theme.INK)


def draw_page(canvas: Canvas, page: Page, options: Options, room: FRect) -> None:
    paper = PAPERS[options.paper]
    zoom = min(room.width / paper[0], room.height / paper[1]) * canvas.scale
    picture = Surface((round(paper[0] * zoom), round(paper[1] * zoom)))
    picture.fill("white")
    for side, rect, turn in page.cards:
        left, top, right, bottom = (round(zoom * edge) for edge in (*rect.topleft, *rect.bottomright))
        card = pygame.transform.rotate(_small(side, zoom, options.bleed), turn)
        picture.blit(pygame.transform.smoothscale(card, (right - left, bottom - top)), (left, top))
    for line in page.lines:
        picture.fill(theme.INK, around([(round(x * zoom), round(y * zoom)) for x, y in line]))
    for note in page.notes:
        _write(picture, note, zoom)
    canvas.put(picture, room.center)


@cached_surface
def _small(side: Side, zoom: float, bleed: bool) -> Surface:
    width, height = (max(1, round(inches * INCH * zoom)) for inches in faces.inches_of(side))
    return faces.printed(side, (width, height), round(BLEED * INCH * zoom) * bleed)


def _write(picture: Surface, note: Note, zoom: float) -> None:
    words, (x, y), drop = fonts.picture_of(note.words, _NOTE, zoom), note.at, _NOTE.size / 3
    if note.upwards:
        words = pygame.transform.rotate(words, 90)
        picture.blit(words, box(words.size, "bottomright", ((x + drop) * zoom, y * zoom)))
    else:
        picture.blit(words, box(words.size, "bottomleft", (x * zoom, (y + drop) * zoom)))
