"""Input handling: how the mouse and the keyboard work a screen's buttons and fields."""

from collections import Counter
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import Refused
from scenes.render.boxes import Point
from scenes.widgets import focus
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field
from scenes.widgets.focus import ARROWS, FocusTarget
from scenes.widgets.keyboard import COMMAND

NOWHERE: Point = (-100, -100)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_REFUSAL_SECONDS = 8.0


class InputHandler:
    def __init__(self) -> None:
        self.buttons: list[Button] = []
        self.fields: list[Field] = []
        self.focus: Field | None = None
        self.reached: FocusTarget | None = None
        """Where the keyboard is, while the keyboard is in use."""
        self.pointer = NOWHERE
        self.refusal: tuple[str, FRect] | None = None
        self._refused: Button | None = None
        """The button that the refusal is about, if it is about one."""
        self._refusal_left = 0.0
        self._pressed: Button | None = None
        self._entered = False
        """Whether the press that is under way entered somebody's words, which may move its button."""
        self._selecting = False
        self._buttons_before: dict[Field, int] = {}

    @property
    def in_hand(self) -> bool:
        """Whether somebody is in the middle of something here, which nothing from outside should interrupt."""
        return bool(self.focus or self._pressed)

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture has changed."""
        self._refusal_left -= seconds
        if faded := self.refusal is not None and self._refusal_left <= 0:
            self.refusal = None
        return faded

    def _clear_controls(self) -> None:
        self.buttons, self.fields, self._buttons_before = [], [], {}

    def _find_place_again(self) -> None:
        """Among controls that have been made anew. What was said of one that has gone goes with it."""
        if self._refused and not any(map(self._refused.same_as, self.buttons)):
            self.refusal = self._refused = None
        if self.focus not in self.fields:
            self.focus = None
        if was := self.reached:
            self.reached = next((stop for stop in self.stops() if stop.name == was.name), None)

    def refuse(self, sentence: str, beside: FRect) -> None:
        self.refusal, self._refusal_left = (sentence, beside), _REFUSAL_SECONDS
        self._refused = next((button for button in self.buttons if button.rect == beside), None)

    def turn_down(self, why: str | Refused, beside: FRect) -> None:
        """A table also offers the rule behind a refusal."""
        self.refuse(str(why), beside)

    def button_at(self, point: Point) -> Button | None:
        return next((button for button in reversed(self.buttons) if button.rect.collidepoint(point)), None)

    def field_at(self, point: Point) -> Field | None:
        return next((field for field in (self.focus, *self.fields) if field and field.rect.collidepoint(point)), None)

    def aim_at(self, point: Point) -> object:
        """What a press here would be meant for. It stays equal for as long as pressing again would do the same."""
        if field := self.field_at(point):
            return field.rect.topleft
        button = self.button_at(point)
        return object() if button and button.once else button and button.name

    def hovered(self) -> Button | None:
        return None if self.field_at(self.pointer) else self.button_at(self.pointer)

    def add_field(self, field: Field, rect: FRect) -> None:
        field.place(rect)
        self.fields.append(field)
        self._buttons_before[field] = len(self.buttons)

    def leave_field(self) -> bool:
        """Commit what is being typed. On a complaint it stays, with its text, and this returns False."""
        if self.focus and (complaint := self.focus.commit()):
            self.refuse(complaint, self.focus.rect)
            return False
        self.focus = None
        return True

    def stops(self) -> list[FocusTarget]:
        """What the keyboard can reach, in the order that Tab takes."""
        found: list[FocusTarget] = []
        alike = Counter[object]()
        for button in self.buttons:
            name = button.name
            alike[repr(name)] += 1
            found.append(FocusTarget((name, alike[repr(name)]), button.rect, None if button.inert else button.press))
        for field in reversed(self.fields):
            found.insert(self._buttons_before[field], FocusTarget(field, field.rect, partial(self._enter, field)))
        return found

    def reach(self, stop: FocusTarget | None) -> None:
        """Move the keyboard there. It hovers as a mouse would, so tips and close-ups come too."""
        self.on_point((stop.point or stop.rect.center) if stop else NOWHERE)
        self.reached = stop

    def on_point(self, point: Point) -> None:
        self.pointer, self.reached = point, None
        if self._selecting and self.focus and point != NOWHERE:
            self.focus.click(point, selecting=True)

    def on_press(self, point: Point) -> bool:
        """Returns whether the press has been dealt with."""
        self.refusal, self._entered = None, self.focus is not None
        field = self.field_at(point)
        if field and field is self.focus:
            self._selecting = True
            field.click(point)
        elif not self.leave_field():
            return True
        elif field:
            self._enter(field)
        elif button := self.button_at(point):
            self._pressed = button
        return bool(field or self._pressed)

    def on_double_click(self, point: Point) -> None:
        """Follows the second press."""
        if self.focus and self.focus is self.field_at(point):
            self._selecting = False
            self.focus.select_word(point)

    def on_release(self, point: Point) -> None:
        button, pressed = self.button_at(point), self._pressed
        self._pressed, self._selecting = None, False
        if button and button.same_as(pressed):
            button.press()
        elif self._entered and pressed and pressed.rect.collidepoint(point):
            moved = [each for each in self.buttons if each.name == pressed.name]
            if len(moved) == 1:
                moved[0].press()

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

    def stir(self) -> None:
        """Somebody is there: they did something, in this scene or in one over it."""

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
        plain = not mod & (COMMAND | pygame.KMOD_ALT)
        if key == pygame.K_TAB or (key in (pygame.K_UP, pygame.K_DOWN) and field.rows == 1 and plain):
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
            self.reach(focus.toward(known, here, key))
            return
        self.reach(focus.after(known, here, -1 if key == pygame.K_TAB and mod & pygame.KMOD_SHIFT else 1))
        if key == pygame.K_TAB and self.reached and isinstance(self.reached.name, Field):
            self._enter(self.reached.name)

    def _refuse_more(self, field: Field) -> None:
        self.refuse(f"There is room here for {field.longest} characters, and no more.", field.rect)

    def _enter(self, field: Field) -> None:
        self.focus = field
        field.enter()
