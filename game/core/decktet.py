"""The Decktet's basic deck, by P.D. Magnus. Its facts are in assets/content/decktet.csv."""

import csv
from importlib import resources
from typing import NamedTuple

from msgspec import Struct

CROWN = 10
OPPOSITE = {"moons": "wyrms", "suns": "leaves", "waves": "knots"}
OPPOSITE |= {other: suit for suit, other in OPPOSITE.items()}


class _Facts(NamedTuple):
    name: str
    rank: int
    suits: tuple[str, ...]
    kind: str
    meaning: str


def _read_facts() -> dict[str, _Facts]:
    text = (resources.files("assets") / "content" / "decktet.csv").read_text(encoding="utf-8")
    kinds = {"": "Ace", "Location Event": "Special"}
    return {
        row["key"]: _Facts(
            row["name"],
            {"Ace": 1, "Crown": CROWN}.get(row["rank"]) or int(row["rank"]),
            tuple(row["suits"].split()),
            kinds.get(row["kinds"], row["kinds"]),
            row["meaning"],
        )
        for row in csv.DictReader(text.splitlines())
    }


_FACTS = _read_facts()


class DecktetCard(Struct, frozen=True, array_like=True):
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
        return _FACTS[self.key].suits

    @property
    def kind(self) -> str:
        """Ace, Personality, Location, Event, or Special for a card that is both of the last two."""
        return _FACTS[self.key].kind

    @property
    def meaning(self) -> str:
        return _FACTS[self.key].meaning

    def shares_a_suit(self, other: "DecktetCard") -> bool:
        return any(suit in other.suits for suit in self.suits)


BASIC_DECK = tuple(map(DecktetCard, _FACTS))


def of_kind(kind: str) -> list[DecktetCard]:
    return [card for card in BASIC_DECK if card.kind == kind]
