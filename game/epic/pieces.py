"""The small values that Epic's state and its views share. Nothing in them is secret."""

from msgspec import Struct

from game.core.decktet import DecktetCard
from game.epic.steps import Condition


class Stop(Struct, frozen=True, gc=False, cache_hash=True):
    """One position on the timeline: a card with any Complication markers on its edges, or a Time marker."""

    card: DecktetCard | None
    marker: int = 0
    """Which Time marker this is, so that the table can follow it as cards push it along."""
    left: bool = False
    right: bool = False
    won_by: str | None = None


class Spot(Struct, frozen=True, gc=False):
    """Somewhere that the drawn Location could go, and what it would cost and gain."""

    index: int
    on_time: bool
    """Whether it replaces the Time marker at `index`. If not, it goes in just before the card there."""
    neighbours: tuple[int, int]
    picked_up: int
    clashes: tuple[bool, bool]
    short: int

    @property
    def cost(self) -> int:
        return self.clashes[0] + self.clashes[1]

    @property
    def paid(self) -> int:
        return self.cost - self.short


class Member(Struct, frozen=True, gc=False):
    card: DecktetCard
    condition: Condition = Condition.FRESH


class Term(Struct, frozen=True, gc=False):
    """One line of a sum: a strength or a score."""

    reason: str
    amount: int


def total(terms: tuple[Term, ...]) -> int:
    amount = 0
    for term in terms:
        amount += term.amount
    return amount


class Venture(Struct, frozen=True, gc=False):
    """A team, as a draft or as announced. Its terms stand as they were, even if the Oracle turns."""

    seat: str
    prize: str
    oracle: str
    team: tuple[DecktetCard, ...] = ()
    pledged: int = 0
    terms: tuple[Term, ...] = ()
    outdid: str | None = None

    @property
    def strength(self) -> int:
        return total(self.terms)


class Verse(Struct, frozen=True, gc=False):
    """One win, as a line of a party's tale."""

    card: DecktetCard
    text: str
    leg: int
    chapter: int
    at_place: bool
    sold: bool = False
