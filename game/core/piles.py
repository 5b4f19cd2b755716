"""Where cards lie: a deck with its discards, and a row of numbered slots."""

from collections.abc import Iterable

from msgspec import Struct

from game.core.cards import Card, shown
from game.core.chance import Chance
from game.core.errors import refusal

Slots = tuple[Card | None, ...]


class Deck(Struct):
    """A draw pile and its discards. The top of a pile is the end of its list."""

    pile: list[Card]
    discards: list[Card] = []

    def __len__(self) -> int:
        return len(self.pile) + len(self.discards)

    def draw(self, count: int, chance: Chance) -> list[Card]:
        """Draw as many of `count` as exist, shuffling the discards only once the pile runs out."""
        drawn: list[Card] = []
        while len(drawn) < count and (self.pile or self.discards):
            if not self.pile:
                self.pile, self.discards = chance.shuffle(self.discards), []
            drawn.append(self.pile.pop())
        return drawn


class Hand(Struct):
    """Cards in slots numbered from 1. A played card leaves a gap, so its owner can play the rest from memory."""

    slots: list[Card | None] = []

    def __len__(self) -> int:
        return len([*filter(None, self.slots)])

    def __bool__(self) -> bool:
        return any(self.slots)

    @property
    def cards(self) -> list[Card]:
        return [*filter(None, self.slots)]

    @property
    def numbers(self) -> list[int]:
        return [number for number, card in enumerate(self.slots, 1) if card is not None]

    def at(self, slot: int) -> Card:
        if 1 <= slot <= len(self.slots) and (card := self.slots[slot - 1]) is not None:
            return card
        raise refusal("cards.slot" if self else "cards.slot.none", slot=slot, filled=self.numbers)

    def take(self, slot: int) -> Card:
        card = self.at(slot)
        self.slots[slot - 1] = None
        return card

    def take_all(self) -> list[Card]:
        cards, self.slots = self.cards, []
        return cards

    def put(self, card: Card) -> None:
        """Fill the first gap, or else a new slot."""
        if all(self.slots):
            self.slots.append(card)
        else:
            self.slots[self.slots.index(None)] = card

    def add(self, cards: Iterable[Card]) -> None:
        """New cards fill the gaps, so that a kept card keeps its number."""
        for card in cards:
            self.put(card)
        while self.slots and self.slots[-1] is None:
            self.slots.pop()

    def seen(self, face_up: bool) -> Slots:
        return tuple(self.slots if face_up else [shown(card, False) for card in self.slots])
