"""The application: its window, its main loop, and recovery from an unexpected error."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from game import BadFile
from scenes import idle_work
from scenes.navigation import Navigator
from scenes.render import allocator, art, pacing, svg_cache
from scenes.render.preferences import chosen
from scenes.storage import crash_log, settings, user_folder
from scenes.widgets.manager import MOUSE, Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.scene import Scene

_FRAMES_A_SECOND = 60
_DOZES_AFTER, _DOZE_SECONDS, _LISTENS_A_DOZE = 1.5, 1 / 3, 10
_RESIZE_SETTLES = 0.15
_LONGEST_FRAME = 0.1
"""A stall must not count as a hold, or skip an animation."""
_PAINTING_SHARE = 0.13
"""How far into a frame painting that can wait may still be begun. A very large window is given longer."""
_SIZES = ((1920, 1080), (1600, 900), (1280, 720), (1152, 648))
_SMALLEST = (960, 540)


class NoScreen(Exception):
    pass


def open_unseen() -> None:
    """Start pygame for drawing with no window."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Asked to look for a screen that is not there, Wayland's library prints a complaint of its own.
        if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
            raise NoScreen
        try:
            pygame.display.init()
        except pygame.error:
            raise NoScreen from None
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoScreen
        if pygame.display.get_driver() == "x11":  # which takes pixels as they are, so OpenGL need not be loaded
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_allow_screensaver(True)
        self.window = pygame.Window("Taletop", size or _opening_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = _SMALLEST
        self.manager = Manager(self.window.get_surface().get_size())
        self.window.set_icon(art.drawing("icon", (64, 64)))
        self.navigator = Navigator(self.manager)
        pygame.key.set_repeat(400, 35)
        self._size = self.window.get_surface().get_size()
        self._resizing_for: float | None = None
        self._drawn: list[Scene] = []
        self._fullscreen = False
        self._caret: tuple[int, int] | None = None
        self._lowest: Scene | None = None
        self._ready_for = (0, 0)
        self._collector = idle_work.IdleCollector()
        self.warm_up = idle_work.warm_up()
        pygame.key.stop_text_input()

    def run(self, begin: Callable[[Navigator], object]) -> None:
        with self.opened():
            trouble = settings.load()
            begin(self.navigator)
            if trouble:
                self.manager.push(Dialog(self.manager, "The settings cannot be read", trouble))
            self._loop()

    @contextmanager
    def opened(self) -> Iterator[None]:
        self._collector.take_over()
        with svg_cache.opened(user_folder.home() / "cache"):
            yield
            self.navigator.phones.close()
            self.window.destroy()

    def _loop(self) -> None:
        clock, seconds, quiet_for, failed_last_frame = pygame.Clock(), 0.0, 0.0, False
        while self.manager.running:
            try:
                quiet_for = 0 if self.frame(seconds) else quiet_for + seconds
                failed_last_frame = False
            except Exception as error:
                if failed_last_frame:
                    raise
                quiet_for, failed_last_frame = 0, True
                apologise(self.navigator, error)
            if quiet_for > _DOZES_AFTER:
                seconds = _doze()
                clock.tick()
            else:
                seconds = min(_LONGEST_FRAME, clock.tick(_FRAMES_A_SECOND) / 1000)

    def frame(self, seconds: float) -> bool:
        """Returns whether anything is happening."""
        length = max(seconds, 1 / _FRAMES_A_SECOND)
        with pacing.frame(_PAINTING_SHARE * length * max(1, self.manager.area.height / 1440)):
            self._take_events()
            self.navigator.attend(seconds)
            changed = self.manager.update(seconds) or pacing.behind()
            surface = self.window.get_surface()
            if drawn := self._settled(surface, seconds) and (changed or self._resizing_for is not None):
                self._resizing_for, self._drawn = None, self.manager.in_sight()
                self.manager.draw(surface)
                self.window.flip()
                self._tidy_up()
            else:
                next(self.warm_up, None)
            self._collector.after_frame(drawn)
        return changed or self._resizing_for is not None

    def _take_events(self) -> None:
        for event in pygame.event.get():
            if event.type in MOUSE:
                density = self.window.get_surface().width / self.window.size[0]
                event.pos = (event.pos[0] * density, event.pos[1] * density)
            if event.type == pygame.DROPFILE:
                self.navigator.take_dropped(Path(event.file))
            else:
                self.manager.handle(event)
        self._follow_fullscreen()
        self._follow_typing()

    def _tidy_up(self) -> None:
        lowest, size = self.manager.scenes[0], self.manager.area.size
        if (lowest, size) != (self._lowest, self._ready_for):
            self._lowest = lowest
            self._collector.scene_changed()
        if size != self._ready_for:
            self._ready_for = size
            allocator.tune_allocator(size)
            art.prerender(size)

    def _settled(self, surface: pygame.Surface, seconds: float) -> bool:
        """While the window's edge is being dragged, wait: every picture is drawn afresh for each size.

        A change of scene does not wait, since it may be the curtain falling.
        """
        if surface.get_size() != self._size:
            self._size, self._resizing_for = surface.get_size(), 0
            self.manager.resize(self._size)
        if self._resizing_for is None:
            return True
        self._resizing_for += seconds
        return self._resizing_for >= _RESIZE_SETTLES or self.manager.in_sight() != self._drawn

    def _follow_typing(self) -> None:
        """An input method wakes only for a field, so it never swallows a key, and it shows its choices at the caret."""
        field = self.manager.top.focus
        caret = self.manager.to_pixels(field.caret.bottomleft) if field else None
        if caret and caret != self._caret:
            density = self.window.get_surface().width / self.window.size[0]
            pygame.key.set_text_input_rect((caret[0] / density, caret[1] / density - 24, 2, 24))
        if bool(caret) != bool(self._caret):
            (pygame.key.start_text_input if caret else pygame.key.stop_text_input)()
        self._caret = caret

    def _follow_fullscreen(self) -> None:
        if self._fullscreen != chosen.fullscreen:
            self._fullscreen = chosen.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def apologise(navigator: Navigator, error: Exception) -> None:
    """Log an unexpected error, and offer a way back to the game."""
    crash_log.write(error)
    session = navigator.session
    navigator.phones.close()
    navigator.show_title()
    words = str(error) if isinstance(error, BadFile) else f"There are details in {user_folder.log_file()}"
    answers = []
    if session and session.saver.path:
        if session.saver.finish():
            words = f"Your game is saved, up to its last move. {words}"
            go_on = partial(navigator.resume, session.saver.path)
        else:
            words = f"Your game is still here, but it cannot be saved: {session.saver.cause}. {words}"
            go_on = partial(navigator.come_back_to, session)
        answers = [Answer("Continue the game", go_on, "main"), Answer("Title screen")]
    navigator.manager.push(Dialog(navigator.manager, "Something went wrong", words, answers))


def _doze() -> float:
    """Skip some frames, and only listen. Returns the seconds that the next frame should count."""
    for _ in range(_LISTENS_A_DOZE):
        # pygame.event.wait would look for an event every millisecond
        if pacing.nap(_DOZE_SECONDS / _LISTENS_A_DOZE) or pygame.event.peek():
            return 1 / _FRAMES_A_SECOND  # the wait before a press is no part of a hold
    return _DOZE_SECONDS


def _opening_size() -> tuple[int, int]:
    """It leaves room for a title bar and a task bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return next((size for size in _SIZES if size[0] <= width * 0.9 and size[1] <= height * 0.9), _SMALLEST)
