"""Suspicion: each player's chance of being the Dormin, by Bayes' rule over the public record of conduct."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from math import exp, log, pow

from game.colossus.deeds import Deed, Did
from game.colossus.steps import GUIDE
from game.colossus.values import value
from game.colossus.view import QuestView
from game.core.cards import STANDARD_DECK

_BELOW = [sum(value(card) < wanted for card in STANDARD_DECK) / len(STANDARD_DECK) for wanted in range(11)]
"""The share of cards that fall short of each value."""
_AS_IF_HELD = {"weak": 0.5, "strong": 1.5}
"""A hand that was talked up is as unlikely to lack a card as a bigger one."""
_HOLDS_BACK = {Did.ANSWER: (0.2, 0.15), Did.WITHHOLD: (0.5, 0.3), Did.FALL: (0.5, 0.2), Did.REACH: (0.35, 0.2)}
"""How often a Dormin, and a loyal player, keeps a card that would have done."""
_AFTER_A_PROMISE = 0.04
"""A loyal climber who hinted at a strong hand hardly ever does."""
_WHATEVER_THE_CARDS = {Did.HINDER: 30.0, Did.HELP: 0.7}
_PROOF = 10
"""No record makes the odds longer than e to this power."""
_A_BROKEN_PROMISE = 1.4
"""Even a fall that no card could have saved counts for something, since a Dormin talks its way onto the Path."""


def chances(view: QuestView, *more: Deed, public: bool = False) -> dict[str, float]:
    """As the viewer judges, or as the `public` would, if the record went on with `more`. The rest of the chance is
    that the Guide is the Dormin, or nobody."""
    players = [seat for seat in view.seats if seat.seat != GUIDE]
    # No role but the viewer's own is shown until all the players' are.
    shown = not public or all(seat.role for seat in players)
    known = {seat.seat: seat.role for seat in view.seats if seat.role and shown}
    if not view.house.dormin or "dormin" in known.values():
        return {seat.seat: float(known.get(seat.seat) == "dormin") for seat in players}
    against = _odds_against((*view.conduct, *more))
    weights = {seat.seat: 0 if seat.seat in known else against.get(seat.seat, 1) for seat in players}
    others = 1 + (GUIDE not in known)
    return {seat: weight / (others + sum(weights.values())) for seat, weight in weights.items()}


def of_the_party(view: QuestView) -> float:
    """The chance that the Dormin is still to be found in it."""
    each = chances(view)
    return sum(each[seat.seat] for seat in view.party)


@lru_cache(maxsize=8)
def _odds_against(conduct: tuple[Deed, ...]) -> dict[str, float]:
    """How many times likelier each player's deeds are from a Dormin than from a loyal player."""
    logs: dict[str, float] = {}
    set_out_with = None
    for index, deed in enumerate(conduct):
        set_out_with = deed.hint if deed.did == Did.CLIMB else set_out_with
        hint = set_out_with if deed.did in (Did.FALL, Did.REACH) else deed.hint
        logs[deed.seat] = logs.get(deed.seat, 0) + log(_likelihood_ratio(deed, hint, conduct[index + 1 :]))
    return {seat: exp(min(total, _PROOF)) for seat, total in logs.items()}


def _likelihood_ratio(deed: Deed, hint: str | None, later: Sequence[Deed]) -> float:
    if deed.did not in _HOLDS_BACK or deed.wanted <= 0:
        return _WHATEVER_THE_CARDS.get(deed.did, 1)
    dormin, loyal = _HOLDS_BACK[deed.did]
    if deed.did == Did.REACH or (deed.did == Did.ANSWER and (deed.card or 0) >= min(10, deed.wanted)):
        return (1 - dormin) / (1 - loyal)
    promised = deed.did == Did.FALL and hint == "strong"
    loyal, lacked = _AFTER_A_PROMISE if promised else loyal, _chance_of_lacking(deed, hint, later)
    return _A_BROKEN_PROMISE**promised * (lacked + (1 - lacked) * dormin) / (lacked + (1 - lacked) * loyal)


def _chance_of_lacking(deed: Deed, hint: str | None, later: Sequence[Deed]) -> float:
    """That the player truly had no card for it. One shown before the next Campfire proves that they had."""
    if deed.wanted > 10 and deed.did != Did.ANSWER:
        return 1
    wanted = min(10, deed.wanted)
    if deed.did == Did.WITHHOLD:
        return _BELOW[wanted] ** deed.held
    same_fight = takewhile(lambda each: each.night == deed.night, later)
    shown = (each.card or 0 for each in same_fight if (each.seat, each.did) == (deed.seat, Did.REACH))
    if deed.did == Did.FALL and max(shown, default=0) >= wanted:
        return 0
    return pow(_BELOW[wanted], deed.held * _AS_IF_HELD.get(hint or "", 1))
