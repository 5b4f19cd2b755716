"""Pictures that are kept once drawn. They share an allowance of memory, and the longest unused goes first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_WINDOW = 1600 * 900


class _Album:
    def __init__(self, windowfuls: float, largest: float) -> None:
        """It holds so many windows' worth of pixels, and no picture that covers more than `largest` of one."""
        self._windowfuls, self._largest = windowfuls, largest
        self.empty_for((0, 0))

    def empty_for(self, window: tuple[int, int]) -> None:
        self.window = window
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._unit, self._pixels = max(_SMALLEST_WINDOW, window[0] * window[1]), 0

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """For a function whose picture depends on its arguments alone. Copy the picture before changing it."""

        @wraps(draw)
        def look_up(*args: P.args, **named: P.kwargs) -> Surface:
            key = (draw, args, *named.items())
            if (picture := self._pictures.get(key)) is None:
                return self._add(key, draw(*args, **named))
            self._pictures.move_to_end(key)
            return picture

        return look_up

    def _add(self, key: Hashable, picture: Surface) -> Surface:
        if _area(picture) <= self._largest * self._unit:
            self._pictures[key] = picture
            self._pixels += _area(picture)
        while self._pixels > self._windowfuls * self._unit:
            self._pixels -= _area(self._pictures.popitem(last=False)[1])
        return picture


def _area(picture: Surface) -> int:
    return picture.width * picture.height


_pieces, _backdrops = _Album(windowfuls=3, largest=0.25), _Album(windowfuls=2, largest=2)
kept = _pieces.keep
kept_whole = _backdrops.keep
"""For a picture as large as the window, which would push out too many small ones."""


def keep_for(window: tuple[int, int]) -> None:
    """Pictures drawn for a window of another size are of no more use."""
    for album in (_pieces, _backdrops):
        if album.window != window:
            album.empty_for(window)
