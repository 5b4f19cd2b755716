"""Which card went where between two views. Cards have no identity, so it is worked out from what the viewer saw."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from typing import NamedTuple

from game import Zone
from game.core.cards import FACE_DOWN
from scenes.cards.pieces import Place


class _Card(NamedTuple):
    place: Place
    face: object
    owner: str | None


_LIKELIEST_FIRST: tuple[Callable[[_Card, _Card], bool], ...] = (
    lambda old, new: old.face == new.face != FACE_DOWN and old.place.pile == new.place.pile,
    lambda old, new: old.face == new.face != FACE_DOWN,
    lambda old, new: FACE_DOWN in (old.face, new.face) and old.place.pile == new.place.pile,
    lambda old, new: FACE_DOWN in (old.face, new.face) and old.owner == new.owner,
    lambda old, new: FACE_DOWN in (old.face, new.face),
    lambda old, new: old.place.pile != new.place.pile,
)


def through(tables: Sequence[Sequence[Zone]]) -> dict[Place, Place]:
    """Where each card of the first table lies on the last. One that has left the table is left out."""
    first, *later = (_between(before, after) for before, after in pairwise(tables))
    for step in later:
        first = {start: step[place] for start, place in first.items() if place in step}
    return first


def _between(before: Sequence[Zone], after: Sequence[Zone]) -> dict[Place, Place]:
    now = {zone.key: zone for zone in after}
    found = {
        Place(zone.key, old + 1): Place(zone.key, new + 1)
        for zone in before
        if zone.key in now
        for old, new in _staying(zone, now[zone.key])
    }
    reached = set(found.values())
    left = [card for card in _cards(before) if card.place not in found][::-1]
    arrived = [card for card in _cards(after) if card.place not in reached]
    for fits in _LIKELIEST_FIRST:
        for new in [*arrived]:
            if old := next((each for each in left if fits(each, new)), None):
                found[old.place] = new.place
                left.remove(old)
                arrived.remove(new)
    return found


def _staying(before: Zone, after: Zone) -> Iterator[tuple[int, int]]:
    pairs = enumerate(zip(before.cards, after.cards, strict=False))
    same = len([*takewhile(lambda pair: pair[1][0] == pair[1][1], pairs)])
    yield from ((index, index) for index in range(same))
    if not before.pile:
        for old, new, size in SequenceMatcher(None, before.cards[same:], after.cards[same:]).get_matching_blocks():
            yield from ((same + old + step, same + new + step) for step in range(size))


def _cards(zones: Sequence[Zone]) -> Iterator[_Card]:
    for zone in zones:
        yield from (_Card(Place(zone.key, slot), it, zone.owner) for slot, it in enumerate(zone.cards, 1) if it)
