"""The faces of the Decktet."""

import pygame
from pygame import Surface

from game.core.decktet import CROWN, RANK_NAMES, DecktetCard
from game.core.words import capitalised, listed
from scenes.table.painter import CREAM, Painter
from scenes.ui import art, text
from scenes.ui.theme import Style

_INK = "#2a1f38"
_TAB = (58, 158)
# A hollow dot is a Location and a solid one an Event.
_DOTS = {"Location": [False], "Event": [True], "Special": [False, True]}


def paint(painter: Painter, card: DecktetCard, detailed: bool) -> None:
    scene = art.drawing(f"decktet/{card.key}", painter.size(186, 260.4)).subsurface((0, 0), painter.size(186, 222))
    painter.plate(100, 250, 192, 50, 10, "#efe0c0")
    painter.put(art.clipped(scene, 8 * painter.zoom), 100, 118)
    if card.suits:
        _paint_tab(painter, card, height=_TAB[1] + 46 * (len(card.suits) - 2))
    if dots := _DOTS.get(card.kind):
        painter.plate(100, 226, 16 + 24 * len(dots), 44, 16, "#efe0c0")
        for index, solid in enumerate(dots):
            x = 100 + 24 * (index - (len(dots) - 1) / 2)
            painter.plate(x, 220, 20, 20, 10, _INK)
            if not solid:
                painter.plate(x, 220, 13, 13, 6.5, "#efe0c0")
    title = card.title.removeprefix("Ace of ")
    style = Style("title", 30, _INK) if detailed else Style("bold", 38, _INK)
    # An Ace's name keeps clear of the strip that shows when the Oracle is fanned.
    x, width = (128, 124) if card.kind == "Ace" else (100, 184)
    painter.text(*text.fitted(title, style, width, smallest=0.5), x, 253)


def _paint_tab(painter: Painter, card: DecktetCard, height: float) -> None:
    painter.plate(3 + _TAB[0] / 2, 3 + height / 2, _TAB[0], height, 11)
    if card.rank >= CROWN:
        painter.drawing(f"suits/{RANK_NAMES[card.rank].lower()}", 31, 34, 46)
    else:
        painter.text("A" if card.kind == "Ace" else str(card.rank), Style("bold", 62, _INK), 31, 32)
    for index, suit in enumerate(card.suits):
        painter.drawing(f"suits/{suit}", 31, 85 + 46 * index, 46)


def tab(card: DecktetCard, width: int) -> Surface:
    painter = Painter(round(width * 2 * 200 / 62))
    painter.card.fill(CREAM)
    _paint_tab(painter, card, _TAB[1])
    cut = painter.card.subsurface((0, 0), painter.size(62, 162))
    return pygame.transform.smoothscale(art.clipped(cut, 10 * painter.zoom), (width, round(width * 162 / 62)))


def described(card: DecktetCard) -> tuple[str, str]:
    if card.kind in ("Ace", ""):
        return capitalised(card.name), card.meaning
    rank = RANK_NAMES.get(card.rank, card.rank)
    kind = "Location and Event" if card.kind == "Special" else card.kind
    return f"{capitalised(card.name)} · {rank} of {listed(suit.title() for suit in card.suits)} · {kind}", card.meaning
