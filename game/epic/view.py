"""What everybody knows of a game of Epic: all but the order of the face-down piles."""

from msgspec import Struct

from game.core.decktet import DecktetCard
from game.core.views import SeatView, View
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Spot, Stop, Term, Venture, Verse
from game.epic.steps import Step


class PartyView(SeatView, frozen=True, kw_only=True):
    members: tuple[Member, ...]
    time: int
    complications: int
    saga: tuple[DecktetCard, ...]
    beginning: str
    tale: tuple[Verse, ...]
    scores: tuple[tuple[Term, ...], ...]
    points: int
    """Its score if the game ended now."""
    acted: str | None


class PrizeView(Struct, frozen=True, kw_only=True):
    prize: str
    card: DecktetCard
    difficulty: int
    needed: int
    venture: Venture | None
    within_reach: bool


class EpicView(View, frozen=True, kw_only=True):
    step: Step
    seats: tuple[PartyView, ...]
    house: HouseRules
    order: tuple[str, ...]
    leg: int
    chapter_number: int
    lead: str | None
    line: tuple[Stop, ...]
    drawn: DecktetCard | None
    spots: tuple[Spot, ...]
    """`lay 1` names the first of these."""
    oracle: tuple[DecktetCard, ...]
    locations: int
    encounters: int
    discards: tuple[DecktetCard, ...]
    """Events and NPCs that have been seen, and are out of play until the next shuffle."""
    supply: int
    prizes: tuple[PrizeView, ...]
    draft: Venture | None
    prices: tuple[tuple[DecktetCard, int], ...]
    """What the player at the Market could sell, and for how much."""
    hidden: tuple[tuple[str, tuple[DecktetCard, ...]], ...]
    """The face-down piles by name, for the viewer who is shown everything."""

    def seat(self, seat: str) -> PartyView:
        return next(each for each in self.seats if each.seat == seat)
