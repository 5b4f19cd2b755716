"""Reaching a scene's buttons with Tab and the arrows."""

import pygame
from pygame import FRect, Vector2

from scenes.free.keys import ARROWS, ENTER
from scenes.ui import theme
from scenes.ui.canvas import Canvas, Point
from scenes.ui.scene import NOWHERE, Scene


class Steered(Scene):
    """The keys move the pointer from button to button, so each lights up and gives its tip as it would for a mouse."""

    _steering = False

    def on_point(self, point: Point) -> None:
        self._steering = False
        super().on_point(point)

    def on_key(self, key: int, mod: int) -> None:
        button = self.button_at(self.pointer) if self._steering else None
        here = self.focus.rect if self.focus else button.rect if button else None
        places = [control.rect for control in self.fields] + [control.rect for control in self.buttons]
        if key == pygame.K_TAB or (key in ARROWS and not here):
            step = -1 if mod & pygame.KMOD_SHIFT else 1
            self._go_to(places[(places.index(here) + step) % len(places)] if here in places else places[0])
        elif key in ARROWS and here and not self.focus:
            way = Vector2(ARROWS[key])
            gaps = [(Vector2(place.center) - here.center, place) for place in places]
            ahead = [(gap.dot(way) + 3 * abs(gap.cross(way)), place) for gap, place in gaps if gap.dot(way) > 8]
            self._go_to(min(ahead, key=lambda each: each[0])[1] if ahead else here)
        elif key in ENTER and button and not self.focus:
            self.refusal = None
            button.press()
        else:
            super().on_key(key, mod)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._steering and (button := self.button_at(self.pointer)):
            canvas.plate(button.rect.inflate(10, 10), None, theme.PARCHMENT, width=3)

    def _go_to(self, place: FRect) -> None:
        if not self.leave_field():
            return
        field = next((field for field in self.fields if field.rect == place), None)
        self._steering, self.pointer, self.refusal = not field, NOWHERE if field else place.center, None
        if field:
            self._enter(field)
