"""House rules: how long the game is, who has the Lead, and the Journey's numbers, for a designer to tune."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.decktet import CROWN, DecktetCard
from game.core.house_rules import HouseRule

Number = Annotated[int, HouseRule(choices=tuple(range(7)), ours=True)]


class HouseRules(Struct, frozen=True, cache_hash=True):
    """Each is named and explained in assets/games/epic/messages-table.toml."""

    length: Annotated[Literal["usual", "long", "route"], HouseRule(choices=("usual", "long", "route"))] = "usual"
    lead: Annotated[Literal["points", "saga"], HouseRule(choices=("points", "saga"), ours=True, default="points")] = (
        "saga"
    )
    member_strength: Number = 3
    suit_strength: Number = 3
    oracle_help: Number = 2
    oracle_hindrance: Number = 2
    time_strength: Number = 3
    complication_strength: Number = 3
    crown_rank: Annotated[int, HouseRule(choices=tuple(range(10, 16)), ours=True)] = 10
    link_points: Number = 2
    marker_points: Number = 2
    wound_points: Number = 3

    def rank_of(self, card: DecktetCard) -> int:
        rank = card.rank
        return self.crown_rank if rank == CROWN else rank

    def price_of(self, card: DecktetCard, supply: int) -> int:
        return min(supply, (self.rank_of(card) + 1) // 2)
