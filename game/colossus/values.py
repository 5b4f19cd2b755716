"""Card values, and the rules for beating and matching."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.colossus.house_rules import HouseRules
from game.core.cards import JACK, JOKER, KING, QUEEN, Card


def value(card: Card) -> int:
    """An Ace is 1, a court card 10, and a Joker nothing."""
    return card.rank if card.rank < 10 else 10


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


def capped(strength: int, house: HouseRules) -> int:
    """What a Stage of this strength counts as."""
    return min(strength, house.ceiling or strength)


def enough(bar: int, house: HouseRules) -> int:
    """The least total that beats `bar`."""
    return bar if house.ties_win else bar + 1


def by_rank(worth: int, cards: Sequence[Card], bar: int, bar_cards: Sequence[Card]) -> bool:
    """Whether the totals are level, and rank is what settles it."""
    mine, theirs = lone(cards, worth), lone(bar_cards, bar)
    return worth == bar and mine is not None and theirs is not None and mine.rank != theirs.rank


def least_court_card(bar: int, bar_cards: Sequence[Card], house: HouseRules) -> Card | None:
    """Against one lone ten-card, the lowest court card that wins alone, if there is one."""
    ten = lone(bar_cards, bar) if bar == 10 else None
    return Card(rank, "") if ten and JACK <= (rank := enough(ten.rank, house)) <= KING else None


@cache
def matching_ranks(rank: int, exactly: bool) -> frozenset[int]:
    """A Joker matches anything. Unless ranks must match `exactly`, all cards worth 10 match each other."""
    if rank == JOKER:
        return frozenset(range(KING + 1))
    return frozenset({JOKER, rank} if exactly or rank < 10 else {JOKER, 10, JACK, QUEEN, KING})


def matches(card: Card, outcome_card: Card, house: HouseRules) -> bool:
    return card.rank in matching_ranks(outcome_card.rank, house.match_by_rank)
