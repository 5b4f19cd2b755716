"""A move of several cards is listed once for all their equal copies, but a player may tap any of those."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, product

from msgspec.structs import replace

from game.core.cards import FACE_DOWN
from game.core.offers import Offer, Position
from game.core.views import View

_MOST_ADDED = 400


def with_every_copy(offers: Sequence[Offer], view: View) -> list[Offer]:
    """Past a limit, only the listed copies can be tapped."""
    of_several = [it for it in offers if it.source and _written(_slots(it)) in it.move.args]
    cards = {zone.key: zone.cards for zone in view.zones} if of_several else {}
    others = (each for it in of_several if it.source for each in _other_copies(it, it.source.zone, cards))
    added = [*islice(others, _MOST_ADDED + 1)]
    return [*offers, *added] if len(added) <= _MOST_ADDED else [*offers]


def _slots(offer: Offer) -> list[int]:
    return [offer.source.slot, *offer.also] if offer.source and offer.source.slot else []


def _written(slots: Sequence[int]) -> str:
    return " ".join(map(str, slots))


def _other_copies(offer: Offer, zone: str, cards: dict[str, tuple[object, ...]]) -> Iterator[Offer]:
    kinds = [slot if card == FACE_DOWN else card for slot, card in enumerate(cards[zone], 1)]
    listed = _slots(offer)
    wanted = Counter(kinds[slot - 1] for slot in listed)
    ways = [
        islice(combinations([slot for slot, it in enumerate(kinds, 1) if it == kind], count), _MOST_ADDED + 2)
        for kind, count in wanted.items()
    ]
    for slots in (sorted(chain(*way)) for way in product(*ways)):
        if slots != listed:
            args = tuple(_written(slots) if arg == _written(listed) else arg for arg in offer.move.args)
            yield replace(
                offer, move=replace(offer.move, args=args), source=Position(zone, slots[0]), also=(*slots[1:],)
            )
