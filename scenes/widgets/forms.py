"""Forms of labelled fields and choices. A bad value gets its message under its own field, and loses nothing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import capitalised
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.fields import Field, field_height
from scenes.widgets.scene import Scene

ROW = 92
_LABEL = theme.LABEL.sized(20).inked(theme.GOLD)
_LEAST_COMPLAINT = 190
"""Under a narrow field it runs on to this width."""
_COMPLAINT = theme.SMALL.inked(theme.CORAL)


def in_words(option: object) -> str:
    words = str(option)
    return {"npc": "NPC"}.get(words, capitalised(words))


class Form(Scene):
    """A form. `values` holds each answer by key: what was typed, the option chosen, or a list of those ticked."""

    help: Mapping[str, str] = {}
    """A tip for the label of each key, or of any key that ends with it."""

    def __init__(self, values: dict[str, Any]) -> None:
        super().__init__()
        self.values = values
        self.complaints: dict[str, str] = {}
        self._boxes: dict[str, Field] = {}
        self._awaited = ""

    def typed(self, key: str) -> str:
        return " ".join((self._boxes[key].value if key in self._boxes else str(self.values[key])).split())

    def needed(self, key: str) -> str:
        if not self.typed(key):
            self.complaints[key] = "This cannot be empty."
        return self.typed(key)

    def number(self, key: str, least: int, most: int) -> int:
        words = self.typed(key)
        if words.isdecimal() and least <= int(words) <= most:
            return int(words)
        self.complaints[key] = f"Type a number, {least} to {most}."
        return least

    def some(self, key: str) -> list[str]:
        if not self.values[key]:
            self.complaints[key] = "Choose at least one."
        return list(self.values[key])

    def box(
        self, canvas: Canvas, rect: FRect, key: str, label: str, longest: int = 4, hint: str = "", lines: int = 1
    ) -> None:
        if key not in self._boxes:
            self._boxes[key] = Field(str(self.values[key]), hint, longest)
        self.add_field(self._boxes[key], self.labelled(canvas, rect, key, label, field_height(lines)))
        if key == self._awaited:
            self._awaited = ""
            self._enter(self._boxes[key])

    def type_in(self, key: str) -> None:
        """Give this field the keyboard, as soon as it is on show."""
        self._awaited = key
        self.refresh()

    def one_of(self, canvas: Canvas, rect: FRect, key: str, label: str, options: Sequence[object]) -> None:
        places = columns(self.labelled(canvas, rect, key, label), len(options), gap=3)
        for option, place in zip(options, places, strict=True):
            self._add_option(place, key, option, option == self.values[key], partial(self.set, key, option))

    def any_of(self, canvas: Canvas, rect: FRect, key: str, label: str, options: Sequence[object]) -> None:
        ticked = self.values[key]
        places = columns(self.labelled(canvas, rect, key, label), len(options), gap=3)
        for option, place in zip(options, places, strict=True):
            toggled = [each for each in options if (each in ticked) != (each == option)]
            self._add_option(place, key, option, option in ticked, partial(self.set, key, toggled), "check")

    def cycle(self, canvas: Canvas, rect: FRect, key: str, options: Sequence[object]) -> None:
        """One of many, with an arrow at each end."""
        at = options.index(self.values[key]) if self.values[key] in options else 0
        canvas.plate(rect, theme.faded(theme.INK, 0.6), radius=10)
        canvas.text(in_words(self.values[key]), theme.LABEL.sized(21), rect.center, "center", rect.width - 80)
        for by, icon, left in ((-1, "left", rect.left), (1, "right", rect.right - 36)):
            choose = partial(self.set, key, options[(at + by) % len(options)])
            self.buttons.append(
                Button(FRect(left, rect.top, 36, rect.height), "", choose, icon=icon, means=(key, icon))
            )

    def labelled(self, canvas: Canvas, rect: FRect, key: str, label: str, height: float = 44) -> FRect:
        """Draws the label and any complaint, and returns the room between them."""
        tip = self.help.get(key.rpartition(" ")[2], "")
        heading = canvas.text(label, _LABEL, (rect.left, rect.top - 3), width=rect.width - 26 * bool(tip))
        if tip:
            canvas.dot((heading.right + 15, heading.centery + 1), 11, None, theme.MUTED)
            canvas.text("?", theme.LABEL.sized(16), (heading.right + 15, heading.centery + 1), "center")
            area = FRect(heading.left - 4, heading.top, heading.width + 34, heading.height)
            self.buttons.append(Button(area, "", self.refresh, "bare", tip=tip, inert=True))
        room = FRect(rect.left, rect.top + 26, rect.width, height)
        self.complain(canvas, key, room)
        return room

    def complain(self, canvas: Canvas, key: str, under: FRect) -> None:
        if complaint := self.complaints.get(key):
            canvas.icon("close", (under.left + 7, under.bottom + 10), 13, theme.CORAL)
            width = max(_LEAST_COMPLAINT, under.width - 18)
            canvas.text(complaint, _COMPLAINT, (under.left + 18, under.bottom - 3), width=width, most=21)

    def field(self, key: str) -> Field:
        return self._boxes[key]

    def set(self, key: str, value: object) -> None:
        self.values[key] = value
        self.complaints.pop(key, None)
        self.refresh()

    def on_text(self, typed: str) -> None:
        super().on_text(typed)
        self._edited()

    def on_key(self, key: int, mod: int) -> None:
        super().on_key(key, mod)
        self._edited()

    def _edited(self) -> None:
        for key, field in self._boxes.items():
            if field is self.focus:
                self.complaints.pop(key, None)
        self.refresh()

    def _add_option(
        self, rect: FRect, key: str, option: object, chosen: bool, choose: Callable[[], None], icon: str | None = None
    ) -> None:
        self.buttons.append(
            Button(rect, in_words(option), choose, look_of(chosen), icon if chosen else None, means=(key, option))
        )
