"""What a click on each card does, and what dropping it on each place means."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import structs
from pygame import FRect

from game import Move, Offer, Position
from game.core.moves import Gesture
from scenes.cards.pieces import Place, Target

BySource = dict[Position, list[Offer]]


def by_source(offers: Sequence[Offer]) -> BySource:
    found: BySource = {}
    for offer in offers:
        if offer.source:
            found.setdefault(offer.source, []).append(offer)
    return found


def click_of(offers: Sequence[Offer]) -> Gesture:
    """A card with one place to go is played by a click. One with several, or that goes to another card, is lifted."""
    targets = {each.target for each in offers}
    obvious = None in targets or (len(targets) == 1 and not any(each and each.slot for each in targets))
    return (offers[0].move,) if obvious else ()


def targets_of(
    offers: Sequence[Offer], attempts: Sequence[Offer], places: Mapping[Position, FRect], elsewhere: FRect
) -> list[Target]:
    """The smallest first. A move with no target is dropped on a place that is named for its verb, or `elsewhere`."""
    by_place: dict[tuple[float, ...], tuple[list[Offer], list[Offer]]] = {}
    playable = {each.source for each in offers}
    meant = [each for each in attempts if each.target or each.source not in playable]
    for is_attempt, offer in (*((False, it) for it in offers), *((True, it) for it in meant)):
        if offer.source and offer.source != offer.target:
            target = offer.target or Position(offer.move.verb)
            rect = places.get(target) or places.get(Position(target.zone)) or elsewhere
            by_place.setdefault(tuple(rect), ([], []))[is_attempt].append(offer)
    targets = [
        Target(FRect(at), partial(_dropping, by_source([*legal, *tried]), () if attempts else legal), legal, tried)
        for at, (legal, tried) in by_place.items()
    ]
    return sorted(targets, key=lambda each: each.rect.width * each.rect.height)


def from_hand(hands: Mapping[str, str], verb: str, place: Place) -> Gesture:
    return (Move(hands[place.pile], verb, (place.slot,)),) if place.pile in hands else ()


def _dropping(meant: BySource, neighbours: Sequence[Offer], place: Place) -> Gesture:
    """A card that means nothing here means what its `neighbours` do, so that the rules can say why it may not."""
    if own := meant.get(Position(place.pile, place.slot)):
        return (own[0].move,)
    beside = [(each.move, each.source.slot) for each in neighbours if each.source and each.source.zone == place.pile]
    if beside and all(move.args[:1] == (slot,) for move, slot in beside):
        return (structs.replace(beside[0][0], args=(place.slot, *beside[0][0].args[1:])),)
    return ()
