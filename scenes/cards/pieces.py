"""Placed cards, and the drop targets that take them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game import Offer, Position
from game.core.moves import Gesture
from scenes.cards.faces import Side

CARD_SHAPE = 1.4


class Place(NamedTuple):
    """Where a card lies. A card on screen is known by its place, so a back has no identity."""

    pile: str
    slot: int = 0
    seat: str = ""
    name: str = ""
    """For a card that everybody can see, and that keeps its identity as others push it along."""


@dataclass(frozen=True)
class Laid:
    place: Place
    side: Side
    rect: FRect
    movable: bool = False
    comes_from: tuple[str, ...] = ()
    """The piles that it may have arrived from, likeliest first."""
    goes_to: str | None = None
    tilt: float = 0
    glow: str | None = None
    tag: str = ""
    """A slot number, for a card that is face up."""
    click: Gesture = ()
    """What a click does, in place of picking the card up."""
    offers: Sequence[Offer] = ()
    """Those that take it up. If there are several, its `click` asks which is meant."""
    covered: bool = False
    """Whether only its corner shows, so that it needs its index there however small it is."""
    gathers: bool = False
    """Whether a click adds it to the cards of a move that takes several, or takes it out again."""

    def fixed(self) -> "Laid":
        return replace(self, movable=False, click=(), gathers=False)


@dataclass(frozen=True)
class Target:
    rect: FRect
    gesture: Callable[[Place], Gesture]
    """What dropping the card from that place means, legal or not. Empty if it means nothing."""
    offers: Sequence[Offer] = ()
    """Those that end here. If one card has several, dropping it asks which is meant."""
    attempts: Sequence[Offer] = ()
    """All that a drop here could mean, legal or not, of which the `gesture` is only the first."""

    def meanings(self, place: Place) -> list[Gesture]:
        source, first = Position(place.pile, place.slot), self.gesture(place)
        return [first, *((each.move,) for each in self.attempts if each.source == source)] if first else []

    def offers_from(self, place: Place) -> list[Offer]:
        return [each for each in self.offers if each.source == Position(place.pile, place.slot)]


def card_at(centre: tuple[float, float], width: float, shape: float = CARD_SHAPE) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - width * shape / 2, width, width * shape)


def card_in(zone: FRect, shape: float = CARD_SHAPE) -> FRect:
    return card_at(zone.center, min(zone.width, zone.height / shape), shape)


def row(zone: FRect, count: int, gap: float = 8, align: float = 0.5) -> list[FRect]:
    """Cards as tall as the zone, side by side, overlapping if they must. `align` is 0 for left and 1 for right."""
    width = zone.height / CARD_SHAPE
    step = min(width + gap, (zone.width - width) / max(1, count - 1))
    left = zone.left + (zone.width - width - step * (count - 1)) * align
    return [FRect(left + index * step, zone.top, width, zone.height) for index in range(count)]
