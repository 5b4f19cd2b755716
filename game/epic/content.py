"""The phrases from which each win's line of story is made."""

from typing import Annotated

from msgspec import Meta

from game.core.content import SOME, ContentFile, Part
from game.core.decktet import BASIC_DECK, OPPOSITE
from game.core.words import counted, listed
from game.epic.steps import ORIGIN

Phrases = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=90)], ...], SOME]
RIVAL = "{rival}"

_WINNABLE = [card for card in BASIC_DECK if card.kind != "Ace" and card != ORIGIN]
_KEYS = {
    "omens": list(OPPOSITE),
    "deeds": [card.key.replace("-", "_") for card in _WINNABLE],
    "settings": [card.key for card in _WINNABLE if card.kind in ("Location", "Special")],
}


class Content(Part, frozen=True):
    version: int
    beginnings: Phrases
    rivalries: Phrases
    omens: dict[str, Phrases]
    deeds: dict[str, Phrases]
    settings: dict[str, Phrases]

    def __post_init__(self) -> None:
        for part, keys in _KEYS.items():
            given = getattr(self, part)
            if unknown := [key for key in given if key not in keys]:
                raise ValueError(f"in {part}, {unknown[0]} is not known; choose {listed(keys, 'or')}")
            if missing := [key for key in keys if key not in given]:
                raise ValueError(f"in {part}, {listed(missing)} must be given too")
        for number, phrase in enumerate(self.rivalries, 1):
            if RIVAL not in phrase:
                raise ValueError(f"in rivalries number {number}, write {RIVAL} where the rival is named")


def _describe(content: Content) -> str:
    parts = {"deed": content.deeds, "omen": content.omens, "setting": content.settings}
    counts = [counted(sum(map(len, phrases.values())), noun) for noun, phrases in parts.items()]
    return ", ".join([*counts, counted(len(content.rivalries), "rivalry", "rivalries")])


FILE = ContentFile("epic", Content, _describe)
