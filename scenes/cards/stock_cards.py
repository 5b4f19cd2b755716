"""The faces of the standard deck and of the Decktet."""

import pygame

from game.core.cards import ACE, JACK, Card
from game.core.decktet import CROWN, RANK_NAMES, DecktetCard
from game.core.words import capitalised, listed
from scenes.cards.painter import Painter
from scenes.render import art, text, theme
from scenes.render.theme import Style

_RED, _INK = "#b82e3c", "#2a1f38"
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
_TAB = (58, 158)
_CLEAR_OF_THE_CUT = 5
"""In print, this keeps a rank and its suits over 1/8 inch from the edge."""
# A hollow dot is a Location and a solid one an Event.
_DOTS = {"Location": [False], "Event": [True], "Special": [False, True]}


def paint_standard(painter: Painter, card: Card, detailed: bool) -> None:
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
    return _RED if card.is_red else _INK


def paint_decktet(painter: Painter, card: DecktetCard, detailed: bool) -> None:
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
    inset = 0 if painter.rounded else _CLEAR_OF_THE_CUT
    width, height, x = _TAB[0] + inset, height + inset, 31 + inset
    painter.plate(3 + width / 2, 3 + height / 2, width, height, 11)
    if card.rank >= CROWN:
        painter.drawing(f"suits/{RANK_NAMES[card.rank].lower()}", x, 34 + inset, 46)
    else:
        painter.text("A" if card.kind == "Ace" else str(card.rank), Style("bold", 62, _INK), x, 32 + inset)
    for index, suit in enumerate(card.suits):
        painter.drawing(f"suits/{suit}", x, 85 + inset + 46 * index, 46)


def described(card: DecktetCard) -> tuple[str, str]:
    if card.kind in ("Ace", ""):
        return capitalised(card.name), card.meaning
    rank = RANK_NAMES.get(card.rank, card.rank)
    kind = "Location and Event" if card.kind == "Special" else card.kind
    return f"{capitalised(card.name)} · {rank} of {listed(suit.title() for suit in card.suits)} · {kind}", card.meaning
