"""A Stage or a Location, as one viewer sees it."""

from game.core.cards import ACE, FACE_DOWN, JOKER, KING, Card
from game.core.seats import EVERYTHING
from game.core.words import capitalised
from game.ordeals import track
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import REFEREE
from game.ordeals.view import BarrierView, PlaceView


def place_view(ordeal: Ordeal, index: int, viewer: str | None) -> PlaceView:
    place = ordeal.places[index]
    foresight = any(each.foresight and each.seat == viewer for each in ordeal.cast.values())
    entered = any(way.face_up for way in place.ways) or any(each.at == index for each in ordeal.cast.values())

    def seen(barrier: Barrier) -> BarrierView:
        owner = ordeal.cast[barrier.laid_by].seat if barrier.laid_by else REFEREE
        known = barrier.face_up or viewer in (owner, EVERYTHING) or (foresight and not barrier.trap)
        return BarrierView(
            key=barrier.key,
            card=_card_for(barrier) if known else FACE_DOWN,
            pips=barrier.pips if known else None,
            public=barrier.face_up,
            trap=barrier.trap and (known or entered or foresight or bool(barrier.laid_by)),
            disabled=barrier.disabled,
            laid_by=barrier.laid_by,
        )

    # A fork shows only once the King before it does.
    king_seen = any(way.face_up and way.pips >= KING for way in ordeal.places[index - 1].ways)
    ways = place.ways if king_seen or entered or foresight or viewer in (REFEREE, EVERYTHING) else place.ways[:1]
    name = capitalised(track.place_name(ordeal, index))
    return PlaceView(
        name=name, ways=tuple(map(seen, ways)), obstacles=tuple(map(seen, place.obstacles)), stunt=place.stunt
    )


def _card_for(barrier: Barrier) -> Card:
    """The nearest card to a difficulty, which the Referee may have taken past any real one."""
    if barrier.pips >= 15:
        return Card(JOKER, "red")
    suit = {"red": "hearts", "black": "clubs"}.get(barrier.suit, barrier.suit)
    return Card(ACE if barrier.pips == 14 else max(2, barrier.pips), suit)
