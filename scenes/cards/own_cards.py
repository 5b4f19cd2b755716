"""The faces of a designer's own cards. Each gets a landscape in its colour, made from its name."""

import zlib

from pygame import Color, Surface

from game.core.cards import SUITS
from game.core.chance import Chance
from game.core.decktet import OPPOSITE
from game.core.own_cards import COLOURS, OwnCard
from game.files import pictures
from scenes.cards.painter import CREAM, Painter
from scenes.render import art, text, theme
from scenes.render.theme import Style

_INK = "#2a1f38"
_WIDTH = 186
_HUES = [colour for name, colour in COLOURS.items() if name not in ("grey", "black", "white")]
_MARKS = {suit.removesuffix("s"): f"suits/{suit}" for suit in (*SUITS, *OPPOSITE)} | {"leaf": "suits/leaves"}
_ICONS = ("bolt", "book", "bow", "drop", "eye", "feather", "flag", "flame", "shield", "skull", "star", "sword")
_MARKS |= {icon: f"icons/{icon}" for icon in _ICONS}


def faults(card: OwnCard) -> list[str]:
    """What its face and back cannot show, as sentences that do not name the card. It needs no window."""
    return [
        f"Its {side} is missing."
        for side, key in (("picture", card.image), ("back", card.back))
        if key and not pictures.has(key)
    ]


def paint(painter: Painter, card: OwnCard, detailed: bool) -> None:
    if card.whole_face and painter.cover_with(card.image):
        return
    colour = card.colour or _HUES[zlib.crc32((card.suit or card.name).encode()) % len(_HUES)]
    height = 206 if not card.text else 136 if len(card.text) < 90 else 112
    painter.plate(100, 140, 194, 274, 11, "#f3e6c8")
    painter.put(art.clipped(_landscape(painter, card, colour, height), 8 * painter.zoom), 100, 7 + height / 2)
    mark, dark = _MARKS.get(card.suit.lower().removesuffix("s")), _mixed(colour, theme.INK, 0.45)
    _paint_mark(painter, mark, card.name, dark, 116, 7 + height * 0.42, height * 0.36)
    if card.rank or card.suit:
        _paint_tab(painter, card, mark, dark)
    if card.suit:
        suit, style = text.fitted(card.suit, Style("bold", 19 if detailed else 24, CREAM), 170, smallest=0.6)
        painter.text(suit, style, 100, height - 8)
    name = Style("title", 25, _INK) if detailed else Style("bold", 34, _INK)
    if not card.text:
        painter.paragraph(card.name, name, 244, 180, 60)
        return
    painter.paragraph(card.name, name, height + 29, 182, 42)
    painter.plate(100, height + 51, 120, 2, 1, colour)
    painter.paragraph(card.text, Style("body", 20, _INK), (height + 55 + 274) / 2, 178, 274 - height - 55)


def _paint_tab(painter: Painter, card: OwnCard, mark: str | None, ink: str) -> None:
    height = 8 + 48 * bool(card.rank) + 44 * bool(card.suit)
    painter.plate(31, 3 + height / 2, 56, height, 11)
    if card.rank:
        painter.text(*text.fitted(card.rank, Style("bold", 54, _INK), 48, smallest=0.25), 31, 30)
    if card.suit:
        _paint_mark(painter, mark, card.suit, ink, 31, height - 23, 36)


def _paint_mark(painter: Painter, mark: str | None, word: str, ink: str, x: float, y: float, size: float) -> None:
    """A suit's own mark, or else an initial."""
    if mark:
        painter.drawing(mark, x, y, size, ink if mark.startswith("icons") else None)
    else:
        initial = (word.removeprefix("The ").removeprefix("the ") or word)[:1].upper()
        painter.text(initial, Style("title", round(size * 1.05), ink), x, y + size * 0.04)


def _landscape(painter: Painter, card: OwnCard, colour: str, height: float) -> Surface:
    chance = Chance(zlib.crc32(card.name.encode()))
    parts = [
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height * 0.8}">'
        f'<stop offset="0" stop-color="{_mixed(colour, theme.INK, 0.2)}"/>'
        f'<stop offset="1" stop-color="{_mixed(colour, "#ffe6b8", 0.7)}"/></linearGradient></defs>'
        f'<rect width="{_WIDTH}" height="{height}" fill="url(#g)"/>',
        *(
            f'<circle cx="{chance.below(_WIDTH)}" cy="{chance.below(50)}" r="0.9" fill="#ffffff" opacity="0.7"/>'
            for _ in range(12)
        ),
        *(
            f'<circle cx="109" cy="{height * 0.42}" r="{height * radius}" fill="#fff6dc" opacity="{opacity}"/>'
            for radius, opacity in ((0.38, 0.12), (0.32, 0.2), (0.27, 1))
        ),
    ]
    for level, depth in ((0.74, 0.1), (0.8, 0.4), (0.86, 0.72)):
        ridge = "".join(f"L{x} {height * level - chance.below(16)}" for x in range(0, _WIDTH + 20, 20))
        parts.append(f'<path d="M0 {height}{ridge}V{height}Z" fill="{_mixed(colour, theme.INK, depth)}"/>')
    return art.svg("".join(parts), painter.size(_WIDTH, height), (_WIDTH, height))


def _mixed(colour: str, other: str, share: float) -> str:
    mixed = Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
