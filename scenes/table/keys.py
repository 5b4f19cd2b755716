"""The table's own keys, and the keyboard's way of carrying a card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from scenes.table.dragging import Dragging
from scenes.ui.scene import COMMAND, ENTER
from scenes.ui.stops import ARROWS, Stop

CARRYING = ("Enter on a card", "lift it; then Tab to a lit place, and Enter again")
READING = (
    ("R", "the rules, at the rule in force or the one that has just refused you"),
    ("C", "the chronicle"),
    ("Arrows to a dotted word", "what it means"),
)
KEY_LIST = (
    CARRYING,
    ("Space", "hurry the bots"),
    ("H", "a hint"),
    *READING,
    ("N", "private notes"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
)
STEERING = (*ARROWS, *ENTER, pygame.K_TAB, pygame.K_SPACE, pygame.K_LSHIFT, pygame.K_RSHIFT)
"""Any other key puts a lifted card back."""

Act = Callable[[], object]


class Shortcuts(NamedTuple):
    undo: Act
    redo: Act
    rules: Act
    chronicle: Act
    notes: Act
    hint: Act | None
    hurry: Act | None

    def meant_by(self, key: int, mod: int) -> Act | None:
        if mod & COMMAND:
            return {pygame.K_z: self.redo if mod & pygame.KMOD_SHIFT else self.undo, pygame.K_y: self.redo}.get(key)
        return {
            pygame.K_r: self.rules,
            pygame.K_c: self.chronicle,
            pygame.K_n: self.notes,
            pygame.K_h: self.hint,
            pygame.K_SPACE: self.hurry,
        }.get(key)


def landing_stops(dragging: Dragging) -> list[Stop]:
    """Where the lifted card may go, if one is lifted."""
    return [Stop(("put", index), each.rect, partial(dragging.put, each)) for index, each in enumerate(dragging.lit)]
