"""The decks that can be brought to the table: the stock ones, and a designer's own."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.core.cards import STANDARD_DECK, Card
from game.core.decktet import BASIC_DECK, EXTENDED_DECK, DecktetCard
from game.core.own_cards import OwnCard
from game.files.decks import LARGEST_DECK, LONGEST_NAME, DeckFile

Face = Card | DecktetCard | OwnCard
_OWN_BACKS = ("guide", "secret", "fate")


class Stock(NamedTuple):
    name: str
    faces: Sequence[Face]
    back: str


STOCK = {
    "standard": Stock("Standard deck", [card for card in STANDARD_DECK if not card.is_joker], "players"),
    "jokers": Stock("Standard with Jokers", STANDARD_DECK, "players"),
    "decktet": Stock("Decktet", BASIC_DECK, "decktet"),
    "extended": Stock("Extended Decktet", EXTENDED_DECK, "decktet"),
}


class Deck(Struct, frozen=True):
    """One of the stock decks, or a designer's `own` cards."""

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    kind: Literal["standard", "jokers", "decktet", "extended", "own"] = "own"
    own: Annotated[tuple[OwnCard, ...], Meta(max_length=LARGEST_DECK)] = ()
    source: str = ""
    """A token for the file that it follows. Only the computer on which that was chosen knows its path."""

    @property
    def faces(self) -> Sequence[Face]:
        return self.own if self.kind == "own" else STOCK[self.kind].faces


def plain_back(deck: Deck, number: int) -> str:
    """That of any of its cards with no back of its own."""
    return STOCK[deck.kind].back if deck.kind in STOCK else _OWN_BACKS[number % len(_OWN_BACKS)]


def deck_of(file: DeckFile, source: str = "") -> Deck:
    return Deck(file.name, own=file.cards, source=source)


STOCK_DECKS = {kind: Deck(stock.name, kind) for kind, stock in STOCK.items()}  # type: ignore[arg-type]
