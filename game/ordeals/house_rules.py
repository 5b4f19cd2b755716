"""House rules: the rulings that are a matter of taste."""

from typing import Annotated

from msgspec import Struct

from game.core.house_rules import HouseRule


class HouseRules(Struct, frozen=True):
    open_pools: Annotated[
        bool, HouseRule("Open pools", "Heroes play with their cards on show, and need no curtain.", ours=True)
    ] = False
    clockwise: Annotated[bool, HouseRule("Clockwise turns", "Instead of the largest pool going first.")] = False
    ask_defenders: Annotated[
        bool, HouseRule("Ask defenders", "Each chooses their own parries, instead of giving standing orders.")
    ] = False
    owners_choose: Annotated[
        bool, HouseRule("Choose at Round end", "Owners pick what to keep and to spend, instead of the arbiter.")
    ] = False
    rolled_scores: Annotated[
        bool, HouseRule("Roll for Annexes", "The Referee enters a rolled score, instead of taking the average.")
    ] = False
    chi: Annotated[bool, HouseRule("Spend Chi", "Chi buys cards, clears chips and lessens wounds.")] = False
    tiring: Annotated[
        bool, HouseRule("Tiring", "In Medium and Low fights, each finished Round makes attacks worse.", ours=True)
    ] = True
    short_rounds: Annotated[
        bool, HouseRule("Short Rounds", "In a fight, a Round of eight Phases ends with its Stage.", ours=True)
    ] = True
