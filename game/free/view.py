"""The free table's view for one viewer, with its zones and counters."""

from msgspec.structs import replace

from game.core.views import Counter, SeatView, View, Zone
from game.free.decks import Deck, Face
from game.free.mat import Mat
from game.free.pieces import Piece, Seen, backs_of, faces_of
from game.free.zones import counters_of, searched, zones_of


class Sitter(SeatView, frozen=True, kw_only=True):
    cards: tuple[Seen, ...]


class FreeView(View, frozen=True, kw_only=True):
    seats: tuple[Sitter, ...]
    mat: Mat
    pieces: dict[int, Piece]
    found: tuple[Face, ...]
    """The pile that the viewer is searching, from the bottom."""
    decks: dict[int, Deck]
    """Those in play, by their numbers. Each lists its cards, and tells nothing of where they lie."""
    set_up: str
    fixed: tuple[str, ...]

    def hand(self, seat: str) -> tuple[Seen, ...]:
        return next(each.cards for each in self.seats if each.seat == seat)

    @property
    def zones(self) -> tuple[Zone, ...]:
        hands = (
            replace(zone, cards=faces_of(seat.cards, len(seat.cards)), backs=backs_of(seat.cards))
            for zone, seat in zip(self.hands, self.seats, strict=True)
        )
        return (*zones_of(self), *searched(self.found, self.viewer), *hands)

    @property
    def counters(self) -> tuple[Counter, ...]:
        return tuple(counters_of(self))
