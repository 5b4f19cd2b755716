"""Cards as an author's rules hold them, and the three decks that they come from."""

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from game.authoring.faults import Mistake, unknown
from game.core import cards as standard
from game.core.decktet import BASIC_DECK, EXTENDED_DECK, DecktetCard
from game.core.own_cards import OwnCard, Size
from game.core.rules import Source
from game.core.words import listed

Face = standard.Card | DecktetCard | OwnCard


class Card:
    """One kind of card. Its copies are this same object, so `==`, `in` and `count` do what one expects."""

    name: str
    _face: Face
    _as_read: Face
    """With the cells that its face leaves out."""
    _number: int
    """Its place among the game's kinds of card, which is all that a state holds of it."""

    def __init__(self, face: Face, fields: dict[str, Any], printed: Face | None = None) -> None:
        object.__setattr__(self, "__dict__", fields | {"_face": printed or face, "_as_read": face})

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return "<card>"

    def __setattr__(self, name: str, value: object) -> None:
        raise Mistake("A card never changes. Keep what changes in a counter, or move the card to another zone.")

    def __eq__(self, other: object) -> bool:
        if other and type(other) in (str, int):
            raise Mistake(f"A card is never equal to {other!r}. Compare one of its fields: {self._fields()}.")
        return self is other

    __hash__ = object.__hash__

    def __lt__(self, other: object) -> bool:
        example = "max(cards, key=lambda card: card.rank)"
        raise Mistake(f"Cards have no order of their own. Compare a field, as in one.rank > other.rank or {example}.")

    __gt__ = __le__ = __ge__ = __lt__

    def _names(self) -> list[str]:
        return [name for name in vars(self) if name not in ("_face", "_as_read", "_number")]

    def _fields(self) -> str:
        return listed((f"card.{name}" for name in self._names()), "or")

    def _lacking(self, name: str) -> str:
        return unknown("field of a card", name, self._names())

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


def spreadsheet(
    file: str, sheet: str | None = None, *, size: Any = None, hide: Sequence[str] | type = (), **types: type
) -> list[Card]:
    """Every copy of every card in a deck file beside rules.py. Each column is a field, of the type that is given.

    The columns in `hide` are for the code alone, and are left off the faces.
    """
    from game.authoring.columns import faces_of, fields_of  # only now, since readers of spreadsheets are slow to load
    from game.files.decks import SUFFIXES, Choices, read_deck

    now = reading.get(None)
    if now is None:
        raise Mistake("Read a spreadsheet once, where the game says `cards = ...`, and not during play.")
    if isinstance(size, type):  # a column may be headed Size, or Hide
        types["size"], size = size, None
    if isinstance(hide, type):
        types["hide"], hide = hide, ()
    if size not in (None, *get_args(Size)):
        raise Mistake(f"size can be {listed(map(repr, get_args(Size)), 'or')}, and not {size!r}.")
    path = (now.source.deck if now.decks == 0 else None) or now.source.folder / file
    now.files.append(path)
    now.decks += 1
    if not path.exists() and path == now.source.folder / file:
        beside = sorted(it.name for it in now.source.folder.iterdir() if it.suffix.lower() in SUFFIXES)
        raise Mistake(unknown("deck file", str(file), beside))
    deck = read_deck(path, Choices(sheet=sheet, size=size))
    now.files += deck.files
    read, doubts = fields_of(deck, types)
    if deck.questions:
        doubts.append(f"If {deck.questions[0].heading} is the number of copies of each card, head that column Count.")
    now.warnings += [f"{path.name}: {warning}" for warning in (*deck.warnings, *doubts)]
    faces = faces_of(deck, read, [hide] if isinstance(hide, str) else hide)
    kinds = [Card(entry.card, fields, face) for entry, fields, face in zip(deck.entries, read, faces, strict=True)]
    return [kinds[index] for index in deck.order]
