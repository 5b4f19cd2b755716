"""The little of a skin that the free table needs: its backdrop and its backs, for phones."""

from dataclasses import replace

from game import Zone
from game.free.names import piles_named
from game.free.pieces import Hidden, Seen
from game.free.rules import FREE
from game.free.view import FreeView
from game.free.zones import pile_key, rows_of
from scenes.cards.faces import Back
from scenes.free.toolbar import COVER
from scenes.table.generic import generic_skin
from scenes.table.skin import TableSkin


def phone_skin() -> TableSkin:
    return replace(generic_skin(FREE), scenery=lambda view: COVER, back_in=_back_in)


def _back_in(view: FreeView, zone: Zone, slot: int) -> Back | None:
    """Of a pile, only the top cards are in sight."""
    seen, below_top = _seen_in(view, zone), len(zone.cards) - slot
    card = seen[-1 - below_top] if below_top < len(seen) else None
    return Back(card.back, size=card.size) if isinstance(card, Hidden) else None


def _seen_in(view: FreeView, zone: Zone) -> tuple[Seen, ...]:
    if zone.owner:
        return view.hand(zone.owner)
    if pile := next((each for each in view.pieces.values() if pile_key(each) == zone.key), None):
        return pile.cards
    rows = (row for row in rows_of(view, piles_named(view)) if row.key == zone.key)
    return tuple(card.cards[0] for row in rows for card in row.cards)
