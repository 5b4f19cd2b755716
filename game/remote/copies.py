"""Moves of several cards. Each is listed once for all its equal copies, and there may be thousands."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, combinations, islice, product

from msgspec.structs import replace

from game.core.cards import FACE_DOWN
from game.core.errors import CORE_MESSAGES
from game.core.offers import Offer, Position
from game.core.panels import Blank, Form
from game.core.views import View
from game.core.words import capitalised

_MOST_ADDED, MOST_SETS = 400, 1000
_words = CORE_MESSAGES.words


def with_sets_as_forms(
    offers: Sequence[Offer], view: View, name_of: Callable[[object], str]
) -> tuple[list[Offer], list[Form]]:
    """Too many sets to send become a form for each kind of move, with a blank for each card."""
    if sum(bool(it.also) for it in offers) <= MOST_SETS:
        return [*offers], []
    kept: list[Offer] = []
    kinds: dict[Hashable, list[Offer]] = defaultdict(list)
    for it in offers:
        if it.source and it.also and (written := _written(_slots(it))) in it.move.args:
            others = tuple(None if arg == written else arg for arg in it.move.args)
            kinds[it.move.seat, it.move.verb, others, it.source.zone, len(it.also)].append(it)
        else:
            kept.append(it)
    cards = {zone.key: zone.cards for zone in view.zones}
    return kept, [_form(sets, cards[source.zone], name_of) for sets in kinds.values() if (source := sets[0].source)]


def _form(sets: Sequence[Offer], cards: Sequence[object], name_of: Callable[[object], str]) -> Form:
    """It comes filled in with the first set."""
    move, slots = sets[0].move, _slots(sets[0])
    usable = {cards[slot - 1] for slot in {slot for it in sets for slot in _slots(it)}}
    choices = tuple((slot, name_of(card)) for slot, card in enumerate(cards, 1) if card in usable)
    blanks = tuple(Blank(_words("phone.set.card", number=at), it, choices=choices) for at, it in enumerate(slots, 1))
    label = _words("phone.set", move=capitalised(move.verb.replace("-", " ")), count=len(slots))
    note = _words("phone.set.example", example=sets[0].label)
    return Form(label, (move,), blanks, note=note, gathers=move.args.index(_written(slots)))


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
