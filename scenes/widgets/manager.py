"""The scene manager: the stack of scenes in one window. Input goes to the top one alone."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.render import theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.render.dirty_painter import DirtyPainter
from scenes.render.preferences import chosen
from scenes.render.surface_cache import resize_caches
from scenes.widgets import keyboard
from scenes.widgets.focus import ARROWS
from scenes.widgets.scene import NOWHERE, Scene

DOUBLE_CLICK_SECONDS = 0.5
_JITTER = 16
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_BY_HAND = (*MOUSE, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB, pygame.K_COMMA, pygame.K_PERIOD)


class Press(Enum):
    FRESH = auto()
    REPEAT = auto()
    STRAY = auto()
    """It would fall on something that came up too lately for anybody to have seen it."""


class _LastPress(NamedTuple):
    point: Point
    aim: object


class DoubleClicks:
    def __init__(self) -> None:
        self._earlier: _LastPress | None = None
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > DOUBLE_CLICK_SECONDS:
            self._earlier = None

    def press(self, point: Point, aim: object) -> Press:
        earlier = self._earlier if self._earlier and math.dist(self._earlier.point, point) <= _JITTER else None
        if earlier and earlier.aim != aim:
            return Press.STRAY
        self._earlier, self._age = _LastPress(point, aim), 0
        return Press.REPEAT if earlier else Press.FRESH


class Manager:
    def __init__(self, size: tuple[int, int]) -> None:
        self.scenes: list[Scene] = []
        self.running = True
        self.list_keys: Callable[[], None] = lambda: None
        self.keep_preferences: Callable[[], object] = lambda: None
        self.quit: Callable[[], None] = self.stop
        """Somebody wants the window closed. Whatever would be lost has its say first."""
        self._clicks = DoubleClicks()
        self._keys_down: set[int] = set()
        self._were_in_sight: list[Scene] = []
        self._painter: DirtyPainter | None = None
        self.resize(size)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def in_sight(self) -> list[Scene]:
        lowest = max((index for index, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[lowest:]

    def resize(self, size: tuple[int, int]) -> None:
        """The picture keeps its shape, in the middle of a surface of this many pixels."""
        scale = max(0.1, min(size[0] / theme.WIDTH, size[1] / theme.HEIGHT))
        self.area = Rect(0, 0, round(theme.WIDTH * scale), round(theme.HEIGHT * scale))
        self.area.center = Rect((0, 0), size).center
        resize_caches(self.area.size)
        self._painter = None
        self._changed = True

    def show(self, scene: Scene) -> None:
        self.scenes = []
        self.push(scene)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.let_go()
        self.scenes.append(scene)
        self._changed = True

    def pop(self) -> None:
        self.scenes.pop()
        self._changed = True

    def remove(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        self._changed = True

    def pop_to(self, scene: Scene) -> None:
        del self.scenes[self.scenes.index(scene) + 1 :]
        self._changed = True

    def stop(self) -> None:
        self.running = False

    def refresh_all(self) -> None:
        for scene in self.scenes:
            scene.refresh()

    def to_pixels(self, point: Point) -> tuple[int, int]:
        scale = self.area.width / theme.WIDTH
        return round(self.area.left + point[0] * scale), round(self.area.top + point[1] * scale)

    def to_table(self, pixel: Point) -> Point:
        scale = self.area.width / theme.WIDTH
        return (pixel[0] - self.area.left) / scale, (pixel[1] - self.area.top) / scale

    def handle(self, event: pygame.Event) -> None:
        self._put_away_hidden()
        scene = self.top
        scene.prepare(self.area.size)
        self._changed = True
        if event.type not in MOUSE:
            self._painter = None  # the window may have been given new pixels
        for each in self.scenes if event.type in _BY_HAND else ():
            each.stir()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                scene.leave_field()
                self.quit()
            case pygame.MOUSEMOTION:
                scene.on_point(self.to_table(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(scene, self.to_table(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                scene.on_release(self.to_table(event.pos))
            case pygame.MOUSEWHEEL:
                scene.on_wheel(event.y)
            case pygame.KEYDOWN:
                self._key_down(scene, keyboard.key_of(event), getattr(event, "mod", 0))
            case pygame.KEYUP:
                self._keys_down.discard(key := keyboard.key_of(event))
                scene.on_key_up(key)
            case pygame.TEXTINPUT:
                scene.on_text(event.text)
            case pygame.TEXTEDITING:
                scene.on_composing(event.text)
            case pygame.WINDOWLEAVE:
                scene.on_point(NOWHERE)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._keys_down.clear()
                for each in self.scenes[::-1]:
                    each.on_blur()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the window needs drawing again."""
        self._clicks.update(seconds)
        changes = [scene.update(seconds) for scene in self.in_sight()]
        return any(changes) or self._changed

    def draw(self, surface: Surface) -> None:
        """Between one call and the next, nothing else may paint on `surface`."""
        self._put_away_hidden()
        self._changed = False
        # Cut afresh, because a window may move its pixels between frames, and a part of the old ones would dangle.
        part = surface.subsurface(self.area.clip(surface.get_rect()))
        if not self._painter or self._painter.surface.get_parent() is not surface:
            self._painter = DirtyPainter(part)
            if part.size != surface.size:
                surface.fill(theme.INK)
        self._painter.surface, canvas = part, Canvas(part.size)
        for scene in self.in_sight():
            scene.draw(canvas)
        self._painter.show(canvas.ops)

    def _press(self, scene: Scene, point: Point) -> None:
        scene.on_point(point)
        press = Press.STRAY if scene.unseen_at(point) else self._clicks.press(point, (scene, scene.aim_at(point)))
        if press is not Press.STRAY:
            scene.on_press(point)
        if press is Press.REPEAT:
            scene.on_double_click(point)

    def _key_down(self, scene: Scene, key: int, mod: int) -> None:
        # A key held across a change of scene must not act again on the new one.
        if key in self._keys_down and key not in _REPEATING:
            return
        self._keys_down.add(key)
        if key == pygame.K_F11 or (key == pygame.K_RETURN and mod & pygame.KMOD_ALT):
            chosen.fullscreen = not chosen.fullscreen
            self._preferences_changed()
        elif key == pygame.K_m and mod & pygame.KMOD_CTRL and not mod & pygame.KMOD_ALT:  # Cmd+M minimises
            chosen.mute = not chosen.mute
            self._preferences_changed()
        elif key == pygame.K_F1 and scene.key_list is not None:
            self.list_keys()
        else:
            scene.on_key(key, mod)

    def _preferences_changed(self) -> None:
        self.keep_preferences()
        self.refresh_all()

    def _put_away_hidden(self) -> None:
        before, self._were_in_sight = self._were_in_sight, self.in_sight()
        for scene in before:
            if scene not in self._were_in_sight:
                scene.put_away()
