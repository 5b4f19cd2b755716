"""The free table's view for one viewer, with its zones and counters."""

from msgspec.structs import replace

from game.core.views import Counter, SeatView, View, Zone
from game.free.decks import Deck, Face
from game.free.mat import KINDS, Mat
from game.free.pieces import Piece, Seen, backs_of, faces_of
from game.free.state import MESSAGES

FOUND = "found"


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
        label = MESSAGES.label
        zones = [
            Zone(pile_key(it), label("pile", number=it.id), it.faces_shown, pile=not it.fanned)
            for it in self.pieces.values()
            if it.count
        ]
        zones += [Zone(FOUND, label("found"), self.found)] * bool(self.found)
        return (*zones, *self.hands)

    @property
    def hands(self) -> tuple[Zone, ...]:
        return tuple(
            replace(zone, cards=faces_of(seat.cards, len(seat.cards)), backs=backs_of(seat.cards))
            for zone, seat in zip(super().hands, self.seats, strict=True)
        )

    @property
    def counters(self) -> tuple[Counter, ...]:
        tokens = (it for it in self.pieces.values() if it.kind and KINDS[it.kind].family in ("die", "chip"))
        return tuple(Counter(f"token.{it.id}", it.text or KINDS[it.kind].name, it.value) for it in tokens)


def pile_key(pile: Piece) -> str:
    return f"pile.{pile.id}"
