"""The real window, driven one frame at a time by posted events."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame import Vector2

from scenes.app import App
from scenes.render import pacing, svg_cache
from scenes.render.boxes import Point
from tools.benchmark.figures import Options
from tools.screen import virtual_screen

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_FRAME = 1 / 60
_FRAMES_A_DRAG = 30


class Drag(NamedTuple):
    """Frame times of one drag, in seconds."""

    carrying: list[float]
    dropping: list[float]
    """From the drop until nothing is left to paint."""


class Driver:
    def __init__(self, app: App, options: Options) -> None:
        self.app, self.navigator, self.manager = app, app.navigator, app.manager
        self._options = options

    def frame(self, first: Callable[[], object] = lambda: None) -> float:
        """The seconds that it takes to do something and then put a frame on the screen."""
        return self._options.seconds(lambda: (first(), self.app.frame(_FRAME)))

    def rest(self, seconds: float = 3) -> None:
        """Let every card land."""
        for _ in range(round(seconds * 2)):
            self.app.frame(0.5)

    def finish_idle_work(self) -> None:
        """Finish what the window does in its spare time, as it would while somebody read the screen."""
        list(self.app.warm_up)
        svg_cache.finish_prerendering()

    def mouse(self, kind: int, at: Point) -> float:
        pygame.event.post(pygame.Event(kind, pos=self.manager.to_pixels(at), button=pygame.BUTTON_LEFT))
        return self.frame()

    def drag(self, start: Point, end: Point) -> Drag:
        """Half a second's drag. The pointer first rests on the card."""
        self.mouse(pygame.MOUSEMOTION, start)
        self.rest(1)
        way = (Vector2(start).lerp(end, step / _FRAMES_A_DRAG) for step in range(1, _FRAMES_A_DRAG + 1))
        carrying = [self.mouse(pygame.MOUSEBUTTONDOWN, start)]
        carrying += [self.mouse(pygame.MOUSEMOTION, (at.x, at.y)) for at in way]
        dropping = [self.mouse(pygame.MOUSEBUTTONUP, end)]
        while pacing.behind():
            dropping.append(self.frame())
        return Drag(carrying, dropping)


@contextmanager
def window(size: tuple[int, int], options: Options) -> Iterator[Driver]:
    """At the title screen, once its idle work is done."""
    with virtual_screen(size) as screen:
        os.environ.update(screen.environment)
        driver = Driver(App(size), options)
        try:
            with driver.app.opened():
                driver.frame(driver.navigator.title)
                if not options.quick:
                    driver.finish_idle_work()
                yield driver
        finally:
            pygame.quit()
