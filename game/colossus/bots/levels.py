"""The sensible bot, with a heuristic for each step and role, and the strong one, which searches what matters most."""

from collections.abc import Sequence
from random import Random

from game.colossus.bots import (
    adversaries,
    hinting,
    loyal,
    strong_climb,
    strong_day,
    strong_dormin,
    strong_party,
    strong_shadow,
)
from game.colossus.bots.decision import Decision, Heuristic, reason
from game.colossus.steps import GUIDE, Step
from game.colossus.view import QuestView
from game.core.bots import Advice, Bot
from game.core.moves import Move
from game.core.seats import TABLE

_TEMPTED = 1 / 3
_MOVING_ON = ("done", "ride", "turn", "onward", "join")
"""Each step that has no heuristic is a formality, and lists one of these."""


def vote(now: Decision) -> Advice:
    if not now.view.house.dormin:
        return now.advise("accept", why="vote.no_dormin")
    if now.view.outcast:
        return now.advise("accept", why="vote.wronged")
    if now.rng.random() < _TEMPTED:
        return now.advise("accept", why="vote.accept")
    return now.advise("refuse", why="vote.refuse")


_LOYAL: dict[Step, Heuristic] = {
    Step.TRIM: adversaries.trim,
    Step.ROAD: adversaries.plan_day,
    Step.REVELATION: loyal.revelation,
    Step.DECIPHER: loyal.decipher,
    Step.REWARD: adversaries.reward,
    Step.COMPLICATION: adversaries.complicate,
    Step.ANSWER: loyal.gather,
    Step.COMMIT: loyal.commit,
    Step.VERDICT: loyal.verdict,
    Step.NARRATE: loyal.narrate,
    Step.SECRET: loyal.keep,
    Step.MATCH: loyal.match,
    Step.DRAWN: loyal.drawn,
    Step.FATE: loyal.alone_with_fate,
    Step.MORNING: loyal.morning,
    Step.FILL: adversaries.fill,
    Step.BUILD: adversaries.build,
    Step.MUSTER: loyal.muster,
    Step.OMEN: adversaries.omen,
    Step.BOOST: adversaries.boost,
    Step.CLIMB: loyal.climb,
    Step.REDRAW: adversaries.redraw,
    Step.VOTE: vote,
}
_DORMIN = _LOYAL | {
    Step.COMMIT: adversaries.commit,
    Step.MATCH: adversaries.match,
    Step.DRAWN: adversaries.drawn,
    Step.MUSTER: adversaries.muster,
    Step.CLIMB: adversaries.climb,
}


def by_heuristic(now: Decision) -> Advice:
    if now.view.step not in _LOYAL:
        return Advice(next(filter(None, map(now.may, _MOVING_ON))), reason(now.view.step))
    if now.moves[0].seat not in (TABLE, now.view.viewer):
        return Advice(now.moves[0], reason("only" if len(now.moves) == 1 else "blind"))
    return (_DORMIN if now.is_dormin else _LOYAL)[now.view.step](now)


def choose_sensibly(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    return by_heuristic(Decision(view, moves, rng))


def advise_a_person(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    """On a phone each makes their own part of the party's move, and nobody is called to the screen first."""
    now = Decision(view, moves, rng)
    advice = by_heuristic(now)
    match advice.move.verb if view.on_a_phone else None:
        case "call" if view.step == Step.ANSWER and now.me in now.free_to_answer:
            return loyal.commit(_with_a_card(now, "commit"))
        case "call" if view.step == Step.REVELATION and now.hand:
            return loyal.decipher(_with_a_card(now, "spend"))
        case "yield" if not now.fight.spent:
            return Advice(Move(str(view.viewer), "relent"), advice.why)
    return advice


def _with_a_card(now: Decision, verb: str) -> Decision:
    return Decision(now.view, [Move(str(now.view.viewer), verb, (slot,)) for slot in now.hand], now.rng)


def cut_in(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice | None:
    """A Dormin lets a Test fail, since nobody knows what its Secret is worth."""
    now = Decision(view, moves, rng)
    return loyal.ask_for_sitting(now) or (None if now.is_dormin else loyal.add_secret(now))


def cut_in_strongly(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice | None:
    """A Dormin loses little by saving a Test, and it looks loyal."""
    now = Decision(view, moves, rng)
    return loyal.ask_for_sitting(now) or loyal.add_secret(now)


def _vote(now: Decision) -> Advice:
    if not now.view.house.dormin or now.view.outcast:
        return vote(now)
    return now.advise("refuse", why="vote.safe")


def _ride_past(now: Decision) -> Advice:
    return now.advise("leave", why="revelation.ride_past")


def _climb(now: Decision) -> Advice:
    return (strong_climb.climb_blind if now.view.house.commit_both else strong_climb.climb)(now)


def _boost(now: Decision) -> Advice:
    return (strong_climb.boost if now.fight.keeper == GUIDE else strong_shadow.boost)(now)


_ANY_ROLE: dict[Step, Heuristic] = {
    Step.REVELATION: _ride_past,
    Step.ANSWER: strong_day.gather,
    Step.MORNING: strong_party.morning,
    Step.MUSTER: strong_party.muster,
    Step.BOOST: _boost,
    Step.EXPOSURE: strong_party.accuse,
}
_STRONG_LOYAL = _ANY_ROLE | {
    Step.COMMIT: strong_day.commit,
    Step.NARRATE: strong_day.narrate,
    Step.SECRET: strong_day.keep,
    Step.MATCH: strong_day.match,
    Step.DRAWN: strong_day.drawn,
    Step.CLIMB: _climb,
    Step.VOTE: _vote,
}
_STRONG_DORMIN = _ANY_ROLE | {
    Step.COMMIT: strong_dormin.commit,
    Step.NARRATE: strong_dormin.narrate,
    Step.SECRET: strong_dormin.keep,
    Step.MATCH: strong_dormin.match,
    Step.DRAWN: strong_dormin.drawn,
    Step.CLIMB: strong_dormin.climb,
}


def choose_strongly(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    now = Decision(view, moves, rng)
    if moves[0].seat not in (TABLE, view.viewer):
        return by_heuristic(now)
    return (_STRONG_DORMIN if now.is_dormin else _STRONG_LOYAL).get(view.step, by_heuristic)(now)


def remark(view: QuestView, rng: Random) -> Move | None:
    """A hint answers the question at hand, so it changes when the Test grows or a Stage is turned."""
    now = hinting.hinter(view, rng)
    if not (now and now.me):
        return None
    if view.step == Step.MUSTER:
        said = strong_dormin.fight_hint(now) if now.is_dormin else strong_climb.fitness(now)
    else:
        said = strong_dormin.road_hint(now) if now.is_dormin else strong_day.spare(now)
    return None if said == now.me.hint else Move(now.me.seat, "hint", (said,))


SENSIBLE = Bot(choose_sensibly, cut_in, hinting.remark, hint=advise_a_person)
STRONG = Bot(choose_strongly, cut_in_strongly, remark, slow=True)
