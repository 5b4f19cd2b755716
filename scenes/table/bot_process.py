"""Worker process for slow bots, since a thread would take turns with the drawing."""

import multiprocessing
import pickle
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from random import Random

from game import Move
from game.arbiter.bot_turn import BotTurn
from game.core.errors import BadFile
from game.playtest.workers import interrupts_held, tie_to_parent


class Thought:
    """The bots' next move, or None if they have none.

    They think here instead if no process can be had, or if it cannot load their game as it was dealt.
    """

    def __init__(self, bot_turn: BotTurn, rng: Random) -> None:
        self._bot_turn, self._rng = bot_turn, rng
        self._future: Future[Move | None] | None = None
        if bot_turn.slow:
            try:
                with interrupts_held():
                    self._future = _thinker().submit(_decided, pickle.dumps(bot_turn), rng)
            except (BrokenExecutor, OSError):
                _thinker.cache_clear()

    @property
    def ready(self) -> bool:
        return self._future is None or self._future.done()

    def move(self) -> Move | None:
        if self._future and not isinstance(self._future.exception(), BrokenExecutor | BadFile):
            return self._future.result()
        return self._bot_turn.decide(self._rng)

    def drop(self) -> None:
        if self._future:
            self._future.cancel()


def _decided(pickled: bytes, rng: Random) -> Move | None:
    """Unpickled only here, where a game that fails to load does not take the process with it."""
    bot_turn: BotTurn = pickle.loads(pickled)
    return bot_turn.decide(rng)


@cache
def _thinker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), tie_to_parent)
