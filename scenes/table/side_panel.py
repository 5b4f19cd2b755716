"""The panel at the side of the table: something to speak from, what just happened, and what can be done."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from scenes.render import text, theme
from scenes.render.boxes import columns
from scenes.render.theme import GAP, PAD, Style
from scenes.table.board import Board
from scenes.table.buttons import Choice
from scenes.widgets.fields import field_height


class _Words(NamedTuple):
    words: str
    style: Style


class _Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]
    buttons: bool = False
    grows: bool = False


class SidePanel:
    """Add its parts from top to bottom, then `show` it. Its text shrinks if it would outgrow the zone."""

    def __init__(self, board: Board[Any], zone: FRect, title: str) -> None:
        self.board = board
        self._zone = zone
        self._title = title
        self._parts: list[_Words | _Block] = []

    def say(self, words: str, style: Style = theme.BODY) -> None:
        if words:
            self._parts.append(_Words(words, style))
            self.board.words.append(words)

    def block(self, height: float, draw: Callable[[FRect], object]) -> None:
        self._parts.append(_Block(height, draw))

    def remainder(self, draw: Callable[[FRect], object]) -> None:
        """A block that takes whatever height the other parts leave."""
        self._parts.append(_Block(0, draw, grows=True))

    def line_to_type(self, hint: str = "") -> None:
        view = self.board.view
        if (blank := self.board.line_to_say(hint)) and not view.sitting and not view.viewer:
            self.block(field_height(1), lambda rect: self.board.blanks.append((blank, rect)))

    def choices(self, *choices: Choice) -> None:
        """One row of buttons."""
        if not self.board.waiting_for:
            self._row(choices)

    def choices_in_rows(self, choices: Sequence[Choice]) -> None:
        """Buttons that carry people's names, which need room."""
        across = 2 if len(choices) == 4 else 3
        for first in range(0, len(choices), across):
            self.choices(*choices[first : first + across])

    def show(self, fill: bool = False) -> FRect:
        """To `fill` the zone keeps the last row of buttons in one place from step to step."""
        if self.board.waiting_for:
            self._row((self.board.hand_over(),))
        canvas, width = self.board.canvas, self._zone.width - 2 * PAD
        body = text.largest(theme.BODY, lambda each: self._height(width, each) <= self._zone.height)
        frame = FRect(self._zone.topleft, (self._zone.width, self._zone.height if fill else self._height(width, body)))
        canvas.panel(frame)
        x, y = frame.left + PAD, frame.top + 56
        canvas.text(self._title, theme.TITLE, (x, frame.top + 14), width=width, most=34)
        for part in self._parts:
            if isinstance(part, _Words):
                y = canvas.paragraph(part.words, _in_step(part.style, body), (x, y - 2), width) + GAP + 4
            else:
                if fill and part is self._parts[-1] and part.buttons:
                    y = frame.bottom - 18 - part.height
                height = frame.height - self._height(width, body) if part.grows else part.height
                part.draw(FRect(x, y, width, height))
                y += height + GAP + 2
        return frame

    def _row(self, offered: tuple[Choice, ...]) -> None:
        choices = [choice for choice in offered if self.board.allows(choice)]
        if not choices:
            return

        def draw(rect: FRect) -> None:
            for choice, place in zip(choices, columns(rect, len(choices)), strict=True):
                self.board.offer(choice, place)

        has_main = any(choice.look == "main" for choice in choices)
        self._parts.append(_Block(theme.MAIN_BUTTON_HEIGHT if has_main else theme.BUTTON_HEIGHT, draw, buttons=True))

    def _height(self, width: float, body: Style) -> float:
        heights = [
            text.height_of(part.words, _in_step(part.style, body), width) if isinstance(part, _Words) else part.height
            for part in self._parts
        ]
        return 56 + sum(heights) + (GAP + 2) * len(heights) + 12


def _in_step(style: Style, body: Style) -> Style:
    """Grown or shrunk as much as the body text is."""
    return style.sized(max(text.LEGIBLE, round(style.size * body.size / theme.BODY.size)))
