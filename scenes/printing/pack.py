"""A pack: any deck as it is printed or exported, and the picture of each side."""

import os
import re
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

import msgspec
from pygame import Surface

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.own_cards import OwnCard
from game.core.words import capitalised
from game.files.decks import DeckFile
from game.free.decks import STOCK_DECKS, Deck, Face
from scenes.cards import faces, markup, own_cards, stock_cards
from scenes.cards.faces import Back, Side

DPI = 300
BLEED = 1 / 8
"""In inches."""
Job: TypeAlias = Generator[float, None, str]
"""Work in short steps, each of which gives the share that is done. It ends with what to tell the user.

It draws cards, which only the window's own thread may do. If it is closed early, it leaves nothing behind.
"""
_DECKTET_CREDIT = (
    "The Decktet is by P.D. Magnus, and Epic by Jens Alfke. These pictures are Taletop’s. "
    "Licence: CC BY-NC-SA 3.0, creativecommons.org/licenses/by-nc-sa/3.0"
)
_LONGEST_SLUG = 60
"""In bytes. Two must fit in a file's name."""


class Pack(NamedTuple):
    name: str
    origin: str
    """What tells this deck from any other, however its cards change."""
    copies: Mapping[Face, int]
    warnings: tuple[str, ...] = ()
    credit: str = ""
    path: Path | None = None

    def faults(self) -> Iterator[str]:
        """The reader's warnings, and whatever a card cannot show."""
        yield from self.warnings
        for number, card in enumerate(self.copies, 1):
            if isinstance(card, OwnCard):
                yield from (f"{card.name or f'Card {number}'}: {fault}" for fault in own_cards.faults(card))


def pack_of(deck: Deck | DeckFile) -> Pack:
    if isinstance(deck, DeckFile):
        origin = f"{os.path.realpath(deck.path)}\n{deck.sheet or ''}"
        return Pack(deck.name, origin, Counter(deck.cards), deck.warnings, path=deck.path)
    if deck.kind in ("decktet", "extended"):
        return Pack("Decktet", "decktet", Counter(STOCK_DECKS["extended"].faces), credit=_DECKTET_CREDIT)
    return Pack(deck.name, f"{deck.kind}\n{deck.name}", Counter(deck.faces))


def picture_of(side: Side, bleed: bool) -> Surface:
    """At 300 dpi."""
    width, height = (round(DPI * inches) for inches in faces.inches_of(side))
    if not bleed:
        return faces.printed(side, (width, height))
    both = round(2 * BLEED * DPI)  # an odd number of pixels, so one side has half a pixel more
    return faces.printed(side, (width, height), (both + 1) // 2).subsurface(0, 0, width + both, height + both)


def own_picture(side: Side) -> str:
    """The key of the user's picture on it, if it has one."""
    if isinstance(side, Back):
        return side.design if side.design.startswith("picture:") else ""
    return side.image if isinstance(side, OwnCard) else ""


def digest(side: Side) -> str:
    """It changes with what the side shows, and not with its number of copies or its other side."""
    shown: object = side
    if isinstance(side, OwnCard):
        cells = [cell for cell in side.cells if cell.text and cell.role not in ("count", "image", "back")]
        shown = side.name, side.text, side.rank, side.suit, side.colour, cells, side.image, side.whole_face, side.size
    return sha256(msgspec.json.encode(shown)).hexdigest()[:20]


def name_of(card: Face) -> str:
    if isinstance(card, Card) and card.is_joker:
        return f"{card.suit.title()} Joker"
    return markup.plain(card.name) if isinstance(card, OwnCard) else capitalised(card.name)


def text_of(card: Face) -> str:
    """All else that can be read on it."""
    if isinstance(card, DecktetCard):
        return "\n".join(stock_cards.described(card))
    if isinstance(card, Card):
        return ""
    told = ("name", "text", "count", "image", "back")
    others = [f"{cell.heading}: {markup.plain(cell.text)}" for cell in card.cells if cell.text and cell.role not in told]
    return "\n".join(filter(None, [markup.plain(card.text), *others]))


def slug(name: str) -> str:
    """Letters, digits and hyphens, which any system takes in a file's name. It may be empty."""
    words = "-".join(re.findall(r"[^\W_]+", normalize("NFC", name.lower())))
    return words.encode()[:_LONGEST_SLUG].decode(errors="ignore").strip("-")
