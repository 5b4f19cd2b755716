"""A pack: any deck as it is printed or exported."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import msgspec

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.own_cards import OwnCard
from game.core.words import capitalised
from game.files.decks import DeckFile, called
from game.free.decks import STOCK_DECKS, Deck, Face
from scenes.cards import markup, own_cards, stock_cards
from scenes.cards.faces import Back, Side

DPI = 300
BLEED = 1 / 8
"""In inches."""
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
    namesakes: int = 0
    """How many other decks of this name were in its folder first."""

    @property
    def prefix(self) -> str:
        """What the names of its files begin with."""
        return (slug(self.name) or "deck") + f"-{self.namesakes + 1}" * bool(self.namesakes)

    @property
    def mark(self) -> str:
        """Its origin, in a form that gives away no path."""
        return sha256(os.fsencode(self.origin)).hexdigest()[:12]

    def faults_of(self, side: Side) -> list[str]:
        """Whatever a card cannot show."""
        return [f"{called(side)}: {fault}" for fault in own_cards.faults(side)] if isinstance(side, OwnCard) else []


def pack_of(deck: Deck | DeckFile) -> Pack:
    if isinstance(deck, DeckFile):
        origin = f"{os.path.realpath(deck.path)}\n{deck.sheet or ''}"
        warnings = (*(question.text for question in deck.questions), *deck.warnings)
        return Pack(deck.name, origin, Counter(deck.cards), warnings, path=deck.path)
    if deck.kind in ("decktet", "extended"):
        return Pack("Decktet", "decktet", Counter(STOCK_DECKS["extended"].faces), credit=_DECKTET_CREDIT)
    return Pack(deck.name, f"{deck.kind}\n{deck.name}", Counter(deck.faces))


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
    others = [
        f"{cell.heading}: {markup.plain(cell.text)}" for cell in card.cells if cell.text and cell.role not in told
    ]
    return "\n".join(filter(None, [*map(markup.plain, card.text.splitlines()), *others]))


def slug(name: str) -> str:
    """Letters, digits and hyphens, which any system takes in a file's name. It may be empty."""
    words = "-".join(re.findall(r"[^\W_]+", normalize("NFC", name.lower())))
    return words.encode()[:_LONGEST_SLUG].decode(errors="ignore").strip("-")
