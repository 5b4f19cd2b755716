"""The free table as one viewer knows it."""

from msgspec import Struct

from game.core.views import SeatView, View
from game.free.decks import Face
from game.free.mat import Mat


class Hidden(Struct, frozen=True):
    """A card of which only the back is known."""

    back: str


Seen = Face | Hidden


class Piece(Struct, frozen=True, gc=False):
    """A pile of `count` cards, or a token of some `kind`."""

    id: int
    x: int
    y: int
    level: int
    turn: int
    count: int = 0
    fanned: bool = False
    cards: tuple[Seen, ...] = ()
    """From the bottom: all of a fan, or the top two of any other pile."""
    kind: str = ""
    value: int = 0
    text: str = ""


class Sitter(SeatView, frozen=True, kw_only=True):
    cards: tuple[Seen, ...]


class FreeView(View, frozen=True, kw_only=True):
    seats: tuple[Sitter, ...]
    mat: Mat
    pieces: dict[int, Piece]
    found: tuple[Face, ...]
    """The pile that the viewer is searching, from the bottom."""

    def hand(self, seat: str) -> tuple[Seen, ...]:
        return next(each.cards for each in self.seats if each.seat == seat)
