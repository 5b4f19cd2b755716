"""Idle work: what the window does in frames with nothing to draw, from warming caches to collecting garbage."""

import gc
import math
from collections.abc import Iterator
from importlib import import_module

from game.registry import GAMES
from scenes.render import allocator, fonts, pacing
from scenes.rulebook.pages import page_of

_DUE, _OVERDUE = 60, 3600
"""Frames drawn since the last full collection."""
_YOUNG_OVERDUE = 10_000
"""New objects. A frame makes fewer, so they wait for its end."""
_NOT_NEEDED_AT_LAUNCH = (
    *(f"{game}.new_game" for game in ("colossus", "ordeals", "epic", "free")),
    *("free.finished", "free.table", "lab.lab"),
)


def warm_up() -> Iterator[None]:
    """Each step is short."""
    yield from fonts.warm_up()
    for game, rules in GAMES.items():
        page_of(game)
        yield
        rules.load_bots()
        yield
    for module in _NOT_NEEDED_AT_LAUNCH:
        import_module(f"scenes.{module}")
        yield


class IdleCollector:
    """Garbage collection in frames with nothing to draw. Python's own comes at any time, and takes half a frame."""

    def __init__(self) -> None:
        self._scene_changed = False

    def take_over(self) -> None:
        allocator.share_one_arena()
        gc.freeze()  # all that is loaded by now stays
        gc.set_threshold(_YOUNG_OVERDUE, gc.get_threshold()[1], _OVERDUE)

    def scene_changed(self) -> None:
        """A scene refers to itself, so only a full collection frees the pictures of one that has gone."""
        self._scene_changed = True

    def after_frame(self, drawn: bool) -> None:
        if drawn:
            if 0 < pacing.time_left() < math.inf:
                gc.collect(1)
        elif self._scene_changed or gc.get_count()[2] >= _DUE:
            gc.collect()
            if self._scene_changed:
                allocator.release_free_memory()
            self._scene_changed = False
