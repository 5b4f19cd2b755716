"""A deck's spread over its columns, and the odds of a draw. Both go by its list alone, never by where cards lie."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from game.core.decktet import RANK_NAMES, DecktetCard
from game.core.own_cards import OwnCard
from game.free.decks import Face

Spread = dict[str, set[int]]
"""For each value, the places in the list of the cards that have it. An empty cell's is ""."""

_NUMBER = re.compile(r"[-+−]?[0-9]+([.,][0-9]+)?")


def at_least(wanted: int, drawn: int, such: int, size: int) -> Fraction:
    """The chance of `wanted` or more of `such` cards among `drawn` from a shuffled deck of `size`."""
    ways = sum(comb(such, hits) * comb(size - such, drawn - hits) for hits in range(wanted, min(such, drawn) + 1))
    return Fraction(ways, comb(size, drawn))


def percentage(chance: Fraction) -> str:
    """Only what is certain reads 100%, and only what cannot happen 0%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    if chance < Fraction(1, 10_000):
        return "under 0.01%"
    return "over 99.99%" if chance > Fraction(9_999, 10_000) else f"{float(chance):.2%}"


def spreads_of(faces: Sequence[Face]) -> dict[str, Spread]:
    """By heading. A card of two suits counts under each."""
    spreads: dict[str, Spread] = defaultdict(lambda: defaultdict(set))
    for place, face in enumerate(faces):
        for heading, value in _values(face):
            spreads[heading][value].add(place)
    own = any(isinstance(face, OwnCard) for face in faces)
    for heading, spread in spreads.items():
        spread[""] |= set(range(len(faces))).difference(*spread.values())
        values = [value for value in spread if spread[value]]
        if own:
            values.sort(key=lambda value: (*_as_number(value), -len(spread[value])))
        spreads[heading] = {value: spread[value] for value in sorted(values, key=lambda value: not value)}
    return dict(spreads)


def _as_number(value: str) -> tuple[bool, float]:
    return (False, float(value.replace(",", ".").replace("−", "-"))) if _NUMBER.fullmatch(value) else (True, 0)


def _values(face: Face) -> list[tuple[str, str]]:
    if isinstance(face, OwnCard):
        fields = {"Name": face.name, "Text": face.text, "Rank": face.rank, "Suit": face.suit}
        cells = [(cell.heading, " ".join(cell.text.split())) for cell in face.cells]
        return cells or [(heading, value) for heading, value in fields.items() if value]
    if isinstance(face, DecktetCard):
        suits = [("Suit", suit.title()) for suit in face.suits]
        return [*suits, ("Rank", RANK_NAMES.get(face.rank, str(face.rank))), ("Kind", face.kind)]
    colour = "Red" if face.is_red else "Black"
    return [("Suit", "" if face.is_joker else face.suit.title()), ("Rank", face.rank_name), ("Colour", colour)]
