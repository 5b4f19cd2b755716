"""House rules: the rulings that are a matter of taste."""

from typing import Annotated

from msgspec import Struct

from game.core.house_rules import HouseRule


class HouseRules(Struct, frozen=True):
    """Each is named and explained in assets/games/ordeals/messages-table.toml."""

    open_pools: Annotated[bool, HouseRule(ours=True)] = False
    clockwise: bool = False
    ask_defenders: bool = False
    look_first: Annotated[bool | None, HouseRule(ours=True, default=True)] = None
    """None in a save from before the rule, which plays as off but is nobody's choice."""
    owners_choose: bool = False
    rolled_scores: bool = False
    chi: bool = False
    tiring: Annotated[bool, HouseRule(ours=True)] = True
    short_rounds: Annotated[bool, HouseRule(ours=True)] = True
