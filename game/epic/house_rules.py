"""House rules: how long the game is, and the Journey's numbers, for a designer to tune."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.decktet import CROWN, DecktetCard
from game.core.house_rules import HouseRule


def _number(label: str, help: str, least: int = 0, most: int = 6) -> HouseRule:
    return HouseRule(label, help, tuple(range(least, most + 1)), ours=True)


class HouseRules(Struct, frozen=True, cache_hash=True):
    length: Annotated[
        Literal["usual", "long", "route"],
        HouseRule("Length", "Ten chapters; three legs of five; or the route only.", ("usual", "long", "route")),
    ] = "usual"
    member_strength: Annotated[int, _number("Each member", "Strength for each member in a team.")] = 3
    suit_strength: Annotated[int, _number("Each suit", "Strength for each of the card's suits that the team has.")] = 3
    oracle_help: Annotated[int, _number("The Oracle's help", "Strength for each member with its suit.")] = 2
    oracle_hindrance: Annotated[
        int, _number("The Oracle's hindrance", "Strength lost for each member with the opposite suit.")
    ] = 2
    time_strength: Annotated[int, _number("Each Time pledged", "Strength for each Time marker.")] = 3
    complication_strength: Annotated[
        int, _number("A Complication", "Extra strength needed in the chapter beyond one.")
    ] = 3
    crown_rank: Annotated[int, _number("A Crown's rank", "For winning, selling and scoring it.", 10, 15)] = 10
    link_points: Annotated[int, _number("Each link", "Points for neighbouring saga cards that share a suit.")] = 2
    marker_points: Annotated[int, _number("Each marker", "Points for a Time or Complication marker held.")] = 2
    wound_points: Annotated[int, _number("Each wound", "Points lost for a member who ends wounded.")] = 3

    def rank_of(self, card: DecktetCard) -> int:
        rank = card.rank
        return self.crown_rank if rank == CROWN else rank

    def price_of(self, card: DecktetCard, supply: int) -> int:
        return min(supply, (self.rank_of(card) + 1) // 2)
