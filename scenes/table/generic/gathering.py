"""Moves of several cards, which are gathered one by one. Equal cards stand for each other."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from game import Move, Offer, Position, Zone
from game.core.cards import FACE_DOWN
from scenes.cards.pieces import Place


def places_of(offer: Offer) -> list[Place]:
    source = offer.source
    return [Place(source.zone, slot) for slot in (source.slot, *offer.also)] if source and source.slot else []


class Gathering:
    """The `offers` as they stand once the `gathered` cards have been chosen."""

    def __init__(self, zones: Sequence[Zone], offers: Sequence[Offer], gathered: Collection[Place]) -> None:
        self._offers, self._gathered = offers, gathered
        self._kinds: dict[Place, object] = {}
        self._copies: dict[object, list[Place]] = {}
        for zone in zones:
            for slot, card in enumerate(zone.cards, 1):
                kind = (zone.key, slot if zone.pile or card == FACE_DOWN else card)
                self._kinds[Place(zone.key, slot)] = kind
                self._copies.setdefault(kind, []).append(Place(zone.key, slot))
        self._held = Counter(map(self._kinds.get, gathered))
        wanted = (self._takes(each) for each in offers if each.also)
        lacking = {kind for takes in wanted if takes >= self._held for kind in takes - self._held}
        self.addable = {place for kind in lacking for place in self._copies.get(kind, ())} - {*gathered}
        """The cards that bring some move nearer."""

    def complete(self) -> list[Offer]:
        """Those that take just the gathered cards."""
        fitting = [each for each in self._offers if each.source and self._takes(each) == self._held]
        fitting.sort(key=lambda each: {*places_of(each)} == {*self._gathered})
        return [*{self._gist(each): _taking(each, sorted(self._gathered)) for each in fitting}.values()]

    def by_hand(self, hinted: Move | None = None) -> list[Offer]:
        """Each offer once for every card that it can be taken up by."""
        if self._gathered:
            return [_held_by(each, place) for each in self.complete() for place in sorted(self._gathered)]
        own = {(each.move.verb, each.source) for each in self._offers}
        distinct: dict[object, Offer] = {}
        for offer in (it for each in self._offers for it in self._for_each_copy(each, own)):
            if (gist := (offer.source, self._gist(offer))) not in distinct or offer.move == hinted:
                distinct[gist] = offer
        return [*distinct.values()]

    def _takes(self, offer: Offer) -> Counter[object]:
        return Counter(map(self._kinds.get, places_of(offer)))

    def _for_each_copy(self, offer: Offer, own: Collection[tuple[str, Position | None]]) -> Iterator[Offer]:
        yield offer
        taken = places_of(offer)
        for kind, usual in {self._kinds.get(place): place for place in taken}.items():
            for place in self._copies.get(kind, ()):
                if offer.also or (offer.move.verb, Position(place.pile, place.slot)) not in own:
                    swapped = taken if place in taken else sorted({*taken, place} - {usual})
                    yield _held_by(_taking(offer, swapped), place)

    def _gist(self, offer: Offer) -> object:
        """The same for offers that read alike, and differ only in which of some equal cards they name."""
        if not (source := offer.source):
            return offer.move
        args = [self._kinds.get(Place(source.zone, it), it) if isinstance(it, int) else it for it in offer.move.args]
        return offer.move.seat, offer.move.verb, offer.label, offer.target, *args


def _taking(offer: Offer, places: Sequence[Place]) -> Offer:
    """The same move with these copies of its cards. A move writes several slots as one text."""
    old, new = (" ".join(str(place.slot) for place in each) for each in (places_of(offer), places))
    move = structs.replace(offer.move, args=tuple(new if arg == old else arg for arg in offer.move.args))
    source = Position(places[0].pile, places[0].slot)
    return structs.replace(offer, move=move, source=source, also=tuple(place.slot for place in places[1:]))


def _held_by(offer: Offer, place: Place) -> Offer:
    also = tuple(each.slot for each in places_of(offer) if each != place)
    return structs.replace(offer, source=Position(place.pile, place.slot), also=also)
