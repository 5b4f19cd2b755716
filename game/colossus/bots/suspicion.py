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
_HOLDS_BACK = {Did.ANSWER: (0.2, 0.15), Did.WITHHOLD: (0.4, 0.3), Did.FALL: (0.5, 0.3), Did.REACH: (0.45, 0.2)}
"""How often a Dormin, and a loyal player, keeps a card that would have done."""
_AFTER_A_PROMISE = 0.2
"""A loyal climber who hinted at a strong hand does so less often."""
_WHATEVER_THE_CARDS = {Did.HINDER: 30.0, Did.HELP: 0.4}
HIGH_CARD = 9
_KEPT_THEIR_WORD, _BROKE_THEIR_WORD, _TALKED_DOWN, _KEPT_BACK = 0.6, 2.0, 5.0, 1.3
"""How many times likelier each hinted answer is from a Dormin."""
_MATCHED_WITH_A_TEN, _MATCHED_WITH_LESS = 1.3, 0.85
"""A hand that is hoarded for the Shadow has little else to match with."""
_AT_THE_FIRE = (Did.OUTCOME, Did.DECLINE)
_PROOF = 10
"""No record makes the odds longer than e to this power."""
_A_BROKEN_PROMISE = 1.1
"""Even a fall that no card could have saved counts for something, since a Dormin talks its way onto the Path."""


def chances(view: QuestView, *more: Deed, public: bool = False) -> dict[str, float]:
    """As the viewer judges, or as the `public` would, if the record went on with `more`. The rest of the chance is
    that the Guide is the Dormin, or nobody."""
    players = [seat for seat in view.seats if seat.seat != GUIDE]
    # No role but the viewer's own is shown until all the players' are.
    shown = not public or all(seat.role for seat in players)
    known = {seat.seat: seat.role for seat in view.seats if seat.role and shown}
    if shown and view.viewer:
        known.setdefault(view.viewer, "loyal")  # a phone's hints are not told the role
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
    if deed.did == Did.OUTCOME and deed.card:
        return _MATCHED_WITH_A_TEN if deed.card == 10 else _MATCHED_WITH_LESS
    if deed.did == Did.ANSWER and hint:
        return _against_the_hint(deed, later)
    if deed.did not in _HOLDS_BACK or deed.wanted <= 0:
        return _WHATEVER_THE_CARDS.get(deed.did, 1)
    dormin, loyal = _HOLDS_BACK[deed.did]
    if deed.did == Did.REACH or (deed.did == Did.ANSWER and (deed.card or 0) >= min(10, deed.wanted)):
        return (1 - dormin) / (1 - loyal)
    promised = deed.did == Did.FALL and hint == "strong"
    loyal, lacked = _AFTER_A_PROMISE if promised else loyal, _chance_of_lacking(deed, hint, later)
    return _A_BROKEN_PROMISE**promised * (lacked + (1 - lacked) * dormin) / (lacked + (1 - lacked) * loyal)


def _against_the_hint(answer: Deed, later: Sequence[Deed]) -> float:
    """A loyal player has no cause to hide a high card, or to promise one and fall short."""
    card = answer.card or 0
    if answer.hint == "strong":
        return _KEPT_THEIR_WORD if card >= HIGH_CARD else _BROKE_THEIR_WORD if card < answer.wanted else 1
    if card >= HIGH_CARD:
        return _TALKED_DOWN
    return _KEPT_BACK if _best_shown_before_drawing(answer, later) >= HIGH_CARD else 1


def _best_shown_before_drawing(answer: Deed, later: Sequence[Deed]) -> int:
    """In that day's later answers, or as that night's match."""
    same_hand = takewhile(lambda each: each.night <= answer.night + (each.did in _AT_THE_FIRE), later)
    played = (each for each in same_hand if each.seat == answer.seat and each.did in (Did.ANSWER, Did.OUTCOME))
    return max((each.card or 0 for each in played), default=0)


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
