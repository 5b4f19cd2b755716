"""The part of a view that every game has, and that the generic table draws."""

from typing import Any, Self, TypeVar

from msgspec import Struct

from game.core.cards import FACE_DOWN, Card
from game.core.errors import CORE_MESSAGES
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
    """Cards on the table, as a game with no view type of its own gives them."""

    zone: str
    label: str
    cards: tuple[Card, ...]


class Zone(Struct, frozen=True):
    """A place where cards lie. `cards` holds FACE_DOWN for one that the viewer may not see, and None for a gap."""

    key: str
    label: str
    cards: tuple[Any, ...] = ()
    owner: str | None = None
    """The seat that it lies before, if it is not in the middle."""
    captions: tuple[str, ...] = ()
    """A few words for each card, if any need them."""
    note: str = ""
    """A few words about the whole zone."""
    pile: bool = False
    """Whether it is a stack, whose top is its last card, and not a row."""
    fan: bool = False
    """Whether its cards are held close, each over the last."""
    group: str = ""
    """Shared by zones that belong side by side, such as columns."""
    player: str | None = None
    """Whose it is, for a player's zone that lies in the middle."""
    private: bool = False
    """Whether its cards are kept from the other seats, even while it has none."""
    backs: tuple[Any, ...] = ()
    """Those of its last cards, where backs differ from card to card. None for one that is face up."""


class Counter(Struct, frozen=True):
    """A number that the table keeps, or in an author's game perhaps a word."""

    key: str
    label: str
    value: int | str
    owner: str | None = None
    zone: str | None = None
    """The key of the zone that it belongs to, if any."""


def hand_zone(seat: str) -> str:
    return f"hand.{seat}"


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

    def __repr__(self) -> str:
        return f"<view for {self.viewer or 'everybody'} at {self.step}>"

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Every place where cards lie. Like `counters`, it is worked out from the view alone, and so adds no secret."""
        spreads = (Zone(it.zone, it.label, it.cards, pile=set(it.cards) == {FACE_DOWN}) for it in self.spreads)
        return (*spreads, *self.hands)

    @property
    def hands(self) -> tuple[Zone, ...]:
        label = CORE_MESSAGES.label
        return tuple(Zone(hand_zone(it.seat), label("hand", name=it.name), it.hand, it.seat) for it in self.seats)

    @property
    def counters(self) -> tuple[Counter, ...]:
        return ()

    def name_of(self, seat: str) -> str:
        return next(each.name for each in self.seats if each.seat == seat)


V = TypeVar("V", bound=View)
