"""The strong bot: the sensible one, but weighing or searching each choice that bears on the fight or on Fate."""

from collections.abc import Sequence
from random import Random

from game.colossus.bots import fight_search, hinting, night_search, scaling, sensible, teamwork
from game.colossus.bots.moment import Habit, Moment
from game.colossus.steps import Step
from game.colossus.view import QuestView
from game.core.bots import Advice
from game.core.moves import Move
from game.core.seats import TABLE


def _vote(now: Moment) -> Advice:
    if not now.view.house.dormin:
        return sensible.vote(now)
    return now.advise("refuse", why="If all refuse, you lose your wishes but win whichever spirit this is.")


def _ride_past(now: Moment) -> Advice:
    return now.advise("leave", why="Reading on makes no Stage easier, and every card helps at the fire.")


def _climb(now: Moment) -> Advice:
    return (fight_search.climb if now.is_dormin or now.view.house.commit_both else scaling.climb)(now)


_ANY_ROLE: dict[Step, Habit] = {
    Step.COMMIT: teamwork.commit,
    Step.NARRATE: night_search.narrate,
    Step.SECRET: night_search.keep,
    Step.BOOST: fight_search.boost,
    Step.CLIMB: _climb,
}
_LOYAL = _ANY_ROLE | {
    Step.REVELATION: _ride_past,
    Step.ANSWER: teamwork.gather,
    Step.MATCH: night_search.match,
    Step.DRAWN: night_search.drawn,
    Step.MORNING: scaling.morning,
    Step.MUSTER: scaling.muster,
    Step.VOTE: _vote,
}


def choose(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    now = Moment(view, moves, rng)
    if moves[0].seat not in (TABLE, view.viewer):
        return sensible.by_habit(now)
    return (_ANY_ROLE if now.is_dormin else _LOYAL).get(view.step, sensible.by_habit)(now)


def remark(view: QuestView, rng: Random) -> Move | None:
    """A loyal hint answers the question at hand, so it changes when the Test grows or a Stage is turned."""
    now = hinting.hinter(view, rng)
    if not (now and now.me) or now.is_dormin:
        return hinting.remark(view, rng)
    truth = scaling.fitness(now) if view.step == Step.MUSTER else teamwork.spare(now)
    return None if truth == now.me.hint else Move(now.me.seat, "hint", (truth,))
