"""Bot levels: both search, and the strong one for longer and further ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.authoring.bots.search import Candidate, Effort, Search
from game.authoring.engine import Engine
from game.authoring.faults import ANY_FAULT
from game.authoring.table import WORDS
from game.authoring.view import AuthoredView
from game.core.bots import Advice, Bot
from game.core.moves import Move

SENSIBLE = Effort(work=8_000, work_a_game=280_000, breadth=8, rounds=2, trust=20)
STRONG = Effort(work=280_000, work_a_game=10**9, breadth=32, rounds=12, trust=12)
HINT = STRONG._replace(work=60_000, breadth=16)
"""The strong bot's search, cut to what a window can wait for."""
_SLIGHT = 0.005


@dataclass(frozen=True)
class Searcher:
    engine: Engine
    effort: Effort

    def __call__(self, view: AuthoredView, moves: Sequence[Move], rng: Random) -> Advice:
        if len(moves) == 1:
            return Advice(moves[0], WORDS.words("hint.only"))
        try:
            search = Search(self.engine, view, self.effort, rng)
        except ANY_FAULT:  # the author's `standing` may fail on a guess at what is hidden
            return Advice(rng.choice(moves), WORDS.words("hint.guess"))
        ranked = search.ranked(moves)
        if not ranked:
            return Advice(rng.choice(moves), WORDS.words("hint.guess"))
        return Advice(ranked[0].move, _reason(*ranked[:2]))


def bots_for(engine: Engine) -> tuple[Bot[AuthoredView], ...]:
    return Bot(Searcher(engine, SENSIBLE), hint=Searcher(engine, HINT)), Bot(Searcher(engine, STRONG), slow=True)


def _reason(best: Candidate, second: Candidate | None = None) -> str:
    """It claims only what the search counted."""
    if second is None:
        return WORDS.words("hint.alike")
    if not (best.tries and second.tries):
        return WORDS.words("hint.guess")
    if best.ended == best.tries == second.ended == second.tries and best.won > second.won:
        return WORDS.words("hint.wins", tries=best.tries, ours=best.won, theirs=second.won)
    edge = best.node.reward / best.tries - second.node.reward / second.tries
    if abs(edge) < _SLIGHT:
        return WORDS.words("hint.close", tries=best.tries)
    if edge < 0:
        return WORDS.words("hint.habit")
    gain = round(best.standing / best.tries - second.standing / second.tries, 1)
    return WORDS.words("hint.ahead" if gain > 0 else "hint.best", tries=best.tries, gain=f"{gain:g}")
