"""What the reader is told about a deck, and what it gives back."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.core.own_cards import OwnCard, Role, Size
from game.files.decks.sheets import brief

LARGEST_DECK = 10_000
LONGEST_NAME = 40
"""Of a deck."""


class Choices(Struct, frozen=True, omit_defaults=True):
    """What the user has decided about one sheet. Whatever is left out is guessed."""

    sheet: str | None = None
    header: bool | None = None
    """Whether the first row holds headings."""
    roles: dict[str, Role] = {}
    """By `Column.heading`. Of two columns with the same role, the later entry has it."""
    size: Size | None = None
    whole_face: bool | None = None
    """Whether a card's picture is its whole face, and not its art."""
    back: str | None = None
    """A picture in the deck's folder, for cards that name no back of their own. Empty for none."""


class Column(NamedTuple):
    heading: str
    """Never empty, and no other column's."""
    role: Role


class Question(NamedTuple):
    """A doubt about a column. Any role for it in `Choices.roles` is the answer."""

    heading: str
    role: Role
    """What "yes" gives it. "No" gives it "other"."""
    text: str


class Entry(NamedTuple):
    card: OwnCard
    copies: int
    image: str = ""
    back: str = ""
    """Each as the deck names it, even if the picture is missing."""


class DeckFile(Struct, frozen=True, kw_only=True):
    name: str
    path: Path
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    """Each one in the workbook that is not empty."""
    entries: tuple[Entry, ...]
    """The distinct cards, in order."""
    order: tuple[int, ...]
    """The entry of each copy, row by row."""
    columns: tuple[Column, ...] = ()
    header: bool = False
    size: Size = "poker"
    whole_face: bool = False
    back: str = ""
    """These four are the choices in force, whether made or guessed."""
    questions: tuple[Question, ...] = ()
    warnings: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()
    """The deck may change when any of these does. Among them are the folders in which a picture may appear."""

    @property
    def cards(self) -> tuple[OwnCard, ...]:
        """Every copy."""
        return tuple(self.entries[index].card for index in self.order)

    @property
    def total(self) -> int:
        return sum(entry.copies for entry in self.entries)


def called(card: OwnCard) -> str:
    """What a message calls it: its name, or else how it begins."""
    return brief(card.name or card.text or ", ".join(cell.text for cell in card.cells if cell.text))
