"""The Decktet, by P.D. Magnus. Its facts are in assets/content/decktet.csv."""

import csv
from functools import cache
from importlib import resources

from msgspec import Struct

CROWN = 10
NO_RANK, PAWN, COURT = 0, 11, 12
"""The ranks of the extended deck. These numbers only tell them apart, and give no order."""
RANK_NAMES = {NO_RANK: "", 1: "Ace", CROWN: "Crown", PAWN: "Pawn", COURT: "Court"}
OPPOSITE = {"moons": "wyrms", "suns": "leaves", "waves": "knots"}
OPPOSITE |= {other: suit for suit, other in OPPOSITE.items()}


class _Facts(Struct, frozen=True):
    name: str
    rank: int
    suits: tuple[str, ...]
    kind: str
    meaning: str


def _read_facts() -> dict[str, _Facts]:
    text = (resources.files("assets") / "content" / "decktet.csv").read_text(encoding="utf-8")
    ranks = {name: rank for rank, name in RANK_NAMES.items()}
    return {
        row["key"]: _Facts(
            row["name"],
            ranks[row["rank"]] if row["rank"] in ranks else int(row["rank"]),
            tuple(row["suits"].split()),
            "Special" if row["kinds"] == "Location Event" else row["kinds"] or row["rank"],
            row["meaning"],
        )
        for row in csv.DictReader(text.splitlines())
    }


_FACTS = _read_facts()
SUITS_OF = {key: facts.suits for key, facts in _FACTS.items()}


class DecktetCard(Struct, frozen=True, array_like=True, gc=False):
    key: str

    def __repr__(self) -> str:
        return "<card>"

    @property
    def name(self) -> str:
        """As it is said in a sentence: "the Mill"."""
        return _FACTS[self.key].name

    @property
    def title(self) -> str:
        """As it is printed on the card: "Mill"."""
        return self.name.removeprefix("the ")

    @property
    def rank(self) -> int:
        return _FACTS[self.key].rank

    @property
    def suits(self) -> tuple[str, ...]:
        return SUITS_OF[self.key]

    @property
    def kind(self) -> str:
        """Ace, Personality, Location, Event, or Special for one that is both of the last two. The Excuse has none."""
        return _FACTS[self.key].kind

    @property
    def meaning(self) -> str:
        return _FACTS[self.key].meaning

    def shares_a_suit(self, other: "DecktetCard") -> bool:
        return other.key in kindred(self.key)


EXTENDED_DECK = tuple(map(DecktetCard, _FACTS))
BASIC_DECK = tuple(card for card in EXTENDED_DECK if 1 <= card.rank <= CROWN)


@cache
def kindred(key: str) -> frozenset[str]:
    """The keys of the cards that share a suit with this one."""
    suits = set(_FACTS[key].suits)
    return frozenset(other for other, facts in _FACTS.items() if suits.intersection(facts.suits))


def of_kind(kind: str) -> list[DecktetCard]:
    return list(_of_kind(kind))


@cache
def _of_kind(kind: str) -> tuple[DecktetCard, ...]:
    return tuple(card for card in BASIC_DECK if card.kind == kind)
