"""Double clicks. The second press counts only if it lands on the very thing that the first was aimed at."""

import math
from enum import Enum, auto
from typing import NamedTuple

from scenes.ui.boxes import Point

DOUBLE_CLICK_SECONDS = 0.5
_JITTER = 16


class Press(Enum):
    FRESH = auto()
    REPEAT = auto()
    STRAY = auto()
    """It would fall on something that came up after the first press, and that nobody has had time to see."""


class _Earlier(NamedTuple):
    point: Point
    aim: object


class Clicks:
    def __init__(self) -> None:
        self._earlier: _Earlier | None = None
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > DOUBLE_CLICK_SECONDS:
            self._earlier = None

    def press(self, point: Point, aim: object) -> Press:
        earlier = self._earlier if self._earlier and math.dist(self._earlier.point, point) <= _JITTER else None
        if earlier and earlier.aim != aim:
            return Press.STRAY
        self._earlier, self._age = _Earlier(point, aim), 0
        return Press.REPEAT if earlier else Press.FRESH
