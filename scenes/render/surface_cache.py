"""LRU caches of rendered surfaces, with pixel budgets that scale with the window."""

from collections.abc import Callable, Hashable
from functools import wraps
from inspect import unwrap
from typing import ParamSpec

from cachetools import LRUCache
from pygame import Surface

from scenes.render import allocator

P = ParamSpec("P")

_SMALLEST_WINDOW = 1600 * 900


class _Caches:
    """The caches for one size of window."""

    def __init__(self, window: tuple[int, int]) -> None:
        self.window = window
        self.windowful = max(_SMALLEST_WINDOW, window[0] * window[1])
        self.finished = LRUCache[Hashable, Surface](1.3 * self.windowful, _area)
        self.parts = LRUCache[Hashable, Surface](0.4 * self.windowful, _area)
        """What goes into the making of another picture. It is kept apart, or it would push out the finished ones."""
        self.backdrops = LRUCache[Hashable, Surface](2 * self.windowful, _area)

    def make_room_for_backdrop(self) -> None:
        """Evicting before it is drawn, and not after, lowers the peak of memory."""
        while self.backdrops.currsize > self.windowful:
            self.backdrops.popitem()
        allocator.release_free_memory()


def _area(picture: Surface) -> int:
    return picture.width * picture.height


_caches = _Caches((0, 0))
_being_drawn: list[Hashable] = []


def cached_surface(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a function whose picture depends on its arguments alone. Copy the picture before changing it."""
    return _cached(draw, largest=0.7)


def cached_if_small(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a picture so quick to draw that a large one is not worth all that it would push out."""
    return _cached(draw, largest=0.05)


def cached_backdrop(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a picture as large as the window."""
    return _cached(draw, largest=2, backdrop=True)


def room_made_for(draw: Callable[..., Surface], *args: Hashable) -> bool:
    """For a picture as large as the window, which is soon to be wanted. False if it is cached already."""
    if lacking := (unwrap(draw), args) not in _caches.backdrops:
        _caches.make_room_for_backdrop()
    return lacking


def resize_caches(window: tuple[int, int]) -> None:
    """Pictures drawn for a window of another size are of no more use."""
    global _caches
    if _caches.window != window:
        _caches = _Caches(window)


def _cached(draw: Callable[P, Surface], largest: float, backdrop: bool = False) -> Callable[P, Surface]:
    @wraps(draw)
    def look_up(*args: P.args, **named: P.kwargs) -> Surface:
        key = (draw, args, *named.items())
        cache = _caches.backdrops if backdrop else _caches.parts if _being_drawn else _caches.finished
        try:
            return cache[key]
        except KeyError:
            if backdrop:
                _caches.make_room_for_backdrop()
        _being_drawn.append(key)
        try:
            picture = draw(*args, **named)
        finally:
            _being_drawn.pop()
        if _area(picture) <= min(largest * _caches.windowful, cache.maxsize):
            cache[key] = picture
        return picture

    return look_up
