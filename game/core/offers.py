"""Offers: listed moves that describe themselves, so that any table can show them."""

from typing import Any

from msgspec import Struct

from game.core.actions import Action
from game.core.cards import FACE_DOWN
from game.core.errors import CORE_MESSAGES
from game.core.moves import Arg, Move
from game.core.views import View, hand_zone
from game.core.words import capitalised


class Position(Struct, frozen=True):
    """One of a view's zones, by its key, or one `slot` of it, counting from 1."""

    zone: str
    slot: int | None = None


class Offer(Struct, frozen=True):
    """A move in a player's words. With a `source` it takes up that card, and with a `target` it puts it down there."""

    move: Move
    label: str
    source: Position | None = None
    target: Position | None = None
    also: tuple[int, ...] = ()
    """The further slots of the source's zone that the move takes up."""

    def __repr__(self) -> str:
        return f"<offer of {self.move.verb}>"  # its label may name a card in somebody's hand


def card_in_hand(view: View, seat: str, slot: int) -> str:
    """Its name if the viewer may see it, and otherwise its number."""
    card = next(each.hand for each in view.seats if each.seat == seat)[slot - 1]
    return card.name if card and card != FACE_DOWN else CORE_MESSAGES.label("slot", slot=slot)


def plain_offer(view: View, move: Move, action: Action[Any]) -> Offer:
    """A detail called `slot` is a card in the mover's hand. It goes to any seat or zone that another one names."""
    names = [detail.name for detail in action.details]
    details = dict(zip(names, move.args, strict=False))
    seats, zones = {each.seat: each.name for each in view.seats}, {each.key: each.label for each in view.zones}
    slot = details.get("slot")
    source = Position(hand_zone(move.seat), slot) if isinstance(slot, int) else None
    places = [hand_zone(str(arg)) if arg in seats else str(arg) for arg in (*move.args, move.verb)]

    def in_words(name: str, arg: Arg) -> str:
        if name == "slot" and isinstance(arg, int):
            return card_in_hand(view, move.seat, arg)
        return (seats | zones).get(str(arg), str(arg))

    words = [in_words(names[min(index, len(names) - 1)], arg) for index, arg in enumerate(move.args)]
    label = action.label.format(**dict(zip(names, words, strict=False))) or f"{move.verb} {', '.join(words)}"
    target = next((Position(place) for place in places if place in zones), None)
    return Offer(move, capitalised(label.strip()), source, target)
