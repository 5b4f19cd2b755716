"""A short question from the toolbar: how many, to whom, or what a note says."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.fields import Field, field_height
from scenes.ui.manager import Manager
from scenes.ui.overlays import Overlay
from scenes.ui.scene import ENTER

_WIDTH, _ACROSS = 640, 3


class Reply(NamedTuple):
    label: str
    then: Callable[[str], str | None]
    """Takes what was typed, and gives any refusal."""


class Question(Overlay):
    """The first reply is the usual one, and Enter gives it."""

    def __init__(self, manager: Manager, title: str, replies: Sequence[Reply], field: Field | None = None) -> None:
        super().__init__(manager)
        self._title, self._replies, self._field = title, replies, field
        self._listening = False
        self._opened = False

    def compose(self, canvas: Canvas) -> None:
        rows = [self._replies[start : start + _ACROSS] for start in range(0, len(self._replies), _ACROSS)]
        room = self.field_room
        self.draw_frame(canvas, box((_WIDTH + 64, 112 + room + 62 * len(rows)), "center", (800, 420)), dimming=0.4)
        x, y = self.frame.left + 32, self.frame.top + 88
        canvas.text(self._title, theme.TITLE.inked(theme.GOLD), (x, self.frame.top + 22), width=_WIDTH - 50)
        self.add_entry(FRect(x, y, _WIDTH, room - 24))
        if self._field and not self._opened:
            self._opened = True
            self._enter(self._field)
        for index, replies in enumerate(rows):
            places = columns(FRect(x, y + room + 62 * index, _WIDTH, 54), len(replies))
            for reply, rect in zip(replies, places, strict=True):
                first = reply is self._replies[0]
                self.buttons.append(Button(rect, reply.label, partial(self._give, reply), "main" if first else "plain"))
        self.add_close_button()

    @property
    def field_room(self) -> float:
        return field_height(3) + 24 if self._field else 0

    def add_entry(self, rect: FRect) -> None:
        if self._field:
            self.add_field(self._field, rect)

    def complaint(self, typed: str) -> str | None:
        return None

    def update(self, seconds: float) -> bool:
        self._listening = True
        return super().update(seconds)

    def on_text(self, typed: str) -> None:
        # The letter of the key that asked the question arrives just after it.
        if self._listening:
            super().on_text(typed)

    def on_key(self, key: int, mod: int) -> None:
        if self.focus and self.focus.composing:
            return
        if self.focus and key in ENTER:
            self._give(self._replies[0])
        elif key == pygame.K_ESCAPE:
            self.close()
        else:
            super().on_key(key, mod)

    def _give(self, reply: Reply) -> None:
        typed = self._field.value if self._field else ""
        self.close()
        if refusal := self.complaint(typed) or reply.then(typed):
            self.manager.push(self)
            self.refuse(refusal, self.frame.inflate(0, -16))
            if self._field:
                self._enter(self._field)


class Wording(Question):
    """Words that somebody would be sorry to lose."""

    def __init__(self, manager: Manager, title: str, reply: Reply, field: Field) -> None:
        super().__init__(manager, title, [reply], field)
        self._words, self._at_first = field, field.value

    def update(self, seconds: float) -> bool:
        self.unsaved = self._words.value != self._at_first
        return super().update(seconds)


class HowMany(Question):
    key_list = (("Up, Down", "more or fewer"),)

    def __init__(self, manager: Manager, title: str, replies: Sequence[Reply], usual: int, most: int) -> None:
        self._number, self._most = Field(str(usual), "", 4), most
        super().__init__(manager, title, replies, self._number)

    @property
    def field_room(self) -> float:
        return field_height(1) + 24

    def add_entry(self, rect: FRect) -> None:
        self.add_field(self._number, box((110, 44), "center", rect.center))
        for by, icon, key in ((-1, "minus", "Down"), (1, "plus", "Up")):
            place = box((52, 44), "center", (rect.centerx + 90 * by, rect.centery))
            self.buttons.append(Button(place, "", partial(self._step, by), icon=icon, tip=f"Key: {key}", means=icon))

    def complaint(self, typed: str) -> str | None:
        sound = typed.strip().isdecimal() and 1 <= int(typed) <= self._most
        return None if sound else f"Type a number from 1 to {self._most}."

    def on_key(self, key: int, mod: int) -> None:
        if self.focus and key in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if key == pygame.K_UP else -1)
        else:
            super().on_key(key, mod)

    def _step(self, by: int) -> None:
        typed = self._number.value.strip()
        self._number.value = str(max(1, min(int(typed) + by if typed.isdecimal() else 1, self._most)))
        self._enter(self._number)
