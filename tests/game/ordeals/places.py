"""Everywhere that one of the 108 cards can lie."""

from collections import Counter

from game.core.cards import STANDARD_DECK


def deck_is_whole(ordeal):
    held = [each.card for character in ordeal.cast.values() for each in (*character.pool, *character.prepared)]
    return Counter([*ordeal.deck, *ordeal.discards, *held]) == Counter(STANDARD_DECK * 2)
