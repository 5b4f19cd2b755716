"""The free table has two steps: anybody does anything, or one person searches a pile in private."""

from collections.abc import Callable

from game.core.actions import Actions, Effect, unlisted
from game.free.state import Free

PLAY, SEARCH = "play", "search"


class Gestures(Actions[Free]):
    def gesture(self, verb: str, check: Callable[..., object], typed: bool = False) -> Callable[[Effect], Effect]:
        """Something that any seat may do, at any time but during a search."""
        return self.add(verb, PLAY, check=check, options=unlisted, out_of_turn=True, typed=typed)
