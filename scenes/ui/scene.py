"""One screen or overlay: a still picture that is composed only on change, and the controls on top of it."""

from pathlib import Path

import pygame
from pygame import FRect, Surface

from scenes.ui import bubbles
from scenes.ui.canvas import Canvas, Point
from scenes.ui.controls import Button
from scenes.ui.fields import Field

NOWHERE: Point = (-100, -100)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_REFUSAL_SECONDS = 8.0
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Scene:
    opaque = True
    """Whether it hides the scenes beneath it."""
    unsaved = False
    """Whether it holds work that would be lost if it were closed."""

    def __init__(self) -> None:
        self.buttons: list[Button] = []
        self.fields: list[Field] = []
        self.focus: Field | None = None
        self.pointer = NOWHERE
        self.refusal: tuple[str, FRect] | None = None
        self._refusal_left = 0.0
        self._pressed: FRect | None = None
        self._still: Surface | None = None
        self._stale = True

    def compose(self, canvas: Canvas) -> None:
        """Draw all that does not move, and add the buttons and fields."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale = True

    def prepare(self, size: tuple[int, int]) -> Surface:
        if self._still is None or self._still.get_size() != size:
            self._still, self._stale = Surface(size, 0 if self.opaque else pygame.SRCALPHA), True
        if self._stale:
            self._stale = False
            self.buttons, self.fields = [], []
            self._still.fill((0, 0, 0, 0))
            self.compose(Canvas(self._still))
            if self.focus not in self.fields:
                self.focus = None
        return self._still

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(self.prepare(canvas.surface.get_size()))
        for field in self.fields:
            field.draw(canvas, field is self.focus, field.rect.collidepoint(self.pointer))
        hovered = self.button_at(self.pointer)
        for button in self.buttons:
            button.draw(canvas, button is hovered, button is hovered and button.rect == self._pressed)
        self.draw_moving(canvas)
        if self.refusal:
            bubbles.draw_refusal(canvas, *self.refusal)
        elif hovered and hovered.tip:
            bubbles.draw_tip(canvas, hovered.tip, hovered.rect)

    def draw_moving(self, canvas: Canvas) -> None:
        """Draw whatever changes from frame to frame."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture has changed."""
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal = None
            return True
        return self._stale

    def refuse(self, sentence: str, beside: FRect) -> None:
        self.refusal, self._refusal_left = (sentence, beside), _REFUSAL_SECONDS

    def button_at(self, point: Point) -> Button | None:
        return next((button for button in reversed(self.buttons) if button.rect.collidepoint(point)), None)

    def add_field(self, field: Field, rect: FRect) -> None:
        field.rect = rect
        self.fields.append(field)

    def leave_field(self) -> bool:
        """Commit what is being typed. On a complaint it stays, with its text, and this returns False."""
        if self.focus and (complaint := self.focus.commit()):
            self.refuse(complaint, self.focus.rect)
            return False
        self.focus = None
        return True

    def on_point(self, point: Point) -> None:
        self.pointer = point

    def on_press(self, point: Point) -> bool:
        """Returns whether the press has been dealt with."""
        self.refusal = None
        field = next((field for field in self.fields if field.rect.collidepoint(point)), None)
        if field and field is self.focus:
            field.click(point)
        elif not self.leave_field():
            return True
        elif field:
            self._enter(field)
        elif button := self.button_at(point):
            self._pressed = button.rect
        return bool(field or self._pressed)

    def on_release(self, point: Point) -> None:
        button, pressed, self._pressed = self.button_at(point), self._pressed, None
        if button and button.rect == pressed:
            button.press()

    def on_key(self, key: int, mod: int) -> None:
        self.refusal = None
        if key == pygame.K_TAB and self.fields:
            after = self.fields.index(self.focus) + (-1 if mod & pygame.KMOD_SHIFT else 1) if self.focus else 0
            if self.leave_field():
                self._enter(self.fields[after % len(self.fields)])
        elif self.focus and key in (*_ENTER, pygame.K_ESCAPE):
            self.leave_field()
        elif self.focus and key == pygame.K_v and mod & COMMAND:
            self.on_text(pygame.scrap.get_text())
        elif self.focus:
            self.focus.key(key, bool(mod & COMMAND))
        elif key == pygame.K_ESCAPE:
            self.on_escape()
        elif key in _ENTER and (main := next((each for each in self.buttons if each.look == "main"), None)):
            main.press()

    def on_key_up(self, key: int) -> None:
        """A key was let go."""

    def on_text(self, typed: str) -> None:
        if self.focus and not self.focus.type(typed):
            self.refuse(f"There is room here for {self.focus.longest} characters, and no more.", self.focus.rect)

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
        self.pointer, self._pressed, self.refusal = NOWHERE, None, None

    def _enter(self, field: Field) -> None:
        self.focus = field
        field.select_all()
