"""Pictures that are kept once drawn. They share one allowance of memory, and the longest unused goes first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_WINDOWFULS = 3
_LEAST_PIXELS = 5_000_000
_LARGEST_SHARE = 1 / 12
"""A larger picture would push out too many others."""


class _Album:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.window = (0, 0)
        self.pixels = 0

    @property
    def room(self) -> int:
        return max(_LEAST_PIXELS, _WINDOWFULS * self.window[0] * self.window[1])

    def add(self, key: Hashable, picture: Surface) -> Surface:
        if picture.width * picture.height > self.room * _LARGEST_SHARE:
            return picture
        self.pictures[key] = picture
        self.pixels += picture.width * picture.height
        while self.pixels > self.room:
            _, oldest = self.pictures.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return picture


_album = _Album()


def kept(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a function whose picture depends on its arguments alone. Whoever changes the picture must copy it first."""

    @wraps(draw)
    def look_up(*args: P.args, **named: P.kwargs) -> Surface:
        key = (draw, args, *named.items())
        if (picture := _album.pictures.get(key)) is None:
            return _album.add(key, draw(*args, **named))
        _album.pictures.move_to_end(key)
        return picture

    return look_up


def keep_for(window: tuple[int, int]) -> None:
    """Pictures drawn for a window of another size are of no more use."""
    if window != _album.window:
        _album.pictures.clear()
        _album.window, _album.pixels = window, 0
