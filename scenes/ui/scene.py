"""One screen or overlay: a still picture that is composed only on change, and the controls on top of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from scenes.ui import bubbles, pacing, stops
from scenes.ui.bubbles import Tip
from scenes.ui.canvas import Canvas, Point, Written
from scenes.ui.controls import Button
from scenes.ui.fields import COMMAND, Field
from scenes.ui.still import Still
from scenes.ui.stops import ARROWS, Stop

__all__ = ["COMMAND", "ENTER", "NOWHERE", "Scene"]

NOWHERE: Point = (-100, -100)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_REFUSAL_SECONDS = 8.0
_DOUBLE_CLICK_SECONDS = 0.4


class Scene:
    opaque = True
    """Whether it hides the scenes beneath it."""
    unsaved = False
    """Whether it holds work that would be lost if it were closed."""
    key_list: Sequence[tuple[str, str]] | None = ()
    """Its own keys, and what each does, for F1. None if it answers F1 itself."""

    def __init__(self) -> None:
        self.buttons: list[Button] = []
        self.fields: list[Field] = []
        self.written: list[Written] = []
        self.focus: Field | None = None
        self.reached: Stop | None = None
        """Where the keyboard is, while the keyboard is in use."""
        self.pointer = NOWHERE
        self.refusal: tuple[str, FRect] | None = None
        self._refusal_left = self._double_click_left = 0.0
        self._pressed: FRect | None = None
        self._selecting = False
        self._buttons_before: dict[Field, int] = {}
        self._still: Still | None = None
        self._stale = True

    def compose(self, canvas: Canvas) -> None:
        """Draw all that does not move, and add the buttons and fields."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale = True
        if self._still:
            self._still.urgent = True

    def refresh_soon(self) -> None:
        """For a change that hides nothing, so that the old picture may stay for a few frames more."""
        self._stale = True
        pacing.use_up()

    def put_away(self) -> None:
        """It has gone out of sight."""
        if self._still:
            self._still.give_up()
        self._still = None

    def prepare(self, size: tuple[int, int]) -> Still:
        """Compose it, if it has changed. Nothing is painted until it is drawn."""
        if self._still is None or self._still.size != size:
            self._still, self._stale = Still(size, self.opaque), True
        if self._stale:
            self._stale = False
            self.buttons, self.fields, self._buttons_before = [], [], {}
            (canvas := Canvas(size)).wash("#00000000")
            self.compose(canvas)
            self.written = canvas.written
            self._still.take(canvas, self.buttons)
            if self.focus not in self.fields:
                self.focus = None
            if was := self.reached:
                self.reached = next((stop for stop in self.stops() if stop.name == was.name), None)
        return self._still

    def draw(self, canvas: Canvas) -> None:
        still = self._still
        if not still or still.urgent or still.size != canvas.size or (self._stale and pacing.in_time()):
            still = self.prepare(canvas.size)
        hovered = self.hovered()
        still.draw(canvas, hovered, pressed=hovered is not None and hovered.rect == self._pressed)
        for field in self.fields:
            field.draw(canvas, field is self.focus, field.rect.collidepoint(self.pointer))
        self.draw_moving(canvas)
        if self.reached and not self.focus:
            stops.draw_ring(canvas, self.ring_round(self.reached))
        if self.refusal:
            self.draw_refusal(canvas, *self.refusal)
        elif hovered and hovered.tip:
            bubbles.draw_tip(canvas, hovered.tip, hovered.rect)
        elif tip := self.tip_at(self.pointer, [*self.written, *still.labels, *canvas.written]):
            bubbles.draw_tip(canvas, *tip)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw whatever changes from frame to frame."""

    def draw_refusal(self, canvas: Canvas, sentence: str, beside: FRect) -> None:
        bubbles.draw_refusal(canvas, sentence, beside)

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        """Words that had no room to show whole, or as large as they are wanted, do so in a tip."""
        under = next((each for each in reversed(written) if each.rect.collidepoint(point)), None)
        return Tip(under.whole, under.rect) if under and under.cramped else None

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture has changed."""
        self._refusal_left -= seconds
        self._double_click_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal = None
            return True
        return self._stale

    def refuse(self, sentence: str, beside: FRect) -> None:
        self.refusal, self._refusal_left = (sentence, beside), _REFUSAL_SECONDS

    def button_at(self, point: Point) -> Button | None:
        return next((button for button in reversed(self.buttons) if button.rect.collidepoint(point)), None)

    def hovered(self) -> Button | None:
        return self.button_at(self.pointer)

    def add_field(self, field: Field, rect: FRect) -> None:
        field.rect = rect
        self.fields.append(field)
        self._buttons_before[field] = len(self.buttons)

    def leave_field(self) -> bool:
        """Commit what is being typed. On a complaint it stays, with its text, and this returns False."""
        if self.focus and (complaint := self.focus.commit()):
            self.refuse(complaint, self.focus.rect)
            return False
        self.focus = None
        return True

    def stops(self) -> list[Stop]:
        """What the keyboard can reach, in the order that Tab takes."""
        found: list[Stop] = []
        alike = Counter[object]()
        for button in self.buttons:
            name = button.label if button.means is None else button.means
            alike[repr(name)] += 1
            found.append(Stop((name, alike[repr(name)]), button.rect, None if button.inert else button.press))
        for field in reversed(self.fields):
            found.insert(self._buttons_before[field], Stop(field, field.rect, partial(self._enter, field)))
        return found

    def ring_round(self, stop: Stop) -> FRect:
        return stop.rect

    def reach(self, stop: Stop | None) -> None:
        """Move the keyboard there. It hovers as a mouse would, so tips and close-ups come too."""
        self.on_point((stop.point or stop.rect.center) if stop else NOWHERE)
        self.reached = stop

    def on_point(self, point: Point) -> None:
        self.pointer, self.reached = point, None
        if self._selecting and self.focus and point != NOWHERE:
            self.focus.click(point, selecting=True)

    def on_press(self, point: Point) -> bool:
        """Returns whether the press has been dealt with."""
        self.refusal = None
        field = next((field for field in self.fields if field.rect.collidepoint(point)), None)
        if field and field is self.focus:
            self._selecting = self._double_click_left <= 0
            (field.click if self._selecting else field.select_word)(point)
            self._double_click_left = _DOUBLE_CLICK_SECONDS
        elif not self.leave_field():
            return True
        elif field:
            self._enter(field)
        elif button := self.button_at(point):
            self._pressed = button.rect
        return bool(field or self._pressed)

    def on_release(self, point: Point) -> None:
        button, pressed = self.button_at(point), self._pressed
        self._pressed, self._selecting = None, False
        if button and button.rect == pressed:
            button.press()

    def on_key(self, key: int, mod: int) -> None:
        self.refusal = None
        if self.focus:
            self._key_in_field(self.focus, key, mod)
        elif key == pygame.K_TAB or key in ARROWS:
            self._travel(key, mod)
        elif key == pygame.K_ESCAPE:
            self.on_escape()
        elif key in (*ENTER, pygame.K_SPACE) and self.reached and self.reached.act:
            if key in ENTER or not isinstance(self.reached.name, Field):
                self.reached.act()
        elif key in ENTER and (main := next((each for each in self.buttons if each.look == "main"), None)):
            main.press()

    def on_key_up(self, key: int) -> None:
        """A key was let go."""

    def on_text(self, typed: str) -> None:
        if self.focus and not self.focus.type(typed):
            self._refuse_more(self.focus)

    def on_composing(self, so_far: str) -> None:
        if self.focus:
            self.focus.composing = so_far

    def on_wheel(self, notches: float) -> None:
        """The wheel turned; up is positive."""

    def on_drop(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether this scene has taken it."""
        return False

    def on_escape(self) -> None:
        """Go back, or open the menu."""

    def on_blur(self) -> None:
        """The window lost the focus, so a button's release may never come."""
        self.let_go()

    def let_go(self) -> None:
        """Forget the pointer and whatever it held, so that nothing shows what was last done here."""
        self.pointer, self.reached, self.refusal = NOWHERE, None, None
        self._pressed, self._selecting = None, False

    def _key_in_field(self, field: Field, key: int, mod: int) -> None:
        if field.composing:
            return
        if key == pygame.K_TAB or (key in (pygame.K_UP, pygame.K_DOWN) and field.rows == 1):
            if self.leave_field():
                self.reached = next((stop for stop in self.stops() if stop.name is field), None)
                self._travel(key, mod)
        elif key in (*ENTER, pygame.K_ESCAPE):
            if self.leave_field():
                self.reached = self.reached and self.reached._replace(act=None)
        elif not field.key(key, mod):
            self._refuse_more(field)

    def _travel(self, key: int, mod: int) -> None:
        known = self.stops()
        here = next((stop for stop in known if self.reached and stop.name == self.reached.name), None)
        if key in ARROWS and here:
            self.reach(stops.toward(known, here, key))
            return
        self.reach(stops.after(known, here, -1 if key == pygame.K_TAB and mod & pygame.KMOD_SHIFT else 1))
        if key == pygame.K_TAB and self.reached and isinstance(self.reached.name, Field):
            self._enter(self.reached.name)

    def _refuse_more(self, field: Field) -> None:
        self.refuse(f"There is room here for {field.longest} characters, and no more.", field.rect)

    def _enter(self, field: Field) -> None:
        self.focus = field
        field.select_all()
