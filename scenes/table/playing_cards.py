"""The faces of the standard deck."""

import pygame

from game.core.cards import ACE, JACK, Card
from scenes.table.painter import Painter
from scenes.ui import art, theme
from scenes.ui.theme import Style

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


def paint(painter: Painter, card: Card, detailed: bool) -> None:
    if card.is_joker or card.rank >= JACK or (card.rank == ACE and detailed):
        _picture_card(painter, card, detailed)
    elif detailed:
        _pip_card(painter, card)
    else:
        rank = _rank(card)
        painter.text(rank, Style("bold", 132, _ink(card)), 56 if len(rank) == 1 else 82, 68)
        painter.drawing(f"suits/{card.suit}", 120, 192, 128)


def _pip_card(painter: Painter, card: Card) -> None:
    for _corner in range(2):
        painter.text(_rank(card), Style("bold", 46, _ink(card)), 29 + 3 * (card.rank == 10), 33)
        painter.drawing(f"suits/{card.suit}", 27, 74, 27)
        painter.turn_round()
    pip = art.drawing(f"suits/{card.suit}", painter.size(41, 41))
    for across, y in _PIPS[card.rank]:
        for x in across:
            painter.put(pygame.transform.rotate(pip, 180) if y > 140 else pip, x, y)


def _picture_card(painter: Painter, card: Card, detailed: bool) -> None:
    name = "joker" if card.is_joker else f"{card.rank_name.lower()}-{'red' if card.is_red else 'black'}"
    painter.put(art.clipped(art.drawing(f"courts/{name}", painter.size(180, 260)), 8 * painter.zoom), 100, 140)
    if card.rank == ACE:
        painter.drawing(f"suits/{card.suit}", 118, 142, 92)
    width, height = (56, 104) if detailed else (92, 160)
    if card.is_joker:
        height = 196 if detailed else 84
    painter.plate(4 + width / 2, 4 + height / 2, width, height, 10)
    x = 3 + width / 2
    if not card.is_joker:
        painter.text(_rank(card), Style("bold", width * 0.98, _ink(card)), x, height * 0.29)
        painter.drawing(f"suits/{card.suit}", x, height * 0.79, width * 0.66)
        return
    painter.drawing("icons/star", x, x, width * 0.7, theme.VIOLET)
    if detailed:
        for index, letter in enumerate("JOKER"):
            painter.text(letter, Style("title", 27, theme.VIOLET), x, 70 + index * 27)
    else:
        painter.plate(100, 243, 188, 62, 8, "#efe0c0")
        painter.text("Joker", Style("bold", 66, theme.VIOLET), 100, 240)


def _rank(card: Card) -> str:
    return card.rank_name if card.rank_name.isdigit() else card.rank_name[0]


def _ink(card: Card) -> str:
    return _RED if card.is_red else _BLACK
