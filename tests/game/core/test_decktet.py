"""The facts of the Decktet's basic deck."""

from collections import Counter
from itertools import combinations

import pytest

from game.core.decktet import BASIC_DECK, OPPOSITE, DecktetCard, of_kind

SUITS = ("moons", "suns", "waves", "leaves", "wyrms", "knots")
PRINTED = {
    "Special": "Origin 2 waves leaves, Market 6 leaves knots, End 10 leaves",
    "Location": "Desert 2 suns wyrms, Mountain 4 moons suns, Forest 5 moons leaves, Castle 7 suns knots, "
    "Cave 7 waves wyrms, Mill 8 waves leaves, Darkness 9 waves wyrms, Sea 10 waves",
    "Event": "Journey 3 moons waves, Battle 4 wyrms knots, Discovery 5 suns waves, Chance Meeting 7 moons leaves, "
    "Betrayal 8 wyrms knots, Pact 9 moons suns, Calamity 10 wyrms, Windfall 10 knots",
    "Personality": "Author 2 moons knots, Painter 3 suns knots, Savage 3 leaves wyrms, Sailor 4 waves leaves, "
    "Soldier 5 wyrms knots, Lunatic 6 moons waves, Penitent 6 suns wyrms, Diplomat 8 moons suns, "
    "Merchant 9 leaves knots, Huntress 10 moons, Bard 10 suns",
    "Ace": ", ".join(f"Ace of {suit.title()} 1 {suit}" for suit in SUITS),
}


@pytest.mark.parametrize("kind", PRINTED)
def test_each_card_has_its_printed_rank_suits_and_kind(kind):
    assert ", ".join(f"{card.title} {card.rank} {' '.join(card.suits)}" for card in of_kind(kind)) == PRINTED[kind]


def test_there_are_thirty_six_cards_and_each_suit_has_each_rank_once():
    assert len(BASIC_DECK) == 36
    pips = Counter((suit, card.rank) for card in BASIC_DECK for suit in card.suits)
    assert pips == Counter((suit, rank) for suit in SUITS for rank in range(1, 11))


def test_opposite_suits_are_the_pairs_that_never_meet_on_a_card():
    apart = set(combinations(SUITS, 2)) - {card.suits for card in BASIC_DECK}
    assert apart == {("moons", "wyrms"), ("suns", "leaves"), ("waves", "knots")}
    assert set(OPPOSITE.items()) == apart | {pair[::-1] for pair in apart}


@pytest.mark.parametrize(("other", "shared"), [("darkness", True), ("sea", True), ("desert", True), ("forest", False)])
def test_one_suit_in_common_is_enough_to_share(other, shared):
    assert DecktetCard("cave").shares_a_suit(DecktetCard(other)) == shared


def test_each_card_has_a_meaning_of_its_own():
    assert len({card.meaning for card in BASIC_DECK} - {""}) == 36
