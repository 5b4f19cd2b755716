"""Playing cards."""

from functools import cache

from msgspec import Struct

SUITS = ("spades", "hearts", "clubs", "diamonds")
JOKER, ACE, JACK, QUEEN, KING = 0, 1, 11, 12, 13
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


class Card(Struct, frozen=True, array_like=True, gc=False):
    """One card. A Joker's suit is "red" or "black"."""

    rank: int
    suit: str

    def __repr__(self) -> str:
        # A traceback or a log must never show somebody's hand.
        return "<card>"

    @property
    def is_joker(self) -> bool:
        return self.rank == JOKER

    @property
    def is_red(self) -> bool:
        return self.suit in ("hearts", "diamonds", "red")

    @property
    def rank_name(self) -> str:
        return "Joker" if self.is_joker else _RANK_NAMES.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        """The card as it is said in a sentence: "the Queen of Hearts"."""
        return _words(self)[0]

    @property
    def key(self) -> str:
        """The card as a fact: "queen-of-hearts". Both Jokers read "a Joker", so both are "joker"."""
        return _words(self)[1]


@cache
def _words(card: Card) -> tuple[str, str]:
    if card.is_joker:
        return "a Joker", "joker"
    return f"the {card.rank_name} of {card.suit.title()}", f"{card.rank_name.lower()}-of-{card.suit}"


FACE_DOWN = Card(-1, "")
"""Stands in a view for any card that the viewer may not see, so a back has no identity."""

STANDARD_DECK = (
    *(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1)),
    Card(JOKER, "red"),
    Card(JOKER, "black"),
)
BY_KEY = {card.key: card for card in STANDARD_DECK}


def shown(card: Card | None, face_up: bool) -> Card | None:
    """What a view holds for a place where a card may lie."""
    return card if face_up or card is None else FACE_DOWN
