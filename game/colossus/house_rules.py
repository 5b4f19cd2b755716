"""House rules: the rulings that are a matter of taste."""

from typing import Annotated

from msgspec import Struct

from game.core.house_rules import Choice, HouseRule


class HouseRules(Struct, frozen=True):
    colossi: Annotated[
        int, HouseRule("Colossi", "How many must fall. One makes an evening.", tuple(range(1, 17)), ours=True)
    ] = 1
    dormin: Annotated[bool, HouseRule("The Dormin", "Deal for a hidden traitor. Turn it off to teach the game.")] = True
    private_play: Annotated[
        bool,
        HouseRule(
            "Play in private", "Choose each card behind the curtain, so nobody has to remember slots.", ours=True
        ),
    ] = False
    ceiling: Annotated[
        int | None,
        HouseRule(
            "Stage ceiling",
            "The most that a Stage counts as. 15 is suggested for two players.",
            (15, 19, None),
            ours=True,
        ),
    ] = 19
    retreat: Annotated[
        bool, HouseRule("Retreat", "The party may fall back and try again. Off, defeat is final.", ours=True)
    ] = True
    shadow_retreat: Annotated[
        bool, HouseRule("One retreat from the Shadow", "A second chance against an exposed Dormin.", ours=True)
    ] = False
    ties_win: Annotated[bool, HouseRule("Ties win", "Equalling a Test or a Stage is enough to beat it.")] = False
    answers_accumulate: Annotated[
        bool, HouseRule("Answers add up", "Earlier answers in a Test count towards the next one.")
    ] = False
    joker_adds_ten: Annotated[
        bool, HouseRule("Teamwork Joker adds 10", "Instead of lifting the team's total to 10.")
    ] = False
    failed_days_lost: Annotated[
        bool, HouseRule("Failed days do not count", "A failed Test brings the party no nearer the Colossus.")
    ] = False
    match_by_rank: Annotated[
        bool, HouseRule("Match by rank", "At the Campfire a King needs a King, not just any card worth 10.")
    ] = False
    outcome_a_frees: Annotated[bool, HouseRule("Outcome A frees", "The best Outcome also lifts Fate's weight.")] = False
    boost_per_visit: Annotated[
        bool, HouseRule("Boost on every visit", "A Stage can take another boost each time it is reached.")
    ] = False
    commit_both: Annotated[
        bool, HouseRule("Commit both cards first", "A climber chooses hand and Trust cards before seeing either.")
    ] = False


def suggest(players: int) -> dict[str, Choice]:
    """Two hands gather too little Trust for Stages of 19."""
    return {"ceiling": 15 if players == 2 else 19}
