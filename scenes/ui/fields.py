"""A box to type in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from scenes.ui import fonts, text, theme
from scenes.ui.canvas import Canvas, Point
from scenes.ui.theme import faded

_STYLE = theme.BODY.sized(21)
_INSET = 12


def field_height(lines: int) -> float:
    return theme.BUTTON_HEIGHT + (lines - 1) * _STYLE.leading


class Field:
    """One paragraph of plain text. `commit` is called on Enter and on leaving it, and returns any complaint."""

    def __init__(self, value: str, hint: str, longest: int, commit: Callable[[str], str | None] | None = None) -> None:
        self.value = self._committed = value
        self.hint = hint
        self.longest = longest
        self.rect = FRect()
        self._commit = commit
        self._caret = len(value)
        self._all_selected = False

    def commit(self) -> str | None:
        if self._commit is None or self.value == self._committed:
            return None
        complaint = self._commit(self.value)
        if complaint is None:
            self._committed = self.value
        return complaint

    def clear(self) -> None:
        self.value, self._committed, self._caret = "", "", 0

    def revert(self) -> None:
        self.value, self._caret = self._committed, len(self._committed)

    def select_all(self) -> None:
        self._all_selected, self._caret = bool(self.value), len(self.value)

    def click(self, point: Point) -> None:
        lines, first = self._showing()
        row = min(
            first + max(0, min(int((point[1] - self.rect.top - 9) / _STYLE.leading), self._rows - 1)), len(lines) - 1
        )
        x, line = point[0] - self.rect.left - _INSET, lines[row]
        column = min(range(len(line) + 1), key=lambda end: abs(fonts.width_of(line[:end], _STYLE) - x))
        self._caret, self._all_selected = sum(map(len, lines[:row])) + column, False

    def type(self, typed: str) -> bool:
        """Returns whether there was room for it all."""
        self._drop_selection()
        letters = "".join(" " if each.isspace() else each for each in typed if each.isspace() or each.isprintable())
        fitting = letters[: max(0, self.longest - len(self.value))]
        self.value = self.value[: self._caret] + fitting + self.value[self._caret :]
        self._caret += len(fitting)
        return fitting == letters

    def key(self, key: int, command: bool) -> None:
        moves = {
            pygame.K_LEFT: self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.value),
        }
        if key in moves:
            self._caret, self._all_selected = max(0, min(moves[key], len(self.value))), False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) and not self._drop_selection():
            at = self._caret - (key == pygame.K_BACKSPACE)
            if at >= 0:
                self.value, self._caret = self.value[:at] + self.value[at + 1 :], at
        elif command and key == pygame.K_a:
            self.select_all()

    def draw(self, canvas: Canvas, focused: bool, hovered: bool) -> None:
        rim = theme.GOLD if focused else faded(theme.MUTED, 0.7 if hovered else 0.3)
        canvas.plate(self.rect, faded(theme.INK, 0.75), rim, radius=10)
        x, y = self.rect.left + _INSET, self.rect.top + 8
        if not self.value and not focused:
            canvas.icon("quill", (x + 10, y + 14), 20, "#9c8fb0")
            canvas.text(self.hint, theme.ASIDE.sized(20).inked("#9c8fb0"), (x + 28, y), width=self.rect.width - 52)
            return
        lines, first = self._showing(follow_caret=focused)
        caret_row, caret_column = self._caret_place(lines)
        for row in range(first, min(len(lines), first + self._rows)):
            if focused and self._all_selected:
                canvas.rule(FRect(x, y + 1, fonts.width_of(lines[row], _STYLE), _STYLE.leading), theme.VIOLET)
            canvas.text(lines[row], _STYLE, (x, y))
            if focused and row == caret_row:
                canvas.rule(FRect(x + fonts.width_of(lines[row][:caret_column], _STYLE), y + 3, 2, 22), theme.GOLD)
            y += _STYLE.leading

    @property
    def _rows(self) -> int:
        return 1 + round((self.rect.height - theme.BUTTON_HEIGHT) / _STYLE.leading)

    def _showing(self, follow_caret: bool = True) -> tuple[list[str], int]:
        """Every line, and the first that is in sight."""
        width = self.rect.width - 2 * _INSET
        if self._rows == 1:
            return self._slid_along(width, self._caret * follow_caret), 1
        wrapped = text.wrapped(((self.value, _STYLE),), width)
        lines = [line[0][0] if line else "" for line in wrapped]
        return lines, max(0, self._caret_place(lines)[0] - self._rows + 1) if follow_caret else 0

    def _slid_along(self, width: float, caret: int) -> list[str]:
        """A one-line box slides sideways: what has gone off its left, what shows, and any that is still to come."""
        start, end = 0, min(caret + 1, len(self.value))
        while fonts.width_of(self.value[start:end], _STYLE) > width:
            start += 1
        while end < len(self.value) and fonts.width_of(self.value[start : end + 1], _STYLE) <= width:
            end += 1
        return [self.value[:start], self.value[start:end], *filter(None, [self.value[end:]])]

    def _caret_place(self, lines: list[str]) -> tuple[int, int]:
        column = self._caret
        for row, line in enumerate(lines[:-1]):
            if column < len(line):
                return row, column
            column -= len(line)
        return len(lines) - 1, column

    def _drop_selection(self) -> bool:
        selected, self._all_selected = self._all_selected, False
        if selected:
            self.value, self._caret = "", 0
        return selected
