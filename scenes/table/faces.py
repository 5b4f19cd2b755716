"""Paints a playing card, or a card back, at any size. Measures are on a 200x280 card."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.cards import ACE, JACK, Card
from scenes.ui import art, fonts, theme
from scenes.ui.theme import Style

DETAILED_FROM = 130
"""A card narrower than this on the table shows one huge rank and one pip."""
_RED, _BLACK = "#b82e3c", "#2a1f38"
_SIDES, _MIDDLE = (68, 132), (100,)
_PIPS: dict[int, list[tuple[tuple[int, ...], int]]] = {
    2: [(_MIDDLE, 62), (_MIDDLE, 218)],
    3: [(_MIDDLE, 62), (_MIDDLE, 140), (_MIDDLE, 218)],
    4: [(_SIDES, 62), (_SIDES, 218)],
    5: [(_SIDES, 62), (_MIDDLE, 140), (_SIDES, 218)],
    6: [(_SIDES, 62), (_SIDES, 140), (_SIDES, 218)],
    7: [(_SIDES, 62), (_MIDDLE, 101), (_SIDES, 140), (_SIDES, 218)],
    8: [(_SIDES, 62), (_MIDDLE, 101), (_SIDES, 140), (_MIDDLE, 179), (_SIDES, 218)],
    9: [(_SIDES, 62), (_SIDES, 114), (_MIDDLE, 140), (_SIDES, 166), (_SIDES, 218)],
    10: [(_SIDES, 62), (_MIDDLE, 88), (_SIDES, 114), (_SIDES, 166), (_MIDDLE, 192), (_SIDES, 218)],
}
_STOCK = (
    '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="280">'
    '<stop offset="0" stop-color="#fbf2dc"/><stop offset="1" stop-color="#ead9b6"/></linearGradient></defs>'
    '<rect width="200" height="280" rx="14" fill="url(#g)"/>'
    '<rect x="8" y="8" width="184" height="264" rx="8" fill="none" stroke="#b08d57" stroke-opacity="0.45" '
    'stroke-width="1.5"/>'
)


class Back(NamedTuple):
    design: str
    number: int | None = None


Side = Card | Back


@lru_cache(maxsize=192)
def picture_of(side: Side, width: int, detailed: bool) -> Surface:
    painter = _Painter(width * 2 if width < 260 else width)
    if isinstance(side, Back):
        painter.back(side)
    elif side.is_joker or side.rank >= JACK or (side.rank == ACE and detailed):
        painter.picture_card(side, detailed)
    elif detailed:
        painter.pip_card(side)
    else:
        painter.small_card(side)
    return pygame.transform.smoothscale(painter.card, (width, round(width * 1.4)))


class _Painter:
    def __init__(self, width: int) -> None:
        self.zoom = width / 200
        self.card = art.svg(_STOCK, self._size(200, 280), (200, 280))

    def back(self, back: Back) -> None:
        design = back.design if back.number is None else f"{back.design}-plain"
        self.card = art.drawing(f"backs/{design}", self._size(200, 280)).copy()
        if back.number is not None:
            self._text(str(back.number), Style("bold", 112 if back.number < 10 else 88), 100, 140)

    def small_card(self, card: Card) -> None:
        rank = _rank(card)
        self._text(rank, Style("bold", 132, _ink(card)), 56 if len(rank) == 1 else 82, 68)
        self._pip(card, 120, 192, 128)

    def pip_card(self, card: Card) -> None:
        for _corner in range(2):
            self._text(_rank(card), Style("bold", 46, _ink(card)), 29 + 3 * (card.rank == 10), 33)
            self._pip(card, 27, 74, 27)
            self.card = pygame.transform.rotate(self.card, 180)
        for across, y in _PIPS[card.rank]:
            for x in across:
                self._pip(card, x, y, 41, upside_down=y > 140)

    def picture_card(self, card: Card, detailed: bool) -> None:
        name = "joker" if card.is_joker else f"{card.rank_name.lower()}-{'red' if card.is_red else 'black'}"
        self._put(art.clipped(art.drawing(f"courts/{name}", self._size(180, 260)), 8 * self.zoom), 100, 140)
        if card.rank == ACE:
            self._pip(card, 118, 142, 92)
        width, height = (56, 104) if detailed else (92, 160)
        if card.is_joker:
            height = 196 if detailed else 84
        self._put(art.plate(self._size(width, height), 10 * self.zoom, "#f9efd8"), 4 + width / 2, 4 + height / 2)
        x = 3 + width / 2
        if not card.is_joker:
            self._text(_rank(card), Style("bold", width * 0.98, _ink(card)), x, height * 0.29)
            self._pip(card, x, height * 0.79, width * 0.66)
            return
        self._put(art.drawing("icons/star", self._size(width * 0.7, width * 0.7), theme.VIOLET), x, x)
        if detailed:
            for index, letter in enumerate("JOKER"):
                self._text(letter, Style("title", 27, theme.VIOLET), x, 70 + index * 27)
        else:
            self._put(art.plate(self._size(188, 62), 8 * self.zoom, "#efe0c0"), 100, 243)
            self._text("Joker", Style("bold", 66, theme.VIOLET), 100, 240)

    def _pip(self, card: Card, x: float, y: float, size: float, upside_down: bool = False) -> None:
        pip = art.drawing(f"suits/{card.suit}", self._size(size, size))
        self._put(pygame.transform.rotate(pip, 180) if upside_down else pip, x, y)

    def _text(self, words: str, style: Style, x: float, y: float) -> None:
        self._put(fonts.picture_of(words, style, self.zoom), x, y)

    def _put(self, picture: Surface, x: float, y: float) -> None:
        self.card.blit(picture, picture.get_rect(center=(round(x * self.zoom), round(y * self.zoom))))

    def _size(self, width: float, height: float) -> art.Size:
        return max(1, round(width * self.zoom)), max(1, round(height * self.zoom))


def _rank(card: Card) -> str:
    return card.rank_name if card.rank_name.isdigit() else card.rank_name[0]


def _ink(card: Card) -> str:
    return _RED if card.is_red else _BLACK
