"""House rules: the rulings that are a matter of taste."""

from typing import Annotated

from msgspec import Struct

from game.core.house_rules import Choice, HouseRule


class HouseRules(Struct, frozen=True):
    """Each is named and explained in assets/games/colossus/messages-table.toml."""

    colossi: Annotated[int, HouseRule(choices=tuple(range(1, 17)), ours=True)] = 1
    dormin: bool = True
    private_play: Annotated[bool, HouseRule(ours=True)] = False
    ceiling: Annotated[int | None, HouseRule(choices=(13, 15, 16, 19, None), ours=True)] = 19
    retreat: Annotated[bool, HouseRule(ours=True)] = True
    retreat_limit: Annotated[int | None, HouseRule(choices=(1, 2, 3, None), ours=True, default=1)] = None
    wear_down: Annotated[bool, HouseRule(ours=True, default=False)] = True
    shadow_retreat: Annotated[bool, HouseRule(ours=True, default=True)] = False
    lone_dormin_wins: Annotated[bool, HouseRule(ours=True, default=False)] = True
    accusation: Annotated[bool, HouseRule(ours=True, default=True)] = False
    ties_win: bool = False
    answers_accumulate: bool = False
    joker_adds_ten: bool = False
    failed_days_lost: bool = False
    match_by_rank: bool = False
    outcome_a_frees: bool = False
    boost_per_visit: bool = False
    commit_both: bool = False


def suggest(players: int) -> dict[str, Choice]:
    """Fewer hands gather less Trust, and hold fewer tens."""
    return {"ceiling": {2: 13, 3: 16}.get(players, 19)}
