"""A deck's spread, and the odds of a draw."""

from fractions import Fraction
from itertools import combinations, product

from game.core.own_cards import Cell, OwnCard
from game.free.decks import STOCK
from game.free.odds import at_least, percentage, spreads_of


def sizes(spread):
    return [(value, len(places)) for value, places in spread.items()]


def test_the_odds_agree_with_counting_every_hand():
    for wanted, drawn, such in product(range(8), repeat=3):
        hands = [sum(card < such for card in hand) >= wanted for hand in combinations(range(7), drawn)]
        assert at_least(wanted, drawn, such, 7) == Fraction(sum(hands), len(hands))


def test_only_a_certainty_reads_as_one():
    chances = [at_least(*each, 52) for each in [(1, 5, 4), (1, 49, 4), (1, 48, 4), (13, 13, 13), (5, 5, 4)]]
    assert [*map(percentage, chances)] == ["34.12%", "100%", "over 99.99%", "under 0.01%", "0%"]


def test_numbers_come_in_order_then_words_then_blanks():
    deck = [OwnCard("", cells=(Cell("Cost", cost),)) for cost in ["10", "", "X", "2", "2", "-1"]] + [OwnCard("")]
    assert sizes(spreads_of(deck)["Cost"]) == [("-1", 1), ("2", 2), ("10", 1), ("X", 1), ("", 2)]


def test_stock_decks_spread_by_suit_and_rank():
    assert sizes(spreads_of(STOCK["jokers"].faces)["Rank"])[-2:] == [("King", 4), ("Joker", 2)]
    assert [size for _, size in sizes(spreads_of(STOCK["decktet"].faces)["Suit"])] == [10] * 6
