"""What cards are worth, and what beats or matches what."""

from collections.abc import Iterable, Sequence

from game.colossus.house_rules import HouseRules
from game.core.cards import Card


def value(card: Card) -> int:
    """An Ace is 1, a court card 10, and a Joker nothing."""
    return min(card.rank, 10)


def total(cards: Iterable[Card]) -> int:
    return sum(map(value, cards))


def team_total(cards: Sequence[Card], house: HouseRules) -> int:
    if len(cards) < 2 or not any(card.is_joker for card in cards):
        return total(cards)
    return total(cards) + 10 if house.joker_adds_ten else max(total(cards), 10)


def lone(cards: Sequence[Card], worth: int) -> Card | None:
    """The one card that makes up all of `worth`, if it is not a sum or a doubling."""
    return cards[0] if len(cards) == 1 and value(cards[0]) == worth else None


def beats(worth: int, cards: Sequence[Card], bar: int, bar_cards: Sequence[Card], house: HouseRules) -> bool:
    """Rank settles one lone ten-card against another; anything else goes by the totals."""
    mine, theirs = lone(cards, worth), lone(bar_cards, bar)
    if mine and theirs:
        worth, bar = mine.rank, theirs.rank
    return worth >= enough(bar, house)


def enough(bar: int, house: HouseRules) -> int:
    """The least total that beats `bar`."""
    return bar if house.ties_win else bar + 1


def matches(card: Card, outcome_card: Card, house: HouseRules) -> bool:
    if card.is_joker or outcome_card.is_joker:
        return True
    return card.rank == outcome_card.rank if house.match_by_rank else value(card) == value(outcome_card)
