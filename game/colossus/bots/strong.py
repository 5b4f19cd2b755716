"""The strong bot: the sensible one, with a search wherever a choice turns on cards that it cannot see."""

from collections.abc import Sequence
from random import Random

from game.colossus.bots import fight_search, road_search, sensible
from game.colossus.bots.moment import Habit, Moment
from game.colossus.steps import Step
from game.colossus.view import QuestView
from game.core.bots import Advice
from game.core.moves import Move


def _vote(now: Moment) -> Advice:
    if not now.view.house.dormin:
        return sensible.vote(now)
    return now.advise("refuse", why="If all refuse, you lose your wishes but win whichever spirit this is.")


_ANY_ROLE: dict[Step, Habit] = {
    Step.COMMIT: road_search.commit,
    Step.MATCH: road_search.match,
    Step.BOOST: fight_search.boost,
    Step.CLIMB: fight_search.climb,
}
_LOYAL = _ANY_ROLE | {
    Step.ANSWER: road_search.gather,
    Step.MORNING: fight_search.morning,
    Step.MUSTER: fight_search.muster,
    Step.VOTE: _vote,
}


def choose(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    now = Moment(view, moves, rng)
    return (_ANY_ROLE if now.is_dormin else _LOYAL).get(view.step, sensible.by_habit)(now)
