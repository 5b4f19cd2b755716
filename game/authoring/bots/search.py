"""Information-set Monte Carlo tree search, from one seat's view.

The first move is chosen by sequential halving: those still in the running are all tried on the same imagined deals,
so that luck cancels out. Below it the tree is walked by UCB, and beyond the tree the bot's habits play.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.authoring.bots.habits import Habits, habits_for
from game.authoring.bots.rehearsal import Rehearsal, Result
from game.authoring.engine import Engine
from game.authoring.faults import ANY_FAULT
from game.authoring.sampling import dealt_afresh, imagined
from game.authoring.verbs import Gist
from game.authoring.view import AuthoredView
from game.core.chance import Chance
from game.core.moves import Move

_CURIOSITY = 0.25
_OVERRUN = 1.25
_RIPE = 8
"""The visits after which a node chooses for itself, and no longer by habit."""
_JITTER = 0.01
"""Parts moves that are as good as equal, so that a bot cannot repeat an idle one for ever."""


class Effort(NamedTuple):
    work: int
    """In options weighed, so that it is the same on any machine."""
    work_a_game: int
    """Shared among all the decisions that a game usually has, if that leaves less for each."""
    breadth: int
    """The most first moves to try."""
    rounds: int
    """How many times round the table to look, in a game whose standings say who is ahead."""
    trust: float
    """How many rehearsals a habit counts for."""


@dataclass(slots=True)
class _Node:
    visits: int = 0
    reward: float = 0.0
    """In all, for whoever made the move that leads here."""
    offered: int = 1
    children: dict[tuple[int, Gist], "_Node"] = field(default_factory=dict)


@dataclass(slots=True)
class Candidate:
    move: Move
    habit: float
    node: _Node = field(default_factory=_Node)
    ended: int = 0
    won: int = 0
    standing: float = 0.0
    """Summed over its rehearsals, and signed so that more is better."""

    @property
    def tries(self) -> int:
        return self.node.visits


class Search:
    def __init__(self, engine: Engine, view: AuthoredView, effort: Effort, rng: Random) -> None:
        self._engine, self._view, self._effort, self._rng = engine, view, effort, rng
        self._game = game = Rehearsal(engine, engine.blueprint.front_of(imagined(engine, view, rng)))
        self._go_back, self._place = game.bookmark(), game.places[game.table.to_act]
        self._habits: Habits = habits_for(engine, tuple(game.places), tuple(view.knowledge.house.items()))
        self._whim = Random(0)
        self._by_standing = bool(self._habits.yardstick.slope)
        self._standings = game.result().standings
        """A rehearsal goes past its horizon until these have changed."""
        self._horizon = game.table.turn + effort.rounds * len(game.places) if self._by_standing else math.inf

    def ranked(self, moves: Sequence[Move]) -> list[Candidate]:
        """The best first. Of moves that are alike, only one is listed."""
        running = sorted(self._candidates(moves), key=lambda each: -each.habit)[: self._effort.breadth]
        dealer, beaten = self._game.dealer, list[Candidate]()
        budget = min(self._effort.work, self._effort.work_a_game // self._habits.decisions)
        longest = budget // (2 * len(running) or 1)
        for left in range(max(len(running) - 1, 0).bit_length(), 0, -1):
            until = dealer.work + (budget - dealer.work) // left
            while dealer.work < until:
                self._try_all(running, longest)
            running.sort(key=self._promise, reverse=True)
            kept = (len(running) + 1) // 2
            running, beaten = running[:kept], running[kept:] + beaten
        return running + beaten

    def _candidates(self, moves: Sequence[Move]) -> list[Candidate]:
        found: dict[Gist, Candidate] = {}
        for move in self._rng.sample(moves, len(moves)):  # so that one of a hidden hand's cards is taken at random
            try:
                gist, _ = self._game.choice_of(move)
            except ANY_FAULT:
                continue
            found.setdefault(gist, Candidate(move, self._habits[gist] + _JITTER * self._rng.random()))
        return [*found.values()]

    def _promise(self, candidate: Candidate) -> tuple[bool, float]:
        tries = candidate.tries
        if not tries:
            return False, candidate.habit
        return True, (candidate.node.reward + self._effort.trust * candidate.habit) / tries

    def _try_all(self, running: list[Candidate], longest: int) -> None:
        luck = self._rng.getrandbits(64)
        zones = dealt_afresh(self._view, Chance(self._rng.getrandbits(64)))
        self._game.dealer.work += sum(map(len, zones.values())) // 4
        for candidate in running:
            if self._game.dealer.work > _OVERRUN * self._effort.work:  # one listing of very many moves can do it
                return
            self._go_back(zones, luck)
            self._whim.seed(luck)
            try:
                path, result = self._rehearse(candidate, longest)
            except ANY_FAULT:  # it may never come about at the real table, where it would be reported
                self._game.dealer.work += longest // 16
                continue
            rewards = self._habits.yardstick.rewards(result)
            for place, node in path:
                node.visits += 1
                node.reward += rewards[place]
            if slope := self._habits.yardstick.slope:
                candidate.standing += result.standings[self._place] * math.copysign(1, slope)
            if result.wins:
                candidate.ended += 1
                candidate.won += result.wins[self._place] > 0

    def _rehearse(self, candidate: Candidate, longest: int) -> tuple[list[tuple[int, _Node]], Result]:
        game, pick, whim, horizon = self._game, self._habits.pick, self._whim, self._horizon
        table, dealer, by_standing = game.table, game.dealer, self._by_standing
        node: _Node | None = candidate.node
        path, until = [(self._place, candidate.node)], dealer.work + longest
        game.make(game.choice_of(candidate.move)[1])
        # Once the cards are gathered for a new deal, the standings are all that is left of this move.
        while not (table.outcome or dealer.work > until or (dealer.gathered and by_standing)):
            if table.turn >= horizon:
                if (result := game.result()).standings != self._standings:
                    return path, result
                horizon = table.turn + 1
            choices = game.choices()
            if node is None or node.visits < _RIPE:
                node, gist = None, pick(choices, whim)
            else:
                place = game.places[table.to_act]
                gist, node = self._descend(node, place, [*choices])
                path.append((place, node))
            game.make(choices[gist])
        return path, game.result()

    def _descend(self, node: _Node, place: int, gists: list[Gist]) -> tuple[Gist, _Node]:
        """A child's curiosity grows with the deals on which it was offered, and not with its parent's visits."""
        habits, children = self._habits, node.children
        self._game.dealer.work += len(gists)
        if untried := [gist for gist in gists if (place, gist) not in children or not children[place, gist].visits]:
            gist = max(untried, key=habits.__getitem__)
            return gist, children.setdefault((place, gist), _Node())
        best, most = gists[0], -math.inf
        for gist in gists:
            child = children[place, gist]
            child.offered += 1
            worth = (child.reward + self._effort.trust * habits[gist]) / child.visits
            if (worth := worth + _CURIOSITY * math.sqrt(math.log(child.offered) / child.visits)) > most:
                best, most = gist, worth
        return best, children[place, best]
