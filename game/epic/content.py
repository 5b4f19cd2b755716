"""Epic's content file: the phrases and sentences from which a saga is suggested."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct, structs

from game.core.decktet import BASIC_DECK, OPPOSITE, DecktetCard
from game.core.words import counted
from game.epic.steps import ORIGIN
from game.files.content import SOME, ContentFile, Name, Part, Words

Phrases = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=90)], ...], SOME]
RIVAL = "{rival}"
BLANK = re.compile(r"\{(\w+)\}")

_WINNABLE = [card for card in BASIC_DECK if card.kind != "Ace" and card != ORIGIN]


class _Table(Part, frozen=True):
    """Phrases by suit or by card. Each key is a field, so that a fault in a file is reported with its key."""

    def __getitem__(self, key: str) -> Phrases:
        phrases: Phrases = getattr(self, key.replace("-", "_"))
        return phrases

    def __len__(self) -> int:
        return sum(map(len, structs.astuple(self)))


def _table(name: str, keys: Iterable[str]) -> type[Struct]:
    fields: list[Any] = [(key.replace("-", "_"), Phrases) for key in keys]
    return defstruct(name, fields, bases=(_Table,), module=__name__)


Omens: Any = _table("Omens", OPPOSITE)
Deeds: Any = _table("Deeds", (card.key for card in _WINNABLE))
Settings: Any = _table("Settings", (card.key for card in _WINNABLE if card.kind in ("Location", "Special")))


class Purpose(Part, frozen=True):
    """Why a party sets out, the signs of it along the road, and the answer if the End is won or lost."""

    goal: Name
    why: Words
    won: Words
    lost: Words
    signs: tuple[Words, ...] = ()


class Thread(Part, frozen=True):
    """What a card brings to a saga when it is first won, when it comes up again, and at the last."""

    card: Name
    first: Words
    again: Words
    last: Words

    @property
    def key(self) -> str:
        """The card may be written as it is in the other parts, or as it is printed."""
        return re.sub("[_ ]", "-", self.card.lower()).removeprefix("the-")


class Content(Part, frozen=True):
    version: int
    beginnings: Phrases
    rivalries: Phrases
    omens: Omens
    deeds: Deeds
    settings: Settings
    purposes: tuple[Purpose, ...] = ()
    threads: tuple[Thread, ...] = ()

    def __post_init__(self) -> None:
        for number, phrase in enumerate(self.rivalries, 1):
            if RIVAL not in phrase:
                raise ValueError(f"in rivalries number {number}, write {RIVAL} where the rival is named")
        for number, thread in enumerate(self.threads, 1):
            if DecktetCard(thread.key) not in _WINNABLE:
                raise ValueError(f"in threads number {number}, {thread.card} is not a card that can be won")


def _describe(content: Content) -> str:
    parts = {"deed": content.deeds, "omen": content.omens, "setting": content.settings}
    counts = [counted(len(table), noun) for noun, table in parts.items()]
    return ", ".join([*counts, counted(len(content.rivalries), "rivalry", "rivalries")])


FILE = ContentFile("epic", Content, _describe)
