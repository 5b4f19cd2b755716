"""Base class of every screen and overlay: a static layer that is composed only on change, and what moves over it."""

import math
from collections.abc import Sequence

from pygame import FRect

from scenes.render import pacing
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas, Written
from scenes.widgets import bubbles, focus
from scenes.widgets.bubbles import Tip
from scenes.widgets.focus import FocusTarget
from scenes.widgets.input import ENTER, NOWHERE, InputHandler
from scenes.widgets.keyboard import COMMAND
from scenes.widgets.static_layer import StaticLayer

__all__ = ["COMMAND", "ENTER", "NOWHERE", "Scene"]


class Scene(InputHandler):
    opaque = True
    """Whether it hides the scenes beneath it."""
    unsaved = False
    """Whether it holds work that would be lost if it were closed."""
    key_list: str | None = ""
    """For F1, the name of its own keys in assets/keys.toml, if it has any. None if it answers F1 itself."""

    def __init__(self) -> None:
        super().__init__()
        self.written: list[Written] = []
        self._static: StaticLayer | None = None
        self._stale = True
        self._half_composed: Canvas | None = None
        self._lagging = False

    @property
    def in_suspense(self) -> bool:
        """Whether it holds back news for a few seconds, which phones must then hold back too."""
        return False

    def begin_composing(self, canvas: Canvas) -> None:
        """A first part of `compose` that adds no controls, and that `refresh_soon` gives a frame of its own."""

    def compose(self, canvas: Canvas) -> None:
        """Draw all that does not move, and add the buttons and fields."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale, self._half_composed = True, None
        if self._static:
            self._static.urgent = True

    def refresh_soon(self) -> None:
        """For a change that hides nothing, so that the old picture may stay for a few frames more."""
        self._stale, self._half_composed = True, None
        pacing.use_up()

    def put_away(self) -> None:
        """It has gone out of sight."""
        if self._static:
            self._static.give_up()
        self._static, self._lagging = None, False

    def prepare(self, size: tuple[int, int]) -> StaticLayer:
        """Compose it, if it has changed. Nothing is painted until it is drawn."""
        if self._static is None or self._static.size != size:
            self._static, self._stale, self._half_composed = StaticLayer(size, self.opaque), True, None
        if self._stale:
            canvas, self._stale, self._half_composed = self._half_composed or self._half_compose(size), False, None
            self._clear_controls()
            self.compose(canvas)
            self.written = canvas.written
            self._static.take(canvas, self.buttons)
            self._find_place_again()
        return self._static

    def _half_compose(self, size: tuple[int, int]) -> Canvas:
        (canvas := Canvas(size)).wash("#00000000")
        self.begin_composing(canvas)
        return canvas

    def unseen_at(self, point: Point) -> bool:
        """Whether there is a button here that the last frame had no time to show."""
        button, static = self.button_at(point), self._static
        return bool(self._lagging and button and static and not any(map(button.same_as, static.shown)))

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or self._stale

    def draw(self, canvas: Canvas) -> None:
        static, beginning = self._static, False
        if not static or static.urgent or static.size != canvas.size:
            static = self.prepare(canvas.size)
        elif self._stale and pacing.in_time():
            if not (beginning := not self._half_composed and math.isfinite(pacing.time_left())):
                self.prepare(canvas.size)
            pacing.use_up()
        hovered = self.hovered()
        static.draw(canvas, hovered, pressed=hovered is not None and hovered.same_as(self._pressed))
        self._lagging = self._stale or static.shown is not self.buttons
        for field in sorted(self.fields, key=lambda field: field is self.focus):
            field.grow(field is self.focus)
            field.draw(canvas, field is self.focus, field.rect.collidepoint(self.pointer))
        self.draw_moving(canvas)
        if self.reached and not self.focus:
            focus.draw_ring(canvas, self.ring_round(self.reached))
        if self.refusal:
            self.draw_refusal(canvas, *self.refusal)
        elif hovered and hovered.tip and not self._stale:  # its button may be about to go
            self.draw_tip(canvas, Tip(hovered.tip, hovered.rect))
        elif tip := self.tip_at(self.pointer, [*self.written, *static.labels, *canvas.written]):
            self.draw_tip(canvas, tip)
        if beginning:  # last, so that this frame has nothing new to paint
            self._half_composed = self._half_compose(canvas.size)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw whatever changes from frame to frame."""

    def draw_tip(self, canvas: Canvas, tip: Tip) -> None:
        bubbles.draw_tip(canvas, *tip)

    def draw_refusal(self, canvas: Canvas, sentence: str, beside: FRect) -> None:
        bubbles.draw_refusal(canvas, sentence, beside)

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        """Words that had no room to show whole, or as large as they are wanted, do so in a tip."""
        under = next((each for each in reversed(written) if each.rect.collidepoint(point)), None)
        return Tip(under.whole, under.rect) if under and under.cramped else None

    def ring_round(self, stop: FocusTarget) -> FRect:
        return stop.rect
