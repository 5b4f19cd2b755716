"""What a bot learns of a game by playing it against itself: which moves tend to pay, and what a lead is worth."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from random import Random
from statistics import StatisticsError, correlation, fmean, pstdev
from typing import NamedTuple

from game.authoring.bots.rehearsal import Rehearsal, Result
from game.authoring.engine import Engine
from game.authoring.faults import ANY_FAULT
from game.authoring.verbs import Gist
from game.core.chance import Chance
from game.core.house_rules import Choice

EVEN = 0.5
_LESSONS, _LESSON_WORK, _LONGEST_GAME, _A_DEAL = 3, 45_000, 15_000, 100
_DOUBT = 8
"""A move is believed as if it had also been tried this often, to no effect."""
_WHIM = 0.15
"""How often a rehearsal makes any move at all."""
_TELLING = 0.2
"""The least correlation between a lead and a win that makes the lead worth having."""

_OPENING = 0.03
"""What it is worth to open up new choices within one's turn, as by playing coins before spending them."""


class _Decision(NamedTuple):
    place: int
    chosen: Gist
    choices: Collection[Gist]


Made = list[_Decision]


class Yardstick(NamedTuple):
    """Turns a result into a reward from 0 to 1 for each seat."""

    par: float = 0.0
    slope: float = 0.0
    """Negative if the low standing wins, and 0 if standings say nothing."""

    @classmethod
    def fitted(cls, results: Sequence[Result]) -> "Yardstick":
        leads = [lead for each in results for lead in _leads(each.standings)]
        if not leads or not all(map(math.isfinite, leads)) or not (spread := pstdev(leads)):
            return cls()
        ended = [(_leads(each.standings), each.wins) for each in results if each.wins]
        try:
            link = correlation([it for each, _ in ended for it in each], [it for _, each in ended for it in each])
        except StatisticsError:  # too few games ended, or all in the same way
            link = 1.0
        par = fmean(leads) if len(results[0].standings) == 1 else 0.0
        return cls(par, math.copysign(0.5 / spread, link) if abs(link) > _TELLING else 0.0)

    def rewards(self, result: Result) -> list[float]:
        par, slope = self
        leads = _leads(result.standings)
        ahead = [EVEN + math.tanh((lead - par) * slope) / 2 if slope else EVEN for lead in leads]
        if result.wins is None:
            return ahead
        return [0.7 * each + 0.3 * won for each, won in zip(ahead, result.wins, strict=True)]


def _leads(standings: list[float]) -> list[float]:
    """Over the average of the others."""
    total, others = sum(standings), len(standings) - 1
    return [each - (total - each) / others for each in standings] if others else standings


class Habits(dict[Gist, float]):
    """How much better things go for whoever makes each move than for all who could: move-average sampling."""

    yardstick = Yardstick()
    decisions = 1
    """How many a game usually has."""

    def __missing__(self, gist: Gist) -> float:
        return 0.0

    def pick(self, choices: Iterable[Gist], rng: Random) -> Gist:
        if (draw := rng.random()) < _WHIM or not self:
            gists = [*choices]
            return gists[int(draw * 1e9) % len(gists)]
        return max(choices, key=self.__getitem__)


@lru_cache(maxsize=32)
def habits_for(engine: Engine, seats: tuple[str, ...], house: tuple[tuple[str, Choice], ...]) -> Habits:
    """They come from the rules alone, on deals of their own, so they are the same whenever they are learned."""
    habits, rng = Habits(), Random(0)
    games: list[tuple[Made, Result]] = []
    for _ in range(_LESSONS):
        work = 0
        while work < _LESSON_WORK:
            work += _A_DEAL + _practise(engine, seats, dict(house), habits, rng, games)
        habits = _learned(games)
    return habits


def _practise(
    engine: Engine,
    seats: tuple[str, ...],
    house: dict[str, Choice],
    habits: Habits,
    rng: Random,
    games: list[tuple[Made, Result]],
) -> int:
    """Add one to the `games`, unless it meets a fault, and give the work that it took."""
    made: Made = []
    with suppress(*ANY_FAULT):
        table = engine.deal({seat: seat for seat in seats}, Chance(rng.getrandbits(64)), house, {"seed": 0})
        game = Rehearsal(engine, engine.blueprint.front_of(table))
        while not table.outcome and game.dealer.work < _LONGEST_GAME:
            choices = game.choices()
            gist = habits.pick(choices, rng)
            made.append(_Decision(game.places[table.to_act], gist, choices.keys()))
            game.make(choices[gist])
        games.append((made, game.result()))
        return game.dealer.work
    return _LONGEST_GAME // 4


def _learned(games: Sequence[tuple[Made, Result]]) -> Habits:
    habits, decisions = Habits(), 0
    habits.yardstick = Yardstick.fitted([result for _, result in games])
    chosen, offered, opened = (defaultdict[Gist, list[float]](list) for _ in range(3))
    for made, result in games:
        rewards = habits.yardstick.rewards(result)
        for place, gist, choices in made:
            if len(choices) > 1:
                decisions += 1
                chosen[gist].append(rewards[place])
                for each in choices:
                    offered[each].append(rewards[place])
        for now, after in pairwise(made):
            if None not in now.chosen:  # to take a card unseen is a gamble, and no opening
                fresh = any(it not in now.choices for it in after.choices)
                opened[now.chosen].append(fresh and now.place == after.place)
    for gist, rewards in chosen.items():
        gain = (fmean(rewards) - fmean(offered[gist])) * len(rewards) / (len(rewards) + _DOUBT)
        habits[gist] = gain + _OPENING * sum(opened[gist]) / (len(opened[gist]) + 1)
    habits.decisions = max(1, decisions // max(1, len(games)))
    return habits
