"""Hint heuristics: what a bot lets on about its hand, and what it makes of the others' hints."""

from collections.abc import Sequence
from random import Random

from game.colossus.bots.decision import Decision, reason
from game.colossus.steps import STRENGTHS, Step
from game.colossus.view import QuestView, Seat
from game.core.messages import Facts
from game.core.moves import Move

_USUAL_BEST = {"weak": 4, "fair": 7, "strong": 10}
_USUAL_TOTAL = {"weak": 14, "fair": 26, "strong": 37}
_AVERAGE_CARD = 6.3
_LIES = 0.4


def strength_of(values: Sequence[int], climbing: bool) -> str:
    """A Test takes one card, so the best is what counts. A climb takes them all."""
    measure, fair, strong = (sum(values), 20, 32) if climbing else (max(values, default=0), 6, 9)
    return STRENGTHS[(measure >= fair) + (measure >= strong)]


def hinter(view: QuestView, rng: Random) -> Decision | None:
    """The decision, if the party is deciding something that this seat's hint could help with."""
    if view.step not in (Step.ANSWER, Step.MUSTER):
        return None
    now = Decision(view, (), rng)
    if not (now.me and now.me.in_party and now.hand):
        return None
    idle = now.fight.spent if view.step == Step.MUSTER else now.test.out_of_reach or now.me not in now.free_to_answer
    return None if idle else now


def remark(view: QuestView, rng: Random) -> Move | None:
    now, climbing = hinter(view, rng), view.step == Step.MUSTER
    if not (now and now.me) or now.me.hint:
        return None
    truth = strength_of(now.values(), climbing)
    return Move(now.me.seat, "hint", (_lie(now, truth, climbing) if now.is_dormin else truth,))


def _lie(now: Decision, truth: str, climbing: bool) -> str:
    """Talk up to be sent climbing, if the hand is big enough to be believed. Talk down to excuse a low card."""
    if now.rng.random() >= _LIES:
        return truth
    if climbing:
        return STRENGTHS[min(STRENGTHS.index(truth) + 1, (len(now.hand) >= 3) + (len(now.hand) >= 4))]
    return "fair" if truth == "strong" else truth


def best_card_of(now: Decision, seat: Seat) -> float:
    if seat is now.me and now.hand:
        return max(now.values())
    return _USUAL_BEST[seat.hint] if seat.hint else min(9, 5.5 + seat.held)


def total_of(now: Decision, seat: Seat) -> float:
    if seat is now.me:
        return sum(now.values())
    by_count = _AVERAGE_CARD * seat.held
    return (3 * _USUAL_TOTAL[seat.hint] + by_count) / 4 if seat.hint else by_count


def evidence(now: Decision, seat: Seat) -> Facts:
    """The public grounds for choosing somebody, as the start of a sentence."""
    key = "evidence.own" if seat is now.me else "evidence"
    return reason(f"{key}.hinted" if seat.hint else key, name=seat.name, held=seat.held, hint=seat.hint)
