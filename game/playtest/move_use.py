"""How often each move is chosen when it is possible: by its verb, and by each card or choice."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.core.actions import unlisted
from game.core.rules import Rules
from game.core.words import capitalised
from game.playtest.card_effects import MOST_EXAMPLES
from game.playtest.intervals import Estimate, estimate
from game.playtest.match_result import MatchResult, Tally

OFTEN = 10
"""On fewer turns than this, never choosing a card says little about it."""


class MoveUse(NamedTuple):
    verb: str
    """Empty for a card that no move plays."""
    choice: str
    possible: int
    chosen: int
    """On how many turns, in all the matches."""
    share: Estimate | None
    seeds: Sequence[int]
    """Some matches in which it was chosen, or failing that was possible, or failing that was in sight."""

    @property
    def label(self) -> str:
        if not self.verb:
            return self.choice
        return capitalised(self.verb.replace("_", " ")) + f": {self.choice}" * bool(self.choice)


def move_uses(rules: Rules[Any], matches: Sequence[MatchResult]) -> list[MoveUse]:
    """The least chosen first. Nothing for a run that was kept before moves were counted."""
    by_key: dict[str, dict[int, Tally]] = defaultdict(dict)
    for match in matches:
        for key, tally in match.uses.items():
            by_key[key][match.seed] = tally
    if not by_key:
        return []
    listed = [action.verb for action in rules.actions.all if action.options is not unlisted]
    uses = [_use(key, by_key[key]) for key in sorted({*by_key, *(rules.meter.verbs or listed)})]
    return sorted(uses, key=lambda use: (use.share.mean, -use.possible) if use.share else (-1, bool(use.choice)))


def unused_moves(uses: Sequence[MoveUse], cards: Collection[str]) -> list[MoveUse]:
    """Verbs that are never made, then cards that no move plays, and then choices that are passed over or out of reach.

    A card that one move cannot take but another can is only not meant for the first, and is left out.
    """
    verbs = {use.verb: use for use in uses if not use.choice and not use.chosen}
    playable = {use.choice for use in uses if use.possible}
    dead = {use.choice: use._replace(verb="") for use in uses if use.choice in cards and use.choice not in playable}
    unchosen = [use for use in uses if not use.chosen and use.verb not in verbs]
    passed_over = [use for use in unchosen if use.possible >= OFTEN]
    out_of_reach = [use for use in unchosen if not use.possible and use.choice not in cards]
    return [*verbs.values(), *dead.values(), *passed_over, *out_of_reach]


def _use(key: str, tallies: dict[int, Tally]) -> MoveUse:
    verb, _, choice = key.partition(" ")
    chosen, possible = (int(sum(tally[part] for tally in tallies.values())) for part in (0, 1))
    telling = (seed for seed, (made, offered) in tallies.items() if (made or not chosen) and (offered or not possible))
    return MoveUse(
        verb, choice, possible, chosen, estimate([*tallies.values()], True), [*islice(telling, MOST_EXAMPLES)]
    )
