"""LRU cache of rendered surfaces, with a pixel budget that scales with the window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from inspect import unwrap
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_WINDOW = 1600 * 900


class _Album:
    def __init__(self, windowfuls: float, usual: float = 0) -> None:
        """Before a picture is drawn, it makes room for one of the `usual` size, which lowers the peak."""
        self._windowfuls, self._usual = windowfuls, usual
        self.empty_for((0, 0))

    def empty_for(self, window: tuple[int, int]) -> None:
        self.window = window
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._windowful, self._pixels = max(_SMALLEST_WINDOW, window[0] * window[1]), 0

    def add(self, key: Hashable, picture: Surface, largest: float) -> None:
        if _area(picture) <= largest * self._windowful:
            self.pictures[key] = picture
            self._pixels += _area(picture)
        self._trim_to(self._windowfuls)

    def make_room(self) -> None:
        self._trim_to(self._windowfuls - self._usual)

    def _trim_to(self, windowfuls: float) -> None:
        while self._pixels > windowfuls * self._windowful:
            self._pixels -= _area(self.pictures.popitem(last=False)[1])


_pieces, _backdrops = _Album(windowfuls=1.3), _Album(windowfuls=2, usual=1)
_parts = _Album(windowfuls=0.4)
"""What goes into the making of another picture. It is kept apart, or it would push out the finished ones."""
_being_drawn: list[Hashable] = []


def kept(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a function whose picture depends on its arguments alone. Copy the picture before changing it."""
    return _keeping(draw, _pieces, _parts, largest=0.7)


def kept_if_small(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a picture so quick to draw that a large one is not worth all that it would push out."""
    return _keeping(draw, _pieces, _parts, largest=0.05)


def kept_whole(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a picture as large as the window."""
    return _keeping(draw, _backdrops, _backdrops, largest=2)


def room_made_for(draw: Callable[..., Surface], *args: Hashable) -> bool:
    """For a picture as large as the window, which is soon to be wanted. False if it is kept already."""
    if lacking := (unwrap(draw), args) not in _backdrops.pictures:
        _backdrops.make_room()
    return lacking


def keep_for(window: tuple[int, int]) -> None:
    """Pictures drawn for a window of another size are of no more use."""
    for album in (_pieces, _parts, _backdrops):
        if album.window != window:
            album.empty_for(window)


def _keeping(draw: Callable[P, Surface], finished: _Album, parts: _Album, largest: float) -> Callable[P, Surface]:
    @wraps(draw)
    def look_up(*args: P.args, **named: P.kwargs) -> Surface:
        key, album = (draw, args, *named.items()), parts if _being_drawn else finished
        if (picture := album.pictures.get(key)) is not None:
            album.pictures.move_to_end(key)
            return picture
        album.make_room()
        _being_drawn.append(key)
        try:
            picture = draw(*args, **named)
        finally:
            _being_drawn.pop()
        album.add(key, picture, largest)
        return picture

    return look_up


def _area(picture: Surface) -> int:
    return picture.width * picture.height
