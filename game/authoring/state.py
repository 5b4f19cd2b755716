"""The state of an author's game. It describes its own table, so it can be shown with none of the author's code."""

from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from game.core.cards import Card
from game.core.decktet import DecktetCard
from game.core.house_rules import Choice
from game.core.own_cards import OwnCard
from game.core.state import State

SeenBy = Literal["everyone", "owner", "nobody"]
Layout = Literal["row", "fan", "pile"]
Value = bool | int | float | str | None | dict[str, str | int]
"""What a counter holds. A player is {"seat": "p1"}, and a card {"card": 7}."""

USUAL_PHASE = "play"


class Kind(Struct, frozen=True, omit_defaults=True):
    """One kind of card: its name, and one of the three sorts of face."""

    name: str
    standard: Card | None = None
    decktet: DecktetCard | None = None
    own: OwnCard | None = None

    @classmethod
    def of(cls, name: str, face: Card | DecktetCard | OwnCard) -> Self:
        if isinstance(face, Card):
            return cls(name, standard=face)
        return cls(name, own=face) if isinstance(face, OwnCard) else cls(name, decktet=face)


class Part(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A zone or a counter. One that each player has is kept under its name, a dot and their seat."""

    name: str
    label: str
    seen_by: SeenBy = "everyone"
    per_player: bool = False

    def key(self, seat: str | None) -> str:
        return f"{self.name}.{seat}" if self.per_player else self.name

    def shows(self, owner: str | None, viewer: str | None) -> bool:
        return self.seen_by == "everyone" or (self.seen_by == "owner" and owner == viewer)


class ZonePart(Part, frozen=True, omit_defaults=True, kw_only=True):
    layout: Layout = "row"
    middle: bool = False
    """Whether a player's zone lies in the middle of the table, under their name."""
    refill: str = ""


class CounterPart(Part, frozen=True, omit_defaults=True, kw_only=True):
    start: Value = 0
    zone: str = ""
    """The zone that it belongs to, if any. Its name is then the zone's, a colon, and its own."""


class Design(Struct, frozen=True, kw_only=True, dict=True):
    """What a game is made of, less its code."""

    title: str
    digest: str
    """Of the code and the cards, to tell whether the game has changed since a save."""
    backdrop: str
    kinds: tuple[Kind, ...]
    zones: tuple[ZonePart, ...]
    counters: tuple[CounterPart, ...]
    prompts: dict[str, str]
    """What the player is asked in each phase."""

    def __repr__(self) -> str:
        return f"<design of {self.title}>"

    @cached_property
    def faces(self) -> tuple[Card | DecktetCard | OwnCard | None, ...]:
        return tuple(kind.standard or kind.decktet or kind.own for kind in self.kinds)

    @cached_property
    def has_secrets(self) -> bool:
        return any(part.seen_by == "owner" for part in (*self.zones, *self.counters))


class Table(State, kw_only=True, dict=True):
    """The author's `Game` is a front for this, and is kept in its `__dict__`, which is never saved."""

    catalogue: ClassVar[str] = "authored"
    front: ClassVar[Any] = None
    """Until `Blueprint.front_of` gives this table its own."""

    design: Design
    seed: int
    house: dict[str, Choice]
    zones: dict[str, list[int]]
    """Each card is its place in the design's kinds. The top of a pile is the end of its list."""
    values: dict[str, Value]
    pools: dict[str, int] = {}
    """Hidden zones that have passed cards unseen share a number. What a pool holds, all told, is public knowledge."""
    turn: int = 1
    chapter: str = ""
