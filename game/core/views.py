"""The part of a view that every game has, and that the generic table draws."""

from typing import Self, TypeVar

from msgspec import Struct

from game.core.cards import Card
from game.core.piles import Slots


class Outcome(Struct, frozen=True):
    """How a match ended."""

    ending: str
    title: str
    text: str
    winners: tuple[str, ...]


class Prompt(Struct, frozen=True):
    """Who does what now. `stress` holds the pieces of `text` to pick out."""

    text: str
    stress: tuple[str, ...] = ()

    @classmethod
    def to(cls, name: str | None, text: str, figure: str = "") -> Self:
        """Addressed to one person by name, or with no name to the whole table."""
        return cls(f"{name}, {text}" if name else text, tuple(filter(None, (name, figure))))


class SeatView(Struct, frozen=True, kw_only=True):
    seat: str
    name: str
    hand: Slots


class Spread(Struct, frozen=True):
    """Cards that lie in one zone of the table's map. If all are face down, they are a pile."""

    zone: str
    label: str
    cards: tuple[Card, ...]


class View(Struct, frozen=True, kw_only=True):
    """What one viewer knows. It is built by adding what they may see, never by hiding parts of the state."""

    viewer: str | None
    step: str
    to_act: str | None
    sitting: str | None
    chapter: str
    prompt: Prompt
    seats: tuple[SeatView, ...]
    outcome: Outcome | None
    spreads: tuple[Spread, ...] = ()
    """What the plain table shows, for a game with no scenes of its own."""

    def __repr__(self) -> str:
        return f"<view for {self.viewer or 'everybody'} at {self.step}>"

    def name_of(self, seat: str) -> str:
        return next(each.name for each in self.seats if each.seat == seat)


V = TypeVar("V", bound=View)
