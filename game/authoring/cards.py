"""Cards as an author's rules hold them, and the three decks that they come from."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.authoring.faults import Mistake, unknown
from game.core import cards as standard
from game.core.decktet import BASIC_DECK, EXTENDED_DECK, DecktetCard
from game.core.own_cards import OwnCard
from game.core.rules import Source

Face = standard.Card | DecktetCard | OwnCard


class Card:
    """One kind of card. Its copies are this same object, so `==`, `in` and `count` do what one expects."""

    name: str
    _face: Face
    _number: int
    """Its place among the game's kinds of card, which is all that a state holds of it."""

    def __init__(self, face: Face, fields: dict[str, Any]) -> None:
        vars(self).update(fields, _face=face)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return "<card>"

    def __setattr__(self, name: str, value: object) -> None:
        raise Mistake("A card never changes. Keep what changes in a counter, or move the card to another zone.")

    def _lacking(self, name: str) -> str:
        return unknown("field of a card", name, (each for each in vars(self) if not each.startswith("_")))

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...


@dataclass
class Reading:
    """The folder whose rules.py is being run, and what that has read so far."""

    source: Source
    files: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    decks: int = 0


reading: ContextVar[Reading] = ContextVar("reading")


def standard_deck(jokers: int = 0, aces_high: bool = False) -> list[Card]:
    """Each card has a `rank` from 1 to 13, a `rank_name`, a `suit` and a `colour`. A high Ace is 14, and a Joker 0."""

    def card(face: standard.Card) -> Card:
        rank = standard.KING + 1 if aces_high and face.rank == standard.ACE else face.rank
        suit, colour = "" if face.is_joker else face.suit, "red" if face.is_red else "black"
        fields = {"name": face.name, "rank": rank, "rank_name": face.rank_name, "suit": suit, "colour": colour}
        return Card(face, fields)

    *suited, red, black = map(card, standard.STANDARD_DECK)
    suited.sort(key=lambda each: (standard.SUITS.index(each.suit), each.rank))
    return [*suited, *((red, black)[index % 2] for index in range(jokers))]


def decktet(extended: bool = False) -> list[Card]:
    """Each card has a `rank` from 1 to 10, its `suits` and a `kind`."""
    faces = EXTENDED_DECK if extended else BASIC_DECK
    return [Card(it, {"name": it.name, "rank": it.rank, "suits": it.suits, "kind": it.kind}) for it in faces]


def spreadsheet(file: str, sheet: str | None = None, **types: type) -> list[Card]:
    """Every copy of every card in a deck file beside rules.py. Each column is a field, of the type that is given."""
    from game.authoring.columns import fields_of  # only now, since the readers of spreadsheets are slow to load
    from game.files.decks import Choices, read_deck

    now = reading.get(None)
    if now is None:
        raise Mistake("Read a spreadsheet once, where the game says `cards = ...`, and not during play.")
    path = (now.source.deck if now.decks == 0 else None) or now.source.folder / file
    now.files.append(path)
    now.decks += 1
    deck = read_deck(path, Choices(sheet=sheet))
    now.files += deck.files
    now.warnings += deck.warnings
    kinds = [Card(entry.card, fields) for entry, fields in zip(deck.entries, fields_of(deck, types), strict=True)]
    return [kinds[index] for index in deck.order]
